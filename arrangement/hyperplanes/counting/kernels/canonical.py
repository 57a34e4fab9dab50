"""Moving a flat to a standard place in its orbit.

The sum of h h^T over the hyperplanes through a flat is a weighted graph on the frame. Its refined
colours choose a way down the chain of stabilisers. The colours wrap modulo 2^64 and ties are
broken without backtracking: any choice is a true symmetry, so a poor one only leaves an orbit in
two pieces.
"""

from typing import Any, NamedTuple

import numpy as np

from arrangement.hyperplanes.counting.kernels.hashing import next_slot, slot_of
from arrangement.hyperplanes.mixing import ODD, mix
from arrangement.jit import int32, int64, kernel, step, uint64


class Group(NamedTuple):
    """A group of signed permutations of a frame, with the normals in that frame."""

    rows: np.ndarray  # int32 (hyperplanes, n)
    columns: np.ndarray  # int32 (n, hyperplanes): the same, transposed
    orbit_weights: np.ndarray  # uint64 (hyperplanes,), constant on each orbit
    transversals: np.ndarray  # int32 (elements, n)
    levels: np.ndarray  # level k has the elements levels[k]:levels[k + 1]
    code_weights: np.ndarray  # uint64 (n,)
    codes: np.ndarray  # uint64 (hyperplanes,), checked to be distinct
    lookup: np.ndarray  # int32 hash table from codes to hyperplanes


class Labelling(NamedTuple):
    """Workspace."""

    graph: np.ndarray  # uint64 (n, n)
    colours: np.ndarray  # uint64 (n,)
    refined: np.ndarray  # uint64 (n,): the colours of the next round
    links: np.ndarray  # uint64 (n,): a hash of each vertex's edges to those already placed
    symmetry: np.ndarray  # int64 (n,): the signed permutation so far
    previous: np.ndarray  # int64 (n,): a copy of it
    weights: np.ndarray  # uint64 (n,): the weights that give the code of a row's image

    @staticmethod
    def allocate(n: int) -> "Labelling":
        hashes = {name: np.empty(n, uint64) for name in ("colours", "refined", "links", "weights")}
        maps = {name: np.empty(n, int64) for name in ("symmetry", "previous")}
        return Labelling(np.empty((n, n), uint64), **hashes, **maps)


@step
def _negated(x: Any, negate: Any) -> Any:
    return uint64(0) - x if negate else x


@step
def unsigned(x: Any) -> Any:
    """Return the same uint64 for x and for -x."""
    return min(x, uint64(0) - x)


@kernel
def add_edges(group: Group, members: np.ndarray, graph: np.ndarray) -> None:
    n = len(graph)
    for h in members:
        row = group.rows[uint64(h)]
        for i in range(n):
            if row[i]:
                factor = group.orbit_weights[uint64(h)] * uint64(row[i])
                for j in range(n):
                    graph[i, j] += factor * uint64(row[j])


@step
def _ties(colours: np.ndarray) -> int:
    ties = 0
    for i in range(len(colours)):
        for j in range(i):
            ties += colours[i] == colours[j]
    return ties


@step
def _triangles(graph: np.ndarray, i: int) -> Any:
    """Sum the triangles at a vertex. Unlike an edge, a triangle has a sign that flips keep."""
    total = uint64(0)
    for j in range(len(graph)):
        paths = uint64(0)
        for k in range(len(graph)):
            paths += graph[j, k] * graph[i, k]
        total += paths * graph[i, j]
    return total


@step
def _refine(work: Labelling) -> None:
    """Colour the vertices by their loops, then by their neighbours while that breaks ties."""
    graph, colours = work.graph, work.colours
    n, before = len(graph), len(graph) ** 2
    for i in range(n):
        colours[i] = graph[i, i]
    if _ties(colours) == n * (n - 1) // 2:  # as for rows of 1 and -1, where signs are all there is
        for i in range(n):
            colours[i] = mix(_triangles(graph, i))
    while True:
        ties = _ties(colours)
        if ties == 0 or ties >= before:
            return
        before = ties
        for i in range(n):
            total = colours[i]
            for j in range(n):
                total += mix(unsigned(graph[i, j]) + (colours[j] >> uint64(7)))
            work.refined[i] = total
        for i in range(n):
            colours[i] = work.refined[i]


@step
def _image(symmetry: np.ndarray, point: Any) -> Any:
    """Return where a signed permutation sends a signed vertex."""
    return symmetry[uint64(point) >> uint64(1)] ^ int64(point & 1)


@step
def _best_element(group: Group, k: int, work: Labelling) -> int:
    """Choose what fills position k: the vertex with the greatest links, and then colour."""
    best, best_link, best_colour = group.levels[k], uint64(0), uint64(0)
    for element in range(group.levels[k], group.levels[k + 1]):
        point = _image(work.symmetry, group.transversals[element, k])
        vertex = uint64(point >> 1)
        link, colour = _negated(work.links[vertex], point & 1), work.colours[vertex]
        better = (link > best_link) | ((link == best_link) & (colour > best_colour))
        best = element if better else best
        best_link = link if better else best_link
        best_colour = colour if better else best_colour
    return best


@step
def _descend(group: Group, work: Labelling) -> None:
    """Choose a symmetry, position by position."""
    symmetry, links, n = work.symmetry, work.links, len(work.symmetry)
    for i in range(n):
        symmetry[i], links[i] = 2 * i, 0
    for k in range(len(group.levels) - 1):
        element = _best_element(group, k, work)
        for i in range(k, n):
            work.previous[i] = symmetry[i]
        for i in range(k, n):
            symmetry[i] = _image(work.previous, group.transversals[element, i])
        edges, side = work.graph[symmetry[k] >> 1], _negated(uint64(1), symmetry[k] & 1)
        for j in range(n):
            links[j] = links[j] * ODD + side * edges[j]


@step
def _move(group: Group, work: Labelling, members: np.ndarray) -> None:
    """Replace each hyperplane by its image, which is the one hyperplane with the image's code."""
    size = len(group.lookup)
    for i in range(len(work.symmetry)):
        point = work.symmetry[i]
        work.weights[point >> 1] = _negated(group.code_weights[i], point & 1)
    for position in range(len(members)):
        code, row = uint64(0), group.rows[uint64(members[position])]
        for j in range(len(row)):
            code += work.weights[j] * uint64(row[j])
        code = unsigned(code)
        slot = slot_of(code, size)
        while group.codes[uint64(group.lookup[slot])] != code:
            slot = next_slot(slot, size)
        members[position] = group.lookup[slot]


@kernel
def make_standard(group: Group, work: Labelling, members: np.ndarray) -> None:
    """Replace the members of a flat, whose graph is in the workspace, by their sorted images."""
    if len(group.levels) > 1:
        _refine(work)
        _descend(group, work)
        _move(group, work, members)
    for i in range(1, len(members)):
        h, j = members[i], i
        while j and members[j - 1] > h:
            members[j] = members[j - 1]
            j -= 1
        members[j] = h


@kernel
def fill_lookup(codes: np.ndarray, lookup: np.ndarray) -> None:
    """Enter the hyperplanes in a table of -1s whose length is a power of two."""
    for h in range(len(codes)):
        slot = slot_of(codes[h], len(lookup))
        while lookup[slot] >= 0:
            slot = next_slot(slot, len(lookup))
        lookup[slot] = int32(h)
