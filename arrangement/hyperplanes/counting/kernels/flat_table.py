"""A hash table that adds up the mass pushed to equal flats. Whole flats are compared."""

from collections.abc import Iterator

import numpy as np

from arrangement import limits
from arrangement.hyperplanes.counting.kernels.covers import Covers
from arrangement.hyperplanes.counting.kernels.flats import Block, Flats
from arrangement.jit import int32, int64, kernel, step, uint8, uint32, uint64

SHARDS = 64
_LOW = uint64(2**32 - 1)


@step
def _hash(members: np.ndarray) -> int:
    code = uint64(0)
    for h in members:
        code = (code + uint64(h) + uint64(1)) * uint64(0x9E3779B97F4A7C15)
    return (code ^ (code >> uint64(29))) * uint64(0xBF58476D1CE4E5B9)


@step
def _equal(a: np.ndarray, b: np.ndarray) -> bool:
    same = len(a) == len(b)
    for i in range(len(a) if same else 0):
        same &= a[i] == b[i]
    return same


@kernel
def _add(
    slots: np.ndarray,
    stored: Block,
    size: int,
    covers: Covers,
    masses: np.ndarray,
    primes: np.ndarray,
) -> int:
    """Add gain times the parent's mass to each cover. A slot is half a hash, then a row from 1."""
    (offsets, members), mask = stored.flats, uint64(len(slots) - 1)
    for i in range(len(covers.parents)):
        flat = covers.flats.members[covers.flats.offsets[i] : covers.flats.offsets[i + 1]]
        tag = _hash(flat) >> uint64(32)
        slot, row = tag & mask, size
        while slots[slot]:
            other = int64(slots[slot] & _LOW) - 1
            if slots[slot] >> uint64(32) == tag and _equal(
                flat, members[offsets[other] : offsets[other + 1]]
            ):
                row = other
                break
            slot = (slot + uint64(1)) & mask
        if row == size:
            size += 1
            slots[slot], offsets[size] = tag << uint64(32) | uint64(size), offsets[row] + len(flat)
            for j in range(len(flat)):
                members[offsets[row] + j] = flat[j]
        mass, total, gain = masses[covers.parents[i]], stored.masses[row], uint64(covers.gains[i])
        for source in range(len(mass)):
            for k in range(len(primes)):
                if mass[source, k]:
                    added = uint64(total[source, k]) + gain * uint64(mass[source, k])
                    total[source, k] = added % uint64(primes[k])
    return size


@kernel
def _rehash(slots: np.ndarray, larger: np.ndarray) -> None:
    mask = uint64(len(larger) - 1)
    for entry in slots:
        if entry:
            slot = (entry >> uint64(32)) & mask
            while larger[slot]:
                slot = (slot + uint64(1)) & mask
            larger[slot] = entry


@kernel
def _fill_shards(flats: Flats, shards: np.ndarray) -> None:
    for i in range(len(shards)):
        code = _hash(flats.members[flats.offsets[i] : flats.offsets[i + 1]])
        shards[i] = (code >> uint64(20)) % uint64(SHARDS)


class Table:
    def __init__(self, sources: int, primes: np.ndarray) -> None:
        self.primes, self.size = primes, 0
        self._slots = np.zeros(16, uint64)
        flats = Flats(np.zeros(1, int64), np.zeros(0, int32))
        self._stored = Block(flats, np.zeros((0, sources, len(primes)), uint32))

    @property
    def nbytes(self) -> int:
        return sum(a.nbytes for a in (self._slots, *self._stored.flats, self._stored.masses))

    def add(self, covers: Covers, masses: np.ndarray) -> None:
        (offsets, members), rows = self._stored.flats, self.size + covers.flats.size
        limits.require(rows, 2**31, "the number of flats in memory")
        _reserve(members, offsets[self.size] + len(covers.flats.members))
        _reserve(offsets, rows + 1)
        _reserve(self._stored.masses, rows)
        if 3 * rows > 2 * len(self._slots):
            larger = np.zeros(1 << (3 * rows // 2).bit_length(), uint64)
            _rehash(self._slots, larger)
            self._slots = larger
        self.size = _add(self._slots, self._stored, self.size, covers, masses, self.primes)

    def merge(self, block: Block) -> None:
        rows = np.arange(block.flats.size, dtype=int32)
        self.add(Covers(block.flats, rows, np.ones_like(rows)), block.masses)

    def block(self) -> Block:
        """Return the contents, which share the table's memory: add nothing after this."""
        (offsets, members), size = self._stored.flats, self.size
        return Block(
            Flats(offsets[: size + 1], members[: offsets[size]]), self._stored.masses[:size]
        )

    def shards(self) -> Iterator[tuple[int, Block]]:
        """Yield the contents in pieces. Equal flats fall in the same shard in every table."""
        flats, masses = self.block()
        shards = np.empty(self.size, uint8)
        _fill_shards(flats, shards)
        for shard in range(SHARDS):
            if len(rows := np.flatnonzero(shards == shard)):
                yield shard, Block(flats.take(rows), masses[rows])


def _reserve(array: np.ndarray, rows: int) -> None:
    """Grow an array in place, with zeros, which spares holding two copies of it."""
    if rows > len(array):
        array.resize((rows + rows // 8, *array.shape[1:]), refcheck=False)
