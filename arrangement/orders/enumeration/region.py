"""One region or face of A(t,n)."""

from functools import cached_property, lru_cache

from arrangement.exact import linear_algebra
from arrangement.exact.formatting import spell, spell_point
from arrangement.exact.rationals import Vector
from arrangement.hyperplanes.faces import Face
from arrangement.orders.enumeration.normals import normals
from arrangement.orders.model.order import Order
from arrangement.orders.polytopes.utility_polytope import UtilityPolytope, polytope_columns
from arrangement.polyhedra.cddlib import Form
from arrangement.rows import Record


class Region(Face):
    """A region or a face of A(t,n): one representable order on P_t[n].

    As a `Face` it is a cone in R^n that holds the constant utilities, so its `dimension` is two
    more than that of U_t.

    Attributes
    ----------
    t : int
        The date.
    utility : tuple of int
        Small integers, with minimum 0, that represent the order.
    rays : tuple of tuple of int
        The vertices of U_t, each scaled to coprime integers.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       equation (15) and Example 2.

    Examples
    --------
    >>> region = next(MultisetArrangement(2, 3).regions(sorted=True))
    >>> region, region.dimension, region.polytope.dimension
    (Region(t=2, utility=(3, 1, 0)), 3, 1)
    """

    t: int
    utility: Vector
    _rays: tuple[Vector, ...]

    def __init__(self, t: int, utility: Vector, rays: tuple[Vector, ...]) -> None:
        fields = vars(self)
        fields["t"], fields["utility"], fields["_rays"] = t, utility, rays

    @property
    def rays(self) -> tuple[Vector, ...]:
        """The vertices of U_t, each scaled to coprime integers.

        Examples
        --------
        >>> sorted(next(MultisetArrangement(2, 3).regions(sorted=True)).rays)
        [(1, 0, 0), (2, 1, 0)]
        """
        return self._rays

    @cached_property
    def _dimension(self) -> int:  # type: ignore[override]
        return linear_algebra.rank(self.rays) + 1

    @cached_property
    def _generators(self) -> Form:
        n = len(self.utility)
        return Form(((1,) + (0,) * n, *((0, *ray) for ray in self.rays)), ((0,) + (1,) * n,))

    @property
    def _inside(self) -> Vector:
        return (1, *self.utility)

    @property
    def _rows(self) -> tuple[Vector, ...]:  # type: ignore[override]
        return _rows_of(self.t, len(self.utility))

    @cached_property
    def order(self) -> Order:
        """The order on P_t[n].

        Examples
        --------
        >>> print(next(MultisetArrangement(2, 3).regions(sorted=True)).order)
        1^2 > 12 > 13 > 2^2 > 23 > 3^2
        """
        return Order._of_integers(self.utility, self.t)

    @cached_property
    def polytope(self) -> UtilityPolytope | None:
        """U_t, or None for complete indifference, which has none.

        Examples
        --------
        >>> next(MultisetArrangement(2, 3).regions(sorted=True)).polytope
        UtilityPolytope(t=2, dimension=1, vertices=[(2/3, 1/3, 0), (1, 0, 0)])
        """
        return UtilityPolytope._of_rays(self.rays, t=self.t) if self.rays else None

    def to_rows(self) -> list[Record]:
        """Return one row, as the command `regions` prints it.

        Returns
        -------
        list of dict
            The row. Its dimension is that of U_t.

        Examples
        --------
        >>> list(next(MultisetArrangement(2, 3).regions()).to_rows()[0])
        ['order', 'utility', 'dimension', 'facets', 'vertices']
        """
        return [{"order": self.order, "utility": self.utility} | polytope_columns(self.polytope)]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Region):
            return NotImplemented
        return (self.t, self.utility) == (other.t, other.utility)

    def __hash__(self) -> int:
        return hash((self.t, self.utility))

    def __str__(self) -> str:
        return f"Region(t={spell(self.t)}, utility={spell_point(self.utility)})"


@lru_cache(maxsize=1)
def _rows_of(t: int, n: int) -> tuple[Vector, ...]:
    return tuple((0, *normal) for normal in normals(t, n).tolist())
