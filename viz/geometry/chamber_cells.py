"""Four prizes: the U_t of the sorted chamber as arrays, with the measures that colour them."""

import math
from typing import NamedTuple

import numpy as np
import shapely

from arrangement import progress
from arrangement.orders.enumeration.multiset_arrangement import MultisetArrangement
from viz.geometry.barycentric import TRIANGLE, project


class ChamberCells(NamedTuple):
    """Polygons, each with its corners in order, and its last corner repeated to fill the row."""

    rays: np.ndarray  # (cells, corners, 3): u_1, u_2, u_3 as coprime integers, where u_4 = 0
    utilities: np.ndarray  # (cells, 4)

    @classmethod
    def of(cls, A: MultisetArrangement) -> "ChamberCells":
        batches = []
        for batch in A.batches(sorted=True):
            batches.append(batch)
            progress.report("Cells to draw")
        rays = np.concatenate([batch.rays[:, :3] for batch in batches])
        utilities = np.concatenate([batch.utilities for batch in batches])
        sizes = np.concatenate([np.diff(batch.ends, prepend=0) for batch in batches])
        owner = np.repeat(np.arange(len(sizes)), sizes)
        dx, dy = (project(rays, TRIANGLE) - project(utilities[:, :3], TRIANGLE)[owner]).T
        around = rays[np.lexsort([np.arctan2(dy, dx), owner])]
        columns = np.minimum(np.arange(sizes.max()), sizes[:, None] - 1)
        return cls(around[(np.cumsum(sizes) - sizes)[:, None] + columns], utilities)

    def volume_shares(self) -> np.ndarray:
        """Return the share of its facet that each cell fills."""
        return 2 * shapely.area(shapely.polygons(project(self.rays, np.eye(3)[:, :2])))

    def diameters(self) -> np.ndarray:
        z = project(self.rays, TRIANGLE) @ (1, 1j) * math.sqrt(2)  # the length of a facet's side
        return np.max([abs(z - np.roll(z, k, axis=1)).max(axis=1) for k in range(z.shape[1])], 0)

    def births(self) -> np.ndarray:
        """Return the first date at which each cell is a U_t: the latest date of its walls."""
        # A ray's entries are 2 x 2 minors, at most 2t^2, so these products are far inside int64.
        walls = np.cross(self.rays, np.roll(self.rays, 1, axis=1))
        walls //= np.maximum(np.gcd.reduce(walls, axis=2, keepdims=True), 1)
        return ((abs(walls).sum(axis=2) + abs(walls.sum(axis=2))) // 2).max(axis=1)
