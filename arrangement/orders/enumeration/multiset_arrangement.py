"""A(t,n), whose faces are the representable orders on P_t[n]."""

import math
import sys
from collections.abc import Iterator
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
from arrangement.hyperplanes.arrangement import Arrangement
from arrangement.hyperplanes.coefficients import Coefficients
from arrangement.hyperplanes.counting.reductions import Central, count_of_small_rank
from arrangement.hyperplanes.counting.result import Count
from arrangement.hyperplanes.counting.runtime.options import Options
from arrangement.hyperplanes.hyperplane import Hyperplane
from arrangement.hyperplanes.symmetry import transpositions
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
    from arrangement.orders.enumeration.batches import RegionBatch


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

    @property
    def _central(self) -> Central:
        self._require_countable()
        vectors = normals.normals(self.t, self.n)
        return Central(vectors, self.name, transpositions(self.n), search=False)

    def _count(self, faces: bool, options: Options) -> MultisetCount:
        t, n = self.t, self.n
        count = self._unsorted_count(faces, options)
        sorted_f_vector = None
        if count.f_vector is not None:
            fewer = (MultisetArrangement(t, k) for k in range(2, n))
            counts = [*(A._unsorted_count(True, options.within(f"n{A.n}")) for A in fewer), count]
            sorted_f_vector = _sorted_f_vector(counts)
        sorted_regions = _quotient(count.regions, math.factorial(n))
        return MultisetCount(
            **vars(replace(count, name=self.name)),
            t=t,
            n=n,
            sorted_regions=sorted_regions,
            sorted_f_vector=sorted_f_vector,
        )

    def _unsorted_count(self, faces: bool, options: Options) -> Count:
        if self.n > 3:
            return self._central.count(faces, options)
        return count_of_small_rank(self.n, self.count_hyperplanes(), faces)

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
