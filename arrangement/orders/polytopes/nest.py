"""The nested sequence U_1, U_2, ... of Theorem 1, and how fast it shrinks."""

import math
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from arrangement import progress
from arrangement.exact.display import Spelled, Typeset, short_repr
from arrangement.exact.formatting import spell
from arrangement.exact.rationals import Point, log10
from arrangement.exact.reals.real import Real
from arrangement.orders.model.comparison import Comparison
from arrangement.orders.model.multiset import read_date
from arrangement.orders.model.utility import Utility, UtilityLike, normalised
from arrangement.orders.polytopes import ties
from arrangement.orders.polytopes.cell import Cell
from arrangement.orders.polytopes.cutting import require_reachable
from arrangement.orders.polytopes.utility_polytope import UtilityPolytope
from arrangement.rows import Nested, Record

_ASSUMPTION = "that the numbers in the utility have no rational relation beyond those found"


@short_repr
@dataclass(frozen=True)
class Step:
    """One row of a nested sequence.

    Attributes
    ----------
    t : int
        The date.
    polytope : UtilityPolytope
        U_t.
    cuts : tuple of Comparison
        Its comparisons and ties that cut the polytope of the row before.
    log10_distance : float or None
        The logarithm of the farthest distance from U_t to the limit; None for a point.

    Examples
    --------
    >>> [(step.t, step.cuts) for step in nest([3, 1, 0], up_to=3)]
    [(1, ()), (2, (13 > 2^2,)), (3, (13^2 ~ 2^3,))]
    """

    t: int
    polytope: UtilityPolytope
    cuts: tuple[Comparison, ...]
    log10_distance: float | None

    def to_rows(self) -> list[Record]:
        """Return one row, as the command `nest` prints it.

        Returns
        -------
        list of dict
            The row: U_t and its measures, with `log10_distance` and `cuts`.

        Examples
        --------
        >>> nest([3, 1, 0], up_to=2).steps[-1].to_rows()[0]["volume_share"]
        Fraction(1, 3)
        """
        cuts = [Nested(cut, **cut.to_rows()[0]) for cut in self.cuts]
        return [self.polytope._measures() | {"log10_distance": self.log10_distance, "cuts": cuts}]


@short_repr
@dataclass(frozen=True)
class Summary:
    """What holds of the whole sequence, past its last row too.

    Attributes
    ----------
    limit : tuple of numbers
        The one point in every U_t.
    collapse_date : int or None
        The first date at which U_t is a point, if there is one.
    is_global : bool or None
        Whether the limit represents the order at every date, as in Theorem 1(d). For a rounded
        utility nothing can be said of all dates, so this and `collapse_date` are None.
    boundary_date : int or None
        If it does not, the first date at which the limit is on the boundary of U_t.
    boundary_comparison : Comparison or None
        The strict comparison that the limit ties at that date.
    exponent : float or None
        The fitted slope of log diameter against log t; None if the last row is a point.
    proved : bool
        False for a rounded utility, and if `collapse_date` and `is_global` assume that numbers such
        as pi and e satisfy no rational relation. Each U_t is proved in any case.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       Theorem 1(b) and (d).

    Examples
    --------
    >>> summary = nest("lex", up_to=5, n=3).summary
    >>> summary.is_global, summary.boundary_date, summary.boundary_comparison
    (False, 1, 2 > 3)
    """

    limit: tuple[Real, ...]
    collapse_date: int | None
    is_global: bool | None
    boundary_date: int | None
    boundary_comparison: Comparison | None
    exponent: float | None
    proved: bool


@dataclass(frozen=True, repr=False)
class NestedSequence(Spelled, Typeset):
    """U_1, ..., U_T for one utility. Iterating computes its `Step`s as they are asked for.

    Parameters
    ----------
    utility : utility-like
        Anything that `Utility` reads.
    up_to : int
        The last date, T.
    every_change : bool, default False
        Whether the steps are at the dates at which U_t gets smaller, as for `nest`.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       Theorem 1.

    Examples
    --------
    >>> [step.polytope.dimension for step in NestedSequence([3, 1, 0], up_to=4)]
    [1, 1, 0, 0]
    """

    utility: Utility
    up_to: int
    every_change: bool = False
    _cells: dict[int, Cell] = field(default_factory=dict, compare=False)

    def __post_init__(self) -> None:
        vars(self).update(utility=Utility(self.utility), up_to=read_date(self.up_to, "up_to"))
        require_reachable(self.up_to, self.n)

    @property
    def n(self) -> int:
        """The number of prizes.

        Examples
        --------
        >>> nest([3, 1, 0], up_to=5).n
        3
        """
        return self.utility.n

    @property
    def limit(self) -> tuple[Real, ...]:
        """The one point in every U_t.

        Examples
        --------
        >>> nest("lex", up_to=5, n=3).limit
        (Fraction(1, 1), Fraction(0, 1), Fraction(0, 1))
        """
        return self.utility.limit

    def _cell(self, t: int) -> Cell:
        if t not in self._cells:
            earlier = max((date for date in self._cells if date < t), default=None)
            start = Cell.first(self.utility) if earlier is None else self._cells[earlier]
            self._cells[t] = start.at(t)
        return self._cells[t]

    def polytope(self, t: int) -> UtilityPolytope:
        """Return U_t, for any date.

        Parameters
        ----------
        t : int
            The date, which may be past `up_to`.

        Returns
        -------
        UtilityPolytope
            U_t.

        Examples
        --------
        >>> nest("lex", up_to=5, n=3).polytope(99)
        UtilityPolytope(t=99, dimension=1, vertices=[(99/100, 1/100, 0), (1, 0, 0)])
        """
        cell = self._cell(read_date(t))
        return UtilityPolytope._of_cone(cell.t, cell.cone)

    def __iter__(self) -> Iterator[Step]:
        previous = self._cell(1)
        yield self._step(previous, previous)
        later = map(self._cell, reported_dates(self.up_to)[1:])
        for cell in previous.changes(self.up_to) if self.every_change else later:
            progress.report("Nested sequence", log10(cell.t) / log10(self.up_to))
            yield self._step(previous, cell)
            previous = cell

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """All the rows, as a tuple of `Step`.

        Examples
        --------
        >>> [step.t for step in nest([3, 1, 0], up_to=200).steps]
        [1, 2, 5, 10, 20, 50, 100, 200]
        """
        return tuple(self)

    def _step(self, previous: Cell, cell: Cell) -> Step:
        polytope = UtilityPolytope._of_cone(cell.t, cell.cone)
        cuts = (Comparison.of(v, bool(self.utility.sign(v))) for v in previous.cuts(cell))
        return Step(cell.t, polytope, tuple(cuts), self._log10_distance(polytope))

    def _log10_distance(self, polytope: UtilityPolytope) -> float | None:
        if polytope.log10_diameter is None:
            return None
        limit = self.utility.approximate_limit(80 - int(4 * polytope.log10_diameter))
        return log10(max(_squared_distance(vertex, limit) for vertex in polytope.vertices)) / 2

    def representation(self) -> Iterator[tuple[int, Point]]:
        """Yield (t, u_t) for each row, with u_t in the relative interior of U_t.

        As in Definition 1, u_t represents the order at every date up to t.

        Returns
        -------
        iterator of (int, tuple of Fraction)
            Each date, and a utility with minimum 0 and sum 1.

        References
        ----------
        .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
           Definition 1 and Theorem 1(c).

        Examples
        --------
        >>> u = dict(nest("lex", up_to=3, n=3).representation())
        >>> [induced_order(u[3], t) == induced_order("lex", t, n=3) for t in (1, 2, 3, 5)]
        [True, True, True, False]
        """
        return ((step.t, normalised(step.polytope.utility)) for step in self)

    @cached_property
    def summary(self) -> Summary:
        """What holds of the whole sequence, past its last row too, as a `Summary`.

        Examples
        --------
        >>> nest([7, 2, 0], up_to=2).summary.collapse_date
        7
        """
        dates = reported_dates(self.up_to)
        cells = (UtilityPolytope._of_rays(self._cell(t).cone.rays, t=t) for t in dates)
        exponent = fitted_exponent(dates, [polytope.log10_diameter for polytope in cells])
        if self.utility.is_rounded:
            return Summary(self.limit, None, None, None, None, exponent, proved=False)
        progress.report("Ties of the limit")
        tie = ties.broken_tie(self.utility)
        boundary = Comparison.of(tie) if tie else None
        return Summary(
            limit=self.limit,
            collapse_date=ties.collapse_date(self.utility),
            is_global=boundary is None,
            boundary_date=boundary.date if boundary else None,
            boundary_comparison=boundary,
            exponent=exponent,
            proved=ties.is_proved(self.utility),
        )

    def to_rows(self) -> Iterator[Record]:
        """Yield a row for each step, as the command `nest` prints them.

        Returns
        -------
        iterator of dict
            The row of each `Step`.

        Examples
        --------
        >>> [row["dimension"] for row in nest([3, 1, 0], up_to=4).to_rows()]
        [1, 1, 0, 0]
        """
        return (row for step in vars(self).get("steps", self) for row in step.to_rows())

    def summary_row(self) -> Record:
        """Return `summary` as the command `nest` prints it.

        Returns
        -------
        dict
            Its fields, with `is_global` as "global"; the limit in floats; and what is assumed.

        Examples
        --------
        >>> nest([3, 1, 0], up_to=2).summary_row()["limit_decimal"]
        (0.75, 0.25, 0.0)
        """
        summary = self.summary
        assumed = not (summary.proved or self.utility.is_rounded)
        return {
            "limit": summary.limit,
            "limit_decimal": tuple(map(float, self.utility.approximate_limit(80))),
            "collapse_date": summary.collapse_date,
            "global": summary.is_global,
            "boundary_date": summary.boundary_date,
            "boundary_comparison": summary.boundary_comparison,
            "exponent": summary.exponent,
            "proved": summary.proved,
            "assumes": _ASSUMPTION if assumed else None,
        }

    def latex(self) -> str:
        last = self.polytope(self.up_to).latex()
        return rf"U_1 \supseteq \dots \supseteq {last}" if self.up_to > 1 else last

    def __str__(self) -> str:
        changes = ", every_change=True" if self.every_change else ""
        return f"nest({self.utility}, up_to={spell(self.up_to)}{changes})"


def nest(
    utility: UtilityLike,
    up_to: int,
    *,
    then: Sequence[UtilityLike] = (),
    n: int | None = None,
    every_change: bool = False,
) -> NestedSequence:
    """Follow U_t from date 1 to `up_to`.

    There is a row for every date if `up_to` is at most 100, and otherwise for log-spaced dates.
    With `every_change` there is one for date 1 and for each date at which U_t gets smaller.

    Parameters
    ----------
    utility : utility-like
        Numbers or strings, one for each prize; one string such as "sqrt(2),1,0"; "lex"; or a
        `Utility`.
    up_to : int
        The last date.
    then : sequence of utility-like, optional
        Further utilities, which break ties in turn.
    n : int, optional
        The number of prizes, for "lex".
    every_change : bool, default False
        Whether the rows are at the dates at which U_t gets smaller.

    Returns
    -------
    NestedSequence
        The sequence, whose rows are computed as they are asked for.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       Theorem 1.

    Examples
    --------
    >>> [step.t for step in nest("sqrt(2),1,0", up_to=100, every_change=True)]
    [1, 2, 3, 4, 7, 10, 17, 24, 41, 58, 99]
    >>> nest([3, 1, 0], up_to=2).summary.collapse_date
    3
    """
    return NestedSequence(Utility(utility, then, n), up_to, every_change)


def reported_dates(up_to: int) -> list[int]:
    """Return every date up to 100, or else at most about 30 round dates, evenly spread in log t."""
    if up_to <= 100:
        return list(range(1, up_to + 1))
    decades = len(spell(up_to)) - 1
    if decades <= 9:
        dates = [lead * 10**k for k in range(decades + 1) for lead in (1, 2, 5)]
    else:
        dates = [10**k for k in range(0, decades + 1, math.ceil(decades / 30))]
    return [t for t in dates if t < up_to] + [up_to]


def fitted_exponent(dates: Sequence[int], logarithms: Sequence[float | None]) -> float | None:
    """Fit a power of t by least squares, leaving out dates below 10 if three others remain."""
    points = [(t, y) for t, y in zip(dates, logarithms, strict=True) if y is not None]
    if len(points) < max(2, len(dates)):
        return None
    late = [(t, y) for t, y in points if t >= 10]
    ts, ys = zip(*(late if len(late) >= 3 else points), strict=True)
    return statistics.linear_regression([log10(t) for t in ts], ys).slope


def _squared_distance(p: Point, q: Point) -> Fraction:
    return sum(((a - b) ** 2 for a, b in zip(p, q, strict=True)), Fraction(0))
