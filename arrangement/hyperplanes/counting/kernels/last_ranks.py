"""Counting the last ranks below a flat without storing them.

If s of a plane's hyperplanes are in its top tier, a line of weight k gets the share
g(k) = k / (s + k) of its mass, and a high line gets all of it. A point gets the sum of g over its
lines, less g of their total weight.

Each pair of lines is met once. Line i adds g(k) + g(K) - g(k + K) for each point on it where the
later lines weigh K, and these sums telescope. The inner loops only count: they make a *census*
of the coefficients of g(1), g(2), ..., with that of the whole mass in column 0.
"""

from typing import Any, NamedTuple

import numpy as np

from arrangement.hyperplanes.counting.kernels.flats import Flats
from arrangement.hyperplanes.counting.kernels.masses import Bases, Moduli, top_count
from arrangement.hyperplanes.counting.kernels.modular import field_of
from arrangement.hyperplanes.counting.kernels.plane import (
    HIGH,
    PADDING,
    Lines,
    Slopes,
    draw_chart,
    find_ratios,
    find_slopes,
    gather_equal_x,
    list_lines,
    move_across,
    move_up,
    sort_by_weight,
)
from arrangement.hyperplanes.counting.kernels.restriction import (
    MEMBER,
    Matroid,
    Traces,
    count_from,
    find_traces,
    parallel_classes,
)
from arrangement.jit import int64, kernel, step, uint8, uint32, uint64

# The rows of a census: the covers, the flats two ranks down, and the pairs of one in the other.
COVERS, POINTS, INCIDENCES = range(3)
_MANY_LINES = 200  # from so many on, it pays to gather those with the same x
_BINS = 4  # for each tally, so that one increment need not wait for the one before


class Part(NamedTuple):
    """Some of the lines of a plane. They are dealt out to `total` parts, `run` at a time."""

    number: int
    total: int
    run: int


class Census(NamedTuple):
    """Workspace."""

    slopes: Slopes
    tallies: np.ndarray  # uint32, by slope: the weight K of the later lines there. Kept zero
    seen: np.ndarray  # uint8, by slope: equal to the stamp if a high line passes there
    stamp: np.ndarray  # uint8 (1,)
    histogram: np.ndarray  # uint32: the points with each weight. Kept zero
    rows: np.ndarray  # int64 (3, k): the census itself. Kept zero

    @staticmethod
    def allocate(m: int, p: int, tier: int) -> "Census":
        return Census(
            slopes=Slopes(*(np.zeros(m + PADDING, uint32) for _ in Slopes._fields)),
            tallies=np.zeros(max(m, p) + 1, uint32),
            seen=np.zeros(max(m, p) + 1, uint8),
            stamp=np.zeros(1, uint8),
            histogram=np.zeros(_BINS * (tier + 1), uint32),
            rows=np.zeros((3, tier + 1), int64),
        )


@step
def _count_distinct(start: Any, end: Any, census: Census) -> int:
    """Count the points in which some high lines meet the current one."""
    seen, slopes = census.seen, census.slopes.values
    if census.stamp[0] == 255:
        census.stamp[0] = 0
        for slope in range(len(seen)):
            seen[slope] = 0
    census.stamp[0] += 1
    stamp, points = census.stamp[0], 0
    for j in range(start, end):
        slope = slopes[j]
        points += seen[slope] != stamp
        seen[slope] = stamp
    return points


@step
def _read_off(slopes: np.ndarray, skips_seen: bool, census: Census) -> None:
    """Move the tallies into the histogram. A point that comes again then has weight 0."""
    tallies, stamp = census.tallies, census.stamp[0]
    for j in range(len(slopes)):
        slope = slopes[j]
        tally = tallies[slope]
        if skips_seen:
            tally = uint32(tally * uint32(census.seen[slope] != stamp))
        tallies[slope] = 0
        census.histogram[uint64(_BINS) * tally + uint64(j) % uint64(_BINS)] += 1


@step
def _tally(slopes: np.ndarray, weights: np.ndarray, census: Census) -> None:
    """Weigh the points in which some lines that are not high meet the current one."""
    for j in range(len(slopes)):
        census.tallies[slopes[j]] += weights[j]


@step
def _count_last_incidences(slopes: np.ndarray, weights: np.ndarray, census: Census) -> None:
    """The last line through a point is counted from the one before, where it alone comes later."""
    j = 0
    while j < len(slopes):
        k, alone = weights[j], 0
        while j < len(slopes) and weights[j] == k:
            alone += census.tallies[slopes[j]] == k
            j += 1
        census.rows[INCIDENCES, k] += alone


@step
def _record(row: int, k: int, pairs: int, census: Census) -> int:
    """Move the histogram of so many pairs, on lines of weight k, into the census.

    Returns a bound on the columns that it touches.
    """
    histogram, rows = census.histogram, census.rows
    later = points = 0
    while pairs:
        count = 0
        for i in range(_BINS * later, _BINS * (later + 1)):
            count += histogram[uint64(i)]
            histogram[uint64(i)] = 0
        if later:
            points += count
            rows[row, later] += count
            if k != HIGH:
                rows[row, k + later] -= count
        pairs, later = pairs - count, later + 1
    if k != HIGH:
        rows[row, k] += points
        rows[INCIDENCES, k] += points
    return k + max(later, 1)


@step
def _is_shared(part: Part, count: int) -> bool:
    """Tell whether the lines of a plane are gathered by x, to share the work on their slopes."""
    return part.run > 1 and count >= _MANY_LINES


@step
def _arrange_lines(matroid: Matroid, count: int, part: Part, traces: Traces, lines: Lines) -> int:
    """Sort the lines of a plane and give them coordinates. Counts the high ones."""
    sort_by_weight(count, lines)
    high = count - count_from(lines.weights[:count], HIGH + 1)
    is_shared = _is_shared(part, count)
    if is_shared and high:  # the last high line is of the highest tier, and so has few points
        lines.columns[0], lines.columns[high - 1] = lines.columns[high - 1], lines.columns[0]
    draw_chart(traces, matroid.inverses, field_of(matroid.primes[0]), count, lines)
    if is_shared:
        gather_equal_x(count, lines)
    return high


@kernel
def _census_of_plane(
    matroid: Matroid,
    count: int,
    part: Part,
    faces: bool,
    traces: Traces,
    lines: Lines,
    census: Census,
) -> int:
    """Take the census along some of the lines of a plane. Returns a bound on its columns."""
    field, end, slopes = field_of(matroid.primes[0]), uint64(count), census.slopes
    high = uint64(_arrange_lines(matroid, count, part, traces, lines))
    k, x0, pairs, columns = HIGH, -1, 0, 0
    for start in range(part.number * part.run, count, part.total * part.run):
        for i in range(uint64(start), uint64(min(start + part.run, count))):
            if lines.weights[i] != k:
                columns = max(columns, _record(POINTS, k, pairs, census))
                k, pairs = int64(lines.weights[i]), 0
            census.rows[COVERS, k] += 1
            if i == 0:
                for j in range(count):
                    slopes.values[j] = lines.x[j]
            elif _is_shared(part, count):
                if lines.x[i] != x0:
                    x0 = int64(lines.x[i])
                    move_across(matroid.inverses, field, lines, i, end, slopes)
                move_up(field, lines, i, end, slopes)
            else:
                find_slopes(matroid.inverses, field, lines, i, end, slopes)
            later = i + uint64(1)
            level, weights = (
                slopes.values[max(later, high) : end],
                lines.weights[max(later, high) :],
            )
            _tally(level, weights, census)
            if faces:
                _count_last_incidences(level, weights, census)
            if later < high:
                census.rows[POINTS, HIGH] += _count_distinct(later, high, census)
                _read_off(level, True, census)
            else:
                _read_off(level, False, census)
            pairs += len(level)
    return max(columns, _record(POINTS, k, pairs, census))


@kernel
def _census_of_line(
    matroid: Matroid, members: np.ndarray, traces: Traces, lines: Lines, census: Census
) -> int:
    """Take the census of the points on a flat of dimension 2. Returns -1 if the primes run out."""
    start, end = int64(matroid.tier_start[members[-1]]), int64(matroid.tier_end[members[-1]])
    count, points, weights = len(matroid.tier_start) - start, census.slopes.values, lines.weights
    if len(matroid.inverses):  # a slope names each point, which is quicker than hashing
        field, x, y = field_of(matroid.primes[0]), traces.vectors[0], traces.vectors[1]
        find_traces(matroid.residues[0], field, members, 2, start, traces)
        find_ratios(matroid.inverses, field, y[:count], x, points)
    elif parallel_classes(matroid, members, 2, start, traces):
        for h in range(count):
            points[h] = traces.classes[h] - MEMBER
    else:
        return -1
    for h in range(end - start):
        weights[h] = 1
    for h in members:
        if h >= start:
            weights[h - start] = 0
    _tally(points[: end - start], weights, census)
    census.rows[COVERS, HIGH] += _count_distinct(uint64(end - start), uint64(count), census)
    _read_off(points[: end - start], True, census)
    return _record(COVERS, HIGH, end - start, census)


@step
def _census(
    matroid: Matroid,
    members: np.ndarray,
    d: int,
    part: Part,
    faces: bool,
    traces: Traces,
    lines: Lines,
    census: Census,
) -> int:
    if d == 2:
        return _census_of_line(matroid, members, traces, lines, census)
    start, end = int64(matroid.tier_start[members[-1]]), int64(matroid.tier_end[members[-1]])
    if not parallel_classes(matroid, members, d, start, traces):
        return -1
    count = list_lines(traces.classes[: len(traces.classes) - start], end - start, lines)
    return _census_of_plane(matroid, count, part, faces, traces, lines, census) if count else 0


@step
def _share_out(
    moduli: Moduli, census: np.ndarray, s: int, mass: np.ndarray, totals: np.ndarray
) -> None:
    """Add mass times the sum of census[k] g(k), where g(k) = 1 - s / (s + k).

    A task meets so few pairs that the entries of a row sum in size to less than 2^32.
    """
    for i in range(len(moduli.primes)):
        if mass[i]:
            p, inverses = moduli.primes[i], moduli.inverses[i, s:]
            for row in range(len(totals)):
                whole, lost = census[row, HIGH], 0
                for k in range(1, min(census.shape[1], len(inverses))):
                    whole += census[row, k]
                    lost += census[row, k] * int64(inverses[k])
                share = (whole - lost % p * s) % p
                totals[row, i] = (totals[row, i] + share * int64(mass[i])) % p


@kernel
def finish(
    matroid: Matroid,
    moduli: Moduli,
    bases: Bases,
    flats: Flats,
    masses: np.ndarray,
    d: int,
    part: Part,
    traces: Traces,
    lines: Lines,
    census: Census,
    totals: np.ndarray,
) -> bool:
    """Add the mass below flats of dimension d, 2 or 3, to `totals` (rank of base, row, prime).

    Returns False if the primes run out.
    """
    for flat in range(len(masses)):
        members = flats.members[flats.offsets[flat] : flats.offsets[flat + 1]]
        columns = _census(
            matroid, members, d, part, totals.shape[1] > INCIDENCES, traces, lines, census
        )
        if columns < 0:
            return False
        size = top_count(matroid.tier_start, members)
        for base in range(masses.shape[1]):
            s = size - bases.sizes[base]
            if s >= 0 and columns:
                mass, total = masses[flat, base], totals[bases.ranks[base]]
                _share_out(moduli, census.rows[:, :columns], s, mass, total)
        for row in range(3):
            for k in range(columns):
                census.rows[row, k] = 0
    return True
