"""A record of observed choices, and the simulation of one."""

import random
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from arrangement import limits, progress
from arrangement.decisions.history import History, Rewards, read_actions, read_index
from arrangement.decisions.observed.files import parse_choices, write_choices
from arrangement.decisions.observed.names import key
from arrangement.decisions.ranking import Rule, ranking_after
from arrangement.errors import InputError, blame, shorten
from arrangement.exact.display import abridged
from arrangement.exact.rationals import Vector, primitive
from arrangement.files import PathLike, read_text
from arrangement.orders.model.multiset import read_prizes
from arrangement.parsing.arguments import items, rational_rows
from arrangement.parsing.numbers import whole_number
from arrangement.rows import Record


@dataclass(frozen=True, repr=False)
class Choices:
    """What was chosen at the dates t = 0, 1, ..., and what every action then paid.

    Make one with `of`, `read` or `simulate`.

    Attributes
    ----------
    actions, prizes : tuple of str
        Their names. Everywhere else they are numbered from 1, in this order.
    rewards : tuple of tuple of int
        For each date, a prize for each action.
    chosen : tuple of int
        For each date, the action chosen before its prizes were seen.
    rows : tuple of int
        If they came from a file, each date's row there.
    labels : tuple of str
        Each date's entry in the file's date column, if it has one.
    notes : tuple of str
        What the file held besides.

    Examples
    --------
    >>> Choices.of([(1, 2), (3, 2)], chosen=[2, 1], prizes=3)
    Choices(2 dates, actions=('a1', 'a2'), prizes=('1', '2', '3'))
    """

    actions: tuple[str, ...]
    prizes: tuple[str, ...]
    rewards: Rewards
    chosen: Vector
    rows: Vector = field(default=(), compare=False)
    labels: tuple[str, ...] = field(default=(), compare=False)
    notes: tuple[str, ...] = field(default=(), compare=False)

    @classmethod
    def of(cls, rewards: Iterable[Iterable[int]], chosen: Iterable[int], prizes: int) -> "Choices":
        """Make a record from numbers.

        Parameters
        ----------
        rewards : iterable of iterable of int
            A row for each date, as for `History.of`.
        chosen : iterable of int
            An action for each date, counted from 1.
        prizes : int
            The number of prizes.

        Returns
        -------
        Choices
            With the actions named a1, a2, ... and the prizes 1, 2, ...

        Examples
        --------
        >>> Choices.of([(1, 2), (3, 2)], chosen=[2, 1], prizes=3).chosen
        (2, 1)
        """
        history, listed = History.of(rewards, prizes), items(chosen, "chosen")
        if len(listed) != history.t:
            raise InputError(f"there are {history.t} dates, but {len(listed)} choices")
        return _numbered(history, [read_index(a, history.actions, "action") for a in listed])

    @staticmethod
    def read(
        path: PathLike,
        *,
        choice: str | None = None,
        actions: Sequence[str] | None = None,
        prizes: Sequence[str] | None = None,
        in_order: bool = False,
    ) -> "Choices":
        r"""Read a CSV file with a row for each date, as docs/choices.md describes.

        Parameters
        ----------
        path : str or path-like
            The file.
        choice : str, optional
            The name of the column of choices, unless that is "choice", "chosen" or the like.
        actions : sequence of str, optional
            The names of the columns of prizes. By default they are all but the date and choice.
        prizes : sequence of str, optional
            Every prize, in the order in which to number them. By default, those in a row
            "# prizes" above the header, or else those paid, sorted.
        in_order : bool, default False
            Take the rows to run from the earliest date to the latest, whatever their dates say.

        Returns
        -------
        Choices
            The record, with the file's own names.

        Raises
        ------
        InputError
            If the file cannot be read as a record of choices.

        Examples
        --------
        >>> import pathlib, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     file = pathlib.Path(folder, "choices.csv")
        ...     _ = file.write_text("risky,safe,choice\ngold,silver,safe\ntin,silver,risky\n")
        ...     Choices.read(file)
        Choices(2 dates, actions=('risky', 'safe'), prizes=('gold', 'silver', 'tin'))
        """
        if not isinstance(choice, str | None):
            raise InputError(f"choice is the name of a column, not {shorten(choice, spell=repr)}")
        text = read_text(path)
        with blame(path):
            return Choices(**parse_choices(text, choice, actions, prizes, in_order))

    def write(self, path: PathLike) -> None:
        """Write a CSV file that `read` reads.

        If the rows alone would not give the prizes in their order, as when one is never paid, they
        are listed above the header, in a row that starts with "# prizes".

        Parameters
        ----------
        path : str or path-like
            The file.

        Examples
        --------
        >>> import tempfile
        >>> choices = Choices.of([(1, 2), (3, 2)], chosen=[2, 1], prizes=3)
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     choices.write(file := f"{folder}/choices.csv")
        ...     Choices.read(file) == choices
        True
        """
        paid = Counter(self.prizes[prize - 1] for row in self.rewards for prize in row)
        write_choices(path, self.to_rows(), self.prizes, paid)

    def to_rows(self) -> Iterator[Record]:
        """Yield a row for each date, with the names of the prizes paid and of the action chosen.

        Yields
        ------
        dict
            A row of the file that `write` writes.

        Examples
        --------
        >>> list(Choices.of([(1, 2)], chosen=[2], prizes=2).to_rows())
        [{'date': 0, 'a1': '1', 'a2': '2', 'choice': 'a2'}]
        """
        taken = set(map(key, self.actions))
        date = next(name for name in ("date", "t", "step", "") if name not in taken)
        choice = next(name for name in ("choice", "chosen action", "") if name not in taken)
        labels: Sequence[Any] = self.labels or range(len(self))
        for label, paid, a in zip(labels, self.rewards, self.chosen, strict=True):
            prizes = zip(self.actions, (self.prizes[prize - 1] for prize in paid), strict=True)
            yield {date: label, **dict(prizes), choice: self.actions[a - 1]}

    def __len__(self) -> int:
        return len(self.chosen)

    def __repr__(self) -> str:
        return abridged(f"Choices({len(self)} dates, actions={self.actions}, prizes={self.prizes})")


def _numbered(history: History, chosen: list[int]) -> Choices:
    actions = tuple(f"a{a}" for a in range(1, history.actions + 1))
    prizes = tuple(map(str, range(1, history.prizes + 1)))
    return Choices(actions, prizes, history.rewards, tuple(chosen))


def simulate(
    rule: Rule, actions: int, prizes: int, dates: int, *, odds: Any = None, seed: int = 0
) -> Choices:
    """Let a rule choose against independent random rewards.

    It chooses at random among its best actions, and among all of them at date 0.

    Parameters
    ----------
    rule : callable
        A function from a `History` to a `Ranking`, or to a score for each action.
    actions, prizes : int
        How many there are of each.
    dates : int
        The number of choices to make.
    odds : rows of rationals, optional
        For each action, a rational weight for each prize. By default all prizes are equally likely.
    seed : int, default 0
        One seed gives every rule the same rewards.

    Returns
    -------
    Choices
        What was chosen and paid at each date.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       Section 2.

    Examples
    --------
    >>> simulate(rules.lexicographic, 2, 2, dates=4, odds=[[0, 1], [1, 0]]).chosen[1:]
    (2, 2, 2)
    """
    m, n = read_actions(actions), read_prizes(prizes)
    dates = whole_number(dates, "dates", least=1)
    limits.require(dates * m, limits.HISTORY_ENTRIES, "dates times actions")
    weights = rational_rows([[1] * n] * m if odds is None else odds, "odds", n)
    if len(weights) != m or any(min(row) < 0 or not any(row) for row in weights):
        raise InputError(f"odds needs {m} rows of weights, with none negative and no row all zero")
    ladders = [list(accumulate(primitive(row))) for row in weights]
    # Ties have their own stream, so that one seed gives every rule the same rewards.
    nature = random.Random(whole_number(seed, "the seed"))
    ties = random.Random(nature.getrandbits(64))
    history, chosen = History.empty(m, n), []
    for t in range(dates):
        progress.report("Simulating", t / dates)
        chosen.append(ties.choice(ranking_after(rule, history).best if t else range(1, m + 1)))
        history = history.then([bisect(row, nature.randrange(row[-1])) + 1 for row in ladders])
    return _numbered(history, chosen)
