"""Kernels that restrict the hyperplanes to a flat, and sort them into parallel classes.

The arithmetic is modulo primes p < 2^26, in at most 64 coordinates, so a dot product is below
2^58. Vectors that are independent modulo a prime are independent. Vectors that are dependent
modulo primes whose product is above every minor are dependent. So nothing is left to chance.
"""

from typing import NamedTuple

import numpy as np

from arrangement.jit import int32, int64, kernel, step, uint32, uint64

PRIME_CEILING = 2**26
MEMBER = -1  # the label of a hyperplane that contains the flat


class Matroid(NamedTuple):
    """The normals, in as many coordinates as their rank, ordered by rising priority."""

    residues: np.ndarray  # uint32 (primes, rank, hyperplanes)
    primes: np.ndarray
    needed: int  # so many of these primes have a product above every minor
    inverses: np.ndarray  # uint32 (p,), if there is one small prime; otherwise empty
    logarithms: np.ndarray  # int32 (2p,), likewise
    floor: np.ndarray  # for each hyperplane, the first of equal priority
    ceiling: np.ndarray  # and the first of higher priority


class Restriction(NamedTuple):
    """Workspace. Column h stands for the hyperplane start + h."""

    basis: np.ndarray  # int64 (rank + 1, rank)
    vectors: np.ndarray  # uint32 (dimension, hyperplanes)
    sums: np.ndarray  # uint64 (hyperplanes,)
    leads: np.ndarray  # uint32 (hyperplanes,)
    labels: np.ndarray  # int32 (hyperplanes,): the first column of each parallel class
    earlier: np.ndarray  # int32 (hyperplanes,): the labels that the primes before gave
    slots: np.ndarray  # int32 hash table

    @staticmethod
    def allocate(rank: int, m: int) -> "Restriction":
        return Restriction(
            np.empty((rank + 1, rank), int64),
            np.empty((rank, m), uint32),
            np.empty(m, uint64),
            np.empty(m, uint32),
            np.empty(m, int32),
            np.empty(m, int32),
            np.empty(8 * m + 8, int32),
        )


@step
def span(matroid: Matroid, lane: int, members: np.ndarray, d: int, basis: np.ndarray) -> bool:
    """Put a basis of a flat of dimension d in the first rows. False if the prime loses rank."""
    normals, p = matroid.residues[lane], uint64(matroid.primes[lane])
    rank = size = len(normals)
    values = basis[rank]
    for i in range(rank):
        for c in range(rank):
            basis[i, c] = i == c
    for h in members:
        if size == d:
            break
        pivot = -1
        for i in range(size):
            total = 0
            for c in range(rank):
                total += basis[i, c] * int64(normals[c, h])
            values[i] = uint64(total) % p
            pivot = i if values[i] else pivot
        if pivot < 0:
            continue
        for i in range(pivot):
            if values[i]:
                minus = int64(p) - values[i]
                for c in range(rank):
                    basis[i, c] = uint64(basis[i, c] * values[pivot] + minus * basis[pivot, c]) % p
        size -= 1
        for c in range(rank):
            basis[pivot, c] = basis[size, c]
    return size == d


@step
def reduce(sums: np.ndarray, count: int, p: int, residues: np.ndarray) -> None:
    """Divide sums below 2^32 p by 2^32 modulo p, after Montgomery. A common factor is harmless."""
    inverse = uint32(p)
    for _ in range(4):
        inverse = uint32(inverse * (uint32(2) - uint32(uint32(p) * inverse)))
    minus_inverse, modulus = uint64(uint32(uint32(0) - inverse)), uint64(uint32(p))
    for h in range(count):
        multiple = uint64(uint32(uint64(uint32(sums[h])) * minus_inverse))
        value = uint32((sums[h] + multiple * modulus) >> uint64(32))
        residues[h] = min(value, uint32(value - uint32(p)))


@step
def restrict(matroid: Matroid, lane: int, start: int, d: int, work: Restriction) -> None:
    """Evaluate the hyperplanes from `start` on at the basis of the flat."""
    normals, sums = matroid.residues[lane], work.sums
    count = normals.shape[1] - start
    for i in range(d):
        for h in range(count):
            sums[h] = 0
        for c in range(len(normals)):
            factor, column = uint64(uint32(work.basis[i, c])), normals[c, start:]
            if factor:
                for h in range(count):
                    sums[h] += factor * uint64(column[h])
        reduce(sums, count, matroid.primes[lane], work.vectors[i])


@step
def _inverse(x: int, p: int) -> int:
    result, exponent = 1, p - 2
    while exponent:
        result = result * x % p if exponent & 1 else result
        x, exponent = x * x % p, exponent >> 1
    return result


@step
def divide_by_leads(matroid: Matroid, lane: int, count: int, d: int, work: Restriction) -> None:
    """Scale each vector by the inverse of its lead, so that parallel vectors become equal."""
    leads, sums, p = work.leads, work.sums, matroid.primes[lane]
    if len(matroid.inverses):
        for h in range(count):
            leads[h] = matroid.inverses[leads[h]]
    else:  # one inversion serves them all
        product, modulus = uint64(1), uint64(p)
        for h in range(count):
            sums[h] = product
            product = product * uint64(max(leads[h], uint32(1))) % modulus
        product = uint64(_inverse(int64(product), p))
        for h in range(count - 1, -1, -1):
            lead = uint64(max(leads[h], uint32(1)))
            leads[h] = product * sums[h] % modulus * uint64(leads[h] != 0)
            product = product * lead % modulus
    for i in range(d):
        row = work.vectors[i]
        for h in range(count):
            sums[h] = uint64(row[h]) * uint64(leads[h])
        reduce(sums, count, p, row)


@step
def group(count: int, d: int, work: Restriction) -> int:
    """Label each vector with the first that equals it and had its earlier label; count classes."""
    vectors, codes, slots, earlier = work.vectors, work.sums, work.slots, work.earlier
    bits = 1
    while 1 << bits < 4 * count:
        bits += 1
    for slot in range(1 << bits):
        slots[slot] = -1
    for h in range(count):
        codes[h] = uint32(earlier[h])
    for i in range(d):
        for h in range(count):
            codes[h] = uint64(uint32(codes[h] + uint64(vectors[i, h]))) * uint64(0x9E3779B1)
    classes, mask = 0, uint64((1 << bits) - 1)
    for h in range(count):
        if not work.leads[h]:
            work.labels[h] = MEMBER
            continue
        slot = uint64(uint32(codes[h])) >> uint64(32 - bits)
        while slots[slot] >= 0:
            other = uint64(slots[slot])
            same = earlier[other] == earlier[h]
            for i in range(d):
                same &= vectors[i, other] == vectors[i, h]
            if same:
                break
            slot = (slot + uint64(1)) & mask
        if slots[slot] < 0:
            slots[slot] = h
            classes += 1
        work.labels[h] = slots[slot]
    return classes


@step
def count_from(members: np.ndarray, start: int) -> int:
    count = 0
    for h in members:
        count += h >= start
    return count


@kernel
def parallel_classes(
    matroid: Matroid, members: np.ndarray, d: int, start: int, work: Restriction
) -> bool:
    """Label the hyperplanes from `start` on by the flat that each cuts out of a given flat.

    A prime is passed over if it loses rank or puts a further hyperplane through the flat. Returns
    False if that leaves too few primes.
    """
    count, leads = len(matroid.floor) - start, work.leads
    outside, agreed = count - count_from(members, start), 0
    for h in range(count):
        work.labels[h] = 0
    for lane in range(len(matroid.primes)):
        if not span(matroid, lane, members, d, work.basis):
            continue
        restrict(matroid, lane, start, d, work)
        for h in range(count):
            leads[h], work.earlier[h] = 0, work.labels[h]
        for i in range(d):
            for h in range(count):
                leads[h] = leads[h] if leads[h] else work.vectors[i, h]
        nonzero = 0
        for h in range(count):
            nonzero += leads[h] != 0
        if nonzero == outside:
            divide_by_leads(matroid, lane, count, d, work)
            agreed += 1
            if group(count, d, work) == outside or agreed == matroid.needed:
                return True
    return False


@kernel
def fill_inverses(p: int, inverses: np.ndarray) -> None:
    """Tabulate 1/x modulo p, with 0 for x = 0."""
    inverses[0], inverses[1] = 0, 1
    for x in range(2, len(inverses)):
        inverses[x] = (p - p // x) * int64(inverses[p % x]) % p


@kernel
def fill_logarithms(p: int, root: int, logarithms: np.ndarray) -> None:
    """Tabulate discrete logarithms twice over, with 4p for zero to put it out of range."""
    power = 1
    for exponent in range(p - 1):
        logarithms[power] = logarithms[power + p] = exponent
        power = power * root % p
    logarithms[0] = logarithms[p] = 4 * p
