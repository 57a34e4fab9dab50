"""Any finite set of rational hyperplanes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from arrangement import limits
from arrangement.errors import InputError
from arrangement.exact import linear_algebra
from arrangement.exact.formatting import spell_linear
from arrangement.exact.rationals import Vector, primitive
from arrangement.files import PathLike
from arrangement.hyperplanes.countable import Countable
from arrangement.hyperplanes.counting.reductions import Central, central_form, count_affine
from arrangement.hyperplanes.counting.result import Count
from arrangement.hyperplanes.counting.runtime.options import Options
from arrangement.hyperplanes.essential import distinct, gram, integer_array
from arrangement.hyperplanes.faces import Face, face_with_signs, list_faces
from arrangement.hyperplanes.symmetry import Pattern, SignedPermutation
from arrangement.parallel import worker_count
from arrangement.parsing.arguments import items, rational_row, rational_rows
from arrangement.parsing.numbers import whole_number
from arrangement.polyhedra.polytope import Polytope, homogeneous


@dataclass(frozen=True, init=False, repr=False)
class Arrangement(Countable[Count]):
    """The hyperplanes offset + normal.x = 0, in the order given.

    Each is scaled by a positive factor to coprime integers. One that repeats an earlier
    hyperplane is left out.

    Parameters
    ----------
    normals
        Rows of rational numbers of any size: lists, a NumPy array or a SymPy matrix.
    offsets
        One number for each row; zeros by default.
    dimension
        The number of coordinates, needed only if there are no rows.
    symmetries
        Signed permutations that preserve the arrangement, each listing the new coordinates:
        [2, -1, 3] is (x1, x2, x3) -> (x2, -x1, x3). They are verified, and others are searched for.

    Examples
    --------
    >>> triangle = Arrangement([[1, 0], [0, 1], [1, 1]], offsets=[0, 0, -1])
    >>> triangle.count_regions(), triangle.count_bounded_regions(), triangle.f_vector()
    (7, 1, (3, 9, 7))
    >>> triangle.characteristic_polynomial()
    q^2 - 3q + 3
    """

    dimension: int
    rows: tuple[Vector, ...]  # (offset, normal...), as in cddlib
    name: str = field(compare=False)
    _symmetries: tuple[SignedPermutation, ...] = field(compare=False)

    def __init__(
        self,
        normals: Any,
        offsets: Any = None,
        *,
        dimension: int | None = None,
        symmetries: Sequence[Sequence[int]] = (),
        name: str | None = None,
    ) -> None:
        if dimension is None and len(getattr(normals, "shape", ())) == 2:
            dimension = normals.shape[1]
        d = None if dimension is None else whole_number(dimension, "dimension")
        vectors = rational_rows(normals, "the normals", d)
        if d is None and not vectors:
            raise InputError("with no hyperplanes, give the dimension")
        d = len(vectors[0]) if d is None else d
        limits.require(d, limits.DIMENSION, "the dimension")
        limits.require(len(vectors), limits.HYPERPLANES, "the number of hyperplanes")
        for number, vector in enumerate(vectors, start=1):
            if not any(vector):
                raise InputError(f"row {number} has a zero normal, so it is not a hyperplane")
        m = len(vectors)
        constants = (0,) * m if offsets is None else rational_row(offsets, "the list of offsets", m)
        rows = [primitive((b, *a)) for b, a in zip(constants, vectors, strict=True)]
        array = distinct(integer_array(rows, d + 1))
        vars(self).update(dimension=d, rows=tuple(map(tuple, array.tolist())), _array=array)
        vars(self).update(name=name or f"{len(array)} hyperplanes in R^{d}")
        vars(self).update(_symmetries=self._verified(items(symmetries, "symmetries")))

    @cached_property
    def _array(self) -> np.ndarray:
        return integer_array(self.rows, self.dimension + 1)

    def _verified(self, symmetries: list[Any]) -> tuple[SignedPermutation, ...]:
        verified, d = [], self.dimension
        for number, symmetry in enumerate(symmetries, start=1):
            images = rational_row(symmetry, f"symmetry {number}", d)
            if sorted(max(i, -i) for i in images) != list(range(1, d + 1)):
                raise InputError(f"symmetry {number} must list 1 to {d} once each, with any signs")
            verified.append(tuple(2 * (abs(int(i)) - 1) + (i < 0) for i in images))
            if Pattern(self._array).images((0, *(point + 2 for point in verified[-1]))) is None:
                raise InputError(f"symmetry {number} does not map the arrangement to itself")
        return tuple(verified)

    @staticmethod
    def from_rows(
        rows: Any, *, dimension: int | None = None, name: str | None = None
    ) -> "Arrangement":
        """Make the hyperplanes b + a.x = 0 from rows (b, a...)."""
        read = rational_rows(rows, "the hyperplanes")
        if read and not read[0]:
            raise InputError("row 1 of the hyperplanes is empty")
        return Arrangement(
            [r[1:] for r in read], [r[0] for r in read], dimension=dimension, name=name
        )

    @staticmethod
    def read(path: PathLike) -> "Arrangement":
        """Read an `.ine`, `.csv` or `.json` file."""
        from arrangement.hyperplanes.files import read_rows

        rows, dimension = read_rows(path)
        return Arrangement.from_rows(rows, dimension=dimension)

    def write(self, path: PathLike) -> None:
        """Write an `.ine` file, with one row (b, a...) for each hyperplane."""
        from arrangement.hyperplanes.files import write_rows

        write_rows(self.rows, self.dimension, path)

    def count_hyperplanes(self) -> int:
        return len(self.rows)

    @property
    def normals(self) -> tuple[Vector, ...]:
        return tuple(row[1:] for row in self.rows)

    @property
    def offsets(self) -> Vector:
        return tuple(row[0] for row in self.rows)

    @cached_property
    def rank(self) -> int:
        """The dimension of the span of the normals."""
        return linear_algebra.rank(gram(self._array[:, 1:]))

    @property
    def is_essential(self) -> bool:
        return self.rank == self.dimension

    @property
    def is_central(self) -> bool:
        """Whether the hyperplanes have a point in common."""
        return linear_algebra.rank(gram(self._array)) == self.rank

    @cached_property
    def _central(self) -> Central:
        return central_form(self._array, self.name, self._symmetries)

    def symmetry_order(self) -> int:
        """Return how many signed permutations counting uses; of the cone, if there are offsets."""
        return self._central.symmetry()[1].order

    def _count(self, faces: bool, options: Options) -> Count:
        if any(self.offsets):
            return count_affine(self._array, self._central, faces, options)
        return self._central.count(faces, options)

    def count_bounded_regions(self) -> int:
        """Count the regions that are bounded, apart from lines that every hyperplane contains."""
        return self.count().bounded_regions

    def regions(
        self, support: Polytope | None = None, *, jobs: int | None = None
    ) -> Iterator[Face]:
        """Yield the regions, or their parts in the relative interior of `support`."""
        return list_faces(self._array, self._checked(support), False, worker_count(jobs))

    def faces(self, support: Polytope | None = None, *, jobs: int | None = None) -> Iterator[Face]:
        """Yield the faces of all dimensions, or their parts in `support`, as `regions` does."""
        return list_faces(self._array, self._checked(support), True, worker_count(jobs))

    def _checked(self, support: Polytope | None) -> Polytope | None:
        limits.require(self.rank, limits.LISTED_RANK, "the rank, for listing,")
        if support is not None and getattr(support, "ambient_dimension", None) != self.dimension:
            raise InputError(f"the support must be a Polytope in R^{self.dimension}")
        return support

    def bounded_regions(self) -> Iterator[Face]:
        """Yield the regions that `count_bounded_regions` counts."""
        return (region for region in self.regions() if not region.rays)

    def sign_vectors(self, *, weak: bool = False) -> Iterator[Vector]:
        """Yield the signs of each region, or if `weak` of each face."""
        return (face.signs for face in (self.faces() if weak else self.regions()))

    def sign_vector(self, point: Any) -> Vector:
        """Return the sign of offset + normal.point for each hyperplane."""
        return tuple(map(homogeneous(point, self.dimension).sign, self.rows))

    def face_containing(self, point: Any) -> Face:
        """Return the face that holds a point, which may be irrational."""
        return face_with_signs(self.rows, self.dimension, self.sign_vector(point))

    def region_containing(self, point: Any) -> Face:
        """Return the region that holds a point, which must be on no hyperplane."""
        if 0 in (signs := self.sign_vector(point)):
            raise InputError(f"the point is on hyperplane {signs.index(0)}; use face_containing")
        return face_with_signs(self.rows, self.dimension, signs)

    def _index(self, index: int) -> int:
        if (i := whole_number(index, "the index")) >= len(self.rows):
            raise InputError(
                f"there is no hyperplane {i}: there are {len(self.rows)}, indexed from 0"
            )
        return i

    def deletion(self, index: int) -> "Arrangement":
        """Return the arrangement without one hyperplane."""
        i = self._index(index)
        return Arrangement.from_rows(self.rows[:i] + self.rows[i + 1 :], dimension=self.dimension)

    def restriction(self, index: int) -> "Arrangement":
        """Return what the others cut on one hyperplane, with its first variable eliminated."""
        pivot = self.rows[self._index(index)]
        k = next(k for k in range(1, len(pivot)) if pivot[k])
        side = 1 if pivot[k] > 0 else -1
        rows = [
            [
                side * (x * pivot[k] - y * row[k])
                for j, (x, y) in enumerate(zip(row, pivot, strict=True))
                if j != k
            ]
            for row in self.rows
        ]
        return Arrangement.from_rows([r for r in rows if any(r[1:])], dimension=self.dimension - 1)

    def cone(self) -> "Arrangement":
        """Return the hyperplanes offset x0 + normal.x = 0, and last x0 = 0."""
        return Arrangement([*self.rows, linear_algebra.identity(self.dimension + 1)[0]])

    def essentialisation(self) -> "Arrangement":
        """Keep only the first independent coordinates, which changes no sign vector."""
        columns = linear_algebra.independent_columns(gram(self._array[:, 1:]))
        return Arrangement(self._array[:, 1:][:, columns], self.offsets)

    essentialization = essentialisation

    def __repr__(self) -> str:
        return f"<Arrangement: {self.name}>"

    def _repr_latex_(self) -> str:
        equations = [f"{spell_linear(row, 'x_{{{}}}')} = 0" for row in self.rows[:12]]
        listed = r",\; ".join(equations + [r"\dots"] * (len(self.rows) > 12))
        return rf"$\{{{listed}\}} \subset \mathbb{{R}}^{{{self.dimension}}}$"
