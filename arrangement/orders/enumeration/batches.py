"""The regions and faces of A(t,n), as batches of utilities.

Only the sorted chamber is ever split, in the gaps between neighbouring utilities, where it is the
positive orthant. Every other face is a sorted face of some A(t,k), with the prizes dealt out to
its k levels.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import repeat

import numpy as np

from arrangement.errors import LimitError
from arrangement.exact import linear_algebra
from arrangement.hyperplanes.listing.split import Leaves
from arrangement.hyperplanes.listing.stream import ray_slices, split_cones
from arrangement.orders.enumeration.normals import normals
from arrangement.orders.enumeration.region import Region
from arrangement.orders.model.surjections import surjections
from arrangement.polyhedra.cone import Cone

_CACHED_BYTES = 2**26


@dataclass(frozen=True, eq=False)
class RegionBatch:
    """Many faces of A(t,n) as int64 arrays, for work that objects would slow down."""

    utilities: np.ndarray  # (faces, n): the sum of each face's rays
    dimensions: np.ndarray  # of U_t; -1 for complete indifference
    ends: np.ndarray  # face i has the rows ends[i - 1]:ends[i] of `rays`
    rays: np.ndarray  # (rays, n): the vertices of U_t, each scaled to coprime integers

    def __len__(self) -> int:
        return len(self.utilities)

    def __repr__(self) -> str:
        return f"<RegionBatch: {len(self)} faces>"

    def regions(self, t: int) -> Iterator[Region]:
        # Zipping columns makes the tuples without a list for each row.
        rays, utilities = (
            tuple(zip(*x.T.tolist(), strict=True)) for x in (self.rays, self.reduced())
        )
        return map(Region, repeat(t), utilities, map(rays.__getitem__, ray_slices(self.ends)))

    def reduced(self) -> np.ndarray:
        """Return each utility divided by the common factor of its entries."""
        return self.utilities // np.maximum(np.gcd.reduce(self.utilities, axis=1), 1)[:, None]


def region_batches(
    t: int, n: int, *, faces: bool, sorted: bool, rays: bool, jobs: int
) -> Iterator[RegionBatch]:
    """Yield all faces: by falling number of levels, then chamber by chamber."""
    for k in range(n, 0 if faces and not sorted else n - 1, -1):
        if sorted:
            yield from _sorted_batches(t, k, faces, rays, jobs)
            continue
        kept: list[RegionBatch] | None = None
        for levels in map(list, surjections(n, k)):
            seen, size = [], 0
            for batch in kept or _sorted_batches(t, k, faces, rays, jobs):
                # A small chamber is kept to be relabelled; a large one is split again.
                if (size := size + batch.utilities.nbytes + batch.rays.nbytes) <= _CACHED_BYTES:
                    seen.append(batch)
                yield replace(
                    batch, utilities=batch.utilities[:, levels], rays=batch.rays[:, levels]
                )
            kept = seen if size <= _CACHED_BYTES else None


def _sorted_batches(t: int, n: int, faces: bool, rays: bool, jobs: int) -> Iterator[RegionBatch]:
    if n == 1:
        zeros = np.zeros((1, 1), np.int64)
        yield RegionBatch(zeros, zeros[0] - 1, zeros[0], zeros[:0])
        return
    in_gaps = np.cumsum(normals(t, n)[:, :-1], axis=1)
    units = linear_algebra.identity(n - 1)
    crossing = in_gaps[in_gaps.min(axis=1) < 0]
    orthant = Cone.simplicial(units, units)
    for leaves in split_cones(crossing, [orthant], faces=faces, rays=rays, jobs=jobs):
        yield _from_gaps(leaves, t)


def _from_gaps(leaves: Leaves, t: int) -> RegionBatch:
    n = leaves.points.shape[1] + 1
    # The bound covers the total utility of a multiset, and the sum of a ray's entries.
    if int(leaves.points.max()) * n * max(t if n > 2 else 1, n) >= 2**63:
        raise LimitError("the utilities of a region do not fit in 64 bits")

    def utilities(gaps: np.ndarray) -> np.ndarray:
        levels = np.zeros((len(gaps), n), np.int64)
        for i in range(n - 2, -1, -1):
            levels[:, i] = levels[:, i + 1] + gaps[:, i]
        return levels

    dimensions = leaves.dimensions - 1
    return RegionBatch(utilities(leaves.points), dimensions, leaves.ends, utilities(leaves.rays))
