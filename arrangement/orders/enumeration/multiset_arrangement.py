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
    sorted_f_vector
        The sorted faces by the dimension of U_t, from 0, if faces were counted.
    """

    t: int
    n: int
    sorted_regions: int
    sorted_f_vector: tuple[int, ...] | None

    @property
    def sorted_faces(self) -> int | None:
        return None if self.sorted_f_vector is None else sum(self.sorted_f_vector)

    def _without_faces(self) -> Self:
        return replace(self, f_vector=None, sorted_f_vector=None)

    def to_rows(self) -> list[Record]:
        """Return one row, as the command `count` prints it."""
        counts = "hyperplanes regions sorted_regions faces sorted_faces"
        return self._row(f"t n {counts} whitney f_vector sorted_f_vector")


@dataclass(frozen=True, init=False, eq=False, repr=False)
class MultisetArrangement(Arrangement):
    """A(t,n): the hyperplanes of R^n on which two multisets of size t have equal utility.

    It is an `Arrangement` whose hyperplanes are made only when they are needed.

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
        """True, since every hyperplane holds the constant utilities."""
        return True

    @cached_property
    def _given(self) -> Coefficients:
        return Coefficients(np.pad(self.normals(), [(0, 0), (1, 0)]))

    @property
    def _distinct(self) -> Coefficients:
        return self._given

    def normals(self) -> np.ndarray:
        """Return the normals as the rows of an int64 array, in the order of `hyperplanes`."""
        return normals.normals(self.t, self.n).astype(np.int64)

    def hyperplanes(self) -> Iterator[Comparison]:
        """Yield each hyperplane, by date, as the smallest pair of multisets that it separates."""
        return (Comparison.of(row.tolist()) for row in normals.normals(self.t, self.n))

    def count_hyperplanes(self) -> int:
        """Count the hyperplanes, without making them."""
        return self._size

    @cached_property
    def _size(self) -> int:
        return normals.hyperplane_count(self.t, self.n)

    def to_arrangement(self) -> Arrangement:
        """Return the same hyperplanes as a plain `Arrangement`, whose faces are not orders."""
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

        Each is a `Region`. With a `support`, they are the plain `Face`s that lie inside it.
        """
        return self._cells(support, False, sorted, jobs)

    def faces(
        self, support: Polytope | None = None, *, sorted: bool = False, jobs: int | None = None
    ) -> Iterator[Any]:
        """Yield the representable weak orders; unless `sorted`, complete indifference too."""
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
        """Yield the rows that the command `regions` prints, far sooner than the objects would."""
        batches = self._batches(weak, sorted, True, jobs)
        from arrangement.orders.enumeration.bulk_format import region_rows

        return region_rows(self.t, self.n, batches, **how)

    def face_containing(self, point: Any) -> Region:
        """Return the face that holds a utility, at any date."""
        try:
            U = UtilityPolytope(point, self.t, n=self.n)
        except ConstantUtility:
            return Region(self.t, (0,) * self.n, ())
        return Region(self.t, U.utility, U._rays)

    def region_containing(self, point: Any) -> Region:
        """Return the region that holds a utility, which must tie no two multisets."""
        if (face := self.face_containing(point)).dimension == self.n:
            return face
        tie = shorten(face.polytope.ties[0]) if face.polytope else "1 ~ 2"
        raise InputError(f"the point is on the hyperplane {tie}; use face_containing")

    def region_points(
        self, *, weak: bool = False, sorted: bool = False, jobs: int | None = None
    ) -> Iterator[np.ndarray]:
        """Yield int64 arrays with a row of n utilities for each region, or if `weak` each face."""
        return (batch.utilities for batch in self._batches(weak, sorted, False, jobs))

    def batches(
        self, *, weak: bool = False, sorted: bool = False, jobs: int | None = None
    ) -> Iterator["RegionBatch"]:
        """Yield the regions or faces as arrays, with the vertices of each U_t."""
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
    """Add up the slices of one count, whatever its arrangement."""
    merged = slices.merge(lines)
    if merged.multisets is None:
        return merged.count
    return MultisetArrangement(*merged.multisets)._adopt(merged, Options.of(**options))
