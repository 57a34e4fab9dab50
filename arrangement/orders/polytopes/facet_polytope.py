"""Polytopes of normalised utilities, which lie in a facet of the simplex."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Any, Self

from arrangement.exact.formatting import Linear
from arrangement.exact.rationals import Vector, primitive
from arrangement.orders.model.comparison import Comparison
from arrangement.orders.model.utility import ConstantUtility, Utility
from arrangement.polyhedra.cddlib import Form
from arrangement.polyhedra.polytope import Polytope
from arrangement.rows import Nested


class FacetPolytope(Polytope):
    """The utilities with sum 1 in a cone of utilities with minimum 0.

    Its tests of membership take any utility, and normalise it first. One with tie-breakers stands
    for a point infinitely close to its limit.
    """

    @classmethod
    def _of_rays(cls, rays: Iterable[Sequence[int]], **more: Any) -> Self:
        """Make the polytope from its vertices, as primitive integer utilities with minimum 0."""
        rows = tuple(sorted((sum(ray), *ray) for ray in rays))
        return cls._of(len(rows[0]) - 1, Form(rows), **more)

    @property
    def _rays(self) -> tuple[Vector, ...]:
        return tuple(row[1:] for row in self._generators.rows)

    def _signs_at(self, point: Any) -> Callable[[Vector], int] | None:
        if (utility := _read_utility(point, self.ambient_dimension)) is None:
            return None
        worst = utility.ranking[-1]

        def sign(row: Vector) -> int:
            # With g = u - min(u), the row at g / sum(g) has the sign of b sum(g) + a.g.
            normal = [row[0] + a for a in row[1:]]
            normal[worst] -= sum(normal)
            return utility.sign(normal)

        return sign


def constraint(row: Vector, relation: str, comparison: Comparison | None = None) -> Nested:
    """Return an inequality or an equation on utilities, with any comparison behind it."""
    text = Linear(row, relation, "u")
    return Nested(text, row=row, text=text, **(comparison.to_rows()[0] if comparison else {}))


def _read_utility(point: Any, n: int) -> Utility | None:
    """Read a utility; None if it is constant. A polytope's own points may have any length."""
    if type(point) is tuple and len(point) == n and all(type(x) in (int, Fraction) for x in point):
        return Utility._of_integers(primitive(point)) if min(point) < max(point) else None
    try:
        return Utility(point, n=n)
    except ConstantUtility:
        return None
