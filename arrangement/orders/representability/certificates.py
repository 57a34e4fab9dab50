"""Farkas's alternative: some comparisons have a utility, or else some of them cancel."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import zip_longest

from arrangement.errors import VerificationError
from arrangement.exact.display import Spelled, Typeset
from arrangement.exact.formatting import spell
from arrangement.exact.rationals import Point, Vector, dot, primitive
from arrangement.orders.model.comparison import Comparison, WeakComparison
from arrangement.orders.model.multiset import Multiset, unchecked_multiset
from arrangement.polyhedra.linear_programming import Infeasible, feasible_point
from arrangement.rows import Nested


@dataclass(frozen=True, repr=False)
class Certificate(Spelled, Typeset):
    """Comparisons whose better sides and worse sides add up to the same multiset.

    This is the paper's (13). Any utility gives the two sums the same value, so it can agree with
    every comparison only by making each a tie. If one is strict, there is no utility.

    Parameters
    ----------
    terms : tuple of (Comparison, int)
        Each comparison, with the number of times that it is used. Iterating gives these.

    Raises
    ------
    VerificationError
        If the terms do not cancel.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       equation (13).
    .. [2] J. Farkas, "Theorie der einfachen Ungleichungen", Journal für die reine und angewandte
       Mathematik 124 (1902), 1-27.

    Examples
    --------
    >>> certificate = check("13 > 22; 24 > 33; 23 > 14").certificate
    >>> certificate, certificate.total
    (Certificate(23 > 14, 13 > 2^2, 24 > 3^2), 12^2 3^2 4)
    """

    terms: tuple[tuple[Comparison, int], ...]

    def __post_init__(self) -> None:
        positive = self.terms and all(times > 0 for _, times in self.terms)
        if not positive or self.total != _union((c.worse, times) for c, times in self.terms):
            raise VerificationError("the comparisons of a certificate do not cancel")

    @classmethod
    def of(cls, times: Mapping[Comparison, int]) -> "Certificate":
        """Make a certificate, with any common factor of the multipliers taken out.

        Parameters
        ----------
        times : mapping of Comparison to int
            A positive multiplier for each comparison.

        Returns
        -------
        Certificate
            The same comparisons, with coprime multipliers.

        Raises
        ------
        VerificationError
            If they do not cancel.

        Examples
        --------
        >>> Certificate.of({Comparison("11", "22"): 3, Comparison("2", "1"): 6})
        Certificate(1^2 > 2^2, 2 x (2 > 1))
        """
        return cls(tuple(zip(times, primitive(list(times.values())), strict=True)))

    @property
    def total(self) -> Multiset:
        """The multiset that each side adds up to.

        Examples
        --------
        >>> check("12 > 13; 3 > 2").certificate.total
        123
        """
        return _union((comparison.better, times) for comparison, times in self.terms)

    @property
    def length(self) -> int:
        """The number of comparisons, with repeats.

        Examples
        --------
        >>> Certificate.of({Comparison("11", "22"): 1, Comparison("2", "1"): 2}).length
        3
        """
        return sum(times for _, times in self.terms)

    def __iter__(self) -> Iterator[tuple[Comparison, int]]:
        return iter(self.terms)

    def to_rows(self) -> list[Nested]:
        """Return a row for each term.

        Returns
        -------
        list of dict
            The rows, with each comparison and its multiplier. The relation is ">", ">=" or "~".

        Examples
        --------
        >>> check("12 > 13; 3 > 2").certificate.to_rows()[0]
        {'better': 12, 'worse': 13, 'relation': '>', 'strict': True, 'times': 1}
        """
        return [
            Nested(
                c if times == 1 else f"{spell(times)} x ({c})",
                better=c.better,
                worse=c.worse,
                relation=c.relation,
                strict=c.strict,
                times=times,
            )
            for c, times in self.terms
        ]

    def latex(self) -> str:
        terms = (
            c.latex() if times == 1 else rf"{spell(times)} \times ({c.latex()})"
            for c, times in self
        )
        return r",\; ".join(terms)

    def __str__(self) -> str:
        return f"Certificate({', '.join(str(row.headline) for row in self.to_rows())})"


def _union(terms: Iterable[tuple[Multiset, int]]) -> Multiset:
    multisets, times = zip(*terms, strict=True)
    return unchecked_multiset(dot(times, counts) for counts in zip_longest(*multisets, fillvalue=0))


def one_way(comparisons: Iterable[Comparison]) -> dict[Vector, Comparison]:
    """Return one comparison for each normal, strict if any is. A tie counts in both directions."""
    found: dict[Vector, Comparison] = {}
    for given in comparisons:
        is_tie = not given.strict and not isinstance(given, WeakComparison)
        for c in [given, Comparison(given.worse, given.better, False)] if is_tie else [given]:
            if c.strict > found.setdefault(normal := c.normal, c).strict:
                found[normal] = c
    return found


def solve(comparisons: Iterable[Comparison], n: int) -> Vector | Certificate:
    """Return small integers, with minimum 0, that agree with every comparison, or a certificate."""
    directed = one_way(comparisons)
    listed = list(directed.values())
    rows = [(-c.strict, *normal) for normal, c in directed.items()]
    answer = feasible_point(rows, n)
    if isinstance(answer, Infeasible):
        # Every normal sums to 0, so a sum of them that is nowhere positive is zero.
        return Certificate.of({listed[i]: x for i, x in answer.weights.items()})
    lowest = min(answer)
    for utility in _roundings(tuple(x - lowest for x in answer)):
        if all(dot(normal, utility) >= c.strict for normal, c in directed.items()):
            return utility
    raise VerificationError("the utility that was found does not agree with the comparisons")


def _roundings(point: Point) -> Iterator[Vector]:
    """Yield rounded multiples of a point, which may be far shorter, and then an exact one."""
    denominator, scale = math.lcm(*(x.denominator for x in point)), 1
    while scale < denominator:
        yield primitive([round(x * scale) for x in point])
        scale += 1 + scale // 2
    yield primitive(point)
