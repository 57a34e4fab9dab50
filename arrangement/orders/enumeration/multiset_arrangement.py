"""A(t,n), whose faces are the representable orders on P_t[n]."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from arrangement import limits
from arrangement.errors import VerificationError, shorten
from arrangement.exact.formatting import spell
from arrangement.hyperplanes.countable import Countable
from arrangement.hyperplanes.counting.reductions import Central, count_of_small_rank
from arrangement.hyperplanes.counting.result import Count
from arrangement.hyperplanes.counting.runtime.options import Options
from arrangement.hyperplanes.symmetry import transpositions
from arrangement.orders.enumeration import normals
from arrangement.orders.model.comparison import Comparison
from arrangement.orders.model.multiset import read_date, read_prizes
from arrangement.parallel import worker_count

if TYPE_CHECKING:
    from arrangement.hyperplanes.arrangement import Arrangement
    from arrangement.orders.enumeration.regions import Region, RegionBatch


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


@dataclass(frozen=True)
class MultisetArrangement(Countable[MultisetCount]):
    """A(t,n): the hyperplanes of R^n on which two multisets of size t have equal utility.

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

    def __post_init__(self) -> None:
        vars(self).update(t=read_date(self.t), n=read_prizes(self.n))

    @property
    def name(self) -> str:
        return f"A({shorten(self.t)},{self.n})"

    @property
    def rank(self) -> int:
        return self.n - 1

    def count_hyperplanes(self) -> int:
        return normals.hyperplane_count(self.t, self.n)

    def normals(self) -> np.ndarray:
        """Return the normals as the rows of an int64 array, in the order of `hyperplanes`."""
        return normals.normals(self.t, self.n).astype(np.int64)

    def hyperplanes(self) -> Iterator[Comparison]:
        """Yield each hyperplane, by date, as the smallest pair of multisets that it separates."""
        return (Comparison.of(row.tolist()) for row in normals.normals(self.t, self.n))

    def to_arrangement(self) -> "Arrangement":
        """Return the same hyperplanes as a general `Arrangement`."""
        from arrangement.hyperplanes.arrangement import Arrangement

        return Arrangement(self.normals().tolist(), name=self.name)

    def require_countable(self) -> None:
        """Refuse, before any work, a count that is past the limits."""
        if self.n == 3:
            limits.require(self.t, limits.TOTIENT_DATE, "t, for counting,")
        else:
            limits.require(self.n, limits.DIMENSION, "n, for counting,")
            normals.require_generable(self.t, self.n)

    @property
    def _central(self) -> Central:
        self.require_countable()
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
            **vars(count), t=t, n=n, sorted_regions=sorted_regions, sorted_f_vector=sorted_f_vector
        )

    def _unsorted_count(self, faces: bool, options: Options) -> Count:
        if self.n > 3:
            return self._central.count(faces, options)
        return count_of_small_rank(self.n, self.count_hyperplanes(), faces)

    def regions(self, *, sorted: bool = False, jobs: int | None = None) -> Iterator["Region"]:
        """Yield the representable linear orders, lazily, in the same order on every run."""
        batches = self.batches(sorted=sorted, jobs=jobs)
        return (region for batch in batches for region in batch.regions(self.t))

    def faces(self, *, sorted: bool = False, jobs: int | None = None) -> Iterator["Region"]:
        """Yield the representable weak orders; unless `sorted`, complete indifference too."""
        batches = self.batches(weak=True, sorted=sorted, jobs=jobs)
        return (region for batch in batches for region in batch.regions(self.t))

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
        from arrangement.orders.enumeration.regions import region_batches

        return region_batches(
            self.t, self.n, faces=faces, sorted=sorted, rays=rays, jobs=worker_count(jobs)
        )

    def _repr_latex_(self) -> str:
        return rf"$\mathcal{{A}}({spell(self.t)}, {self.n}) \subset \mathbb{{R}}^{{{self.n}}}$"


def _sorted_f_vector(counts: list[Count]) -> tuple[int, ...]:
    """Solve faces(n) = sum over k of surjections(n, k) * sorted faces(k), for n = 2, 3, ..."""
    found: dict[int, list[int]] = {}
    for n, count in enumerate(counts, start=2):
        left = list((count.f_vector or ())[2:])  # a face has two dimensions more than its U_t
        for k, fewer in found.items():
            onto = sum((-1) ** (k - j) * math.comb(k, j) * j**n for j in range(k + 1))
            left[: k - 1] = [a - onto * b for a, b in zip(left, fewer, strict=False)]
        found[n] = [_quotient(x, math.factorial(n)) for x in left]
    return tuple(found[n])


def _quotient(total: int, relabellings: int) -> int:
    if total % relabellings or total < 0:
        raise VerificationError(f"the count {total} is not a multiple of n! = {relabellings}")
    return total // relabellings
