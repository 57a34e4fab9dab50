"""Any finite list of rational hyperplanes."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import repeat
from operator import index as as_index
from typing import Any, overload

import numpy as np

from arrangement import limits
from arrangement.errors import InputError, blame
from arrangement.exact import linear_algebra
from arrangement.exact.display import Typeset, abridged
from arrangement.exact.rationals import Vector, negated, oriented
from arrangement.exact.reals.rounded import rounded_among
from arrangement.files import PathLike
from arrangement.hyperplanes import files, rounding
from arrangement.hyperplanes.coefficients import Coefficients
from arrangement.hyperplanes.countable import Countable
from arrangement.hyperplanes.counting.central import Central
from arrangement.hyperplanes.faces import Face, count_inside, face_with_signs, list_faces
from arrangement.hyperplanes.hyperplane import Hyperplane
from arrangement.hyperplanes.symmetry import stated
from arrangement.hyperplanes.symmetry.stated import RowMap
from arrangement.parallel import worker_count
from arrangement.parsing.arguments import (
    Row,
    items,
    rational_row,
    rational_rows,
    require_exact,
    signs_at,
)
from arrangement.parsing.numbers import whole_number
from arrangement.polyhedra.polytope import Polytope
from arrangement.rows import Record


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Arrangement(Countable, Typeset):
    """The hyperplanes offset + normal.x = 0.

    It is a sequence of `Hyperplane`s: `len`, indices and signs follow the rows as given, repeats
    included. `==`, `hash` and all counts follow the set of hyperplanes. `|` appends those that are
    absent.

    Parameters
    ----------
    normals : rows of rationals, or sequence of Hyperplane
        Lists, a NumPy array or a SymPy matrix, with entries of any size. Floats that have been
        rounded, such as 1/3, are taken only if the rounding is proved to change no face.
    offsets : sequence of rationals, optional
        One number for each row; zeros by default.
    dimension : int, optional
        The number of coordinates, needed only if there are no rows.
    symmetries : sequence of signed permutations or matrices, optional
        Maps that preserve the arrangement. A signed permutation lists the new coordinates:
        [2, -1, 3] is (x1, x2, x3) -> (x2, -x1, x3). A matrix acts on the column x; or, with a
        first row 1, 0, ..., 0, on (1, x). They are verified, and `count` searches for others.
    permutations : sequence of sequences of int, optional
        Symmetries as permutations of the rows: each lists the images of rows 0, 1, and so on.
        Some affine map must make each of them.
    name : str, optional
        What to call it in tables and messages.

    References
    ----------
    .. [1] P. Orlik and H. Terao, "Arrangements of Hyperplanes", Springer, 1992.

    Examples
    --------
    >>> triangle = Arrangement([[1, 0], [0, 1], [1, 1]], offsets=[0, 0, -1])
    >>> triangle.count_regions(), triangle.count_bounded_regions(), triangle.f_vector()
    (7, 1, (3, 9, 7))
    >>> len(triangle), triangle[2], triangle[:2] | triangle == triangle
    (3, x1 + x2 - 1 = 0, True)
    """

    dimension: int

    def __init__(
        self,
        normals: Any,
        offsets: Any = None,
        *,
        dimension: int | None = None,
        symmetries: Any = (),
        permutations: Any = (),
        name: str | None = None,
    ) -> None:
        if dimension is None and len(getattr(normals, "shape", ())) == 2:
            dimension = normals.shape[1]
        if isinstance(normals, Arrangement) and offsets is None:
            if dimension is not None and whole_number(dimension, "dimension") != normals.dimension:
                raise InputError(f"the arrangement is in R^{normals.dimension}, not R^{dimension}")
            self._fill(normals._source, normals.dimension, name)
        else:
            self._fill(*files.checked_rows(*_split(normals, offsets), dimension), name)
        vars(self)["_symmetries"] = self._stated(symmetries, permutations)

    def _fill(self, rows: Any, d: int, name: str | None) -> None:
        """Take rows (b, a...) that have been read, as rationals or as an array of integers."""
        limits.require(d, limits.DIMENSION, "the dimension")
        limits.require(len(rows), limits.HYPERPLANES, "the number of hyperplanes")
        if isinstance(rows, np.ndarray):
            given = Coefficients.of(rows, d + 1)
        else:
            given = Coefficients.of_rationals(rows, d + 1)
            if any(map(rounded_among, rows)):
                rounding.require_robust(rows)
                vars(self)["_rounded"] = tuple(rows)
        vars(self).update(dimension=d, _given=given)
        if name:
            vars(self)["name"] = name

    @staticmethod
    def _of(rows: Any, d: int, name: str | None = None) -> "Arrangement":
        arrangement = object.__new__(Arrangement)
        arrangement._fill(rows, d, name)
        return arrangement

    @staticmethod
    def from_rows(
        rows: Any, *, dimension: int | None = None, name: str | None = None
    ) -> "Arrangement":
        """Make the hyperplanes b + a.x = 0 from rows (b, a...).

        Parameters
        ----------
        rows : rows of rationals
            Each has its offset first, as in cddlib.
        dimension : int, optional
            The number of coordinates, needed only if there are no rows.
        name : str, optional
            What to call it in tables and messages.

        Returns
        -------
        Arrangement
            The hyperplanes, in the order of the rows.

        Examples
        --------
        >>> list(Arrangement.from_rows([(0, 1, 0), (-1, 1, 1)]))
        [x1 = 0, x1 + x2 - 1 = 0]
        """
        read = rational_rows(rows, "the hyperplanes")
        if read and not read[0]:
            raise InputError("row 1 of the hyperplanes is empty")
        normals, offsets = [row[1:] for row in read], [row[0] for row in read]
        return Arrangement(normals, offsets, dimension=dimension, name=name)

    @staticmethod
    def read(path: PathLike) -> "Arrangement":
        """Read an `.ine`, `.csv`, `.tsv` or `.json` file.

        Parameters
        ----------
        path : str or path-like
            An `.ine` file has rows (b, a...). A table has a header such as b,x1,x2, where b is
            optional. JSON has the key "normals", and may have "offsets" and "dimension".

        Returns
        -------
        Arrangement
            The hyperplanes b + a.x = 0, in the order of the file.

        Examples
        --------
        >>> import pathlib, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     file = pathlib.Path(folder, "lines.json")
        ...     _ = file.write_text('{"normals": [[1, 0], [1, 1]], "offsets": [0, -1]}')
        ...     list(Arrangement.read(file))
        [x1 = 0, x1 + x2 - 1 = 0]
        """
        rows, d = files.read_rows(path)
        with blame(path):
            return Arrangement._of(rows, d)

    def write(self, path: PathLike) -> None:
        """Write an `.ine` file, with one row (b, a...) for each hyperplane.

        Parameters
        ----------
        path : str or path-like
            A name that ends in .ine.

        Examples
        --------
        >>> import tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     family("braid", 3).write(file := f"{folder}/braid.ine")
        ...     Arrangement.read(file) == family("braid", 3)
        True
        """
        files.write_rows(self._given.integers, self.dimension, path)

    # The rows.

    @cached_property
    def _given(self) -> Coefficients:
        """The rows (b, a...), at the scale that they came in."""
        raise NotImplementedError

    @cached_property
    def _rounded(self) -> tuple[Row, ...]:
        """The rows as they were read, if a number in them has been rounded."""
        return ()

    @cached_property
    def _symmetries(self) -> tuple[RowMap, ...]:
        return ()

    @property
    def _source(self) -> Any:
        """The rows from which to make other arrangements."""
        return self._rounded or self._given.integers

    @cached_property
    def _distinct(self) -> Coefficients:
        """One row for each hyperplane. Only a file of cddlib's can have a row that is none."""
        return self._given[self._given[:, 1:].nonzero_rows()].distinct()

    @cached_property
    def _set(self) -> frozenset[Vector]:
        return frozenset(self._distinct.oriented().tuples())

    @cached_property
    def name(self) -> str:
        """What the arrangement is called in tables and messages.

        Examples
        --------
        >>> Arrangement([[1, 0], [0, 1]]).name
        '2 hyperplanes in R^2'
        """
        m = self.count_hyperplanes()
        return f"{m} hyperplane{'' if m == 1 else 's'} in R^{self.dimension}"

    @cached_property
    def rows(self) -> tuple[Vector, ...]:
        """The rows (offset, normal...), each scaled by a positive factor to coprime integers.

        Examples
        --------
        >>> Arrangement([[2, 0], [-1, -1]], offsets=[4, "1/2"]).rows
        ((2, 1, 0), (1, -2, -2))
        """
        return self._given.primitive().tuples()

    def normals(self) -> np.ndarray:
        """Return the normals as the rows of an array, scaled as in `rows`.

        Returns
        -------
        numpy.ndarray
            Of int64; or of Python integers, if they are too large.

        Examples
        --------
        >>> Arrangement([[2, 0], ["1/2", "1/3"]]).normals().tolist()
        [[1, 0], [3, 2]]
        """
        return self._given.primitive().integers[:, 1:]

    @property
    def offsets(self) -> Vector:
        """The constant term of each row, scaled as in `rows`.

        Examples
        --------
        >>> Arrangement([[2, 0], [1, 1]], offsets=[4, -1]).offsets
        (2, -1)
        """
        return tuple(row[0] for row in self.rows)

    def hyperplanes(self) -> Iterator[Any]:
        """Yield a `Hyperplane` for each row, as iterating does.

        Returns
        -------
        iterator of Hyperplane
            In the order of the rows, repeats included.

        Examples
        --------
        >>> list(Arrangement([[1, 0], [1, -1]]).hyperplanes())
        [x1 = 0, x1 - x2 = 0]
        """
        return iter(self)

    def count_hyperplanes(self) -> int:
        """Count the different hyperplanes.

        Returns
        -------
        int
            Less than `len` if a hyperplane is repeated.

        Examples
        --------
        >>> A = Arrangement([[1, 0], [-2, 0], [0, 1]])
        >>> A.count_hyperplanes(), len(A)
        (2, 3)
        """
        return len(self._distinct)

    def to_rows(self) -> Iterator[Record]:
        """Yield a row for each hyperplane, as the command `hyperplanes` prints them.

        Returns
        -------
        iterator of dict
            The row of each item of `hyperplanes`.

        Examples
        --------
        >>> next(Arrangement([[1, -1]]).to_rows())
        {'offset': 0, 'normal': (1, -1), 'equation': x1 - x2 = 0}
        """
        return (row for hyperplane in self.hyperplanes() for row in hyperplane.to_rows())

    # A sequence, and a set.

    def __len__(self) -> int:
        return len(self._given)

    def __iter__(self) -> Iterator[Hyperplane]:
        return map(Hyperplane._of, self.rows, self._rounded or repeat(()))

    @overload
    def __getitem__(self, index: int) -> Hyperplane: ...

    @overload
    def __getitem__(self, index: slice) -> "Arrangement": ...

    def __getitem__(self, index: int | slice) -> "Hyperplane | Arrangement":
        if isinstance(index, slice):
            return Arrangement._of(self._source[index], self.dimension)
        if not -len(self) <= as_index(index) < len(self):
            raise IndexError(f"there is no hyperplane {index}: there are {len(self)}")
        row = self._given[[as_index(index)]].primitive().tuples()[0]
        return Hyperplane._of(row, self._rounded[index] if self._rounded else ())

    def __contains__(self, item: Any) -> bool:
        """Take a `Hyperplane`, a `Comparison`, a row (b, a...), or a normal alone."""
        if not isinstance(item, Hyperplane):
            row = rational_row(getattr(item, "normal", item), "a hyperplane")
            if len(row) not in (self.dimension, self.dimension + 1):
                return False
            offset = row[: len(row) - self.dimension]
            item = Hyperplane(row[len(offset) :], *offset)
        return len(item.normal) == self.dimension and self._has(oriented(item.row))

    def _has(self, row: Vector) -> bool:
        return row in self._set

    def __or__(self, other: "Arrangement | Hyperplane") -> "Arrangement":
        if isinstance(other, Hyperplane):
            other = Arrangement([other])
        if not isinstance(other, Arrangement):
            return NotImplemented
        if other.dimension != self.dimension:
            raise InputError(
                f"a union needs one space, not R^{self.dimension} and R^{other.dimension}"
            )
        both = self._given.stacked(other._given)
        kept = both.first_parallel() == np.arange(len(both))
        kept[: len(self)] = True
        if not (self._rounded or other._rounded):
            return Arrangement._of(both.integers[kept], self.dimension)
        rows = [*(self._rounded or self.rows), *(other._rounded or other.rows)]
        if not kept.all():  # a row that is dropped may be a repeat only as it was rounded
            rounding.require_robust(rows)
        return Arrangement._of([rows[i] for i in np.flatnonzero(kept)], self.dimension)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Arrangement):
            return NotImplemented
        return self.dimension == other.dimension and self._set == other._set

    def __hash__(self) -> int:
        return hash((self.dimension, *self._signature))

    @cached_property
    def _signature(self) -> tuple[int, frozenset[Vector]]:
        """The largest entry and the shortest rows, which A(t,n) knows without its hyperplanes."""
        rows = self._distinct.oriented()
        lengths, few = abs(rows.integers).sum(axis=1), max(1, math.comb(self.dimension, 2))
        longest = np.sort(lengths)[:few].max(initial=0)
        return rows.height, frozenset(rows[lengths <= longest].tuples())

    # Linear algebra.

    @cached_property
    def rank(self) -> int:
        """The dimension of the span of the normals.

        Examples
        --------
        >>> family("braid", 4).rank
        3
        """
        return self._distinct[:, 1:].rank

    @property
    def is_essential(self) -> bool:
        """Whether the normals span the whole space.

        Examples
        --------
        >>> Arrangement([[1, 0], [0, 1]]).is_essential, family("braid", 3).is_essential
        (True, False)
        """
        return self.rank == self.dimension

    @property
    def is_central(self) -> bool:
        """Whether the hyperplanes have a point in common, which need not be the origin.

        Examples
        --------
        >>> Arrangement([[1, 0], [0, 1]], offsets=[1, 2]).is_central
        True
        """
        return self._distinct.rank == self.rank

    @cached_property
    def _central(self) -> Central:
        return replace(Central.of(self._distinct, self.name), stated=self._symmetries)

    def _stated(self, symmetries: Any, permutations: Any) -> tuple[RowMap, ...]:
        """Verify the symmetries that a user states."""
        matrices = items(() if symmetries is None else symmetries, "symmetries")
        listed = items(() if permutations is None else permutations, "permutations")
        if not (matrices or listed) or not self.count_hyperplanes():
            return ()
        central = Central.of(self._distinct, self.name)
        cone, affine = central.normals, central.is_cone
        maps = [stated.read_symmetry(g, i, cone, affine) for i, g in enumerate(matrices, start=1)]
        places = self._distinct.stacked(self._given).first_parallel()[len(self._distinct) :]
        for number, given in enumerate(listed, start=1):
            maps.append(stated.read_permutation(given, number, places, cone, affine))
        return (*maps, *stated.reversals(cone, affine)) if listed else tuple(maps)

    def symmetry_order(self) -> int:
        """Return the order of the group that counting can use; if affine, that of the cone.

        Returns
        -------
        int
            The order of the largest group that is found, which may not have every symmetry.
            For A(t,n) it is n!.

        See Also
        --------
        count_orbits : The regions up to symmetry.

        Examples
        --------
        >>> Arrangement([[1, 0], [0, 1]]).symmetry_order()
        8
        """
        return self._central.widest_symmetry.order if self.count_hyperplanes() else 1

    # Regions and faces.

    def count_regions(self, support: Polytope | None = None, **options: Any) -> int:
        """Count the regions, or those that meet the relative interior of `support`.

        Parameters
        ----------
        support : Polytope, optional
            A polyhedron in the same space. Hyperplanes that contain all of it are ignored. Its
            regions are visited one by one, which is slower.
        **options
            Those of `count`. With a support, only `jobs`.

        Returns
        -------
        int
            The exact number. With no support it is |chi(-1)|, by Zaslavsky's theorem.

        References
        ----------
        .. [1] T. Zaslavsky, "Facing up to arrangements: face-count formulas for partitions of
           space by hyperplanes", Memoirs of the AMS 154, 1975.

        Examples
        --------
        >>> A = Arrangement([[1, 0], [0, 1]])
        >>> A.count_regions(), A.count_regions(Polytope([(-1, 1), (1, 1)]))
        (4, 2)
        """
        if support is None:
            return self.count(**options).regions
        if unused := [key for key, x in options.items() if key != "jobs" and x]:
            raise InputError(f"{unused[0]} does not go with a support")
        self._check_listing(support)
        return count_inside(self._distinct.primitive(), support, worker_count(options.get("jobs")))

    def regions(
        self, support: Polytope | None = None, *, jobs: int | None = None
    ) -> Iterator[Face]:
        """Yield the regions, or their parts in the relative interior of `support`.

        Parameters
        ----------
        support : Polytope, optional
            A polyhedron in the same space. A hyperplane that contains all of it has the sign 0.
        jobs : int, optional
            The number of threads; all cores by default.

        Returns
        -------
        iterator of Face
            Each region once, with its signs, a point inside it and its closure.

        Examples
        --------
        >>> sorted(region.signs for region in Arrangement([[1], [1]], offsets=[0, -1]).regions())
        [(-1, -1), (1, -1), (1, 1)]
        """
        return self._listed(support, False, jobs)

    def faces(self, support: Polytope | None = None, *, jobs: int | None = None) -> Iterator[Face]:
        """Yield the faces of all dimensions, or their parts in `support`, as `regions` does.

        Parameters
        ----------
        support : Polytope, optional
            A polyhedron in the same space. A hyperplane that contains all of it has the sign 0.
        jobs : int, optional
            The number of threads; all cores by default.

        Returns
        -------
        iterator of Face
            Each face once, the regions among them.

        Examples
        --------
        >>> sorted(face.dimension for face in Arrangement([[1, 0], [0, 1]]).faces())
        [0, 1, 1, 1, 1, 2, 2, 2, 2]
        """
        return self._listed(support, True, jobs)

    def _listed(self, support: Polytope | None, faces: bool, jobs: int | None) -> Iterator[Face]:
        self._check_listing(support)
        distinct = self._distinct.primitive()
        return list_faces(distinct, self.rows, support, faces, worker_count(jobs))

    def _check_listing(self, support: Polytope | None) -> None:
        limits.require(self.rank, limits.LISTED_RANK, "the rank, for listing,")
        if support is None:
            return
        if getattr(support, "ambient_dimension", None) != self.dimension:
            raise InputError(f"the support must be a Polytope in R^{self.dimension}")
        require_exact(self._rounded, "the hyperplanes")

    def bounded_regions(self) -> Iterator[Face]:
        """Yield the regions that `count_bounded_regions` counts.

        Returns
        -------
        iterator of Face
            Each region with no rays. It still has lines, unless the arrangement is essential.

        Examples
        --------
        >>> triangle = Arrangement([[1, 0], [0, 1], [1, 1]], offsets=[0, 0, -1])
        >>> [region.closure for region in triangle.bounded_regions()]
        [Polytope(dimension=2, vertices=[(0, 0), (0, 1), (1, 0)])]
        """
        return (region for region in self.regions() if not region.rays)

    def sign_vectors(self, *, weak: bool = False) -> Iterator[Vector]:
        """Yield the signs of each region, or if `weak` of each face.

        Parameters
        ----------
        weak : bool, default False
            Whether to take the faces of every dimension.

        Returns
        -------
        iterator of tuple of int
            The sign of offset + normal.x for each row: -1, 0 or 1.

        Examples
        --------
        >>> sorted(Arrangement([[1, -1]]).sign_vectors(weak=True))
        [(-1,), (0,), (1,)]
        """
        return (face.signs for face in (self.faces() if weak else self.regions()))

    def sign_vector(self, point: Any) -> Vector:
        """Return the sign of offset + normal.point for each row.

        Parameters
        ----------
        point : sequence of numbers
            Rationals, or real numbers such as "sqrt(2)".

        Returns
        -------
        tuple of int
            Each is -1, 0 or 1.

        Raises
        ------
        InputError
            If a sign depends on how a float was rounded.

        Examples
        --------
        >>> Arrangement([[1, 0], [0, 1], [1, -1]]).sign_vector([0, "sqrt(2)"])
        (0, 1, -1)
        """
        sign = signs_at(point, self.dimension)
        if self._rounded:
            return tuple(rounding.robust_sign(row, sign) for row in self._rounded)
        return tuple(map(sign, self.rows))

    def face_containing(self, point: Any) -> Face:
        """Return the face that holds a point, which may be irrational.

        Parameters
        ----------
        point : sequence of numbers
            Rationals, or real numbers such as "sqrt(2)".

        Returns
        -------
        Face
            The points with the same signs.

        Examples
        --------
        >>> face = Arrangement([[1, 0], [0, 1]]).face_containing([0, "sqrt(2)"])
        >>> face.signs, face.dimension
        ((0, 1), 1)
        """
        return face_with_signs(self.rows, self.dimension, self.sign_vector(point))

    def region_containing(self, point: Any) -> Face:
        """Return the region that holds a point, which must be on no hyperplane.

        Parameters
        ----------
        point : sequence of numbers
            Rationals, or real numbers such as "sqrt(2)".

        Returns
        -------
        Face
            The points with the same signs.

        Raises
        ------
        InputError
            If the point is on a hyperplane.

        Examples
        --------
        >>> Arrangement([[1, 0], [0, 1]]).region_containing([2, -3]).signs
        (1, -1)
        """
        signs = self.sign_vector(point)
        for i, (side, row) in enumerate(zip(signs, self.rows, strict=True)):
            if not side and any(row):
                raise InputError(f"the point is on hyperplane {i}; use face_containing")
        return face_with_signs(self.rows, self.dimension, signs)

    # Other arrangements.

    def _index(self, index: int) -> int:
        if (i := whole_number(index, "the index")) >= len(self):
            raise InputError(f"there is no hyperplane {i}: there are {len(self)}, indexed from 0")
        return i

    def deletion(self, index: int) -> "Arrangement":
        """Return the arrangement without one row. A hyperplane that is repeated stays.

        Parameters
        ----------
        index : int
            The row, from 0.

        Returns
        -------
        Arrangement
            The other rows, in the same space.

        Examples
        --------
        >>> list(Arrangement([[1, 0], [0, 1], [1, 1]]).deletion(0))
        [x2 = 0, x1 + x2 = 0]
        """
        i, rows = self._index(index), self._source
        rest = rows[:i] + rows[i + 1 :] if self._rounded else np.delete(rows, i, axis=0)
        return Arrangement._of(rest, self.dimension)

    def restriction(self, index: int) -> "Arrangement":
        """Return the hyperplanes that the others cut on one, with its first variable eliminated.

        Parameters
        ----------
        index : int
            The row, from 0.

        Returns
        -------
        Arrangement
            The distinct intersections, in a space of one dimension less.

        References
        ----------
        .. [1] P. Orlik and H. Terao, "Arrangements of Hyperplanes", Springer, 1992.

        Examples
        --------
        >>> A = family("braid", 4)
        >>> A.count_regions(), A.deletion(0).count_regions(), A.restriction(0).count_regions()
        (24, 18, 6)
        """
        pivot, d = self[self._index(index)].row, self.dimension
        if not any(pivot[1:]):
            raise InputError(f"row {index} has a zero normal, so it is not a hyperplane")
        k = next(k for k in range(1, d + 1) if pivot[k])
        substitution = [[abs(pivot[k]) * x for x in row] for row in linear_algebra.identity(d + 1)]
        substitution[k] = list(negated(pivot) if pivot[k] > 0 else pivot)
        traces = self._distinct.times([row[:k] + row[k + 1 :] for row in substitution], d)
        traces = traces[traces[:, 1:].nonzero_rows()].distinct()
        return Arrangement._of(traces.primitive().integers, d - 1)

    def cone(self) -> "Arrangement":
        """Return the hyperplanes offset x0 + normal.x = 0, and last x0 = 0.

        Returns
        -------
        Arrangement
            A central one, with twice as many regions. The new coordinate comes first, so it is
            printed as x1.

        Examples
        --------
        >>> list(Arrangement([[1]], offsets=[-2]).cone())
        [-2x1 + x2 = 0, x1 = 0]
        """
        rows = [*(self._rounded or self._given.tuples()), (1,) + (0,) * self.dimension]
        return Arrangement._of([(0, *row) for row in rows], self.dimension + 1)

    def essentialisation(self) -> "Arrangement":
        """Keep only the first independent coordinates, which changes no sign vector.

        Returns
        -------
        Arrangement
            An essential one, whose dimension is the rank of this one.

        Examples
        --------
        >>> A = family("braid", 3).essentialisation()
        >>> A.dimension, A.count_regions()
        (2, 6)
        """
        kept = [0, *(c + 1 for c in self._distinct[:, 1:].pivots)]
        if self._rounded:
            return Arrangement._of([tuple(r[c] for c in kept) for r in self._rounded], self.rank)
        return Arrangement._of(self._given.integers[:, kept], self.rank)

    essentialization = essentialisation

    def __repr__(self) -> str:
        return abridged(f"<Arrangement: {self.name}>")

    def latex(self) -> str:
        equations = [self[i].latex() for i in range(min(len(self), 12))]
        listed = r",\; ".join([*equations, r"\dots"] if len(self) > 12 else equations)
        return rf"\{{{listed}\}} \subset \mathbb{{R}}^{{{self.dimension}}}"


def _split(normals: Any, offsets: Any) -> tuple[Any, Any]:
    """Return the normals and the offsets, which may have come together as `Hyperplane`s."""
    if hasattr(normals, "shape") or offsets is not None:
        return normals, offsets
    listed = items(normals, "the normals")
    if listed and all(isinstance(item, Hyperplane) for item in listed):
        rows = [h._rounded or h.row for h in listed]
        return [row[1:] for row in rows], [row[0] for row in rows]
    return [getattr(x, "normal", x) if hasattr(x, "better") else x for x in listed], None
