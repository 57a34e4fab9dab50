"""U_t: the closure of the normalised utilities that give one order on P_t[n]."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from arrangement.errors import VerificationError
from arrangement.exact import linear_algebra
from arrangement.exact.formatting import spell
from arrangement.exact.rationals import Vector, primitive
from arrangement.exact.reals.vectors import RealVector
from arrangement.orders.model.comparison import Comparison, date_of
from arrangement.orders.model.multiset import read_date
from arrangement.orders.model.order import Order
from arrangement.orders.model.utility import Utility, UtilityLike
from arrangement.orders.polytopes.cell import Cell
from arrangement.polyhedra import cddlib
from arrangement.polyhedra.cddlib import Form
from arrangement.polyhedra.cone import Cone
from arrangement.polyhedra.polytope import Polytope


@dataclass(frozen=True, eq=False, repr=False)
class UtilityPolytope(Polytope):
    """U_t, a polytope in a facet of the simplex. Only its relative interior represents the order.

    Attributes
    ----------
    t : int
        The date.
    """

    t: int

    @staticmethod
    def of_rays(t: int, rays: Iterable[Sequence[int]]) -> "UtilityPolytope":
        """Make U_t from its vertices, as primitive integer utilities with minimum 0."""
        rows = tuple(sorted((sum(ray), *ray) for ray in rays))
        return UtilityPolytope(len(rows[0]) - 1, Form(rows), t)

    @staticmethod
    def of_cone(t: int, cone: Cone) -> "UtilityPolytope":
        """Make U_t from the cone over it. cddlib converts the H form, and must agree."""
        polytope = UtilityPolytope.of_rays(t, cone.rays)
        vars(polytope)["_normals"] = Form(cone.pruned().inequalities, cone.equations)
        converted = Polytope._from_form(polytope.n, polytope._constraints)
        if converted._generators != polytope._generators:
            raise VerificationError("cddlib finds other vertices for U_t than the cutting did")
        return polytope

    @property
    def n(self) -> int:
        return self.ambient_dimension

    @cached_property
    def utility(self) -> Vector:
        """Integers that represent the order: the sum of the vertices, each scaled to integers."""
        return primitive([sum(column) for column in zip(*self._generators.rows, strict=True)][1:])

    @cached_property
    def order(self) -> Order:
        """The order on P_t[n], if there are few enough multisets to list."""
        return Order.of_integers(self.utility, self.t)

    @property
    def facets(self) -> tuple[int, ...]:
        """Each i, from 1, such that U_t lies in the facet of the simplex where u_i = 0."""
        return tuple(i for i, value in enumerate(self.utility, start=1) if value == 0)

    @cached_property
    def _normals(self) -> Form:
        """The normals, of date at most t, of the facets and of independent ties."""
        if self.dimension == self.n - 2:
            # Each facet lies in just one hyperplane through the constant utilities.
            rays = tuple(row[1:] for row in self._generators.rows)
            walls = cddlib.dual(Form(rays, ((1,) * self.n,)), self.n)
            return Form(walls.rows)
        cone = Cell.first(Utility((RealVector.of(self.utility),))).at(self.t).cone
        return Form(cone.inequalities, cone.equations)

    @cached_property
    def comparisons(self) -> tuple[Comparison, ...]:
        """The strict comparison behind each of `inequalities`, in the same order."""
        normals = self._normals.rows if self.dimension else ()
        return tuple(map(Comparison.of, sorted(normals, key=lambda v: (date_of(v), v))))

    @cached_property
    def ties(self) -> tuple[Comparison, ...]:
        """The tie behind each of `equations` but the first two, which say sum 1 and minimum 0."""
        normals = (max(v, tuple(-x for x in v)) for v in self._normals.linear)
        return tuple(Comparison.of(v, strict=False) for v in normals)

    @cached_property
    def _constraints(self) -> Form:
        lowest = linear_algebra.identity(self.n + 1)[self.facets[-1]]
        return Form(
            tuple((0, *comparison.normal) for comparison in self.comparisons),
            ((-1,) + (1,) * self.n, lowest, *((0, *tie.normal) for tie in self.ties)),
        )

    @cached_property
    def volume_share(self) -> Fraction:
        """The share of its facet that U_t fills; 0 if the order has a tie."""
        if self.dimension < self.n - 2:
            return Fraction(0)
        # Dropping a coordinate takes the facet to a unit corner simplex, of determinant 1.
        return self._triangulation.determinant()

    @property
    def log10_diameter(self) -> float | None:
        """The logarithm of the diameter, which never underflows; None for a point."""
        return self.diameter.log10

    def _repr_latex_(self) -> str:
        return f"$U_{{{spell(self.t)}}} = {super()._repr_latex_()[1:]}"

    def __repr__(self) -> str:
        return f"UtilityPolytope(t={spell(self.t)}, {self._describe()})"


def utility_polytope(
    utility: UtilityLike, t: int, *, then: Sequence[UtilityLike] = (), n: int | None = None
) -> UtilityPolytope:
    """Return U_t for the order that a utility induces, at any date.

    Parameters
    ----------
    utility
        Numbers or strings, one for each prize; one string such as "sqrt(2),1,0"; or "lex".
    t
        The date: the size of the multisets.
    then
        Further utilities, which break ties in turn.
    n
        The number of prizes, for "lex".

    Examples
    --------
    >>> U = utility_polytope(["sqrt(2)", 1, 0], t=10)
    >>> U
    UtilityPolytope(t=10, dimension=1, vertices=[(7/12, 5/12, 0), (10/17, 7/17, 0)])
    >>> U.comparisons
    (1^5 3^2 > 2^7, 2^10 > 1^7 3^3)
    """
    t = read_date(t)
    return UtilityPolytope.of_cone(t, Cell.first(Utility.of(utility, then, n)).at(t).cone)
