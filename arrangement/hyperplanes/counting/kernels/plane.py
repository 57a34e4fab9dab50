"""A flat of dimension 3 as a projective plane, in which the other hyperplanes are lines.

Each line is held as the point (x, y) dual to it, so two lines meet a third in the same point
exactly when they have the same slope from it. The *weight* of a line is the number of its
hyperplanes in the plane's top tier; but a line that has one of a higher tier is *high*, and has
weight 0. Lower tiers play no part.

The first line is put at vertical infinity, so the lines that meet it in one point have the same x.
They share the inverses that their slopes need, so it pays to begin with a line that has few points.
"""

from typing import Any, NamedTuple

import numpy as np

from arrangement.hyperplanes.counting.kernels.modular import (
    Field,
    below,
    reduced,
    times,
    wide_product,
    with_quotient,
)
from arrangement.hyperplanes.counting.kernels.restriction import MEMBER, Traces
from arrangement.jit import int32, int64, step, uint32, uint64

HIGH = 0
PADDING = 16  # spare entries at the end of each array that is indexed by line


class Lines(NamedTuple):
    """Workspace. The first three are the result, with the lines by rising weight."""

    weights: np.ndarray  # uint32
    x: np.ndarray  # uint32
    y: np.ndarray  # uint32
    class_weights: np.ndarray  # uint32, by column of `Traces`
    columns: np.ndarray  # uint32: for each line, its column of `Traces`
    homogeneous: np.ndarray  # uint32 (3, lines): coordinates in which the first line is (0, 0, 1)
    keys: np.ndarray  # uint32: what the lines are being sorted by
    places: np.ndarray  # int32: where the next line of each key goes
    order: np.ndarray  # uint32: the place of each line, once sorted
    copy: np.ndarray  # uint32: of what is being rearranged
    marks: np.ndarray  # uint32 (p + 1,), by residue. Kept zero

    @staticmethod
    def allocate(m: int, p: int) -> "Lines":
        arrays = {name: np.zeros(m + PADDING, uint32) for name in Lines._fields}
        arrays["homogeneous"] = np.empty((3, m), uint32)
        arrays["places"], arrays["marks"] = np.empty(m + 2, int32), np.zeros(p + 1, uint32)
        return Lines(**arrays)


@step
def _sort(keys: np.ndarray, lines: Lines) -> None:
    """Find the place of each item in a stable sort by small keys."""
    places, largest = lines.places, uint32(0)
    for key in keys:
        largest = max(largest, key)
    for k in range(largest + 2):
        places[k] = 0
    for key in keys:
        places[key + uint32(1)] += 1
    for k in range(largest):
        places[k + 1] += places[k]
    for i in range(len(keys)):
        lines.order[i] = places[keys[i]]
        places[keys[i]] += 1


@step
def _rearrange(values: np.ndarray, lines: Lines) -> None:
    for i in range(len(values)):
        lines.copy[i] = values[i]
    for i in range(len(values)):
        values[lines.order[i]] = lines.copy[i]


@step
def list_lines(classes: np.ndarray, level: int, lines: Lines) -> int:
    """List the parallel classes with their weights, given that the first `level` are not high."""
    weights, count = lines.class_weights, 0
    for h in range(len(classes)):
        weights[h] = 0
    for h in range(len(classes)):
        if classes[h] != MEMBER:
            first = uint32(classes[h])
            weights[first] = weights[first] + 1 if h < level else HIGH
    for h in range(len(classes)):
        lines.columns[count], lines.weights[count] = h, weights[h]
        count += classes[h] == h
    return count


@step
def sort_by_weight(count: int, lines: Lines) -> None:
    _sort(lines.weights[:count], lines)
    _rearrange(lines.columns[:count], lines)
    _rearrange(lines.weights[:count], lines)


@step
def _move_first_line(traces: Traces, field: Field, count: int, lines: Lines) -> None:
    """Take coordinates (a, b, c) in which the first line has a = b = 0."""
    first, k = lines.columns[0], 0
    while not traces.vectors[k, first]:
        k += 1
    a, b, c = lines.homogeneous[0], lines.homogeneous[1], lines.homogeneous[2]
    for axis in range(3):
        row, copy = traces.vectors[(k + 1 + axis) % 3], lines.homogeneous[axis]
        for i in range(count):
            copy[i] = row[lines.columns[i]]
    lead, minus_a, minus_b = c[0], field.p - a[0], field.p - b[0]
    for i in range(count):
        a[i] = reduced(wide_product(a[i], lead) + wide_product(c[i], minus_a), field)
        b[i] = reduced(wide_product(b[i], lead) + wide_product(c[i], minus_b), field)


@step
def find_ratios(
    inverses: np.ndarray, field: Field, above: np.ndarray, under: np.ndarray, ratios: np.ndarray
) -> None:
    """Divide entry by entry, with p for a division by zero. Apart, the loops are vectorised."""
    for i in range(len(above)):
        ratios[i] = inverses[under[i]]
    for i in range(len(above)):
        ratio = reduced(wide_product(above[i], ratios[i]), field)
        ratios[i] = ratio if ratios[i] else field.p


@step
def _free_ratio(inverses: np.ndarray, field: Field, count: int, lines: Lines) -> int:
    """Find a residue that b / a is for no line. There is one, since p is above their number."""
    a, b, ratios = lines.homogeneous[0], lines.homogeneous[1], lines.keys
    find_ratios(inverses, field, b[:count], a, ratios)
    for i in range(count):
        lines.marks[ratios[i]] = 1
    free = 0
    while lines.marks[free]:
        free += 1
    for i in range(count):
        lines.marks[ratios[i]] = 0
    return (free << 32) % int64(field.p)  # without the factor that `reduced` brings


@step
def draw_chart(
    traces: Traces, inverses: np.ndarray, field: Field, count: int, lines: Lines
) -> None:
    """Give the lines the coordinates (a, c) / (b - ratio a), which only the first lacks."""
    _move_first_line(traces, field, count, lines)
    a, b, c = lines.homogeneous[0], lines.homogeneous[1], lines.homogeneous[2]
    minus = int64(field.p) - _free_ratio(inverses, field, count, lines)
    for i in range(count):
        b[i] = reduced(uint64(b[i]) + wide_product(minus, a[i]), field)
    find_ratios(inverses, field, a[:count], b, lines.x)
    find_ratios(inverses, field, c[:count], b, lines.y)


@step
def gather_equal_x(count: int, lines: Lines) -> None:
    """Among the later lines of each weight, bring together those with the same x."""
    x, keys, marks = lines.x[1:count], lines.keys[1:count], lines.marks
    groups = earlier_groups = uint32(0)
    for i in range(len(x)):
        if lines.weights[i + 1] != lines.weights[i]:
            earlier_groups = groups
        is_new = marks[x[i]] <= earlier_groups
        groups = uint32(groups + uint32(is_new))
        keys[i] = marks[x[i]] = groups if is_new else marks[x[i]]
    for i in range(len(x)):
        marks[x[i]] = 0
    _sort(keys, lines)
    _rearrange(x, lines)
    _rearrange(lines.y[1:count], lines)


class Slopes(NamedTuple):
    """Workspace, by line, for the slopes from a point (x0, y0)."""

    inverses: np.ndarray  # uint32: 1 / (x - x0), with 0 where x = x0
    heights: np.ndarray  # uint32: y / (x - x0)
    values: np.ndarray  # uint32: the slope itself, or p for vertical


@step
def _padded(start: Any, end: Any) -> Any:
    """Round a range up to whole vectors, which is quicker than to finish it entry by entry."""
    return start + (end - start + uint64(PADDING - 1)) // uint64(PADDING) * uint64(PADDING)


@step
def _invert_runs(
    inverses: np.ndarray, field: Field, lines: Lines, i: Any, end: Any, slopes: Slopes
) -> None:
    shifted = inverses[field.p - lines.x[i] :]
    for j in range(i + uint64(1), end):
        slopes.inverses[j] = shifted[lines.x[j]]


@step
def find_slopes(
    inverses: np.ndarray, field: Field, lines: Lines, i: Any, end: Any, slopes: Slopes
) -> None:
    """Find the slopes from line i to those after it, which name the points where they meet it."""
    _invert_runs(inverses, field, lines, i, end, slopes)
    lift = uint32(field.p - lines.y[i])
    for j in range(i + uint64(1), _padded(i + uint64(1), end)):
        slope = reduced(wide_product(uint32(lines.y[j] + lift), slopes.inverses[j]), field)
        slopes.values[j] = slope if slopes.inverses[j] else field.p


@step
def move_across(
    inverses: np.ndarray, field: Field, lines: Lines, i: Any, end: Any, slopes: Slopes
) -> None:
    """Do the part of `find_slopes` that all the lines with the x of line i share."""
    _invert_runs(inverses, field, lines, i, end, slopes)
    for j in range(i + uint64(1), _padded(i + uint64(1), end)):
        slopes.heights[j] = reduced(wide_product(lines.y[j], slopes.inverses[j]), field)


@step
def move_up(field: Field, lines: Lines, i: Any, end: Any, slopes: Slopes) -> None:
    """Do the rest, which is about a third of the work."""
    p = field.p
    minus_y = with_quotient(reduced(p - lines.y[i], field), p)
    for j in range(i + uint64(1), _padded(i + uint64(1), end)):
        slope = below(uint32(slopes.heights[j] + times(slopes.inverses[j], minus_y, p)), p)
        slopes.values[j] = slope if slopes.inverses[j] else p
