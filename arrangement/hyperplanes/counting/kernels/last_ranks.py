"""Kernels that count the last ranks below a flat without storing them.

A flat of dimension 3 is a projective plane, in which the other hyperplanes are lines. If s of its
own hyperplanes have top priority, a line made by k more of that priority gets the share
g(k) = k / (s + k) of its mass, and a line with a higher priority is *sure*: it gets all of it.
Lower priorities play no part. A point gets the sum of g over its lines, less g of their total.

Each pair of lines is met once. Line i adds g(k) + g(K) - g(k + K) for each point on it where the
later lines total K, and these sums telescope. The inner loops only count: they make a *census*
of the coefficients of g(1), g(2), ..., with the sure ones at 0.
"""

from typing import NamedTuple

import numpy as np

from arrangement.hyperplanes.counting.kernels.flats import Flats
from arrangement.hyperplanes.counting.kernels.masses import Moduli, Sources, top_count
from arrangement.hyperplanes.counting.kernels.restriction import (
    MEMBER,
    Matroid,
    Restriction,
    divide_by_leads,
    group,
    parallel_classes,
    reduce,
    restrict,
    span,
)
from arrangement.jit import int32, int64, kernel, step, uint8, uint32, uint64

# The rows of a census: the covers, the flats two ranks down, and the pairs of one in the other.
COVERS, POINTS, INCIDENCES = range(3)
SURE = 0


class Plane(NamedTuple):
    """Workspace. Lines are held as the points (x, y) dual to them, the sure ones first."""

    x: np.ndarray  # uint32 (hyperplanes,)
    y: np.ndarray
    weights: np.ndarray  # uint32: twice the k of each line
    slopes: np.ndarray  # int32: names the point where each line meets the current one
    tally: np.ndarray  # uint32, by slope: 2K, plus 1 if several lines made it. Kept zero
    seen: np.ndarray  # uint8, by slope: equal to the stamp if a sure line passes there
    stamp: np.ndarray  # uint8 (1,)
    histogram: np.ndarray  # int64, four bins for each tally, to keep increments apart. Kept zero
    census: np.ndarray  # int64 (3, k). Kept zero

    @staticmethod
    def allocate(m: int, p: int, largest: int) -> "Plane":
        slopes = max(m, p) + 2
        return Plane(
            np.empty(m, uint32),
            np.empty(m, uint32),
            np.empty(m, uint32),
            np.empty(m, int32),
            np.zeros(slopes, uint32),
            np.zeros(slopes, uint8),
            np.zeros(1, uint8),
            np.zeros(16 * largest + 16, int64),
            np.zeros((3, 4 * largest + 4), int64),
        )


@step
def _slopes(
    matroid: Matroid, x: np.ndarray, y: np.ndarray, x0: int, y0: int, slopes: np.ndarray
) -> None:
    """Name the direction from (x0, y0) to each (x, y) by a number from 0 to p."""
    p = int32(matroid.primes[0])
    across, up = matroid.logarithms[p - x0 :], matroid.logarithms[p - y0 :]
    for j in range(len(x)):
        slopes[j] = across[x[j]] - up[y[j]]
    for j in range(len(x)):
        slope = int32(slopes[j] + ((slopes[j] >> int32(31)) & int32(p - 1)))
        slopes[j] = min(max(int32(slope + 1), int32(0)), p)


@step
def _tally(
    plane: Plane, sure: np.ndarray, unsure: np.ndarray, weights: np.ndarray
) -> tuple[int, int]:
    """Gather slopes into points. Returns the number of sure points, and a bound on the tallies."""
    seen, tally, histogram = plane.seen, plane.tally, plane.histogram
    if plane.stamp[0] == 255:
        plane.stamp[0] = 0
        for slope in range(len(seen)):
            seen[slope] = 0
    plane.stamp[0] += 1
    stamp, points, bound = plane.stamp[0], 0, uint32(0)
    for j in range(len(sure)):
        points += seen[uint32(sure[j])] != stamp
        seen[uint32(sure[j])] = stamp
    for j in range(len(unsure)):
        before = tally[uint32(unsure[j])]
        tally[uint32(unsure[j])] = (before + weights[j]) | uint32(before != 0)
    for j in range(len(unsure)):
        at = uint32(unsure[j])
        total = uint32(tally[at] * uint32(seen[at] != stamp))
        tally[at] = 0
        histogram[uint64(4) * total + uint64(j & 3)] += 1
        bound = uint32(bound | total)
    return points, int64(bound)


@step
def _flush(plane: Plane, row: int, k: int, bound: int) -> None:
    """Move the histogram of the points on lines of weight k into the census."""
    census, histogram = plane.census, plane.histogram
    for total in range(bound + 1):
        points = 0
        for bin in range(4 * total, 4 * total + 4):
            points += histogram[bin]
            histogram[bin] = 0
        later = total >> 1
        if later:
            census[row, later] += points
            if k != SURE:
                census[row, k] += points
                census[row, k + later] -= points
                census[INCIDENCES, k] += points
                census[INCIDENCES, later] += points * (1 - (total & 1))


@step
def _chart(matroid: Matroid, count: int, work: Restriction) -> None:
    """Choose leads z + a x + a^2 y that vanish on no line. Each rules out two of p > 2m values."""
    p, a = matroid.primes[0], 0
    x, y, z = work.vectors[0], work.vectors[1], work.vectors[2]
    while True:
        a = (a + p * 382 // 1000 + 1) % p
        first, second = uint64(uint32(a)), uint64(uint32(a * a % p))
        for h in range(count):
            work.sums[h] = uint64(z[h]) + first * uint64(x[h]) + second * uint64(y[h])
        reduce(work.sums, count, p, work.leads)
        lost = 0
        for h in range(count):
            lost += (work.leads[h] == 0) & ((x[h] | y[h] | z[h]) != 0)
        if not lost:
            return


@step
def _lines(
    matroid: Matroid, members: np.ndarray, work: Restriction, plane: Plane
) -> tuple[int, int]:
    """List a plane's lines, sure first and then by weight. Counts all, and the sure ones."""
    start = matroid.floor[members[-1]]
    count, equal = len(matroid.floor) - start, matroid.ceiling[members[-1]] - start
    span(matroid, 0, members, 3, work.basis)
    restrict(matroid, 0, start, 3, work)
    _chart(matroid, count, work)
    divide_by_leads(matroid, 0, count, 2, work)
    labels, weights, places = work.labels, work.earlier, work.slots
    for h in range(count):
        weights[h] = 0
    lines = group(count, 2, work)
    heaviest = 0
    for h in range(count):
        if labels[h] != MEMBER:
            weights[labels[h]] = weights[labels[h]] + 1 if h < equal else SURE
            heaviest = max(heaviest, weights[labels[h]])
    for k in range(heaviest + 2):
        places[k] = 0
    for h in range(count):
        places[weights[h] + 1] += labels[h] == h
    sure = places[1]
    for k in range(heaviest):
        places[k + 1] += places[k]
    for h in range(count):
        if labels[h] == h:
            i = places[weights[h]]
            places[weights[h]] += 1
            plane.x[i], plane.y[i] = work.vectors[0, h], work.vectors[1, h]
            plane.weights[i] = 2 * weights[h]
    return lines, sure


@kernel
def _census_of_plane(
    matroid: Matroid, members: np.ndarray, part: int, parts: int, work: Restriction, plane: Plane
) -> int:
    """Take the census along every `parts`-th line of a plane. Returns a bound on its columns."""
    lines, sure = _lines(matroid, members, work, plane)
    x, y, weights, slopes = plane.x, plane.y, plane.weights, plane.slopes
    bound = columns = 0
    for i in range(part, lines, parts):
        k, later, unsure = int64(weights[i] >> 1), i + 1, max(i + 1, sure)
        _slopes(matroid, x[later:lines], y[later:lines], int64(x[i]), int64(y[i]), slopes[later:])
        points, tallies = _tally(
            plane, slopes[later:unsure], slopes[unsure:lines], weights[unsure:]
        )
        plane.census[COVERS, k] += 1
        plane.census[POINTS, SURE] += points
        bound |= tallies
        if i + parts >= lines or weights[i + parts] != weights[i]:
            _flush(plane, POINTS, k, bound)
            columns, bound = max(columns, k + (bound >> 1) + 1), 0
    return columns


@kernel
def _census_of_line(matroid: Matroid, members: np.ndarray, work: Restriction, plane: Plane) -> int:
    """Take the census of the points on a flat of dimension 2. Returns -1 if the primes run out."""
    start = matroid.floor[members[-1]]
    count, equal = len(matroid.floor) - start, matroid.ceiling[members[-1]] - start
    slopes, weights = plane.slopes, plane.weights
    if len(matroid.logarithms):
        span(matroid, 0, members, 2, work.basis)
        restrict(matroid, 0, start, 2, work)
        _slopes(matroid, work.vectors[0, :count], work.vectors[1, :count], 0, 0, slopes)
    elif parallel_classes(matroid, members, 2, start, work):
        for h in range(count):
            slopes[h] = work.labels[h] - MEMBER
    else:
        return -1
    for h in range(equal):
        weights[h] = 2
    for h in members:
        if h >= start:
            weights[h - start] = 0
    points, bound = _tally(plane, slopes[equal:count], slopes[:equal], weights)
    plane.census[COVERS, SURE] += points
    _flush(plane, COVERS, SURE, bound)
    return (bound >> 1) + 1


@step
def _share_out(
    moduli: Moduli, census: np.ndarray, columns: int, s: int, mass: np.ndarray, totals: np.ndarray
) -> None:
    """Add mass times the sum of census[k] g(k), where g(k) = 1 - s / (s + k).

    A task meets so few pairs that the entries of a row sum in size to less than 2^32.
    """
    for i in range(len(moduli.primes)):
        if mass[i]:
            p, inverses = moduli.primes[i], moduli.inverses[i, s:]
            for row in range(len(totals)):
                whole, lost = census[row, SURE], 0
                for k in range(1, min(columns, len(inverses))):
                    whole += census[row, k]
                    lost += census[row, k] * int64(inverses[k])
                share = (whole - lost % p * s) % p
                totals[row, i] = (totals[row, i] + share * int64(mass[i])) % p


@kernel
def finish(
    matroid: Matroid,
    moduli: Moduli,
    sources: Sources,
    flats: Flats,
    masses: np.ndarray,
    d: int,
    part: int,
    parts: int,
    work: Restriction,
    plane: Plane,
    totals: np.ndarray,
) -> bool:
    """Add the mass below flats of dimension d, 2 or 3, to `totals` (source rank, row, prime)."""
    for flat in range(len(masses)):
        members = flats.members[flats.offsets[flat] : flats.offsets[flat + 1]]
        if d == 3:
            columns = _census_of_plane(matroid, members, part, parts, work, plane)
        else:
            columns = _census_of_line(matroid, members, work, plane)
        if columns < 0:
            return False
        size = top_count(matroid.floor, members)
        for source in range(masses.shape[1]):
            s = size - sources.sizes[source]
            if s >= 0:
                mass = masses[flat, source]
                _share_out(moduli, plane.census, columns, s, mass, totals[sources.ranks[source]])
        for row in range(3):
            for k in range(columns):
                plane.census[row, k] = 0
    return True
