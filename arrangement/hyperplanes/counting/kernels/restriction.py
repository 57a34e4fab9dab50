"""Restricting the hyperplanes to a flat, and sorting their traces into parallel classes.

Vectors that are independent modulo a prime are independent. Vectors that are dependent modulo
primes whose product is above every minor are dependent. So nothing is left to chance.
"""

from typing import Any, NamedTuple

import numpy as np

from arrangement.hyperplanes.counting.kernels.hashing import extended, next_slot, slot_of
from arrangement.hyperplanes.counting.kernels.modular import (
    Field,
    field_of,
    inverse_of,
    reduced,
    wide_product,
)
from arrangement.jit import int32, int64, kernel, step, uint32, uint64

MEMBER = -1  # the class of a hyperplane that contains the flat


class Matroid(NamedTuple):
    """The normals, in as many coordinates as their rank, from the lowest tier to the highest."""

    residues: np.ndarray  # uint32 (primes, rank, hyperplanes)
    primes: np.ndarray
    needed: int  # so many of these primes have a product above every minor
    inverses: np.ndarray  # uint32 (2p,), if there is one small prime; otherwise empty
    tier_start: np.ndarray  # for each hyperplane, the first of its tier
    tier_end: np.ndarray  # and the first of the next tier


class Traces(NamedTuple):
    """Workspace: what the hyperplanes cut on a flat. Column h is the hyperplane start + h."""

    basis: np.ndarray  # uint32 (rank, rank): of the flat, in the first rows
    values: np.ndarray  # uint32 (rank,): of one hyperplane on the basis
    vectors: np.ndarray  # uint32 (rank, hyperplanes): each trace, in that basis
    sums: np.ndarray  # uint64: dot products, not yet reduced
    scales: np.ndarray  # uint32: the first nonzero entry of each trace, and then its inverse
    codes: np.ndarray  # uint64: the hash of each trace
    classes: np.ndarray  # int32: for each trace, the first that is parallel to it
    earlier_classes: np.ndarray  # int32: the same, modulo the primes before
    slots: np.ndarray  # int32: a hash table of traces

    @staticmethod
    def allocate(rank: int, m: int) -> "Traces":
        return Traces(
            basis=np.empty((rank, rank), uint32),
            values=np.empty(rank, uint32),
            vectors=np.empty((rank, m), uint32),
            sums=np.empty(m, uint64),
            scales=np.empty(m, uint32),
            codes=np.empty(m, uint64),
            classes=np.empty(m, int32),
            earlier_classes=np.empty(m, int32),
            slots=np.empty(8 * m + 8, int32),
        )


@step
def last_nonzero_value(
    normals: np.ndarray, h: Any, field: Field, basis: np.ndarray, d: int, values: np.ndarray
) -> int:
    """Evaluate hyperplane h on d basis vectors. Returns the last that is off it, or else -1."""
    last = -1
    for i in range(d):
        total = uint64(0)
        for c in range(len(normals)):
            total += wide_product(basis[i, c], normals[c, uint64(h)])
        values[i] = reduced(total, field)
        last = i if values[i] else last
    return last


@step
def cut_basis(field: Field, basis: np.ndarray, d: int, values: np.ndarray, pivot: int) -> None:
    """Go from the basis of a flat to that of its part on a hyperplane with the given values."""
    for i in range(pivot):
        if values[i]:
            minus = field.p - values[i]
            for c in range(basis.shape[1]):
                total = wide_product(basis[i, c], values[pivot]) + wide_product(
                    minus, basis[pivot, c]
                )
                basis[i, c] = reduced(total, field)
    for c in range(basis.shape[1]):
        basis[pivot, c] = basis[d - 1, c]


@step
def _find_basis(
    normals: np.ndarray, field: Field, members: np.ndarray, d: int, work: Traces
) -> bool:
    """Find a basis of a flat of dimension d. False if the prime loses rank."""
    size = len(normals)
    for i in range(size):
        for c in range(size):
            work.basis[i, c] = i == c
    for h in members:
        if size == d:
            break
        pivot = last_nonzero_value(normals, h, field, work.basis, size, work.values)
        if pivot >= 0:
            cut_basis(field, work.basis, size, work.values, pivot)
            size -= 1
    return size == d


@step
def evaluate(
    normals: np.ndarray,
    start: int,
    field: Field,
    point: np.ndarray,
    sums: np.ndarray,
    values: np.ndarray,
) -> None:
    """Evaluate the hyperplanes from `start` on at one point."""
    count = normals.shape[1] - start
    for h in range(count):
        sums[h] = 0
    for c in range(len(normals)):
        if point[c]:
            factor, column = point[c], normals[c, start:]
            for h in range(count):
                sums[h] += wide_product(factor, column[h])
    for h in range(count):
        values[h] = reduced(sums[h], field)


@kernel
def find_traces(
    normals: np.ndarray, field: Field, members: np.ndarray, d: int, start: int, work: Traces
) -> bool:
    """Evaluate the hyperplanes from `start` on at a flat's basis. False if the prime loses rank."""
    if not _find_basis(normals, field, members, d, work):
        return False
    for i in range(d):
        evaluate(normals, start, field, work.basis[i], work.sums, work.vectors[i])
    return True


@step
def _find_leads(count: int, d: int, work: Traces) -> int:
    """Find the first nonzero entry of each trace. Returns how many traces have one."""
    leads, nonzero = work.scales, 0
    for h in range(count):
        leads[h] = 0
    for i in range(d):
        row = work.vectors[i]
        for h in range(count):
            leads[h] = leads[h] if leads[h] else row[h]
    for h in range(count):
        nonzero += leads[h] != 0
    return nonzero


@step
def _invert_leads(matroid: Matroid, p: int, count: int, work: Traces) -> None:
    leads = work.scales
    if len(matroid.inverses):
        for h in range(count):
            leads[h] = matroid.inverses[leads[h]]
        return
    # One inversion serves them all, through the products of the leads before each.
    before, running, modulus = work.sums, uint64(1), uint64(p)
    for h in range(count):
        before[h] = running
        running = wide_product(running, max(leads[h], uint32(1))) % modulus
    running = uint64(inverse_of(int64(running), p))
    for h in range(count - 1, -1, -1):
        lead = max(leads[h], uint32(1))
        leads[h] = running * before[h] % modulus * uint64(leads[h] != 0)
        running = wide_product(running, lead) % modulus


@step
def _normalise(field: Field, count: int, d: int, work: Traces) -> None:
    """Divide each trace by its lead, so that parallel ones become equal, and hash it."""
    codes, scales = work.codes, work.scales
    for h in range(count):
        codes[h] = uint32(work.earlier_classes[h])
    for i in range(d):
        row = work.vectors[i]
        for h in range(count):
            row[h] = reduced(wide_product(row[h], scales[h]), field)
            codes[h] = extended(codes[h], row[h])


@step
def _are_equal(work: Traces, d: int, g: Any, h: Any) -> bool:
    vectors = work.vectors
    differences = uint32(work.earlier_classes[g] ^ work.earlier_classes[h])
    differences |= (vectors[0, g] ^ vectors[0, h]) | (vectors[1, g] ^ vectors[1, h])
    for i in range(2, d):
        differences |= vectors[i, g] ^ vectors[i, h]
    return differences == 0


@step
def _classify(count: int, d: int, work: Traces) -> int:
    """Give each trace the first that equals it and was in its class before. Counts the classes."""
    codes, slots = work.codes, work.slots
    size, classes = 2, 0
    while size < 4 * count:
        size *= 2
    for slot in range(size):
        slots[slot] = -1
    for h in range(count):
        if not work.scales[h]:
            work.classes[h] = MEMBER
            continue
        slot = slot_of(codes[h], size)
        while True:
            # An empty slot is taken, so a trace always finds one that equals it, if only itself.
            other = uint64(min(uint32(slots[slot]), uint32(h)))
            if codes[other] == codes[h] and _are_equal(work, d, other, uint64(h)):
                break
            slot = next_slot(slot, size)
        slots[slot] = work.classes[h] = other
        classes += int64(other) == h
    return classes


@step
def count_from(members: np.ndarray, start: int) -> int:
    count = 0
    for h in members:
        count += h >= start
    return count


@kernel
def parallel_classes(
    matroid: Matroid, members: np.ndarray, d: int, start: int, work: Traces
) -> bool:
    """Class the hyperplanes from `start` on by what each cuts out of a flat of dimension d.

    A prime is passed over if it loses rank or puts a further hyperplane through the flat. Returns
    False if that leaves too few primes.
    """
    count = len(matroid.tier_start) - start
    outside, agreed = count - count_from(members, start), 0
    for h in range(count):
        work.classes[h] = 0
    for k in range(len(matroid.primes)):
        normals, field = matroid.residues[k], field_of(matroid.primes[k])
        if not find_traces(normals, field, members, d, start, work):
            continue
        if _find_leads(count, d, work) != outside:
            continue
        for h in range(count):
            work.earlier_classes[h] = work.classes[h]
        _invert_leads(matroid, matroid.primes[k], count, work)
        _normalise(field, count, d, work)
        agreed += 1
        if _classify(count, d, work) == outside or agreed == matroid.needed:
            return True
    return False
