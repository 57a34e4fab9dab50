"""The sorted regions of all dates as one tree: a region's children are its pieces when cut."""

import math
from typing import NamedTuple

import numpy as np

from arrangement import progress
from arrangement.errors import LimitError
from arrangement.exact.rationals import Vector
from arrangement.orders.enumeration.multiset_arrangement import MultisetArrangement
from viz.geometry.chamber_cells import ChamberCells

_ROWS = 1024  # utilities whose signs are found at once


class Node(NamedTuple):
    born: int
    parent: int  # an index into the tree; -1 for the chamber itself
    utility: Vector
    rays: tuple[Vector, ...]  # the vertices of U_t in order around it, as integers
    share: float
    diameter: float


def grow(n: int, up_to: int) -> tuple[list[Node], list[int]]:
    """Return the nodes by date of birth, and the number of sorted regions at each date.

    >>> tree, counts = grow(3, 3)
    >>> sorted((node.born, node.parent) for node in tree), counts
    ([(1, -1), (2, 0), (2, 0), (3, 1), (3, 1), (3, 2), (3, 2)], [1, 2, 4])
    """
    tree: list[Node] = []
    living: dict[bytes, int] = {}
    counts = []
    for t in range(1, up_to + 1):
        A = MultisetArrangement(t, n)
        tiles = ChamberCells.of(A)
        progress.report("Cells of each date", (t / up_to) ** (1 + (n - 1) * (n - 2)))
        sizes = 1 + np.diff(tiles.rays, axis=1).any(axis=2).sum(axis=1)
        keys = {tiles.rays[i, :size].tobytes(): i for i, size in enumerate(sizes.tolist())}
        cut = [living.pop(key) for key in list(living) if key not in keys]
        born = {key: i for key, i in keys.items() if key not in living}
        pieces = ChamberCells(*(array[list(born.values())] for array in tiles))
        living |= {key: len(tree) + i for i, key in enumerate(born)}
        tree += _nodes(A, pieces, _parents(A, pieces, {i: tree[i] for i in cut}))
        counts.append(len(living))
    return tree, counts


def _nodes(A: MultisetArrangement, pieces: ChamberCells, parents: list[int]) -> list[Node]:
    # The page adds up t utilities as doubles. This bound covers the products in `_signs` too.
    if int(pieces.utilities.max()) * A.t >= 2**53:
        raise LimitError("the utilities of a region do not fit in 53 bits")
    utilities = pieces.utilities // np.gcd.reduce(pieces.utilities, axis=1, keepdims=True)
    rays = np.pad(pieces.rays, [(0, 0), (0, 0), (0, A.n - 3)])
    diameters = pieces.diameters()
    shares = pieces.volume_shares() if A.n == 4 else diameters / math.sqrt(2)
    columns = parents, *(array.tolist() for array in (utilities, rays, shares, diameters))
    return [
        Node(A.t, parent, tuple(utility), tuple(dict.fromkeys(map(tuple, corners))), *measures)
        for parent, utility, corners, *measures in zip(*columns, strict=True)
    ]


def _parents(A: MultisetArrangement, pieces: ChamberCells, cut: dict[int, Node]) -> list[int]:
    """A piece is on the same side of every earlier hyperplane as the region it was cut from."""
    if not cut:
        return [-1]
    normals = A.normals()
    earlier = abs(normals).sum(axis=1) < 2 * A.t
    crossing = normals[earlier & (normals.cumsum(axis=1).min(axis=1) < 0)]
    utilities = np.array([node.utility for node in cut.values()])
    by_signs = dict(zip(_signs(utilities, crossing), cut, strict=True))
    return [by_signs[signs] for signs in _signs(pieces.utilities, crossing)]


def _signs(utilities: np.ndarray, normals: np.ndarray) -> list[bytes]:
    return [
        row.tobytes()
        for start in range(0, len(utilities), _ROWS)
        for row in np.packbits(utilities[start : start + _ROWS] @ normals.T > 0, axis=1)
    ]
