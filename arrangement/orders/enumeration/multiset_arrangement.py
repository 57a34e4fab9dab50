"""A(t,n), whose faces are the representable orders on P_t[n]."""

import math
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from operator import sub
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from arrangement import limits
from arrangement.errors import InputError, VerificationError, shorten
from arrangement.exact import linear_algebra
from arrangement.exact.display import abridged, short_repr
from arrangement.exact.formatting import spell
from arrangement.exact.rationals import Vector
from arrangement.files import PathLike
from arrangement.hyperplanes.arrangement import Arrangement
from arrangement.hyperplanes.coefficients import Coefficients
from arrangement.hyperplanes.counting import slices
from arrangement.hyperplanes.counting.central import Central
from arrangement.hyperplanes.counting.reductions import Recipe, Reduction
from arrangement.hyperplanes.counting.result import Count, OrbitCount
from arrangement.hyperplanes.counting.runtime.options import Options
from arrangement.hyperplanes.counting.whitney import of_small_rank
from arrangement.hyperplanes.hyperplane import Hyperplane
from arrangement.hyperplanes.symmetry.framed import transpositions
from arrangement.orders.enumeration import normals
from arrangement.orders.enumeration.region import Region
from arrangement.orders.model.comparison import Comparison, date_of
from arrangement.orders.model.multiset import read_date, read_prizes
from arrangement.orders.model.surjections import surjection_count
from arrangement.orders.model.utility import ConstantUtility
from arrangement.orders.polytopes.utility_polytope import UtilityPolytope
from arrangement.parallel import worker_count
from arrangement.polyhedra.polytope import Polytope
from arrangement.rows import Record

if TYPE_CHECKING:
    from arrangement.hyperplanes.counting.approximate import Sampler
    from arrangement.orders.enumeration.batches import RegionBatch

# Past so many normals, a flat's are sooner found in its lattice, unless the rank is high.
_LISTED_SAMPLES, _LATTICE_SAMPLES = 300_000, 7


@short_repr
@dataclass(frozen=True)
class MultisetCount(Count):
    """The numbers of A(t,n). *Sorted* means inside u_1 > ... > u_n.

    Attributes
    ----------
    dimension : int
        That of the space.
    hyperplanes : int
        The number of different hyperplanes.
    whitney : tuple of int
        The unsigned Whitney numbers of the first kind, from rank 0 to the rank.
    f_vector : tuple of int or None
        The numbers of faces of dimension 0, 1, ..., `dimension`, if faces were counted.
    name : str
        The arrangement. It is ignored by `==`.
    t, n : int
        The date, and the number of prizes.
    sorted_regions : int
        The regions divided by n!.
    sorted_f_vector : tuple of int or None
        The sorted faces by the dimension of U_t, from 0, if faces were counted.

    Examples
    --------
    >>> count = MultisetArrangement(2, 3).count(weak=True)
    >>> count.regions, count.sorted_regions, count.sorted_f_vector
    (12, 2, (1, 2))
    """

    t: int
    n: int
    sorted_regions: int
    sorted_f_vector: tuple[int, ...] | None

    @property
    def sorted_faces(self) -> int | None:
        """The number of faces inside u_1 > ... > u_n, or None if faces were not counted.

        Examples
        --------
        >>> MultisetArrangement(2, 3).count(weak=True).sorted_faces
        3
        """
        return None if self.sorted_f_vector is None else sum(self.sorted_f_vector)

    def _without_faces(self) -> Self:
        return replace(self, f_vector=None, sorted_f_vector=None)

    def to_rows(self) -> list[Record]:
        """Return one row, as the command `count` prints it.

        Returns
        -------
        list of dict
            The row. It has the faces only if they were counted.

        Examples
        --------
        >>> MultisetArrangement(2, 3).count().to_rows()[0]["sorted_regions"]
        2
        """
        counts = "hyperplanes regions sorted_regions faces sorted_faces"
        return self._row(f"t n {counts} whitney f_vector sorted_f_vector")


@dataclass(frozen=True, init=False, eq=False, repr=False)
class MultisetArrangement(Arrangement):
    """A(t,n): the hyperplanes of R^n on which two multisets of size t have equal utility.

    It is an `Arrangement` whose hyperplanes are made only when they are needed. Its regions are
    the representable linear orders on P_t[n], and its faces are the representable weak orders.

    Parameters
    ----------
    t : int
        The date, which is the size of the multisets.
    n : int
        The number of prizes.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making".

    Examples
    --------
    >>> A = MultisetArrangement(t=2, n=3)
    >>> A.count_regions(), A.characteristic_polynomial()
    (12, q^3 - 6q^2 + 5q)
    >>> for region in A.regions(sorted=True):
    ...     print(region.order, region.utility)
    1^2 > 12 > 13 > 2^2 > 23 > 3^2 (3, 1, 0)
    1^2 > 12 > 2^2 > 13 > 23 > 3^2 (3, 2, 0)
    """

    t: int
    n: int

    def __init__(self, t: int, n: int) -> None:
        t, n = read_date(t), read_prizes(n)
        vars(self).update(t=t, n=n, dimension=n, rank=n - 1, name=f"A({shorten(t)},{n})")

    @property
    def is_central(self) -> bool:
        """True, since every hyperplane holds the constant utilities.

        Examples
        --------
        >>> MultisetArrangement(2, 3).is_central
        True
        """
        return True

    @cached_property
    def _given(self) -> Coefficients:
        return Coefficients(np.pad(self.normals(), [(0, 0), (1, 0)]))

    @property
    def _distinct(self) -> Coefficients:
        return self._given

    def normals(self) -> np.ndarray:
        """Return the normals as the rows of an int64 array, in the order of `hyperplanes`.

        Returns
        -------
        numpy.ndarray
            Each row has n coprime integers, whose sum is 0.

        Examples
        --------
        >>> MultisetArrangement(2, 3).normals().shape
        (6, 3)
        """
        return normals.normals(self.t, self.n).astype(np.int64)

    def hyperplanes(self) -> Iterator[Comparison]:
        """Yield each hyperplane, by date, as the smallest pair of multisets that it separates.

        Returns
        -------
        iterator of Comparison
            The pair. Iterating over the arrangement itself gives `Hyperplane`s.

        Examples
        --------
        >>> [pair.date for pair in MultisetArrangement(2, 3).hyperplanes()]
        [1, 1, 1, 2, 2, 2]
        """
        return (Comparison.of(row.tolist()) for row in normals.normals(self.t, self.n))

    def count_hyperplanes(self) -> int:
        """Count the hyperplanes, without making them.

        Returns
        -------
        int
            The exact number, which may be too large for `len`.

        Examples
        --------
        >>> MultisetArrangement(2, 4).count_hyperplanes()
        21
        """
        return self._size

    @cached_property
    def _size(self) -> int:
        return normals.hyperplane_count(self.t, self.n)

    def to_arrangement(self) -> Arrangement:
        """Return the same hyperplanes as a plain `Arrangement`, whose faces are not orders.

        Returns
        -------
        Arrangement
            It has the same rows and name.

        Examples
        --------
        >>> MultisetArrangement(2, 3).to_arrangement()
        <Arrangement: A(2,3)>
        """
        return Arrangement(self, name=self.name)

    def __len__(self) -> int:
        what = "for len (count_hyperplanes has a higher limit), the number of hyperplanes"
        limits.require(self._size, sys.maxsize, what)
        return self._size

    def __bool__(self) -> bool:
        return True

    def _has(self, row: Vector) -> bool:
        return row[0] == sum(row) == 0 and date_of(row) <= self.t

    @cached_property
    def _signature(self) -> tuple[int, frozenset[Vector]]:
        units = linear_algebra.identity(self.n)
        roots = ((0, *map(sub, p, q)) for p, q in combinations(units, 2))
        return self.t if self.n > 2 else 1, frozenset(roots)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Arrangement):
            return NotImplemented
        if (self.n, self._signature) != (other.dimension, other._signature):
            return False
        if isinstance(other, MultisetArrangement):
            return True
        size = other.count_hyperplanes()
        return self._signature[0] <= size == self._size and all(map(self._has, other._set))

    __hash__ = Arrangement.__hash__

    def __or__(self, other: Arrangement | Hyperplane) -> Arrangement:
        if isinstance(other, MultisetArrangement) and other.n == self.n:
            return max(self, other, key=lambda A: A.t)  # the rows come by date
        return super().__or__(other)

    def _require_countable(self) -> None:
        """Refuse, before any work, a count that is past the limits."""
        if self.n == 3:
            limits.require(self.t, limits.TOTIENT_DATE, "t, for counting,")
        else:
            limits.require(self.n, limits.DIMENSION, "n, for counting,")
            normals.require_generable(self.t, self.n)

    @cached_property
    def _central(self) -> Central:
        limits.require(self.n, limits.DIMENSION, "n, for counting,")
        vectors = Coefficients(normals.normals(self.t, self.n))
        return Central(vectors, self.name, group=tuple(transpositions(self.n)))

    def _reduction(self, faces: bool, options: Options) -> Reduction:
        self._require_countable()
        if self.n > 3:
            return super()._reduction(faces, options)
        recipe = Recipe(self.name, self.n, self._size, faces, of_small_rank(self._size))
        return Reduction(recipe, None, options)

    def _completed(self, count: Count, options: Options) -> MultisetCount:
        t, n, sorted_f_vector = self.t, self.n, None
        if count.f_vector is not None:
            fewer = (MultisetArrangement(t, k) for k in range(2, n))
            counts = [A._reduction(True, options.within(f"n{A.n}")).finish() for A in fewer]
            sorted_f_vector = _sorted_f_vector([*counts, count])
        sorted_regions = _quotient(count.regions, math.factorial(n))
        return MultisetCount(
            **vars(count), t=t, n=n, sorted_regions=sorted_regions, sorted_f_vector=sorted_f_vector
        )

    def _identity(self, faces: bool) -> tuple[str, list[int] | None]:
        return f"{self.name} {'faces' if faces else 'regions'}", [self.t, self.n]

    def _core(self, faces: bool) -> Central | None:
        return self._central if self.n > 3 else None

    def _sampler(self) -> "Sampler | None":
        if self.n <= 3:
            return None
        if normals.vector_count(self.t, self.n) <= _LISTED_SAMPLES or self.n > _LATTICE_SAMPLES:
            return super()._sampler()
        from arrangement.orders.enumeration.random_chains import lattice_sampler

        return lattice_sampler(self.t, self.n, self._size)

    def count_orbits(
        self, symmetries: Any = None, permutations: Any = None, **options: Any
    ) -> OrbitCount:
        if symmetries is not None or permutations is not None:
            return super().count_orbits(symmetries, permutations, **options)
        order = math.factorial(self.n)
        return OrbitCount(
            self.count_regions(**options) // order, order, "permutations of the prizes"
        )

    def regions(
        self, support: Polytope | None = None, *, sorted: bool = False, jobs: int | None = None
    ) -> Iterator[Any]:
        """Yield the representable linear orders, lazily, in the same order on every run.

        Parameters
        ----------
        support : Polytope, optional
            A polyhedron in R^n. Only the parts in its relative interior are listed.
        sorted : bool, default False
            Whether to keep to u_1 > ... > u_n. It does not go with a support.
        jobs : int, optional
            The number of threads; all cores by default.

        Returns
        -------
        iterator of Region
            Each with its order, a utility and U_t. With a support, plain `Face`s.

        Examples
        --------
        >>> [region.utility for region in MultisetArrangement(2, 3).regions(sorted=True)]
        [(3, 1, 0), (3, 2, 0)]
        """
        return self._cells(support, False, sorted, jobs)

    def faces(
        self, support: Polytope | None = None, *, sorted: bool = False, jobs: int | None = None
    ) -> Iterator[Any]:
        """Yield the representable weak orders; unless `sorted`, complete indifference too.

        Parameters
        ----------
        support : Polytope, optional
            A polyhedron in R^n. Only the parts in its relative interior are listed.
        sorted : bool, default False
            Whether to keep to u_1 > ... > u_n. It does not go with a support.
        jobs : int, optional
            The number of threads; all cores by default.

        Returns
        -------
        iterator of Region
            Each face, the regions among them. With a support, plain `Face`s.

        Examples
        --------
        >>> sorted(face.utility for face in MultisetArrangement(2, 3).faces(sorted=True))
        [(2, 1, 0), (3, 1, 0), (3, 2, 0)]
        """
        return self._cells(support, True, sorted, jobs)

    def _cells(
        self, support: Polytope | None, faces: bool, sorted: bool, jobs: int | None
    ) -> Iterator[Any]:
        if support is None:
            batches = self._batches(faces, sorted, True, jobs)
            return (region for batch in batches for region in batch.regions(self.t))
        if sorted:
            raise InputError("give a support or sorted=True, not both")
        return self._listed(support, faces, jobs)

    def region_rows(
        self, *, weak: bool = False, sorted: bool = False, jobs: int | None = None, **how: Any
    ) -> Iterator[Record]:
        """Yield the rows that the command `regions` prints, far sooner than the objects would.

        Parameters
        ----------
        weak : bool, default False
            Whether to take the faces of every dimension.
        sorted : bool, default False
            Whether to keep to u_1 > ... > u_n.
        jobs : int, optional
            The number of threads; all cores by default.
        **how
            Only `vertex`: a function that makes each vertex from its ray of integers. By default
            the ray is scaled to sum to 1.

        Returns
        -------
        iterator of dict
            The columns of `Region.to_rows`, but with the order as text and the vertices unsorted.

        Examples
        --------
        >>> print(next(MultisetArrangement(2, 3).region_rows(sorted=True))["order"])
        1^2 > 12 > 13 > 2^2 > 23 > 3^2
        """
        batches = self._batches(weak, sorted, True, jobs)
        from arrangement.orders.enumeration.bulk_format import region_rows

        return region_rows(self.t, self.n, batches, **how)

    def face_containing(self, point: Any) -> Region:
        """Return the face that holds a utility, at any date.

        Parameters
        ----------
        point : Utility or sequence of numbers
            A utility for each of the n prizes. They may be irrational.

        Returns
        -------
        Region
            The utilities that give the same weak order on P_t[n].

        Examples
        --------
        >>> print(MultisetArrangement(2, 3).face_containing([2, 1, 0]).order)
        1^2 > 12 > 13 ~ 2^2 > 23 > 3^2
        """
        try:
            U = UtilityPolytope(point, self.t, n=self.n)
        except ConstantUtility:
            return Region(self.t, (0,) * self.n, ())
        return Region(self.t, U.utility, U._rays)

    def region_containing(self, point: Any) -> Region:
        """Return the region that holds a utility, which must tie no two multisets.

        Parameters
        ----------
        point : Utility or sequence of numbers
            A utility for each of the n prizes. They may be irrational.

        Returns
        -------
        Region
            The utilities that give the same linear order on P_t[n].

        Raises
        ------
        InputError
            If two multisets are tied.

        Examples
        --------
        >>> MultisetArrangement(2, 3).region_containing(["sqrt(2)", 1, 0])
        Region(t=2, utility=(3, 2, 0))
        """
        if (face := self.face_containing(point)).dimension == self.n:
            return face
        tie = shorten(face.polytope.ties[0]) if face.polytope else "1 ~ 2"
        raise InputError(f"the point is on the hyperplane {tie}; use face_containing")

    def region_points(
        self, *, weak: bool = False, sorted: bool = False, jobs: int | None = None
    ) -> Iterator[np.ndarray]:
        """Yield int64 arrays with a row of n utilities for each region, or if `weak` each face.

        Parameters
        ----------
        weak : bool, default False
            Whether to take the faces of every dimension.
        sorted : bool, default False
            Whether to keep to u_1 > ... > u_n.
        jobs : int, optional
            The number of threads; all cores by default.

        Returns
        -------
        iterator of numpy.ndarray
            Many rows at a time. Each has minimum 0, and may have a common factor.

        Examples
        --------
        >>> [points.tolist() for points in MultisetArrangement(2, 3).region_points(sorted=True)]
        [[[3, 1, 0], [3, 2, 0]]]
        """
        return (batch.utilities for batch in self._batches(weak, sorted, False, jobs))

    def batches(
        self, *, weak: bool = False, sorted: bool = False, jobs: int | None = None
    ) -> Iterator["RegionBatch"]:
        """Yield the regions or faces as arrays, with the vertices of each U_t.

        Parameters
        ----------
        weak : bool, default False
            Whether to take the faces of every dimension.
        sorted : bool, default False
            Whether to keep to u_1 > ... > u_n.
        jobs : int, optional
            The number of threads; all cores by default.

        Returns
        -------
        iterator of RegionBatch
            Four int64 arrays. Face i has `utilities[i]`, a U_t of dimension `dimensions[i]`, and
            as its vertices the rows of `rays` from the previous end up to `ends[i]`.

        Examples
        --------
        >>> batch = next(MultisetArrangement(2, 3).batches(sorted=True))
        >>> batch.utilities.tolist(), batch.ends.tolist()
        ([[3, 1, 0], [3, 2, 0]], [2, 4])
        """
        return self._batches(weak, sorted, True, jobs)

    def _batches(
        self, faces: bool, sorted: bool, rays: bool, jobs: int | None
    ) -> Iterator["RegionBatch"]:
        normals.require_generable(self.t, self.n)
        limits.require(self.rank, limits.LISTED_RANK, "the rank n - 1, for listing,")
        from arrangement.orders.enumeration.batches import region_batches

        return region_batches(
            self.t, self.n, faces=faces, sorted=sorted, rays=rays, jobs=worker_count(jobs)
        )

    def __repr__(self) -> str:
        return abridged(f"MultisetArrangement(t={spell(self.t)}, n={self.n})")

    def latex(self) -> str:
        return rf"\mathcal{{A}}({spell(self.t)}, {self.n}) \subset \mathbb{{R}}^{{{self.n}}}"


def _sorted_f_vector(counts: list[Count]) -> tuple[int, ...]:
    """Solve faces(n) = sum over k of surjections(n, k) * sorted faces(k), for n = 2, 3, ..."""
    found: dict[int, list[int]] = {}
    for n, count in enumerate(counts, start=2):
        left = list((count.f_vector or ())[2:])  # a face has two dimensions more than its U_t
        for k, fewer in found.items():
            onto = surjection_count(n, k)
            left[: k - 1] = [a - onto * b for a, b in zip(left, fewer, strict=False)]
        found[n] = [_quotient(x, math.factorial(n)) for x in left]
    return tuple(found[n])


def _quotient(total: int, relabellings: int) -> int:
    if total % relabellings or total < 0:
        raise VerificationError(f"the count {total} is not a multiple of n! = {relabellings}")
    return total // relabellings


def merge_slices(lines: PathLike | Iterable[str], **options: Any) -> Count:
    """Add up the slices of one count, whatever its arrangement.

    Parameters
    ----------
    lines : str, path-like or iterable of str
        The lines from `count_slice`, in any order; or the name of a file that has them all.
    **options
        Those of `Arrangement.count`, except `weak`. Only the faces of A(t,n) need more counting.

    Returns
    -------
    Count
        The exact count; for A(t,n), a `MultisetCount`.

    Raises
    ------
    InputError
        If a slice is missing, repeated, damaged, or of another count.

    Examples
    --------
    >>> lines = [MultisetArrangement(2, 4).count_slice(i, 2) for i in (1, 2)]
    >>> merge_slices(lines).sorted_regions
    10
    """
    merged = slices.merge(lines)
    if merged.multisets is None:
        return merged.count
    return MultisetArrangement(*merged.multisets)._adopt(merged, Options.of(**options))
