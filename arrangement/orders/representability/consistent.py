"""The consistent orders on P_t[n], whether or not they have a utility.

The search chooses a sign for one hyperplane after another, and keeps the cone of the utilities
that agree with its choices. Once the cone is gone, one certificate serves the whole branch.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from arrangement import limits
from arrangement.errors import VerificationError
from arrangement.exact.display import short_repr
from arrangement.exact.rationals import Vector, dot, interior, negated, oriented, sign
from arrangement.orders.model.comparison import Comparison
from arrangement.orders.model.multiset import multiset_count, read_date, read_prizes
from arrangement.orders.model.order import Order
from arrangement.orders.model.surjections import surjections
from arrangement.orders.polytopes.utility_polytope import UtilityPolytope, polytope_columns
from arrangement.orders.representability.certificates import Certificate, solve
from arrangement.orders.representability.facet_cones import prize_cone
from arrangement.orders.representability.sign_search import Pairs, Signs, pairs_of
from arrangement.polyhedra.cone import Cone
from arrangement.rows import Record


@short_repr
@dataclass(frozen=True)
class ConsistentOrder:
    """A consistent order, with either a utility or a certificate that it has none.

    Attributes
    ----------
    order : Order
        The order on P_t[n].
    utility : tuple of int, or None
        Integers with minimum 0 that represent it, if there are any.
    certificate : Certificate or None
        Otherwise, comparisons of the order that cancel.

    Examples
    --------
    >>> found = next(consistent_orders(2, 3, sorted=True))
    >>> induced_order(found.utility, t=2) == found.order
    True
    """

    order: Order
    utility: Vector | None
    certificate: Certificate | None
    _rays: tuple[Vector, ...] = field(default=(), repr=False)

    @property
    def representable(self) -> bool:
        """Whether some utility gives the order.

        Examples
        --------
        >>> sum(not found.representable for found in consistent_orders(2, 4, sorted=True))
        2
        """
        return self.utility is not None

    @cached_property
    def polytope(self) -> UtilityPolytope | None:
        """U_t; None if there is no utility, and for complete indifference.

        Examples
        --------
        >>> next(consistent_orders(2, 3, sorted=True)).polytope
        UtilityPolytope(t=2, dimension=1, vertices=[(2/3, 1/3, 0), (1, 0, 0)])
        """
        return UtilityPolytope._of_rays(self._rays, t=self.order.t) if self._rays else None

    def to_rows(self) -> list[Record]:
        """Return one row, as the command `regions --consistent` prints it.

        Returns
        -------
        list of dict
            The row, with the order, and its utility and U_t or else its certificate.

        Examples
        --------
        >>> next(consistent_orders(2, 3, sorted=True)).to_rows()[0]["utility"]
        (3, 1, 0)
        """
        row = {"order": self.order, "representable": self.representable, "utility": self.utility}
        return [row | polytope_columns(self.polytope) | {"certificate": self.certificate}]


class Branch(NamedTuple):
    """The consistent orders that make some choices."""

    signs: Signs
    cone: Cone | None  # its relative interior is the utilities that agree
    choices: tuple[Comparison, ...]  # as far as the one that left no utility

    def children(self, pairs: Pairs, hyperplane: int, weak: bool) -> Iterator["Branch"]:
        normal, cone = pairs.normals[hyperplane], self.cone
        sides = {sign(dot(normal, ray)) for ray in cone.table} - {0} if cone else set()
        for side in (1, 0, -1) if weak else (1, -1):
            if (signs := self.signs.given(pairs, hyperplane, side)) is None:
                continue
            if cone is None:
                yield self._replace(signs=signs)
                continue
            choices = (*self.choices, pairs.comparison(hyperplane, side))
            if len(sides) == 2:
                facing = negated(normal) if side < 0 else normal
                yield Branch(signs, cone.cut(facing, equation=not side), choices)
            else:
                yield Branch(signs, cone if side == sum(sides) else None, choices)

    def leaves(self, pairs: Pairs, weak: bool) -> Iterator["Branch"]:
        stack = [self]
        while stack:
            branch = stack.pop()
            if (hyperplane := branch.signs.undecided()) is None:
                yield branch
            else:
                stack += reversed(list(branch.children(pairs, hyperplane, weak)))


def root(pairs: Pairs, levels: Vector) -> Branch:
    """Return the branch in which the prizes are ranked as the utility `levels` ranks them."""
    cone = prize_cone(levels)
    signs, choices = Signs.blank(pairs), []
    for wall in cone.inequalities:
        hyperplane = pairs.normals.index(oriented(wall))
        side = sign(dot(pairs.normals[hyperplane], levels))
        choices.append(pairs.comparison(hyperplane, side))
        if (known := signs.given(pairs, hyperplane, side)) is None:
            raise VerificationError("a ranking of the prizes contradicts itself")
        signs = known
    return Branch(signs, cone, tuple(choices))


def read_sizes(t: int, n: int) -> tuple[int, int]:
    """Check t and n, and refuse a P_t[n] that is too large to search."""
    t, n = read_date(t), read_prizes(n)
    what = "for consistent orders, the number of multisets"
    limits.require(multiset_count(t, n), limits.CONSISTENT_MULTISETS, what)
    limits.require(n, limits.LISTED_PRIZES, "n, for consistent orders,")
    return t, n


def consistent_orders(
    t: int, n: int, *, weak: bool = False, sorted: bool = False
) -> Iterator[ConsistentOrder]:
    """Yield the orders on P_t[n] that satisfy Definition 2 up to size t, lazily.

    That is, how mu compares with nu depends only on mu - nu.

    Parameters
    ----------
    t, n : int
        The size of the multisets, and the number of prizes.
    weak : bool, default False
        Include the orders with ties.
    sorted : bool, default False
        Keep only those in which 1 > 2 > ... > n.

    Returns
    -------
    iterator of ConsistentOrder
        Each order, with a utility or a certificate that it has none.

    Raises
    ------
    LimitError
        If P_t[n] is too large to search.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       Definition 2.

    Examples
    --------
    >>> for found in consistent_orders(2, 4, sorted=True):
    ...     if not found.representable:
    ...         print(found.order)
    1^2 > 12 > 13 > 2^2 > 23 > 14 > 24 > 3^2 > 34 > 4^2
    1^2 > 12 > 2^2 > 13 > 14 > 23 > 3^2 > 24 > 34 > 4^2
    """
    return _orders(*read_sizes(t, n), weak, sorted)


def _orders(t: int, n: int, weak: bool, sorted: bool) -> Iterator[ConsistentOrder]:
    pairs, refuted = pairs_of(t, n), None
    for levels in _rankings(n, weak, sorted):
        for signs, cone, choices in root(pairs, levels).leaves(pairs, weak):
            order = signs.order(pairs)
            if cone is not None:
                yield ConsistentOrder(order, interior(cone.rays) or levels, None, tuple(cone.rays))
                continue
            if choices is not refuted:
                refuted, certificate = choices, solve(choices, n)
            if not isinstance(certificate, Certificate):
                raise VerificationError("an order with an empty cone has a utility")
            yield ConsistentOrder(order, None, certificate)


def _rankings(n: int, weak: bool, sorted: bool) -> Iterator[Vector]:
    """Yield each ranking of the prizes as a utility, the sorted one first."""
    if sorted:
        yield tuple(reversed(range(n)))
        return
    for k in range(n, 0 if weak else n - 1, -1):
        yield from (tuple(k - 1 - level for level in levels) for levels in surjections(n, k))
