"""Cutting a cone down to the face of A(t,n) around an integer utility, with only what cuts it."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise

from arrangement import limits
from arrangement.exact.rationals import Vector, dot, negated, primitive
from arrangement.orders.model.comparison import date_of
from arrangement.orders.model.multiset import multiset_count
from arrangement.orders.model.order import Order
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
        cone = cone.cut(normal if value >= 0 else negated(normal), equation=not value)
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


def integer_face(cone: Cone, utility: Vector, t: int) -> Cone:
    """Cut a cone down to the closed face of A(t,n) that holds an integer utility."""
    n = len(utility)
    if n > limits.LATTICE_PRIZES:
        require_reachable(t, n)
        # The date ball has 2^n facets, so with many prizes it is quicker to rank the multisets.
        return cut_towards(cone, utility, neighbour_normals(Order._of_integers(utility, t)))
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
        wedge = [(0, *utility), (-1, *negated(target))]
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
