"""Whether an order, or a list of comparisons, is consistent and has a utility."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import combinations, pairwise

from arrangement import limits, progress
from arrangement.errors import InputError, LimitError, shorten, warn
from arrangement.exact.display import short_repr
from arrangement.exact.rationals import Vector, dot, sign
from arrangement.orders.model.comparison import Comparison
from arrangement.orders.model.multiset import (
    Multiset,
    lexicographic,
    read_prizes,
    unchecked_multiset,
)
from arrangement.orders.model.order import Order, as_order
from arrangement.orders.polytopes.cutting import cut_towards, neighbour_normals
from arrangement.orders.polytopes.utility_polytope import UtilityPolytope, polytope_columns
from arrangement.orders.representability.cancellation import shortened, shortest_cycle
from arrangement.orders.representability.certificates import Certificate, solve
from arrangement.orders.representability.comparison_lists import read_comparisons
from arrangement.orders.representability.facet_cones import FacetCones, part_rows, prize_cone
from arrangement.polyhedra.polytope import Polytope
from arrangement.rows import Record

# In an order of up to this many multisets, a short certificate is sought among all the pairs.
_FEW_MULTISETS = 60


@short_repr
@dataclass(frozen=True)
class Verdict:
    """What `check` found, with the evidence.

    Attributes
    ----------
    consistent : bool or None
        Whether Definition 2 holds, up to the largest size compared. None if a partial list has no
        utility and the search for a clash reached its limit.
    utility : tuple of int, or None
        Integers with minimum 0 that agree with every comparison, if there are any.
    certificate : Certificate or None
        Otherwise, comparisons that cancel. If `consistent` is False, they are those that clash.
    comparisons : tuple of Comparison
        Those that were checked; for an order, those between neighbours.
    order : Order or None
        The order that was checked; None for a partial list.

    Examples
    --------
    >>> verdict = check("13 > 22; 24 > 33; 23 > 14")
    >>> verdict.consistent, verdict.representable
    (True, False)
    """

    consistent: bool | None
    utility: Vector | None
    certificate: Certificate | None
    comparisons: tuple[Comparison, ...] = field(repr=False)
    order: Order | None = field(default=None, repr=False)

    @property
    def representable(self) -> bool:
        """Whether some utility agrees with every comparison.

        Examples
        --------
        >>> check("13 > 22").representable, check("12 > 13; 3 > 2").representable
        (True, False)
        """
        return self.utility is not None

    @property
    def n(self) -> int:
        """The number of prizes.

        Examples
        --------
        >>> check("13 > 22").n
        3
        """
        return len(self.comparisons[0].better)

    @property
    def t(self) -> int:
        """The largest size compared.

        Examples
        --------
        >>> check("1 > 2; 113 > 222").t
        3
        """
        return max(comparison.date for comparison in self.comparisons)

    @cached_property
    def polytope(self) -> UtilityPolytope | None:
        """U_t. None for a partial list, for complete indifference, or if there is no utility.

        Examples
        --------
        >>> check("1 > 2 > 3").polytope
        UtilityPolytope(t=1, dimension=1, vertices=[(1/2, 1/2, 0), (1, 0, 0)])
        """
        if self.order is None or self.utility is None or not any(self.utility):
            return None
        limits.require(self.n, limits.POLYTOPE_PRIZES, "the number of prizes in a polytope")
        # The walls nearest to the utility go first, so that the cone never has many rays.
        normals = sorted(neighbour_normals(self.order), key=partial(dot, self.utility))
        cone = cut_towards(prize_cone(self.utility), self.utility, normals)
        return UtilityPolytope._of_cone(self.order.t, cone)

    @cached_property
    def parts(self) -> dict[int, Polytope]:
        """For each facet of the simplex that has any, the closure of the utilities that agree.

        Examples
        --------
        >>> check("2 > 3; 13 > 22").parts
        {3: Polytope(dimension=1, vertices=[(2/3, 1/3, 0), (1, 0, 0)])}
        """
        if self.order is not None or self.utility is None:
            return dict.fromkeys(U.facets, U) if (U := self.polytope) else {}
        utility = self.utility
        nearest_first = sorted(self.comparisons, key=lambda c: dot(c.normal, utility))
        return FacetCones.of(nearest_first, self.n).parts

    def to_rows(self) -> list[Record]:
        """Return one row, as the command `check` prints it.

        Returns
        -------
        list of dict
            The row, with the certificate, or else with the utility and any vertices that can be
            listed.

        Examples
        --------
        >>> check("1 > 2 > 3").to_rows()[0]["utility"]
        (2, 1, 0)
        """
        row: Record = {"t": self.t, "n": self.n, "complete": self.order is not None}
        row |= {"consistent": self.consistent, "representable": self.representable}
        if self.utility is None:
            return [row | {"certificate": self.certificate}]
        row["utility"] = self.utility
        try:
            parts = self.parts
        except LimitError as error:
            warn(f"U_t's vertices are not listed, since {error}.")
            return [row]
        if self.polytope:
            return [row | polytope_columns(self.polytope)]
        return [row | {"parts": part_rows(parts)} if parts else row]

    def _required_polytope(self) -> UtilityPolytope:
        if self.polytope is None:
            raise InputError("complete indifference has only constant utilities, and no U_t")
        return self.polytope


def check(given: Order | str | Iterable[Comparison | str], n: int | None = None) -> Verdict:
    """Test an order, or some comparisons of any sizes, for consistency and for a utility.

    Parameters
    ----------
    given : Order, str, or iterable of Comparison or str
        An order; or chains of comparisons, separated by semicolons, commas or line ends; or a list
        of such strings and of `Comparison`s.
    n : int, optional
        The number of prizes. By default it is the largest prize named.

    Returns
    -------
    Verdict
        Whether they are consistent, with a utility or a certificate that there is none.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       Definition 2 and the proof of Theorem 2.
    .. [2] J. Farkas, "Theorie der einfachen Ungleichungen", Journal für die reine und angewandte
       Mathematik 124 (1902), 1-27.

    Examples
    --------
    >>> check("11 > 12 > 13 ~ 22 > 23 > 33")
    Verdict(consistent=True, utility=(2, 1, 0), certificate=None)
    >>> check("12 > 13; 3 > 2")
    Verdict(consistent=False, utility=None, certificate=Certificate(12 > 13, 3 > 2))
    """
    read = given if isinstance(given, Order) else read_comparisons(given, n)
    if not isinstance(read, Order):
        return _check_list(tuple(read))
    if n is not None and read.n != read_prizes(n):
        raise InputError(f"the order has {read.n} prizes, but n is {shorten(n)}")
    neighbours = tuple(read.comparisons())
    if clash := _clash(read):
        return Verdict(False, None, clash, neighbours, read)
    answer = solve(neighbours, read.n)
    if not isinstance(answer, Certificate):
        return Verdict(True, answer, None, neighbours, read)
    ranked = [multiset for tied in read.classes for multiset in tied]
    pairs = combinations(ranked, 2) if len(ranked) <= _FEW_MULTISETS else pairwise(ranked)
    certificate = shortened(answer, (_as_ranked(read, *pair) for pair in pairs))
    return Verdict(True, None, certificate, neighbours, read)


def order_polytope(order: Order | str) -> UtilityPolytope:
    """Return U_t for an order on P_t[n].

    Parameters
    ----------
    order : Order or str
        The order, or text for `Order.parse`.

    Returns
    -------
    UtilityPolytope
        The closure of the utilities with minimum 0 and sum 1 that represent it.

    Raises
    ------
    InputError
        If the order has no utility, or is complete indifference.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       equation (16).

    Examples
    --------
    >>> order_polytope("11 > 12 > 13 > 22 > 23 > 33")
    UtilityPolytope(t=2, dimension=1, vertices=[(2/3, 1/3, 0), (1, 0, 0)])
    """
    verdict = check(as_order(order))
    if verdict.certificate:
        raise InputError(f"the order has no utility: {shorten(verdict.certificate, 200)}")
    return verdict._required_polytope()


def _check_list(comparisons: tuple[Comparison, ...]) -> Verdict:
    answer = solve(comparisons, len(comparisons[0].better))
    if not isinstance(answer, Certificate):
        return Verdict(True, answer, None, comparisons)
    size = max(comparison.date for comparison in comparisons)
    clash, finished = shortest_cycle(comparisons, size, limits.CHAINING_EFFORT)
    if clash:
        return Verdict(False, None, clash, comparisons)
    return Verdict(finished or None, None, shortened(answer, comparisons), comparisons)


def _clash(order: Order) -> Certificate | None:
    """Find two comparisons with the same difference that the order makes in different ways.

    There are none if adding any one prize to P_(t-1) ranks it as adding prize 1 does, since what
    two multisets have in common can be exchanged a prize at a time.
    """

    def added(multiset: Multiset, i: int) -> Multiset:
        return unchecked_multiset((*multiset[:i], multiset[i] + 1, *multiset[i + 1 :]))

    smaller = sorted(lexicographic(order.t - 1, order.n), key=lambda m: order.rank(added(m, 0)))
    first = [order.rank(added(m, 0)) for m in smaller]
    for i in range(1, order.n):
        progress.report("Consistency", i / order.n)
        ranks = [order.rank(added(m, i)) for m in smaller]
        for k, (a, b) in enumerate(pairwise(smaller)):
            if (step := sign(first[k + 1] - first[k])) != (other := sign(ranks[k + 1] - ranks[k])):
                if other > step:
                    a, b = b, a
                one = _as_ranked(order, added(a, 0), added(b, 0))
                return Certificate.of({one: 1, _as_ranked(order, added(b, i), added(a, i)): 1})
    return None


def _as_ranked(order: Order, better: Multiset, worse: Multiset) -> Comparison:
    return Comparison(better, worse, order.rank(better) < order.rank(worse))
