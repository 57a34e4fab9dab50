"""The sorted regions of all dates as one tree: a region's children are its pieces when cut."""

from typing import NamedTuple

import numpy as np

from arrangement import progress
from arrangement.errors import LimitError
from arrangement.orders.arrangement import MultisetArrangement
from arrangement.orders.regions import Region

_ROWS = 1024  # utilities whose signs are found at once


class Node(NamedTuple):
    region: Region  # at the date of its birth
    parent: int  # an index into the tree; -1 for the chamber itself


def grow(n: int, up_to: int) -> tuple[list[Node], list[int]]:
    """Return the nodes by date of birth, and the number of sorted regions at each date.

    >>> tree, counts = grow(3, 3)
    >>> [(node.region.t, node.parent) for node in tree], counts
    ([(1, -1), (2, 0), (2, 0), (3, 1), (3, 1), (3, 2), (3, 2)], [1, 2, 4])
    """
    steps = tuple((1,) * k + (0,) * (n - k) for k in range(1, n))
    tree = [Node(Region(1, tuple(range(n))[::-1], steps), -1)]
    living, counts = {frozenset(steps): 0}, [1]
    for t in range(2, up_to + 1):
        A = MultisetArrangement(t, n)
        regions = {frozenset(region.rays): region for region in A.regions(sorted=True)}
        cut = [living.pop(rays) for rays in list(living) if rays not in regions]
        born = [region for rays, region in regions.items() if rays not in living]
        progress.report("Cells of each date", (t / up_to) ** (n * (n - 1) // 2))
        # A piece lies on the same side of every earlier hyperplane as the region it came from.
        normals = A.normals()
        earlier = normals[abs(normals).sum(axis=1) < 2 * t]
        parents = dict(zip(_signs([tree[i].region for i in cut], earlier), cut, strict=True))
        for region, signs in zip(born, _signs(born, earlier), strict=True):
            living[frozenset(region.rays)] = len(tree)
            tree.append(Node(region, parents[signs]))
        counts.append(len(living))
    return tree, counts


def _signs(regions: list[Region], normals: np.ndarray) -> list[bytes]:
    utilities = np.array([region.utility for region in regions])
    # The page adds utilities as doubles, so its bound is tighter than that of int64.
    if int(utilities.max()) * 2 * (int(normals.max()) + 1) >= 2**53:
        raise LimitError("the utilities of a region do not fit in 53 bits")
    crossing = normals[normals.cumsum(axis=1).min(axis=1) < 0].T
    return [
        row.tobytes()
        for start in range(0, len(utilities), _ROWS)
        for row in np.packbits(utilities[start : start + _ROWS] @ crossing > 0, axis=1)
    ]
