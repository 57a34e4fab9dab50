"""The utilities that agree with some comparisons, as a cone over each facet of the simplex.

Constants satisfy every weak inequality. Taking the facets u_i = 0 one by one leaves them out.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from arrangement import limits, progress
from arrangement.exact import linear_algebra
from arrangement.exact.formatting import spell_point
from arrangement.exact.rationals import Vector, dot, interior
from arrangement.orders.model.comparison import Comparison
from arrangement.orders.polytopes.cutting import chamber, cut_towards
from arrangement.orders.polytopes.facet_polytope import FacetPolytope, constraint
from arrangement.orders.representability.certificates import one_way
from arrangement.polyhedra.cddlib import Form
from arrangement.polyhedra.cone import Cone
from arrangement.polyhedra.polytope import Polytope
from arrangement.rows import Nested


class _Part(FacetPolytope):
    """The utilities in one facet. Its walls are known, and would be slow to find again."""

    _walls: tuple[Vector, ...]

    @cached_property
    def _constraints(self) -> Form:
        n, rays = self.ambient_dimension, self._rays
        ties = linear_algebra.kernel([rays[i] for i in linear_algebra.independent_rows(rays)], n)
        equations = (-1,) + (1,) * n, *((0, *tie) for tie in ties)
        walls = self._walls if len(rays) > 1 else ()
        return Form(tuple((0, *wall) for wall in walls), equations)


class FacetCones(NamedTuple):
    """The closed cone in each facet, from 1, that still holds a utility."""

    cones: dict[int, Cone]
    strict: tuple[Vector, ...] = ()  # the normals on which a utility must be positive

    @classmethod
    def of(cls, comparisons: Iterable[Comparison], n: int) -> "FacetCones":
        limits.require(n, limits.POLYTOPE_PRIZES, "the number of prizes in a polytope")
        units, directed = linear_algebra.identity(n), one_way(comparisons)
        orthants = (units[:i] + units[i + 1 :] for i in range(n))
        whole = cls({i: Cone.simplicial(rays, rays) for i, rays in enumerate(orthants, start=1)})
        for done, normal in enumerate(directed):
            progress.report("Cutting the facets", done / len(directed))
            whole = whole.cut(normal)
            most = max((len(cone.table) for cone in whole.cones.values()), default=0)
            limits.require(most, limits.PART_VERTICES, "the number of vertices met in one facet")
        strict = tuple(normal for normal, c in directed.items() if c.strict)
        return cls(_inhabited(whole.cones, strict), strict)

    def cut(self, normal: Vector) -> "FacetCones":
        """Keep the utilities with normal.u >= 0. Returns this object if that is all of them."""
        cut = {i: cone.cut(normal) for i, cone in self.cones.items()}
        changed = {i: cone.pruned() for i, cone in cut.items() if cone is not self.cones[i]}
        return self._replace(cones=_inhabited(cut | changed, self.strict)) if changed else self

    @property
    def parts(self) -> dict[int, Polytope]:
        """The same utilities, with sum 1."""
        return {i: _Part._of_rays(c.rays, _walls=c.inequalities) for i, c in self.cones.items()}


def _inhabited(cones: dict[int, Cone], strict: tuple[Vector, ...]) -> dict[int, Cone]:
    inside = {i: interior(cone.rays) for i, cone in cones.items() if cone.table}
    return {i: cones[i] for i, u in inside.items() if all(dot(v, u) > 0 for v in strict)}


def prize_cone(utility: Vector) -> Cone:
    """Return the cone over U_1 for an integer utility. For a constant it has no rays."""
    cone = chamber(sorted(range(len(utility)), key=utility.__getitem__, reverse=True))
    return cut_towards(cone, utility, cone.inequalities)


def part_rows(parts: Mapping[int, Polytope]) -> list[Nested]:
    """Return a row for each facet."""
    return [
        Nested(
            f"{facet}: {' '.join(map(spell_point, part.vertices))}",
            facet=facet,
            dimension=part.dimension,
            vertices=part.vertices,
            inequalities=[constraint(row, ">=") for row in part.inequalities],
            equations=[constraint(row, "=") for row in part.equations],
        )
        for facet, part in parts.items()
    ]
