"""The closed face of A(t,n) around a utility, found by cutting a cone with only what cuts it.

The cone is normalised by giving a worst prize the utility 0. The work is done for an integer
utility close to the real one, and the real one is then proved to lie in the same face.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from arrangement import limits, progress
from arrangement.errors import shorten
from arrangement.exact.rationals import Vector, dot, primitive
from arrangement.orders.model.comparison import date_of
from arrangement.orders.model.multiset import multiset_count
from arrangement.orders.model.order import Order
from arrangement.orders.model.utility import Utility
from arrangement.orders.polytopes.normal_search import Slab, find_normal
from arrangement.polyhedra.cone import Cone


def chamber(ranking: Sequence[int]) -> Cone:
    """Return the cone of the utilities that fall weakly along `ranking`, to 0."""
    n = len(ranking)
    rays = [tuple(int(i in ranking[:k]) for i in range(n)) for k in range(1, n)]
    walls = [tuple((k == i) - (k == j) for k in range(n)) for i, j in pairwise(ranking)]
    return Cone.simplicial(rays, walls)


def cut_towards(cone: Cone, utility: Vector, normals: Iterable[Vector]) -> Cone:
    """Keep the side of each hyperplane that holds the integer utility, or the hyperplane itself."""
    for normal in normals:
        value = dot(normal, utility)
        cone = cone.cut(normal if value >= 0 else tuple(-x for x in normal), equation=not value)
    return cone


def neighbour_normals(order: Order) -> list[Vector]:
    """Return the distinct normals between the neighbours of an order, earliest first."""
    normals = {primitive(comparison.normal) for comparison in order.comparisons()}
    return sorted(normals, key=lambda normal: (date_of(normal), normal))


def require_reachable(t: int, n: int) -> None:
    """Refuse a U_t that is past the limits."""
    limits.require(n, limits.POLYTOPE_PRIZES, "the number of prizes in a polytope")
    if n > limits.LATTICE_PRIZES:
        what = f"with over {limits.LATTICE_PRIZES} prizes, the number of multisets"
        limits.require(multiset_count(t, n), limits.MULTISETS, what)


class Cell(NamedTuple):
    """The cone over U_t. Each of its inequalities and equations is a normal of date at most t."""

    utility: Utility
    t: int
    cone: Cone

    @classmethod
    def first(cls, utility: Utility) -> "Cell":
        """Return the cell of date 1."""
        require_reachable(1, utility.n)
        cone = chamber(utility.ranking)
        for wall in cone.inequalities:
            if not utility.sign(wall):
                cone = cone.cut(wall, equation=True)
        return cls(utility, 1, cone.pruned())

    def at(self, t: int) -> "Cell":
        """Return the cell of a later date."""
        if self.cone.dimension == 1 or t == self.t:
            return self._replace(t=t)
        require_reachable(t, self.utility.n)
        progress.report(f"U_t at t = {shorten(t, 12)}")
        cones = (
            _face(self.cone, integers, t).pruned()
            for integers in self.utility.approximations(t)
            if all(dot(wall, integers) > 0 for wall in self.cone.inequalities)
        )
        return Cell(self.utility, t, next(filter(self._is_around_utility, cones)))

    def _is_around_utility(self, cone: Cone) -> bool:
        sign = self.utility.sign
        return not any(map(sign, cone.equations)) and all(sign(v) > 0 for v in cone.inequalities)

    def cuts(self, later: "Cell") -> list[Vector]:
        """Return the walls and ties of a later cell that cut this one."""
        rays = self.cone.rays
        ties = [v for v in later.cone.equations if any(dot(v, ray) for ray in rays)]
        return ties + [v for v in later.cone.inequalities if any(dot(v, ray) < 0 for ray in rays)]

    def changes(self, up_to: int) -> Iterator["Cell"]:
        """Yield the cell at each later date, as far as `up_to`, at which it gets smaller."""
        cell, stride = self, 1
        while cell.t < up_to and cell.cone.dimension > 1:
            later = cell.at(min(cell.t + stride, up_to))
            if not cell.cuts(later):
                cell, stride = later, 4 * stride
                continue
            start, hopeful = cell.t, True
            # The change is at or before the earliest cut known. Mostly it is that very one.
            while (date := min(map(date_of, cell.cuts(later)))) > cell.t + 1:
                probe = cell.at(date - 1 if hopeful else (cell.t + date) // 2)
                if cell.cuts(probe):
                    later, hopeful = probe, not hopeful
                else:
                    cell = probe
            cell = later if later.t == date else cell.at(date)
            stride = max(stride // 2, date - start)
            yield cell


def _face(cone: Cone, utility: Vector, t: int) -> Cone:
    """Cut a cone down to the closed face of A(t,n) that holds an integer utility."""
    n = len(utility)
    if n > limits.LATTICE_PRIZES:
        # The date ball has 2^n facets, so with many prizes it is quicker to rank the multisets.
        return cut_towards(cone, utility, neighbour_normals(Order.of_integers(utility, t)))
    # Start with a slab that would hold a few normals for each facet, were they evenly spread.
    normals = math.comb(2 * n - 2, n - 1) * t ** (n - 1) // math.factorial(n - 1)
    width = 1 + 2**n * t * max(utility) // normals // 4
    while cone.dimension > 1:
        width = min(width, _reach(cone, utility, t))
        slab = Slab(utility, t, width)
        if slab.size_bound() > 4 * 5**n:
            return _cut_vertex_by_vertex(cut_towards(cone, utility, slab.basis()), utility, t)
        cone = cut_towards(cone, utility, slab.normals())
        if _reach(cone, utility, t) <= width:
            break
        width *= 3
    return cone


def _reach(cone: Cone, utility: Vector, t: int) -> int:
    """Bound |v.u| over the normals v of date at most t that cut the cone.

    Such a v has |v.u| <= |v.(u - w)| <= t * spread(u - w) for some ray w, however scaled.
    """
    top, reach = max(utility), 0
    for ray in cone.rays:
        scale = max(ray)
        offset = [u * scale - w * top for u, w in zip(utility, ray, strict=True)]
        reach = max(reach, t * (max(offset) - min(offset)) // scale)
    return reach + 1


def _cut_vertex_by_vertex(cone: Cone, utility: Vector, t: int) -> Cone:
    """Cut until no normal separates a ray from the utility, however many normals lie near it.

    To cut deep, the normal is asked to separate a point 2^depth times nearer to the utility than
    the ray is. The depth doubles while that succeeds.
    """
    final: set[Vector] = set()
    depth = 0
    while ray := next((ray for ray in cone.rays if ray not in final), None):
        weight = (2**depth - 1) * max(ray)
        target = primitive(
            [u * weight + w * max(utility) for u, w in zip(utility, ray, strict=True)]
        )
        wedge = [(0, *utility), (-1, *(-x for x in target))]
        normal = find_normal(len(ray), t, wedge, cost=partial(_shallowness, utility, target))
        if normal:
            cone, depth = cut_towards(cone, utility, [normal]).pruned(), 2 * depth + 1
        elif depth:
            depth //= 4
        else:
            final.add(ray)
    return cone


def _shallowness(utility: Vector, target: Vector, ray: Vector) -> tuple[Fraction, Fraction]:
    """Rank the normals (q, q v) by how near to the utility they cut the way to the target."""
    far = dot(ray[1:], target)
    return Fraction(dot(ray[1:], utility), -far), Fraction(far, ray[0])
