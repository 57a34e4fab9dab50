"""Decision rules: the paper's, and one that breaks each axiom and keeps the other two.

A rule is any callable that takes a `History` and returns a `Ranking`, or a score for each action.

>>> history = History.of([(1, 2, 3), (3, 2, 3)], prizes=3)
>>> Maximiser([2, 1, 0])(history), lexicographic(history), maximin(history)
(a1 ~ a2 > a3, a1 > a2 > a3, a2 > a1 ~ a3)
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cmp_to_key, lru_cache
from itertools import accumulate
from operator import sub

from arrangement.decisions.history import History
from arrangement.decisions.ranking import Ranking
from arrangement.errors import InputError, blame, shorten
from arrangement.exact.display import short_repr
from arrangement.exact.rationals import Vector, dot
from arrangement.exact.reals.rounded import Rounded
from arrangement.orders.model.utility import Utility, UtilityLike
from arrangement.parsing.arguments import items
from arrangement.parsing.numbers import rational

__all__ = [
    "Discounter",
    "ExampleOne",
    "Maximiser",
    "SequenceMaximiser",
    "borda",
    "lexicographic",
    "maximin",
]


@short_repr
@dataclass(frozen=True, init=False)
class Maximiser:
    """Rank the actions by the total utility of what they have paid. It satisfies Axioms 1 to 3.

    The arguments are those of `Utility`.

    Parameters
    ----------
    utility : utility-like
        Numbers or strings, one for each prize; one string such as "sqrt(2),1,0"; "lex"; or a
        `Utility`.
    then : sequence of utility-like, optional
        Further utilities, which break ties in turn.
    n : int, optional
        The number of prizes, for "lex".

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       Section 3.

    Examples
    --------
    >>> rules.Maximiser("sqrt(2),1,0")(History.of([(1, 2), (3, 2)], prizes=3))
    a2 > a1
    """

    utility: Utility

    def __init__(
        self, utility: UtilityLike, then: Sequence[UtilityLike] = (), n: int | None = None
    ) -> None:
        object.__setattr__(self, "utility", Utility(utility, then, n))

    def __call__(self, history: History) -> Ranking:
        return _by_utility(self.utility, history.multisets)


@short_repr
@dataclass(frozen=True)
class SequenceMaximiser:
    """Maximise u_t at date t, as in Definition 1.

    It satisfies Axiom 3 only if each u_t ranks the smaller multisets as the earlier ones did.

    Parameters
    ----------
    utilities : sequence of utility-like, or callable
        A list from u_1, or a function from t to u_t.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       Definition 1.

    Examples
    --------
    >>> rules.SequenceMaximiser(lambda t: [t + 1, 1, 0])(History.of([(1, 2), (3, 2)], prizes=3))
    a1 > a2
    """

    utilities: Sequence[UtilityLike] | Callable[[int], UtilityLike]

    def __post_init__(self) -> None:
        if not callable(self.utilities):
            read = tuple(map(Utility, items(self.utilities, "the utilities")))
            object.__setattr__(self, "utilities", read)

    def __call__(self, history: History) -> Ranking:
        t = max(history.t, 1)
        if callable(self.utilities):
            return _by_utility(Utility(self.utilities(t)), history.multisets)
        if t > len(self.utilities):
            raise InputError(f"date {t} needs a utility, but the list has {len(self.utilities)}")
        return _by_utility(self.utilities[t - 1], history.multisets)


def lexicographic(history: History) -> Ranking:
    """Prefer more of prize 1, then more of prize 2, and so on.

    With three prizes or more, no one utility does so for ever.

    Parameters
    ----------
    history : History
        What each action has paid.

    Returns
    -------
    Ranking
        The actions, in the lexicographic order of their multisets.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       Section 6.

    Examples
    --------
    >>> rules.lexicographic(History.of([(1, 2), (3, 2), (3, 2)], prizes=3))
    a1 > a2
    """
    return Ranking.of_scores(history.multisets)


@dataclass(frozen=True)
class ExampleOne:
    """The paper's Example 1: maximise a utility, but give a1 every tie between different multisets.

    With its two actions it satisfies Axioms 1 to 3. It has no representation if the utility ties
    two different multisets, as the default does.

    Parameters
    ----------
    utility : utility-like, default (2, 1, 0)
        Anything that `Utility` reads.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       Example 1.

    Examples
    --------
    >>> rule = rules.ExampleOne()
    >>> rule(History.of([(1, 2), (3, 2)], 3)), rule(History.of([(2, 1), (2, 3)], 3))
    (a1 > a2, a1 > a2)
    """

    utility: UtilityLike = (2, 1, 0)

    def __post_init__(self) -> None:
        object.__setattr__(self, "utility", Utility(self.utility))

    def __call__(self, history: History) -> Ranking:
        if history.actions != 2:
            raise InputError(f"Example 1 has 2 actions, not {history.actions}")
        ranking = _by_utility(self.utility, history.multisets)
        first, second = history.multisets
        return ranking if first == second or ranking.compare(1, 2) else Ranking(((1,), (2,)))


def borda(history: History) -> Ranking:
    """Break Axiom 1: for each k, score a point for each rival that paid fewer of prizes 1..k.

    Parameters
    ----------
    history : History
        What each action has paid.

    Returns
    -------
    Ranking
        The actions, by their points.

    Examples
    --------
    >>> rules.borda(History.of([(1, 2, 2), (3, 2, 2)], prizes=3))
    a1 > a2 ~ a3
    >>> rules.borda(History.of([(1, 2, 1), (3, 2, 3)], prizes=3))  # only a3 has changed
    a2 > a1 ~ a3
    """
    tallies = [list(accumulate(multiset)) for multiset in history.multisets]
    return Ranking.of_scores(
        sum(a > b for rival in tallies for a, b in zip(own, rival, strict=True)) for own in tallies
    )


@short_repr
@dataclass(frozen=True)
class Discounter:
    """Break Axiom 2: maximise a utility, with each date worth `factor` times the next.

    Parameters
    ----------
    utility : utility-like
        Anything that `Utility` reads.
    factor : int, Fraction or str, default 1/2
        A positive rational.

    Examples
    --------
    >>> rules.Discounter([1, 0])(History.of([(1, 2), (2, 1)], prizes=2))
    a2 > a1
    """

    utility: UtilityLike
    factor: Fraction = Fraction(1, 2)

    def __post_init__(self) -> None:
        vars(self).update(utility=Utility(self.utility), factor=rational(self.factor))
        if type(self.factor) is Rounded:
            with blame("the factor"):
                raise self.factor.refusal()
        if self.factor <= 0:
            raise InputError(f"the factor must be positive, not {shorten(self.factor)}")

    def __call__(self, history: History) -> Ranking:
        p, q = self.factor.as_integer_ratio()
        weighted = [[0] * history.prizes for _ in range(history.actions)]
        for date, row in enumerate(history.rewards):
            weight = q**date * p ** (history.t - 1 - date)
            for counts, prize in zip(weighted, row, strict=True):
                counts[prize - 1] += weight
        return _by_utility(self.utility, tuple(map(tuple, weighted)))


def maximin(history: History) -> Ranking:
    """Break Axiom 3: judge an action by the worst prize it has paid, where prize 1 is the best.

    Parameters
    ----------
    history : History
        What each action has paid.

    Returns
    -------
    Ranking
        The actions, by their worst prizes.

    Examples
    --------
    >>> history = History.of([(1, 2)], prizes=2)
    >>> rules.maximin(history), rules.maximin(history.then((2, 2)))
    (a1 > a2, a1 ~ a2)
    """
    return Ranking.of_scores(
        -max((i for i, count in enumerate(multiset) if count), default=0)
        for multiset in history.multisets
    )


@lru_cache(maxsize=4096)  # many histories have the same multisets
def _by_utility(utility: Utility, multisets: tuple[Vector, ...]) -> Ranking:
    if utility.n != len(multisets[0]):
        raise InputError(f"the utility has {utility.n} prizes, the history {len(multisets[0])}")
    if utility.is_rational:
        rows = [row.coefficients[0] for row in utility.rows]
        return Ranking.of_scores([[dot(row, counts) for row in rows] for counts in multisets])

    def compare(a: Iterable[int], b: Iterable[int]) -> int:
        return utility.sign(list(map(sub, a, b)))

    return Ranking.of_scores(map(cmp_to_key(compare), multisets))
