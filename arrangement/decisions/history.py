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

    Attributes
    ----------
    multisets
        For each action in turn, how often it paid each prize: the paper's mu(a, h).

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
        """Make a history from a row for each date, as the constructor does."""
        return cls(rewards, prizes)

    @classmethod
    def empty(cls, actions: int, prizes: int) -> "History":
        """Return the history of date 0."""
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
        return len(self.multisets)

    @property
    def prizes(self) -> int:
        return len(self.multisets[0])

    @cached_property
    def rewards(self) -> Rewards:
        """A row for each date, with a prize for each action."""
        return tuple(self._log[: self.t])

    def paid(self, action: int) -> Vector:
        """Return the prizes of one action, date by date: the paper's h(a)."""
        column = read_index(action, self.actions, "action") - 1
        return tuple(row[column] for row in self.rewards)

    def then(self, rewards: Iterable[int]) -> "History":
        """Return this history with one more date."""
        row = _read_row(items(rewards, "a date"), self.actions, self.prizes)
        log = self._log if len(self._log) == self.t else self._log[: self.t]
        log.append(row)
        return History._of(tuple(map(_with_prize, self.multisets, row)), log)

    def to_rows(self) -> list[Record]:
        """Return a row for each date, with the prize of each action."""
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
