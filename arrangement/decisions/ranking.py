"""Rankings of the actions, and what a decision rule is."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby, pairwise
from typing import Any

from arrangement.decisions.history import History, read_index
from arrangement.errors import InputError, shorten
from arrangement.exact.display import Spelled, Typeset
from arrangement.exact.rationals import Vector, sign
from arrangement.parsing.arguments import items


@dataclass(frozen=True, repr=False)
class Ranking(Spelled, Typeset):
    """A preference relation on the actions 1..m, as classes of tied actions from best to worst.

    Parameters
    ----------
    classes : sequence of sequence of int
        The classes, best first. Each action is in exactly one.

    Examples
    --------
    >>> Ranking.of_scores([5, 7, 5])
    a2 > a1 ~ a3
    >>> Ranking.of_scores([5, 7, 5]) == Ranking([[2], [1, 3]])
    True
    """

    classes: tuple[Vector, ...]

    def __post_init__(self) -> None:
        given = [items(tied, "a class of tied actions") for tied in items(self.classes, "classes")]
        m = sum(map(len, given))
        classes = tuple(tuple(sorted(read_index(a, m, "action") for a in tied)) for tied in given)
        if not classes or not all(classes) or len({a for tied in classes for a in tied}) < m:
            raise InputError("a ranking puts each action in one class, and leaves no class empty")
        object.__setattr__(self, "classes", classes)

    @classmethod
    def of_scores(cls, scores: Iterable[Any]) -> "Ranking":
        """Rank the actions by a score for each, the highest first.

        Parameters
        ----------
        scores : iterable
            A number, or anything else that can be compared, for each action in turn.

        Returns
        -------
        Ranking
            With equal scores tied.

        Raises
        ------
        InputError
            If the scores are not totally ordered, as with a NaN.

        Examples
        --------
        >>> Ranking.of_scores([(1, 0), (1, 2), (0, 9)])
        a2 > a1 > a3
        """
        listed = items(scores, "a rule's answer")
        try:
            falling = sorted(range(len(listed)), key=listed.__getitem__, reverse=True)
            classes = [tuple(tied) for _, tied in groupby(falling, listed.__getitem__)]
            # A NaN, or scores that are only partly ordered, get through the sort.
            is_total = all(listed[a[0]] > listed[b[0]] for a, b in pairwise(classes))
        except InputError:
            raise
        except (TypeError, ValueError):
            is_total = False
        if not is_total:
            raise InputError(f"the scores {shorten(listed)} cannot be put in order")
        return _shared(tuple(classes))

    @property
    def best(self) -> Vector:
        """The actions that may be chosen: those of the first class.

        Examples
        --------
        >>> Ranking.of_scores([7, 5, 7]).best
        (1, 3)
        """
        return self.classes[0]

    @cached_property
    def _places(self) -> dict[int, int]:
        return {action: i for i, tied in enumerate(self.classes) for action in tied}

    def compare(self, a: int, b: int) -> int:
        """Compare two actions.

        Parameters
        ----------
        a, b : int
            The actions, counted from 1.

        Returns
        -------
        int
            1, 0 or -1 as action a is above, tied with or below action b.

        Examples
        --------
        >>> [Ranking.of_scores([5, 7, 5]).compare(1, b) for b in (2, 3)]
        [-1, 0]
        """
        places = self._places
        a, b = read_index(a, len(places), "action"), read_index(b, len(places), "action")
        return sign(places[b] - places[a])

    def latex(self) -> str:
        classes = (r" \sim ".join(f"a_{{{action}}}" for action in tied) for tied in self.classes)
        return r" \succ ".join(classes)

    def __str__(self) -> str:
        return " > ".join(" ~ ".join(f"a{action}" for action in tied) for tied in self.classes)


@lru_cache(maxsize=4096)
def _shared(classes: tuple[Vector, ...]) -> Ranking:
    """Make each ranking once. Here the actions count from 0."""
    return Ranking(tuple(tuple(i + 1 for i in tied) for tied in classes))


# A rule answers a history with a Ranking, or with a score for each action.
Rule = Callable[[History], Any]


def ranking_after(rule: Rule, history: History) -> Ranking:
    """Ask a rule, and check its answer."""
    if not callable(rule):
        raise InputError(f"a rule is a function of a history, not {shorten(rule, spell=repr)}")
    answer = rule(history)
    ranking = answer if isinstance(answer, Ranking) else Ranking.of_scores(answer)
    if (ranked := sum(map(len, ranking.classes))) != history.actions:
        raise InputError(f"the rule ranked {ranked} actions, but there are {history.actions}")
    return ranking
