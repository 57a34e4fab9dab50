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
from arrangement.polyhedra.conversion import Conversion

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

    Attributes
    ----------
    ambient_dimension : int
        The d of the space R^d in which it lies.

    References
    ----------
    .. [1] T. S. Motzkin, H. Raiffa, G. L. Thompson and R. M. Thrall, "The double description
       method", Contributions to the Theory of Games II, Princeton, 1953.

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
        """Intersect half-spaces and hyperplanes.

        Parameters
        ----------
        inequalities : rows of rationals
            A row (b, a_1, ..., a_d) for each b + a.x >= 0.
        equations : rows of rationals, optional
            A row for each b + a.x = 0.
        ambient_dimension : int, optional
            The d of R^d, which is needed if there are no rows.

        Returns
        -------
        Polytope
            The points that satisfy every row.

        Examples
        --------
        >>> Polytope.from_inequalities([(0, 1, 0), (0, 0, 1)], equations=[(-1, 1, 1)])
        Polytope(dimension=1, vertices=[(0, 1), (1, 0)])
        """
        d, (rows, linear) = _read(
            ambient_dimension, 1, inequalities=inequalities, equations=equations
        )
        return Polytope._from_form(d, Form(_integral(rows), _integral(linear)))

    @staticmethod
    def from_vertices(
        vertices: Any, rays: Any = (), lines: Any = (), ambient_dimension: int | None = None
    ) -> "Polytope":
        """Take the convex hull of points, plus any rays and lines.

        Parameters
        ----------
        vertices : rows of rationals
            The points, which need not all be extreme.
        rays, lines : rows of rationals, optional
            Directions in which the set runs on for ever: one way, and both ways.
        ambient_dimension : int, optional
            The d of R^d, which is needed if there are no rows.

        Returns
        -------
        Polytope
            The sum conv(vertices) + cone(rays) + span(lines).

        Raises
        ------
        InputError
            If there are rays or lines, but no vertex.

        Examples
        --------
        >>> Polytope.from_vertices([(0, 0), (1, 1), (2, 2)])
        Polytope(dimension=1, vertices=[(0, 0), (2, 2)])
        """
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
        hull = Conversion.of(form, d + 1)
        return Polytope._of(d, hull.irredundant(), _cone_constraints=hull.dual)

    @staticmethod
    def _from_form(d: int, form: Form) -> "Polytope":
        cone = Conversion.of(Form((*form.rows, (1,) + (0,) * d), form.linear), d + 1)
        if not any(row[0] for row in cone.dual.rows):
            return Polytope._of(d, Form(()))
        return Polytope._of(d, cone.dual, _conversion=cone)

    @staticmethod
    def read(path: PathLike) -> "Polytope":
        r"""Read an `.ine` or `.ext` file, or what the command `polytope` printed as CSV or JSON.

        Parameters
        ----------
        path : str or path-like
            The file.

        Returns
        -------
        Polytope
            The set that the file describes.

        Raises
        ------
        InputError
            If the file cannot be read as a polytope.

        Examples
        --------
        >>> import pathlib, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     file = pathlib.Path(folder, "ray.ine")
        ...     _ = file.write_text("H-representation\nbegin\n1 2 integer\n-3 1\nend\n")
        ...     Polytope.read(file)
        Polytope(dimension=1, vertices=[(3)], rays=[(1)])
        """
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
        """Write the H form to an `.ine` file, or the V form to an `.ext` file.

        Parameters
        ----------
        path : str or path-like
            A name that ends in .ine or .ext.

        Examples
        --------
        >>> import tempfile
        >>> segment = Polytope([(0, 0), (1, 2)])
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     segment.write(file := f"{folder}/segment.ine")
        ...     Polytope.read(file) == segment
        True
        """
        if (suffix := as_path(path).suffix.lower()) not in (".ine", ".ext"):
            raise InputError(f"{path}: a polytope is written to an .ine or an .ext file")
        form = self._form(generators := suffix == ".ext")
        rows, linearity = cddlib.scaled_rows(form, generators), frozenset(range(len(form.linear)))
        write_matrix(CddMatrix(rows, self.ambient_dimension + 1, linearity, generators), path)

    @cached_property
    def vertices(self) -> tuple[Point, ...]:
        """The vertices, sorted. If there are lines, one point of each minimal face.

        Examples
        --------
        >>> Polytope([[2], [1], [0]]).vertices
        ((Fraction(0, 1),), (Fraction(2, 1),))
        """
        rows = self._generators.rows
        return tuple(sorted(tuple(Fraction(x, q) for x in row) for q, *row in rows if q))

    @property
    def rays(self) -> tuple[Vector, ...]:
        """The extreme directions in which the set is unbounded.

        Examples
        --------
        >>> Polytope.from_inequalities([(-3, 1)]).rays
        ((1,),)
        """
        return tuple(row[1:] for row in self._generators.rows if not row[0])

    @property
    def lines(self) -> tuple[Vector, ...]:
        """A basis of the directions of the whole lines that the set contains.

        Examples
        --------
        >>> Polytope.from_inequalities([(0, 1, 0)]).lines
        ((0, 1),)
        """
        return tuple(row[1:] for row in self._generators.linear)

    @cached_property
    def _cone_constraints(self) -> Form:
        if conversion := vars(self).pop("_conversion", None):
            return Conversion.irredundant(conversion)
        return Conversion.of(self._generators, self.ambient_dimension + 1).dual

    @cached_property
    def _constraints(self) -> Form:
        if self.is_empty:
            return Form(((-1,) + (0,) * self.ambient_dimension,))
        form = self._cone_constraints
        if self.is_bounded and len(self._generators.rows) > 1:
            return form
        # The cone has one facet more than the polytope if a facet lies wholly at infinity.
        corners = [row for row in self._generators.rows if row[0]]
        facets = tuple(row for row in form.rows if any(dot(row, x) == 0 for x in corners))
        return Form(facets, form.linear)

    @property
    def inequalities(self) -> tuple[Vector, ...]:
        """One row (b, a_1, ..., a_d) for each facet, standing for b + a.x >= 0.

        The empty set has the one row -1 >= 0.

        Examples
        --------
        >>> sorted(Polytope([[2], [5]]).inequalities)
        [(-2, 1), (5, -1)]
        """
        return self._constraints.rows

    @property
    def equations(self) -> tuple[Vector, ...]:
        """Independent rows (b, a_1, ..., a_d) whose equations b + a.x = 0 cut out the affine hull.

        Examples
        --------
        >>> Polytope([(1, 0), (0, 1)]).equations
        ((-1, 1, 1),)
        """
        return self._constraints.linear

    @cached_property
    def dimension(self) -> int:
        """The dimension of the affine hull; -1 for the empty set.

        Examples
        --------
        >>> Polytope([(1, 0, 0), (0, 1, 0), (0, 0, 1)]).dimension
        2
        """
        return linear_algebra.rank(self._generators.rows + self._generators.linear) - 1

    @property
    def is_empty(self) -> bool:
        """Whether the set has no point.

        Examples
        --------
        >>> Polytope.from_inequalities([(-1, 1), (0, -1)]).is_empty  # x >= 1 and x <= 0
        True
        """
        return not self._generators.rows

    @property
    def is_bounded(self) -> bool:
        """Whether the set has neither rays nor lines.

        Examples
        --------
        >>> Polytope([(0, 0)], rays=[(1, 0)]).is_bounded
        False
        """
        return not (self.rays or self.lines)

    @cached_property
    def _triangulation(self) -> measures.Triangulation:
        corners = self._corners("volume or centroid")
        is_simplex = len(corners) == self.dimension + 1  # which spares finding the facets
        return measures.Triangulation(corners, () if is_simplex else self.inequalities)

    @cached_property
    def volume(self) -> SquareRoot:
        """The Euclidean volume in the polytope's own dimension: 1 for a point, 0 if empty.

        An unbounded set raises `InputError`.

        Examples
        --------
        >>> Polytope([(1, 0, 0), (0, 1, 0), (0, 0, 1)]).volume
        sqrt(3/4)
        """
        return SquareRoot(Fraction(0) if self.is_empty else self._triangulation.squared_volume())

    @cached_property
    def diameter(self) -> SquareRoot:
        """The greatest Euclidean distance between two points.

        An empty or unbounded set raises `InputError`.

        Examples
        --------
        >>> Polytope([(0, 0), (3, 0), (0, 4)]).diameter
        5
        """
        return SquareRoot(measures.squared_diameter(self._corners("diameter")))

    @cached_property
    def centroid(self) -> Point:
        """The centre of mass.

        An empty or unbounded set raises `InputError`.

        Examples
        --------
        >>> Polytope([(0, 0), (3, 0), (0, 3)]).centroid
        (Fraction(1, 1), Fraction(1, 1))
        """
        return self._triangulation.centroid()

    def _corners(self, measure: str) -> tuple[Vector, ...]:
        if self.is_empty or not self.is_bounded:
            raise InputError(f"an {'empty' if self.is_empty else 'unbounded'} set has no {measure}")
        return self._generators.rows

    def contains(self, other: Any) -> bool:
        """Tell whether a point, or the whole of another polytope, lies in this closed set.

        `other in polytope` is the same test.

        Parameters
        ----------
        other : sequence of numbers, or Polytope
            A point, which may be irrational, or a polytope in the same space.

        Returns
        -------
        bool
            True on the boundary too.

        Raises
        ------
        InputError
            If the spaces differ, or if the answer depends on how a float was rounded.

        Examples
        --------
        >>> segment = Polytope([[1], [2]])
        >>> segment.contains(["sqrt(2)"]), segment.contains(Polytope([[0], [2]]))
        (True, False)
        """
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
        """Tell whether a point lies in the set, and on none of its facets.

        Parameters
        ----------
        point : sequence of numbers
            Its coordinates, which may be irrational.

        Returns
        -------
        bool
            Whether it is in the interior of the set, taken within the affine hull.

        Examples
        --------
        >>> segment = Polytope([(0, 0), (2, 2)])
        >>> segment.relative_interior_contains((1, 1)), segment.relative_interior_contains((2, 2))
        (True, False)
        """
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
        """Return the H form, or the V form, as a `cdd.gmp` matrix.

        Parameters
        ----------
        generators : bool, default False
            Whether to give the V form.

        Returns
        -------
        cdd.gmp.Matrix
            Rows (b, a...) in the H form. In the V form, (1, x...) for a vertex and (0, x...) for a
            ray or a line.

        Examples
        --------
        >>> Polytope([[3]]).to_cdd(generators=True).array
        [[Fraction(1, 1), Fraction(3, 1)]]
        """
        return cddlib.matrix(self._form(generators), generators)

    def to_numpy(self, dtype: Any = object) -> "np.ndarray":
        """Return the vertices as the rows of an array.

        Parameters
        ----------
        dtype : data-type, default object
            The type of the entries. The default keeps them as Fractions.

        Returns
        -------
        numpy.ndarray
            A row for each vertex, and a column for each coordinate.

        Raises
        ------
        InputError
            If the set is unbounded.

        Examples
        --------
        >>> Polytope([(0, 0), ("1/2", 1)]).to_numpy(float).tolist()
        [[0.0, 0.0], [0.5, 1.0]]
        """
        import numpy as np

        if not self.is_bounded:
            raise InputError("an unbounded set is more than its vertices; use to_cdd instead")
        shape = len(self.vertices), self.ambient_dimension
        return np.array(self.vertices, dtype=dtype).reshape(shape)

    def to_shapely(self) -> Any:
        """Return a bounded polytope of the plane as a shapely geometry, rounded to floats.

        Returns
        -------
        shapely.Geometry
            A polygon, a line string or a point; or an empty geometry.

        Raises
        ------
        InputError
            If the set is unbounded, or its space is not the plane.

        Examples
        --------
        >>> Polytope([(0, 0), (1, 0), (0, 1)]).to_shapely().area
        0.5
        """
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
