"""Rational polyhedra, bounded or not."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from arrangement import limits
from arrangement.errors import InputError
from arrangement.exact import linear_algebra
from arrangement.exact.display import Spelled, Typeset
from arrangement.exact.formatting import latex_points, spell_point
from arrangement.exact.rationals import Point, Vector, dot, primitive
from arrangement.exact.square_root import SquareRoot
from arrangement.files import PathLike, as_path
from arrangement.parsing.arguments import Row, rational_rows, require_exact, signs_at
from arrangement.parsing.numbers import whole_number
from arrangement.polyhedra import cddlib, files, measures
from arrangement.polyhedra.cdd_files import CddMatrix, write_matrix
from arrangement.polyhedra.cddlib import Form

if TYPE_CHECKING:
    import numpy as np


@dataclass(frozen=True, eq=False, repr=False, init=False)
class Polytope(Spelled, Typeset):
    """A convex set cut out by finitely many rational inequalities. It may be unbounded or empty.

    A row (b, a_1, ..., a_d) stands for b + a.x >= 0, or for b + a.x = 0. Both forms are
    irredundant. Two polytopes are equal if they are the same set.

    Parameters
    ----------
    vertices, rays, lines : rows of rationals
        The polytope is the convex hull of the vertices, plus the rays and the lines.

    Examples
    --------
    >>> triangle = Polytope.from_inequalities([(0, 1, 0), (0, 0, 1), (1, -1, -1), (5, 1, 1)])
    >>> triangle
    Polytope(dimension=2, vertices=[(0, 0), (0, 1), (1, 0)])
    >>> len(triangle.inequalities), triangle.volume, triangle.diameter
    (3, 1/2, sqrt(2))
    """

    ambient_dimension: int
    _generators: Form

    def __init__(self, vertices: Any, rays: Any = (), lines: Any = ()) -> None:
        vars(self).update(vars(Polytope.from_vertices(vertices, rays, lines)))

    @classmethod
    def _of(cls, d: int, generators: Form, **more: Any) -> Self:
        """Make a polytope from generators that are known to be irredundant."""
        polytope = object.__new__(cls)
        vars(polytope).update(ambient_dimension=d, _generators=generators, **more)
        return polytope

    @staticmethod
    def from_inequalities(
        inequalities: Any, equations: Any = (), ambient_dimension: int | None = None
    ) -> "Polytope":
        """Intersect half-spaces and hyperplanes. With no rows, give `ambient_dimension`."""
        d, (rows, linear) = _read(
            ambient_dimension, 1, inequalities=inequalities, equations=equations
        )
        return Polytope._from_form(d, Form(_integral(rows), _integral(linear)))

    @staticmethod
    def from_vertices(
        vertices: Any, rays: Any = (), lines: Any = (), ambient_dimension: int | None = None
    ) -> "Polytope":
        """Take the convex hull of points, plus any rays and lines."""
        d, rows = _read(ambient_dimension, 0, vertices=vertices, rays=rays, lines=lines)
        if not rows[0] and (rows[1] or rows[2]):
            raise InputError("rays and lines need at least one vertex to start from")
        form = Form(
            _integral([(1, *x) for x in rows[0]] + [(0, *x) for x in rows[1]]),
            _integral((0, *x) for x in rows[2]),
        )
        return Polytope._from_generators(d, form)

    @staticmethod
    def _from_generators(d: int, form: Form) -> "Polytope":
        if not form.rows:
            return Polytope._of(d, Form(()))
        return Polytope._from_form(d, cddlib.dual(form, d + 1))

    @staticmethod
    def _from_form(d: int, form: Form) -> "Polytope":
        cone = cddlib.dual(Form((*form.rows, (1,) + (0,) * d), form.linear), d + 1)
        return Polytope._of(d, cone if any(row[0] for row in cone.rows) else Form(()))

    @staticmethod
    def read(path: PathLike) -> "Polytope":
        """Read an `.ine` or `.ext` file, or what the command `polytope` printed as CSV or JSON."""
        rows, width, linearity, generators = files.read_polytope(path)
        linear = _integral(row for i, row in enumerate(rows) if i in linearity)
        others = _integral(row for i, row in enumerate(rows) if i not in linearity)
        if not generators:
            return Polytope._from_form(width - 1, Form(others, linear))
        for i, row in enumerate(rows):
            if row[0] < 0 or (row[0] and i in linearity):
                raise InputError(f"{path}: row {i + 1} must start with 1 for a vertex, or else 0")
        if rows and not any(row[0] for row in rows):
            others += ((1,) + (0,) * (width - 1),)  # cddlib leaves out the apex of a cone
        return Polytope._from_generators(width - 1, Form(others, linear))

    def write(self, path: PathLike) -> None:
        """Write the H form to an `.ine` file, or the V form to an `.ext` file."""
        if (suffix := as_path(path).suffix.lower()) not in (".ine", ".ext"):
            raise InputError(f"{path}: a polytope is written to an .ine or an .ext file")
        form = self._form(generators := suffix == ".ext")
        rows, linearity = cddlib.scaled_rows(form, generators), frozenset(range(len(form.linear)))
        write_matrix(CddMatrix(rows, self.ambient_dimension + 1, linearity, generators), path)

    @cached_property
    def vertices(self) -> tuple[Point, ...]:
        """The vertices, sorted. If there are lines, one point of each minimal face."""
        rows = self._generators.rows
        return tuple(sorted(tuple(Fraction(x, q) for x in row) for q, *row in rows if q))

    @property
    def rays(self) -> tuple[Vector, ...]:
        """The extreme directions in which the set is unbounded."""
        return tuple(row[1:] for row in self._generators.rows if not row[0])

    @property
    def lines(self) -> tuple[Vector, ...]:
        """A basis of the directions of the whole lines that the set contains."""
        return tuple(row[1:] for row in self._generators.linear)

    @cached_property
    def _constraints(self) -> Form:
        if self.is_empty:
            return Form(((-1,) + (0,) * self.ambient_dimension,))
        form = cddlib.dual(self._generators, self.ambient_dimension + 1)
        # The cone has one facet more than the polytope if a facet lies wholly at infinity.
        corners = [row for row in self._generators.rows if row[0]]
        facets = tuple(row for row in form.rows if any(dot(row, x) == 0 for x in corners))
        return Form(facets, form.linear)

    @property
    def inequalities(self) -> tuple[Vector, ...]:
        """One row for each facet."""
        return self._constraints.rows

    @property
    def equations(self) -> tuple[Vector, ...]:
        """Independent rows that cut out the affine hull."""
        return self._constraints.linear

    @cached_property
    def dimension(self) -> int:
        """The dimension of the affine hull; -1 for the empty set."""
        return linear_algebra.rank(self._generators.rows + self._generators.linear) - 1

    @property
    def is_empty(self) -> bool:
        return not self._generators.rows

    @property
    def is_bounded(self) -> bool:
        return not (self.rays or self.lines)

    @cached_property
    def _triangulation(self) -> measures.Triangulation:
        corners = self._corners("volume or centroid")
        is_simplex = len(corners) == self.dimension + 1  # which spares finding the facets
        return measures.Triangulation(corners, () if is_simplex else self.inequalities)

    @cached_property
    def volume(self) -> SquareRoot:
        """The Euclidean volume in the polytope's own dimension: 1 for a point, 0 if empty."""
        return SquareRoot(Fraction(0) if self.is_empty else self._triangulation.squared_volume())

    @cached_property
    def diameter(self) -> SquareRoot:
        """The greatest Euclidean distance between two points."""
        return SquareRoot(measures.squared_diameter(self._corners("diameter")))

    @cached_property
    def centroid(self) -> Point:
        """The centre of mass."""
        return self._triangulation.centroid()

    def _corners(self, measure: str) -> tuple[Vector, ...]:
        if self.is_empty or not self.is_bounded:
            raise InputError(f"an {'empty' if self.is_empty else 'unbounded'} set has no {measure}")
        return self._generators.rows

    def contains(self, other: Any) -> bool:
        """Tell whether a point, or the whole of another polytope, lies in this closed set."""
        if not isinstance(other, Polytope):
            return self._holds(other, least_sign=0)
        if other.ambient_dimension != self.ambient_dimension:
            raise InputError("the two polytopes lie in spaces of different dimensions")
        rays, lines = other._generators
        return (
            all(dot(row, x) >= 0 for row in self.inequalities for x in rays)
            and not any(dot(row, x) for row in self.inequalities for x in lines)
            and not any(dot(row, x) for row in self.equations for x in rays + lines)
        )

    __contains__ = contains

    def relative_interior_contains(self, point: Any) -> bool:
        """Tell whether a point lies in the set, and on none of its facets."""
        return self._holds(point, least_sign=1)

    def _holds(self, point: Any, least_sign: int) -> bool:
        if (sign := self._signs_at(point)) is None:
            return False
        tests = [(row, {0}) for row in self.equations]
        tests += [(row, {1, least_sign}) for row in self.inequalities]
        near_tie = None
        for row, allowed in tests:
            try:
                if sign(row) not in allowed:
                    return False
            except InputError as error:  # it matters only if no other row rules the point out
                near_tie = error
        if near_tie:
            raise near_tie
        return True

    def _signs_at(self, point: Any) -> Callable[[Vector], int] | None:
        """Return the sign of b + a.x at a point, as a function of the row (b, a...)."""
        return signs_at(point, self.ambient_dimension)

    def _form(self, generators: bool) -> Form:
        form = self._generators if generators else self._constraints
        if generators or form.rows or form.linear:
            return form
        return Form(((1,) + (0,) * self.ambient_dimension,))  # cddlib needs a row

    def to_cdd(self, generators: bool = False) -> cddlib.Matrix:
        """Return the H form, or the V form, as a `cdd.gmp` matrix."""
        return cddlib.matrix(self._form(generators), generators)

    def to_numpy(self, dtype: Any = object) -> "np.ndarray":
        """Return the vertices as the rows of an array: Fractions, unless `dtype` says otherwise."""
        import numpy as np

        if not self.is_bounded:
            raise InputError("an unbounded set is more than its vertices; use to_cdd instead")
        shape = len(self.vertices), self.ambient_dimension
        return np.array(self.vertices, dtype=dtype).reshape(shape)

    def to_shapely(self) -> Any:
        """Return a bounded polytope of the plane as a shapely geometry, rounded to floats."""
        import shapely

        if self.ambient_dimension != 2:
            raise InputError(f"shapely needs the plane, not dimension {self.ambient_dimension}")
        return shapely.MultiPoint(self.to_numpy(float)).convex_hull

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Polytope):
            return NotImplemented
        same_space = self.ambient_dimension == other.ambient_dimension
        return same_space and self.contains(other) and other.contains(self)

    def __hash__(self) -> int:
        return hash((self.ambient_dimension, len(self.lines) or self.vertices))

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "_triangulation"}

    def _describe(self) -> str:
        parts: dict[str, Any] = {"vertices": self.vertices, "rays": self.rays, "lines": self.lines}
        listed = [f"{k}=[{', '.join(map(spell_point, rows))}]" for k, rows in parts.items() if rows]
        return ", ".join([f"dimension={self.dimension}", *listed])

    def latex(self) -> str:
        parts: dict[str, Any] = {"conv": self.vertices, "cone": self.rays, "span": self.lines}
        sets = [rf"\mathrm{{{k}}}\{{{latex_points(rows)}\}}" for k, rows in parts.items() if rows]
        return " + ".join(sets) or r"\emptyset"

    def __str__(self) -> str:
        return f"Polytope({self._describe()})"


def _integral(rows: Iterable[Row]) -> tuple[Vector, ...]:
    return tuple(map(primitive, rows))


def _read(d: int | None, extra: int, **groups: Any) -> tuple[int, list[list[Row]]]:
    """Read groups of rows that all have d + `extra` entries, and find d if it is not given."""
    d = None if d is None else whole_number(d, "ambient_dimension")
    read = []
    for name, rows in groups.items():
        read.append(rational_rows(rows, name, None if d is None else d + extra))
        require_exact(read[-1], name)
        if read[-1]:
            d = len(read[-1][0]) - extra
    if d is None or d < 0:
        raise InputError("with no rows, give ambient_dimension")
    limits.require(d, limits.AMBIENT_DIMENSION, "the ambient dimension")
    return d, read
