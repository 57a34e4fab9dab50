"""The regions and faces of any arrangement, listed as the cells of its cone."""

from collections.abc import Iterator
from dataclasses import FrozenInstanceError
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np

from arrangement import progress
from arrangement.exact import linear_algebra
from arrangement.exact.display import Spelled
from arrangement.exact.formatting import spell_point
from arrangement.exact.rationals import Point, Vector, dot, negated, sign
from arrangement.hyperplanes.coefficients import Coefficients
from arrangement.polyhedra.cddlib import Form
from arrangement.polyhedra.cone import Cone
from arrangement.polyhedra.polytope import Polytope
from arrangement.rows import Record

_HIGH_RANK = 9


class Face(Spelled):
    """A region of an arrangement, or a face of lower dimension. Faces are relatively open.

    They come from the methods of an `Arrangement`, such as `regions` and `face_containing`.

    Parameters
    ----------
    dimension : int
        The dimension of the face.
    generators : Form
        The vertices, rays and lines of its closure.
    rows : tuple of rows
        The hyperplanes (offset, normal...).

    Examples
    --------
    >>> Arrangement([[1, 0], [0, 1]]).face_containing([2, 0])
    Face(signs='+0', dimension=1, point=(1, 0))
    """

    _dimension: int
    _rows: tuple[Vector, ...]

    def __init__(self, dimension: int, generators: Form, rows: tuple[Vector, ...]) -> None:
        fields = vars(self)
        fields["_dimension"], fields["_generators"], fields["_rows"] = dimension, generators, rows

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")

    @property
    def dimension(self) -> int:
        """The dimension of the face.

        Examples
        --------
        >>> Arrangement([[1, 0], [0, 1]]).face_containing([2, 0]).dimension
        1
        """
        return self._dimension

    @cached_property
    def _generators(self) -> Form:
        """A face that is known by its signs alone is converted only when it must be."""
        pairs = list(zip(self._rows, self.signs, strict=True))
        signed = tuple(row if side > 0 else negated(row) for row, side in pairs if side)
        form = Form(signed, tuple(row for row, side in pairs if not side))
        vars(self)["closure"] = Polytope._from_form(vars(self)["_space"], form)
        return self.closure._generators

    @cached_property
    def closure(self) -> Polytope:
        """The closure of the face.

        Examples
        --------
        >>> Arrangement([[1, 0], [0, 1]]).face_containing([2, 0]).closure
        Polytope(dimension=1, vertices=[(0, 0)], rays=[(1, 0)])
        """
        generators = self._generators
        return vars(self).get("closure") or Polytope._of(len(generators.rows[0]) - 1, generators)

    @property
    def polytope(self) -> Polytope | None:
        """The closure; but for a `Region` of A(t,n) it is U_t.

        Examples
        --------
        >>> Arrangement([[1, 0], [0, 1]]).face_containing([2, 0]).polytope.is_bounded
        False
        """
        return self.closure

    @cached_property
    def _inside(self) -> Vector:
        return tuple(map(sum, zip(*self._generators.rows, strict=True)))

    @property
    def point(self) -> Point:
        """A point of the face.

        Examples
        --------
        >>> Arrangement([[1, 0], [0, 1]]).face_containing([2, 0]).point
        (Fraction(1, 1), Fraction(0, 1))
        """
        return tuple(Fraction(x, self._inside[0]) for x in self._inside[1:])

    @cached_property
    def signs(self) -> Vector:
        """The sign of offset + normal.x on the face, for each row of the arrangement.

        Examples
        --------
        >>> Arrangement([[1, 0], [0, 1]]).face_containing([2, 0]).signs
        (1, 0)
        """
        return tuple(sign(dot(row, self._inside)) for row in self._rows)

    @property
    def vertices(self) -> tuple[Point, ...]:
        """The vertices of the closure.

        Examples
        --------
        >>> Arrangement([[1, 0], [0, 1]]).face_containing([2, 0]).vertices
        ((Fraction(0, 1), Fraction(0, 1)),)
        """
        return self.closure.vertices

    @property
    def rays(self) -> tuple[Vector, ...]:
        """The extreme directions in which the face is unbounded.

        Examples
        --------
        >>> Arrangement([[1, 0], [0, 1]]).face_containing([2, 0]).rays
        ((1, 0),)
        """
        return tuple([row[1:] for row in self._generators.rows if not row[0]])

    @property
    def lines(self) -> tuple[Vector, ...]:
        """A basis of the directions of the whole lines in the face.

        Examples
        --------
        >>> Arrangement([[1, 0], [0, 1]]).face_containing([2, 0]).lines
        ()
        """
        return self.closure.lines

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Face) or type(other) is not type(self):
            return NotImplemented
        return self.signs == other.signs and self.closure == other.closure

    def __hash__(self) -> int:
        return hash(self.signs)

    def to_rows(self) -> list[Record]:
        """Return one row, as the command `regions` prints it.

        Returns
        -------
        list of dict
            The signs, the dimension, a point and the generators.

        Examples
        --------
        >>> Arrangement([[1, 0], [0, 1]]).face_containing([2, 0]).to_rows()[0]["signs"]
        (1, 0)
        """
        keys = "signs", "dimension", "point", "vertices", "rays", "lines"
        return [{key: getattr(self, key) for key in keys}]

    def __str__(self) -> str:
        signs = "".join("0+-"[s] for s in self.signs)
        return f"Face(signs='{signs}', dimension={self.dimension}, point={spell_point(self.point)})"


def face_with_signs(rows: tuple[Vector, ...], d: int, signs: Vector) -> Face:
    """Return the face with a sign vector that is known to occur."""
    rank = linear_algebra.rank([row for row, side in zip(rows, signs, strict=True) if not side])
    face = object.__new__(Face)
    vars(face).update(_dimension=d - rank, _rows=rows, signs=signs, _space=d)
    return face


def list_faces(
    distinct: Coefficients,
    given: tuple[Vector, ...],
    support: Polytope | None,
    faces: bool,
    jobs: int,
) -> Iterator[Face]:
    """Yield the regions or faces of the hyperplanes b + a.x = 0, in the interior of `support`."""
    from arrangement.hyperplanes.listing.stream import ray_slices

    columns, lines, batches = _split(distinct, support, faces, True, jobs)
    for leaves in batches:
        wide = np.zeros((len(leaves.rays), distinct.width), leaves.rays.dtype)
        wide[:, columns] = leaves.rays
        rays = list(zip(*wide.T.tolist(), strict=True))
        for dimension, own in zip(leaves.dimensions.tolist(), ray_slices(leaves.ends), strict=True):
            yield Face(dimension - 1 + len(lines), Form(tuple(rays[own]), lines), given)


def count_inside(distinct: Coefficients, support: Polytope, jobs: int) -> int:
    """Count what `list_faces` would yield for regions, without making them."""
    total = 0
    for leaves in _split(distinct, support, False, False, jobs)[2]:
        progress.report(f"{(total := total + len(leaves.points)):,} regions")
    return total


def _split(
    distinct: Coefficients, support: Polytope | None, faces: bool, rays: bool, jobs: int
) -> tuple[list[int], tuple[Vector, ...], Iterator[Any]]:
    """Return the coordinates in which every cell is pointed, the lines left out, and the cells."""
    from arrangement.hyperplanes.listing.stream import split_cones

    if support is not None and support.is_empty:
        return [], (), iter(())
    size, equations = distinct.width, list(support.equations if support else ())
    walls = [linear_algebra.identity(size)[0], *(support.inequalities if support else ())]
    spanning = equations + walls + distinct.gram
    columns = linear_algebra.independent_columns(spanning)

    def narrow(forms: linear_algebra.Rows) -> list[Vector]:
        return [tuple(form[c] for c in columns) for form in forms]

    hyperplanes = distinct.tuples()
    if len(columns) > _HIGH_RANK:
        hyperplanes = _nearest_first(hyperplanes)
    cones = _pointed_cones(narrow(equations), narrow(walls), narrow(hyperplanes), faces)
    batches = split_cones(distinct.integers[:, columns], cones, faces=faces, rays=rays, jobs=jobs)
    return columns, tuple(linear_algebra.kernel(spanning, size)), batches


def _nearest_first(hyperplanes: tuple[Vector, ...]) -> tuple[Vector, ...]:
    """Sort the hyperplanes by their values at one point, each turned to face it.

    The first independent ones then bound a small cone. In a high rank a large cone would be cut
    into cells with very many rays, before the first region came out.
    """
    d = len(hyperplanes[0]) - 1
    point = [1, *(1000 * (d - i) - i * i for i in range(d))]
    facing = (row if dot(row, point) >= 0 else negated(row) for row in hyperplanes)
    return tuple(sorted(facing, key=lambda row: dot(row, point)))


def _pointed_cones(
    equations: list[Vector], walls: list[Vector], hyperplanes: list[Vector], faces: bool
) -> Iterator[Cone]:
    """Split the cone over the support by just enough of the hyperplanes to make it pointed."""
    forms = equations + walls + hyperplanes
    basis = linear_algebra.independent_rows(forms)
    rays = dict(zip(basis, linear_algebra.dual_basis([forms[i] for i in basis]), strict=True))
    own = [i for i in basis if len(equations) <= i < len(equations) + len(walls)]
    support = Cone.simplicial([rays[i] for i in own], [forms[i] for i in own])
    for wall in walls:
        support = support.cut(wall)
    free = basis[len(equations) + len(own) :]
    for signs in product((1, 0, -1) if faces else (1, -1), repeat=len(free)):
        cone = support
        for i, side in zip(free, signs, strict=True):
            if side:
                cone = cone.pyramid(*(tuple(side * x for x in v) for v in (rays[i], forms[i])))
        yield cone
