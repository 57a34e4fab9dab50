"""Kernels that move a flat to a standard place in its orbit.

The sum of h h^T over the hyperplanes through a flat is a weighted graph on the coordinates. Its
refined colours choose a way down the chain of stabilisers. The colours wrap modulo 2^64 and
ties are broken without backtracking: any choice is a true symmetry, so a poor one only leaves an
orbit in two pieces.
"""

from typing import NamedTuple

import numpy as np

from arrangement.jit import int32, int64, kernel, step, uint64

_ODD = uint64(0x9E3779B97F4A7C15)


class Group(NamedTuple):
    """A `Symmetry` and its `Pattern` as arrays."""

    pattern: np.ndarray  # int32 (hyperplanes, n)
    orbit_weights: np.ndarray  # uint64 (hyperplanes,), constant on each orbit
    transversals: np.ndarray  # int32 (elements, n)
    levels: np.ndarray  # level k has the elements levels[k]:levels[k + 1]
    code_weights: np.ndarray  # uint64 (n,)
    codes: np.ndarray  # uint64 (hyperplanes,), checked to be distinct
    lookup: np.ndarray  # int32 hash table from codes to hyperplanes


class Relabelling(NamedTuple):
    """Workspace."""

    graph: np.ndarray  # uint64 (n, n)
    colours: np.ndarray  # uint64 (n,)
    links: np.ndarray  # uint64 (n,)
    points: np.ndarray  # int64 (2, n): the symmetry so far, and a copy

    @staticmethod
    def allocate(n: int) -> "Relabelling":
        vectors = np.empty(n, uint64), np.empty(n, uint64)
        return Relabelling(np.empty((n, n), uint64), *vectors, np.empty((2, n), int64))


@kernel
def add_edges(group: Group, h: int, graph: np.ndarray) -> None:
    row = group.pattern[h]
    for i in range(len(row)):
        if row[i]:
            factor = group.orbit_weights[h] * uint64(row[i])
            for j in range(len(row)):
                graph[i, j] += factor * uint64(row[j])


@step
def _negated(x: int, negate: int) -> int:
    return uint64(0) - x if negate else x


@step
def _unsigned(x: int) -> int:
    return min(x, uint64(0) - x)


@step
def _refine(work: Relabelling) -> None:
    """Colour the coordinates by their loops, then by their neighbours while that breaks ties."""
    graph, colours, refined = work.graph, work.colours, work.links
    n, before = len(graph), -1
    for i in range(n):
        colours[i] = graph[i, i]
    while True:
        ties = 0
        for i in range(n):
            for j in range(i):
                ties += colours[i] == colours[j]
        if ties == 0 or 0 <= before <= ties:
            return
        before = ties
        for i in range(n):
            total = colours[i]
            for j in range(n):
                mixed = (_unsigned(graph[i, j]) + (colours[j] >> uint64(7))) * _ODD
                total += mixed ^ (mixed >> uint64(32))
            refined[i] = total
        for i in range(n):
            colours[i] = refined[i]


@step
def _descend(group: Group, work: Relabelling) -> None:
    """Fill each position with the coordinate that has the greatest links to those before it."""
    points, before, links, colours = work.points[0], work.points[1], work.links, work.colours
    n = len(points)
    for i in range(n):
        points[i], links[i] = 2 * i, 0
    for k in range(n):
        best, best_link, best_colour = group.levels[k], uint64(0), uint64(0)
        for element in range(group.levels[k], group.levels[k + 1]):
            target = uint64(group.transversals[element, k])
            point = points[target >> uint64(1)] ^ int64(target & uint64(1))
            link, colour = (
                _negated(links[uint64(point >> 1)], point & 1),
                colours[uint64(point >> 1)],
            )
            better = (link > best_link) | ((link == best_link) & (colour > best_colour))
            best = element if better else best
            best_link = link if better else best_link
            best_colour = colour if better else best_colour
        for i in range(k, n):
            before[i] = points[i]
        for i in range(k, n):
            target = uint64(group.transversals[best, i])
            points[i] = before[target >> uint64(1)] ^ int64(target & uint64(1))
        row, side = work.graph[points[k] >> 1], _negated(uint64(1), points[k] & 1)
        for j in range(n):
            links[j] = links[j] * _ODD + side * row[j]


@step
def _slot(code: int, size: int) -> int:
    return ((code * _ODD) >> uint64(32)) & uint64(size - 1)


@kernel
def relabel(group: Group, work: Relabelling, members: np.ndarray) -> None:
    """Replace the members of a flat, whose graph is in the workspace, by their sorted images."""
    n = len(work.graph)
    if len(group.transversals) > n:
        _refine(work)
        _descend(group, work)
        weights = work.links
        for i in range(n):
            point = work.points[0, i]
            weights[point >> 1] = _negated(group.code_weights[i], point & 1)
        for position in range(len(members)):
            code, row = uint64(0), group.pattern[uint64(members[position])]
            for j in range(n):
                code += weights[j] * uint64(row[j])
            # The image is one of the hyperplanes, and no other has its code.
            code = _unsigned(code)
            slot = _slot(code, len(group.lookup))
            while group.codes[uint64(group.lookup[slot])] != code:
                slot = (slot + uint64(1)) & uint64(len(group.lookup) - 1)
            members[position] = group.lookup[slot]
    for i in range(1, len(members)):
        h, j = members[i], i
        while j and members[j - 1] > h:
            members[j] = members[j - 1]
            j -= 1
        members[j] = h


@kernel
def fill_index(codes: np.ndarray, index: np.ndarray) -> None:
    """Enter the hyperplanes in a table of -1s whose length is a power of two."""
    for h in range(len(codes)):
        slot = _slot(codes[h], len(index))
        while index[slot] >= 0:
            slot = (slot + uint64(1)) & uint64(len(index) - 1)
        index[slot] = int32(h)
