"""U_t: the closure of the normalised utilities that give one order on P_t[n]."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from arrangement.errors import VerificationError
from arrangement.exact import linear_algebra
from arrangement.exact.formatting import spell
from arrangement.exact.rationals import Vector, interior, log10, oriented
from arrangement.orders.model.comparison import Comparison, date_of
from arrangement.orders.model.multiset import read_date
from arrangement.orders.model.order import Order
from arrangement.orders.model.utility import Utility, UtilityLike
from arrangement.orders.polytopes.cell import Cell
from arrangement.orders.polytopes.facet_polytope import FacetPolytope, constraint
from arrangement.polyhedra.cddlib import Form
from arrangement.polyhedra.cone import Cone
from arrangement.polyhedra.conversion import Conversion
from arrangement.polyhedra.polytope import Polytope
from arrangement.rows import Record


class UtilityPolytope(FacetPolytope):
    """U_t, a polytope in a facet of the simplex. Only its relative interior represents the order.

    It is the closure of the utilities with minimum 0 and sum 1 that give one order on P_t[n]. Its
    tests of membership take any utility, and normalise it first. One with tie-breakers stands for a
    point infinitely close to its limit.

    Parameters
    ----------
    utility : utility-like
        Numbers or strings, one for each prize; one string such as "sqrt(2),1,0"; "lex"; or a
        `Utility`.
    t : int
        The date: the size of the multisets.
    then : sequence of utility-like, optional
        Further utilities, which break ties in turn.
    n : int, optional
        The number of prizes, for "lex".

    Attributes
    ----------
    t : int
        The date.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       Theorem 1 and equation (16).

    Examples
    --------
    >>> U = UtilityPolytope([3, 1, 0], t=2)
    >>> [2, 1, 0] in U, U.relative_interior_contains([2, 1, 0])
    (True, False)
    """

    t: int

    def __init__(
        self,
        utility: UtilityLike,
        t: int,
        *,
        then: Sequence[UtilityLike] = (),
        n: int | None = None,
    ) -> None:
        t = read_date(t)
        cone = Cell.first(Utility(utility, then, n)).at(t).cone
        vars(self).update(vars(UtilityPolytope._of_cone(t, cone)))

    @staticmethod
    def _of_cone(t: int, cone: Cone) -> "UtilityPolytope":
        """Make U_t from the cone over it. cddlib converts the H form, and must agree."""
        normals = Form(cone.pruned().inequalities, cone.equations)
        polytope = UtilityPolytope._of_rays(cone.rays, t=t, _normals=normals)
        converted = Polytope._from_form(polytope.n, polytope._constraints)
        if converted._generators != polytope._generators:
            raise VerificationError("cddlib finds other vertices for U_t than the cutting did")
        return polytope

    @property
    def n(self) -> int:
        """The number of prizes.

        Examples
        --------
        >>> utility_polytope([3, 1, 0], t=2).n
        3
        """
        return self.ambient_dimension

    @cached_property
    def utility(self) -> Vector:
        """Integers that represent the order: the sum of the vertices, each scaled to integers.

        Examples
        --------
        >>> utility_polytope("sqrt(2),1,0", t=2).utility
        (3, 2, 0)
        """
        return interior(self._rays)

    @cached_property
    def order(self) -> Order:
        """The order on P_t[n], if there are few enough multisets to list.

        Examples
        --------
        >>> print(utility_polytope("lex", t=2, n=3).order)
        1^2 > 12 > 13 > 2^2 > 23 > 3^2
        """
        return Order._of_integers(self.utility, self.t)

    @property
    def facets(self) -> tuple[int, ...]:
        """Each i, from 1, such that U_t lies in the facet of the simplex where u_i = 0.

        Examples
        --------
        >>> utility_polytope([0, 1, 0], t=2).facets
        (1, 3)
        """
        return tuple(i for i, value in enumerate(self.utility, start=1) if value == 0)

    @cached_property
    def _normals(self) -> Form:
        """The normals, of date at most t, of the facets and of independent ties."""
        if self.dimension == self.n - 2:
            # Each facet lies in just one hyperplane through the constant utilities.
            walls = Conversion.of(Form(self._rays, ((1,) * self.n,)), self.n).dual
            return Form(walls.rows)
        cone = Cell.first(Utility._of_integers(self.utility)).at(self.t).cone
        return Form(cone.inequalities, cone.equations)

    @cached_property
    def comparisons(self) -> tuple[Comparison, ...]:
        """The strict comparison behind each of `inequalities`, in the same order.

        Examples
        --------
        >>> utility_polytope([3, 1, 0], t=2).comparisons
        (2 > 3, 13 > 2^2)
        """
        normals = self._normals.rows if self.dimension else ()
        return tuple(map(Comparison.of, sorted(normals, key=lambda v: (date_of(v), v))))

    @cached_property
    def ties(self) -> tuple[Comparison, ...]:
        """The tie behind each of `equations` but the first two, which say sum 1 and minimum 0.

        Examples
        --------
        >>> utility_polytope([2, 1, 0], t=2).ties
        (13 ~ 2^2,)
        """
        normals = (oriented(v) for v in self._normals.linear)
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
        """The share of its facet that U_t fills; 0 if the order has a tie.

        Examples
        --------
        >>> utility_polytope("lex", t=9, n=3).volume_share
        Fraction(1, 10)
        """
        if self.dimension < self.n - 2:
            return Fraction(0)
        # Dropping a coordinate takes the facet to a unit corner simplex, of determinant 1.
        return self._triangulation.determinant()

    @property
    def log10_diameter(self) -> float | None:
        """The base-10 logarithm of the diameter, which never underflows; None for a point.

        Examples
        --------
        >>> round(utility_polytope("lex", t=10**400, n=3).log10_diameter)
        -400
        """
        return self.diameter.log10

    def _measures(self) -> Record:
        walls = zip(self.inequalities, self.comparisons, strict=True)
        frame = [constraint(row, "=") for row in self.equations[:2]]
        for equation in frame:
            equation["comparison"] = None
        ties = zip(self.equations[2:], self.ties, strict=True)
        share = self.volume_share
        return {
            "t": self.t,
            "dimension": self.dimension,
            "facets": self.facets,
            "vertices": self.vertices,
            "inequalities": [constraint(row, ">=", wall) for row, wall in walls],
            "equations": frame + [constraint(row, "=", tie) for row, tie in ties],
            "utility": self.utility,
            "volume_share": share,
            "log10_volume_share": log10(share) if share else None,
            "squared_volume": self.volume.square,
            "squared_diameter": self.diameter.square,
            "log10_diameter": self.log10_diameter,
        }

    def to_rows(self) -> list[Record]:
        """Return one row, as the command `polytope` prints it.

        Returns
        -------
        list of dict
            The row, with the vertices, the constraints and the measures.

        Examples
        --------
        >>> utility_polytope([3, 1, 0], t=2).to_rows()[0]["squared_diameter"]
        Fraction(2, 9)
        """
        return [self._measures() | {"centroid": self.centroid}]

    def latex(self) -> str:
        return f"U_{{{spell(self.t)}}} = {super().latex()}"

    def __str__(self) -> str:
        return f"UtilityPolytope(t={spell(self.t)}, {self._describe()})"


def utility_polytope(
    utility: UtilityLike, t: int, *, then: Sequence[UtilityLike] = (), n: int | None = None
) -> UtilityPolytope:
    """Return U_t for the order that a utility induces, at any date.

    Parameters
    ----------
    utility : utility-like
        Numbers or strings, one for each prize; one string such as "sqrt(2),1,0"; "lex"; or a
        `Utility`.
    t : int
        The date: the size of the multisets.
    then : sequence of utility-like, optional
        Further utilities, which break ties in turn.
    n : int, optional
        The number of prizes, for "lex".

    Returns
    -------
    UtilityPolytope
        The closure of the utilities with minimum 0 and sum 1 that rank P_t[n] as this one does.

    Raises
    ------
    InputError
        If the utility is constant, or if U_t depends on how a float was rounded.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       Theorem 1 and equation (16).
    .. [2] H. W. Lenstra, Jr., "Integer programming with a fixed number of variables", Mathematics
       of Operations Research 8 (1983), 538-548.

    Examples
    --------
    >>> U = utility_polytope(["sqrt(2)", 1, 0], t=10)
    >>> U
    UtilityPolytope(t=10, dimension=1, vertices=[(7/12, 5/12, 0), (10/17, 7/17, 0)])
    >>> U.comparisons
    (1^5 3^2 > 2^7, 2^10 > 1^7 3^3)
    """
    return UtilityPolytope(utility, t, then=then, n=n)


def polytope_columns(U: UtilityPolytope | None) -> Record:
    """Return the columns that describe U_t in a list of orders, where there may be none."""
    if U is None:
        return {"dimension": None, "facets": (), "vertices": ()}
    return {"dimension": U.dimension, "facets": U.facets, "vertices": U.vertices}
