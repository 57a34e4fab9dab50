"""Proposition 1: two different normalised utilities rank some pair in opposite ways."""

from dataclasses import dataclass
from itertools import combinations

from arrangement import limits, progress
from arrangement.errors import InputError, shorten
from arrangement.exact import linear_algebra
from arrangement.exact.display import Typeset, short_repr
from arrangement.exact.rationals import Vector
from arrangement.exact.reals.vectors import RealVector
from arrangement.orders.model.comparison import Comparison
from arrangement.orders.model.multiset import Multiset
from arrangement.orders.model.utility import Utility, UtilityLike
from arrangement.orders.polytopes.cell import Cell
from arrangement.orders.polytopes.normal_search import earliest_normal, find_normal
from arrangement.orders.polytopes.utility_polytope import UtilityPolytope
from arrangement.rows import Record


@short_repr
@dataclass(frozen=True)
class Separation(Typeset):
    """Two multisets of size t that two utilities rank in opposite ways.

    Attributes
    ----------
    t : int
        The size of the multisets.
    better, worse : Multiset
        The first utility puts `better` above `worse`, and the second puts it below.

    Examples
    --------
    >>> pair = separate([3, 1, 0], [3, 2, 0])
    >>> pair.t, pair.better, pair.worse
    (2, 13, 2^2)
    """

    t: int
    better: Multiset
    worse: Multiset

    def to_rows(self) -> list[Record]:
        """Return one row, as the command `separate` prints it.

        Returns
        -------
        list of dict
            The row, with the date and the pair.

        Examples
        --------
        >>> separate([3, 1, 0], [3, 2, 0]).to_rows()
        [{'t': 2, 'better': 13, 'worse': 2^2}]
        """
        return [{"t": self.t, "better": self.better, "worse": self.worse}]

    def latex(self) -> str:
        better, worse = self.better.latex(), self.worse.latex()
        return rf"{better} \succ_u {worse}, \quad {worse} \succ_v {better}"


def separate(u: UtilityLike, v: UtilityLike, *, n: int | None = None) -> Separation:
    """Find the least date at which two utilities rank some pair in opposite ways, and the pair.

    Parameters
    ----------
    u, v : utility-like
        Utilities for the same prizes, as `Utility` reads them.
    n : int, optional
        The number of prizes, for "lex".

    Returns
    -------
    Separation
        The date, and the pair as `u` ranks it.

    Raises
    ------
    InputError
        If they never do: one is a positive affine transform of the other, or only breaks its ties.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       Proposition 1.

    Examples
    --------
    >>> separate([3, 1, 0], [3, 2, 0])
    Separation(t=2, better=13, worse=2^2)
    """
    n = Utility(u, [v], n).n
    limits.require(n, limits.LATTICE_PRIZES, "the number of prizes")
    first, second = Utility(u, n=n), Utility(v, n=n)
    found = _separate(first._as_printed(), second._as_printed())
    for utility in (first, second):
        if utility.is_rounded:  # these raise if rounding could change the pair or an earlier one
            utility.sign(Comparison(found.better, found.worse).normal)
            if found.t > 1:
                Cell.first(utility).at(found.t - 1)
    return found


def _separate(first: Utility, second: Utility) -> Separation:
    n = first.n
    if reason := _why_never_opposed(first, second):
        raise InputError(f"{reason}, so they never rank a pair in opposite ways")
    cells, after = (Cell.first(first), Cell.first(second)), 0
    while True:
        t = min(after * after + 1, limits.DATE)
        progress.report(f"Separating, t = {shorten(t, 12)}")
        cells = cells[0].at(t), cells[1].at(t)
        a, b = (UtilityPolytope._of_rays(cell.cone.rays, t=t).utility for cell in cells)
        wedge = [(-1, *a), (-1, *(-x for x in b))]
        if a != b and (normal := find_normal(n, t, wedge)):
            pair = Comparison.of(earliest_normal(normal, wedge, after=after))
            return Separation(pair.date, pair.better, pair.worse)
        limits.require(t + 1, limits.DATE, "the date that separates them, at least,")
        after = t


def _why_never_opposed(first: Utility, second: Utility) -> str | None:
    """Say how the two are related, if each row agrees on the ties left by the rows before."""
    forms: list[Vector] = [(1,) * first.n]
    rows = iter(first.rows), iter(second.rows)
    while basis := linear_algebra.kernel(forms, first.n):
        a, b = (next((r for r in side if any(map(r.sign, basis))), None) for side in rows)
        if a is None and b is None:
            break
        if a is None or b is None:
            finer, coarser = ("first", "second") if b is None else ("second", "first")
            return f"the {finer} utility refines the {coarser}: it only breaks some of its ties"
        if not _proportional(a, b, basis):
            return None
        forms += a.coefficients
    return "the two utilities are equivalent"


def _proportional(a: RealVector, b: RealVector, basis: list[Vector]) -> bool:
    """Tell whether one vector is a positive multiple of the other, on the span of `basis`."""
    if any(a.sign(v) != b.sign(v) for v in basis):
        return False
    values = [(a.value(v), b.value(v)) for v in basis]
    return not any(
        RealVector.of([p * s - q * r]).sign([1]) for (p, q), (r, s) in combinations(values, 2)
    )
