"""The utilities that agree with some comparisons, as a cone over each facet of the simplex.

Constants satisfy every weak inequality. Taking the facets u_i = 0 one by one leaves them out.
"""

from collections.abc import Iterable
from typing import NamedTuple

from arrangement import limits, progress
from arrangement.exact import lattices
from arrangement.exact.rationals import Vector, dot, primitive
from arrangement.orders.certificates import one_way
from arrangement.orders.multisets import Comparison
from arrangement.polyhedra.cddlib import Form
from arrangement.polyhedra.cone import Cone
from arrangement.polyhedra.polytope import Polytope


class FacetCones(NamedTuple):
    """The closed cone in each facet, from 1, that still holds a utility."""

    cones: dict[int, Cone]
    strict: tuple[Vector, ...] = ()  # the normals on which a utility must be positive

    @classmethod
    def of(cls, comparisons: Iterable[Comparison], n: int) -> "FacetCones":
        limits.require(n, limits.POLYTOPE_PRIZES, "the number of prizes in a polytope")
        units, directed = lattices.identity(n), one_way(comparisons)
        orthants = (units[:i] + units[i + 1 :] for i in range(n))
        whole = cls({i: Cone.simplicial(rays, rays) for i, rays in enumerate(orthants, start=1)})
        for done, normal in enumerate(directed):
            progress.report("Cutting the facets", done / len(directed))
            whole = whole.cut(normal)
        strict = tuple(normal for normal, c in directed.items() if c.strict)
        return cls(_inhabited(whole.cones, strict), strict)

    def cut(self, normal: Vector) -> "FacetCones":
        """Keep the utilities with normal.u >= 0. Returns this object if that is all of them."""
        cut = {i: cone.cut(normal) for i, cone in self.cones.items()}
        changed = {i: cone.pruned() for i, cone in cut.items() if cone is not self.cones[i]}
        return self._replace(cones=_inhabited(cut | changed, self.strict)) if changed else self

    @property
    def rays(self) -> dict[int, tuple[Vector, ...]]:
        return {i: tuple(cone.rays) for i, cone in self.cones.items()}


def _inhabited(cones: dict[int, Cone], strict: tuple[Vector, ...]) -> dict[int, Cone]:
    inside = {i: interior(cone.rays) for i, cone in cones.items() if cone.table}
    return {i: cones[i] for i, u in inside.items() if all(dot(v, u) > 0 for v in strict)}


def interior(rays: Iterable[Vector]) -> Vector:
    """Return an integer utility in the relative interior of the cone on some rays."""
    return primitive([sum(column) for column in zip(*rays, strict=True)])


def section(rays: Iterable[Vector]) -> Polytope:
    """Return the utilities with sum 1 in the cone on some extreme rays."""
    rows = tuple(sorted((sum(ray), *ray) for ray in rays))
    return Polytope(len(rows[0]) - 1, Form(rows))
