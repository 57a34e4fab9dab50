"""The kernel that lists the covers to which each flat pushes mass."""

from typing import NamedTuple

import numpy as np

from arrangement.hyperplanes.counting.kernels.canonical import (
    Group,
    Relabelling,
    add_edges,
    relabel,
)
from arrangement.hyperplanes.counting.kernels.flats import Flats
from arrangement.hyperplanes.counting.kernels.restriction import (
    MEMBER,
    Matroid,
    Restriction,
    parallel_classes,
)
from arrangement.jit import int64, kernel


class Covers(NamedTuple):
    flats: Flats  # relabelled
    parents: np.ndarray  # int32: the flat that each one covers
    gains: np.ndarray  # int32: how many of its hyperplanes of top priority the parent lacks


@kernel
def list_covers(
    matroid: Matroid,
    group: Group,
    flats: Flats,
    d: int,
    restriction: Restriction,
    relabelling: Relabelling,
    parent_graph: np.ndarray,
    covers: Covers,
) -> int:
    """List the covers with a gain, of flats of dimension d. Returns how many, or -1 on failure."""
    labels, following, last = restriction.labels, restriction.earlier, restriction.slots
    offsets, listed = covers.flats
    graph, n = relabelling.graph, len(parent_graph)
    found = offsets[0] = 0
    for parent in range(len(flats.offsets) - 1):
        members = flats.members[flats.offsets[parent] : flats.offsets[parent + 1]]
        if not parallel_classes(matroid, members, d, 0, restriction):
            return -1
        for h in range(len(labels)):  # link each class from its first member to its last
            if labels[h] != MEMBER:
                following[h if labels[h] == h else last[labels[h]]] = h
                following[h], last[labels[h]] = -1, h
        for i in range(n):
            for j in range(n):
                parent_graph[i, j] = 0
        for h in members:
            add_edges(group, int64(h), parent_graph)
        for first in range(len(labels)):
            if labels[first] != first or last[first] < matroid.floor[members[-1]]:
                continue
            end, gain, h = offsets[found], 0, first
            for i in range(n):
                for j in range(n):
                    graph[i, j] = parent_graph[i, j]
            for member in members:
                listed[end] = member
                end += 1
            while h >= 0:
                listed[end] = h
                add_edges(group, h, graph)
                gain += h >= matroid.floor[last[first]]
                end, h = end + 1, following[h]
            relabel(group, relabelling, listed[offsets[found] : end])
            covers.parents[found], covers.gains[found] = parent, gain
            found += 1
            offsets[found] = end
    return found
