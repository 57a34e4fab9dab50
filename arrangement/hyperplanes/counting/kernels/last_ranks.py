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
    Lines,
    Slopes,
    draw_chart,
    find_slopes,
    gather_equal_x,
    list_lines,
    move_across,
    sort_by_weight,
)
from arrangement.hyperplanes.counting.kernels.restriction import (
    Matroid,
    Traces,
    count_from,
    parallel_classes,
)
from arrangement.jit import int64, kernel, step, uint8, uint32, uint64

# The rows of a census: the covers, the flats two ranks down, and the pairs of one in the other.
COVERS, POINTS, INCIDENCES = range(3)
_MANY_LINES = 200  # from so many on, it pays to gather those with the same x
_BINS = 8  # for each tally, so that one increment need not wait for the one before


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
    histogram: np.ndarray  # uint32: the points by 2K, plus 1 if several lines made it. Kept zero
    rows: np.ndarray  # int64 (3, k): the census itself. Kept zero

    @staticmethod
    def allocate(m: int, p: int, tier: int) -> "Census":
        return Census(
            slopes=Slopes(*(np.empty(m, uint32) for _ in Slopes._fields)),
            tallies=np.zeros(p + 1, uint32),
            seen=np.zeros(p + 1, uint8),
            stamp=np.zeros(1, uint8),
            histogram=np.zeros(_BINS * (4 * tier + 4), uint32),
            rows=np.zeros((3, 3 * tier + 3), int64),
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
def _tally(start: Any, level: Any, end: Any, weights: np.ndarray, census: Census) -> int:
    """Weigh the points on the lines from `level` on, but for those on the high lines before.

    They go into the histogram. Returns a bound on their weights.
    """
    tallies, slopes, bound = census.tallies, census.slopes.values, uint32(0)
    for j in range(level, end):
        tallies[slopes[j]] += weights[j]
    stamp = int64(census.stamp[0]) if start < level else -1
    for j in range(level, end):
        slope = slopes[j]
        tally = uint32(tallies[slope] * uint32(census.seen[slope] != stamp))
        tallies[slope] = 0
        kind = uint64(2) * tally + uint64(tally != weights[j])
        census.histogram[uint64(_BINS) * kind + j % uint64(_BINS)] += 1
        bound = uint32(bound | tally)
    return int64(bound)


@step
def _record(k: int, heaviest: int, census: Census) -> int:
    """Move the histogram of the points on lines of weight k into the census. Bounds its columns."""
    histogram = census.histogram
    points, incidences = census.rows[POINTS], census.rows[INCIDENCES]
    total, is_level = 0, k != HIGH
    for later in range(uint64(1), uint64(heaviest + 1)):
        on_one = on_several = 0
        for i in range(uint64(_BINS)):
            on_one += histogram[uint64(2 * _BINS) * later + i]
            on_several += histogram[uint64(2 * _BINS) * later + uint64(_BINS) + i]
        count = on_one + on_several
        total += count
        points[later] += count
        points[uint64(k) + later] -= is_level * count
        incidences[later] += is_level * on_one
    points[k] += is_level * total
    incidences[k] += is_level * total
    for i in range(2 * _BINS * (heaviest + 1)):
        histogram[i] = 0
    return k + heaviest + 1


@kernel
def _census_of_plane(
    matroid: Matroid, count: int, part: Part, traces: Traces, lines: Lines, census: Census
) -> int:
    """Take the census along some of the lines of a plane. Returns a bound on its columns."""
    field, end, slopes = field_of(matroid.primes[0]), uint64(count), census.slopes
    sort_by_weight(count, lines)
    high = uint64(count - count_from(lines.weights[:count], HIGH + 1))
    is_shared = part.run > 1 and count >= _MANY_LINES
    if is_shared and high:  # the last high line is of the highest tier, and so has few points
        best = high - uint64(1)
        lines.columns[0], lines.columns[best] = lines.columns[best], lines.columns[0]
    draw_chart(traces, matroid.inverses, field, count, lines)
    if is_shared:
        gather_equal_x(count, lines)
    k, x0, bound, columns = HIGH, -1, 0, 0
    for start in range(part.number * part.run, count, part.total * part.run):
        for i in range(uint64(start), uint64(min(start + part.run, count))):
            if lines.weights[i] != k:
                columns = max(columns, _record(k, bound, census))
                k, bound = int64(lines.weights[i]), 0
            census.rows[COVERS, k] += 1
            if i == 0:
                for j in range(count):
                    slopes.values[j] = lines.x[j]
            else:
                if lines.x[i] != x0:
                    x0 = int64(lines.x[i])
                    move_across(matroid.inverses, field, lines, i, end, slopes)
                find_slopes(field, lines, i, end, slopes)
            later = i + uint64(1)
            if later < high:
                census.rows[POINTS, HIGH] += _count_distinct(later, high, census)
            if high < end:
                bound = max(bound, _tally(later, max(later, high), end, lines.weights, census))
    return max(columns, _record(k, bound, census))


@step
def _census_of_line(count: int, lines: Lines, census: Census) -> int:
    """Take the census of the points on a flat of dimension 2. Returns a bound on its columns."""
    heaviest = 0
    for k in lines.weights[:count]:
        census.rows[COVERS, k] += 1
        heaviest = max(heaviest, int64(k))
    return heaviest + 1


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
        start, end = matroid.tier_start[members[-1]], matroid.tier_end[members[-1]]
        if not parallel_classes(matroid, members, d, int64(start), traces):
            return False
        count = list_lines(traces.classes[: len(traces.classes) - start], end - start, lines)
        if d == 3 and count:
            columns = _census_of_plane(matroid, count, part, traces, lines, census)
        else:
            columns = _census_of_line(count, lines, census)
        size = top_count(matroid.tier_start, members)
        for base in range(masses.shape[1]):
            s = size - bases.sizes[base]
            if s >= 0:
                mass, total = masses[flat, base], totals[bases.ranks[base]]
                _share_out(moduli, census.rows[:, :columns], s, mass, total)
        for row in range(3):
            for k in range(columns):
                census.rows[row, k] = 0
    return True
