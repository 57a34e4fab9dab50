"""Histories of rewards. Prizes and actions both count from 1."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from arrangement import limits
from arrangement.errors import InputError, shorten
from arrangement.exact.display import Spelled
from arrangement.exact.rationals import Vector
from arrangement.orders.model.multiset import Multiset, read_prizes, unchecked_multiset
from arrangement.parsing.arguments import items
from arrangement.parsing.numbers import whole_number
from arrangement.rows import Record

Rewards = tuple[Vector, ...]


@dataclass(frozen=True, eq=False, repr=False, init=False)
class History(Spelled):
    """The prize that each action paid at each of t dates.

    Parameters
    ----------
    rewards : iterable of iterable of int
        A row for each date, with a prize for each action. Prizes and actions count from 1.
    prizes : int
        The number of prizes.

    Attributes
    ----------
    t : int
        The number of dates.
    multisets : tuple of Multiset
        For each action in turn, how often it paid each prize: the paper's mu(a, h).

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       Sections 2 and 3.

    Examples
    --------
    >>> history = History.of([(1, 2), (3, 2)], prizes=3)
    >>> history.multisets, history.paid(1)
    ((13, 2^2), (1, 3))
    >>> history.then((1, 1))
    History.of([(1, 2), (3, 2), (1, 1)], prizes=3)
    """

    t: int
    multisets: tuple[Multiset, ...]
    # A history shares this list with its continuations, so that a date costs the same at any t.
    _log: list[Vector]

    def __init__(self, rewards: Iterable[Iterable[int]], prizes: int) -> None:
        rows, n = [items(row, "a date") for row in items(rewards, "rewards")], read_prizes(prizes)
        if not rows:
            raise InputError("a history needs a date; History.empty makes the one with none")
        m = read_actions(len(rows[0]))
        vars(self).update(vars(History._unchecked([_read_row(row, m, n) for row in rows], n)))

    @classmethod
    def of(cls, rewards: Iterable[Iterable[int]], prizes: int) -> "History":
        """Make a history from a row for each date, as the constructor does.

        Parameters
        ----------
        rewards : iterable of iterable of int
            At least one row, each with a prize from 1 for each action.
        prizes : int
            The number of prizes.

        Returns
        -------
        History
            The same as ``History(rewards, prizes)``.

        Examples
        --------
        >>> History.of([(1, 2), (3, 2)], prizes=3).multisets
        (13, 2^2)
        """
        return cls(rewards, prizes)

    @classmethod
    def empty(cls, actions: int, prizes: int) -> "History":
        """Return the history of date 0.

        Parameters
        ----------
        actions, prizes : int
            How many there are of each.

        Returns
        -------
        History
            The history in which nothing has been paid.

        Examples
        --------
        >>> History.empty(actions=2, prizes=3).then((1, 3))
        History.of([(1, 3)], prizes=3)
        """
        nothing = unchecked_multiset([0] * read_prizes(prizes))
        return cls._of((nothing,) * read_actions(actions), [])

    @classmethod
    def _unchecked(cls, rewards: Sequence[Vector], n: int) -> "History":
        prizes = range(1, n + 1)
        counts = (
            unchecked_multiset(map(paid.count, prizes)) for paid in zip(*rewards, strict=True)
        )
        return cls._of(tuple(counts), list(rewards))

    @classmethod
    def _of(cls, multisets: tuple[Multiset, ...], log: list[Vector]) -> "History":
        history = object.__new__(cls)
        vars(history).update(t=len(log), multisets=multisets, _log=log)
        return history

    @property
    def actions(self) -> int:
        """The number of actions.

        Examples
        --------
        >>> History([(1, 3)], prizes=4).actions
        2
        """
        return len(self.multisets)

    @property
    def prizes(self) -> int:
        """The number of prizes, paid or not.

        Examples
        --------
        >>> History([(1, 3)], prizes=4).prizes
        4
        """
        return len(self.multisets[0])

    @cached_property
    def rewards(self) -> Rewards:
        """A row for each date, with a prize for each action.

        Examples
        --------
        >>> History([(1, 2)], prizes=3).then((3, 2)).rewards
        ((1, 2), (3, 2))
        """
        return tuple(self._log[: self.t])

    def paid(self, action: int) -> Vector:
        """Return the prizes of one action, date by date: the paper's h(a).

        Parameters
        ----------
        action : int
            The action, counted from 1.

        Returns
        -------
        tuple of int
            A prize for each date.

        Examples
        --------
        >>> History([(1, 2), (3, 2)], prizes=3).paid(1)
        (1, 3)
        """
        column = read_index(action, self.actions, "action") - 1
        return tuple(row[column] for row in self.rewards)

    def then(self, rewards: Iterable[int]) -> "History":
        """Return this history with one more date.

        Parameters
        ----------
        rewards : iterable of int
            The prize that each action pays at that date.

        Returns
        -------
        History
            The longer history. This one is unchanged.

        Examples
        --------
        >>> History([(1, 2)], prizes=3).then((3, 2)).multisets
        (13, 2^2)
        """
        row = _read_row(items(rewards, "a date"), self.actions, self.prizes)
        log = self._log if len(self._log) == self.t else self._log[: self.t]
        log.append(row)
        return History._of(tuple(map(_with_prize, self.multisets, row)), log)

    def to_rows(self) -> list[Record]:
        """Return a row for each date, with the prize of each action.

        Returns
        -------
        list of dict
            The rows, with the dates counted from 0.

        Examples
        --------
        >>> History([(1, 2), (3, 2)], prizes=3).to_rows()
        [{'t': 0, 'a1': 1, 'a2': 2}, {'t': 1, 'a1': 3, 'a2': 2}]
        """
        names = [f"a{action}" for action in range(1, self.actions + 1)]
        return [
            {"t": t, **dict(zip(names, row, strict=True))} for t, row in enumerate(self.rewards)
        ]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, History):
            return NotImplemented
        return (self.multisets, self.rewards) == (other.multisets, other.rewards)

    def __hash__(self) -> int:
        return hash(self.rewards)

    def __str__(self) -> str:
        if not self.t:
            return f"History.empty(actions={self.actions}, prizes={self.prizes})"
        return f"History.of({list(self.rewards)}, prizes={self.prizes})"


def read_actions(actions: object) -> int:
    count = whole_number(actions, "the number of actions", least=2)
    limits.require(count, limits.ACTIONS, "the number of actions")
    return count


def read_index(value: object, last: int, what: str) -> int:
    index = value if type(value) is int else whole_number(value, what)
    if not 1 <= index <= last:
        raise InputError(f"{what} {shorten(index)} is not one of 1 to {last}")
    return index


def _read_row(row: list[object], m: int, n: int) -> Vector:
    if len(row) != m:
        raise InputError(f"a date has {len(row)} prizes, but there are {m} actions")
    return tuple(read_index(prize, n, "prize") for prize in row)


def _with_prize(multiset: Multiset, prize: int) -> Multiset:
    return unchecked_multiset(count + (i == prize) for i, count in enumerate(multiset, start=1))
