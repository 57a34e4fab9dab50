"""Depth-first splitting of pointed cones by hyperplanes.

Each cell on the stack keeps its extreme rays and a list of the hyperplanes that may cross it. The
first few of that list are its *window*: each ray carries its signs on them as bits, so that most
splits learn which hyperplanes cross the two halves without a single dot product.

No entry of an int64 ray exceeds `limit`, which the caller chooses so that nothing overflows: the
dot products, and unless the kernel is `wide` their products with entries. A ray past the limit
stops the kernel. With no limit, the same code runs uncompiled on Python integers.
"""

from typing import Any, NamedTuple

import numpy as np
from numba.extending import intrinsic, overload

from arrangement.hyperplanes.listing.wide_integers import widen
from arrangement.jit import kernel, step
from arrangement.polyhedra.double_description import adjacent, bit_count, cross

_EFFORT = 2**25  # pairs of rays between two pauses: some hundredths of a second
BITS = 62  # of a word, leaving it positive

# Why the kernel stopped. In the last three cases the top cell is untouched.
PAUSED, NEEDS_ROOM, NEEDS_WORDS, NEEDS_DIGITS = range(4)

# The columns of a cell: its rows of `rays`, its dimension, its slice of `lists`, how many of
# those are in its window, and which of these still cross it.
RAYS_FROM, RAYS_TO, DIMENSION, LIST_FROM, LIST_TO, WINDOW, LIVE = range(7)


class Stack(NamedTuple):
    cells: np.ndarray  # (cells, 7)
    rays: np.ndarray  # (rays, d + words): coordinates, then the tight inequalities as bits
    signs: np.ndarray  # (rays, 2): the window's hyperplanes that are positive, and negative
    lists: np.ndarray  # indices of hyperplanes


class Scratch(NamedTuple):
    """A copy of the cell being split, followed by the new rays on the cutting hyperplane."""

    rays: np.ndarray
    signs: np.ndarray
    values: np.ndarray  # of the cutting hyperplane on each ray


class Leaves(NamedTuple):
    points: np.ndarray  # (cells, d): the sum of the rays
    dimensions: np.ndarray
    ends: np.ndarray  # where each cell's rows of `rays` end
    rays: np.ndarray  # (rays, d), or no rows if they are not wanted


@intrinsic
def _ctpop(context: Any, word: Any) -> Any:
    return word(word), lambda context, builder, signature, args: builder.ctpop(args[0])


overload(bit_count, inline="always")(lambda word: lambda word: _ctpop(word))
step(adjacent)
step(cross)


@step
def _dot(normals: np.ndarray, h: int, rays: np.ndarray, i: int) -> int:
    value = 0
    for c in range(normals.shape[1]):
        value += normals[h, c] * rays[i, c]
    return value


@step
def _lowest(word: int) -> int:
    return bit_count((word & -word) - 1)


@step
def _open_window(normals: np.ndarray, stack: Stack, top: int) -> None:
    """Drop the spent window, keep the hyperplanes that cross the cell, and record new signs."""
    cell, lists, rays, signs = stack.cells[top], stack.lists, stack.rays, stack.signs
    start = end = cell[LIST_TO]
    for position in range(cell[LIST_FROM] + cell[WINDOW], start):
        positive = negative = False
        for i in range(cell[RAYS_FROM], cell[RAYS_TO]):
            value = _dot(normals, lists[position], rays, i)
            positive |= value > 0
            negative |= value < 0
        lists[end] = lists[position]
        end += positive & negative
    # A long list is filtered again soon, while that still halves it.
    window = end - start if end - start <= BITS else 2
    for i in range(cell[RAYS_FROM], cell[RAYS_TO]):
        signs[i, 0] = signs[i, 1] = 0
        _record_signs(normals, lists, start, (1 << window) - 1, rays, signs, i)
    cell[LIST_FROM], cell[LIST_TO] = start, end
    cell[WINDOW], cell[LIVE] = window, (1 << window) - 1


@step
def _record_signs(
    normals: np.ndarray,
    lists: np.ndarray,
    start: int,
    unknown: int,
    rays: np.ndarray,
    signs: np.ndarray,
    i: int,
) -> None:
    while unknown:
        bit = unknown & -unknown
        value = _dot(normals, lists[start + _lowest(unknown)], rays, i)
        signs[i, 0] |= bit * (value > 0)
        signs[i, 1] |= bit * (value < 0)
        unknown ^= bit


@step
def _cross_edges(
    normals: np.ndarray, stack: Stack, top: int, scratch: Scratch, limit: int, wide: bool
) -> tuple[int, int]:
    """Fill the scratch for the cell's first live hyperplane. Returns a status and its rows."""
    cell, d = stack.cells[top], normals.shape[1]
    rays, signs, values = scratch
    count, live = cell[RAYS_TO] - cell[RAYS_FROM], cell[LIVE]
    h = stack.lists[cell[LIST_FROM] + _lowest(live)]
    if count > len(rays):
        return NEEDS_ROOM, 0
    for i in range(count):
        _copy(stack.rays, stack.signs, cell[RAYS_FROM] + i, rays, signs, i)
        values[i] = _dot(normals, h, rays, i)
    end = count
    for i in range(count):
        if values[i] <= 0:
            continue
        for j in range(count):
            if values[j] >= 0 or not adjacent(rays, count, i, j, d, cell[DIMENSION]):
                continue
            if end == len(rays):
                return NEEDS_ROOM, 0
            if wide:
                cross(rays[i], widen(values[i]), rays[j], widen(values[j]), d, rays[end])
            else:
                cross(rays[i], values[i], rays[j], values[j], d, rays[end])
            for c in range(d):
                if limit and abs(rays[end, c]) > limit:
                    return NEEDS_DIGITS, 0
            # Along an edge a sign is in doubt only if the two ends disagree.
            positive, negative = signs[i, 0] | signs[j, 0], signs[i, 1] | signs[j, 1]
            signs[end, 0], signs[end, 1] = positive & ~negative, negative & ~positive
            unknown = positive & negative & live & (live - 1)
            _record_signs(normals, stack.lists, cell[LIST_FROM], unknown, rays, signs, end)
            values[end] = 0
            end += 1
    for word in range(d, rays.shape[1]):
        free = (1 << BITS) - 1
        for i in range(count):
            free &= ~rays[i, word]
        if free:
            for i in range(end):
                rays[i, word] |= (free & -free) * (values[i] == 0)
            return PAUSED, end
    return NEEDS_WORDS, 0


@step
def _copy(
    rays: np.ndarray, signs: np.ndarray, i: int, to_rays: np.ndarray, to_signs: np.ndarray, j: int
) -> None:
    for c in range(rays.shape[1]):
        to_rays[j, c] = rays[i, c]
    to_signs[j, 0], to_signs[j, 1] = signs[i, 0], signs[i, 1]


@step
def _push_parts(stack: Stack, top: int, scratch: Scratch, count: int, faces: bool) -> int:
    """Replace the top cell by its negative part, its section if wanted, and its positive part."""
    cells = stack.cells
    end, dimension, live = cells[top, RAYS_FROM], cells[top, DIMENSION], cells[top, LIVE]
    list_from, list_to, window = cells[top, LIST_FROM], cells[top, LIST_TO], cells[top, WINDOW]
    for side in range(-1, 2, 1 if faces else 2):
        cell = cells[top]
        cell[RAYS_FROM] = end
        positive = negative = 0
        for i in range(count):
            value = scratch.values[i]
            if value == 0 or value * side > 0:
                _copy(scratch.rays, scratch.signs, i, stack.rays, stack.signs, end)
                positive |= scratch.signs[i, 0]
                negative |= scratch.signs[i, 1]
                end += 1
        cell[RAYS_TO], cell[DIMENSION] = end, dimension - (side == 0)
        cell[LIST_FROM], cell[LIST_TO], cell[WINDOW] = list_from, list_to, window
        cell[LIVE] = live & positive & negative
        top += 1
    return top - 1


@step
def _emit(stack: Stack, top: int, leaves: Leaves, found: int) -> bool:
    """Write out a cell that nothing crosses, unless its rays do not fit."""
    first, last = stack.cells[top, RAYS_FROM], stack.cells[top, RAYS_TO]
    d = leaves.points.shape[1]
    if len(leaves.rays):
        end = leaves.ends[found - 1] if found else 0
        if end + last - first > len(leaves.rays):
            return False
        for i in range(first, last):
            for c in range(d):
                leaves.rays[end + i - first, c] = stack.rays[i, c]
        leaves.ends[found] = end + last - first
    for c in range(d):
        total = 0
        for i in range(first, last):
            total += stack.rays[i, c]
        leaves.points[found, c] = total
    leaves.dimensions[found] = stack.cells[top, DIMENSION]
    return True


@kernel
def split(
    normals: np.ndarray,
    stack: Stack,
    size: int,
    scratch: Scratch,
    leaves: Leaves,
    faces: bool,
    limit: int,
    wide: bool,
) -> tuple[int, int, int]:
    """Split the `size` cells on the stack until none is left, `leaves` is full, or time is up.

    Returns why it stopped, the number of cells left, and the number of leaves.
    """
    top, found, effort = size - 1, 0, 0
    while top >= 0 and found < len(leaves.points) and effort < _EFFORT:
        cell = stack.cells[top]
        if cell[LIVE]:
            effort += (cell[RAYS_TO] - cell[RAYS_FROM]) ** 2
            status, count = _cross_edges(normals, stack, top, scratch, limit, wide)
            if status != PAUSED:
                return status, top + 1, found
            if top + 3 > len(stack.cells) or cell[RAYS_FROM] + 3 * count > len(stack.rays):
                return NEEDS_ROOM, top + 1, found
            top = _push_parts(stack, top, scratch, count, faces)
        elif cell[LIST_FROM] + cell[WINDOW] < cell[LIST_TO]:
            if 2 * cell[LIST_TO] - cell[LIST_FROM] > len(stack.lists):
                return NEEDS_ROOM, top + 1, found
            _open_window(normals, stack, top)
        elif _emit(stack, top, leaves, found):
            top, found = top - 1, found + 1
        else:
            return (PAUSED if found else NEEDS_ROOM), top + 1, found
    return PAUSED, top + 1, found
