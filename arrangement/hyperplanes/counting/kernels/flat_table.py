"""A hash table that adds up the mass pushed to equal flats. Whole flats are compared."""

from collections.abc import Iterator

import numpy as np

from arrangement import limits
from arrangement.hyperplanes.counting.kernels.covers import Covers
from arrangement.hyperplanes.counting.kernels.flats import Block, Flats
from arrangement.hyperplanes.counting.kernels.hashing import extended, next_slot
from arrangement.hyperplanes.counting.kernels.masses import Moduli
from arrangement.hyperplanes.mixing import mix
from arrangement.jit import int32, int64, kernel, step, uint8, uint32, uint64

SHARDS = 64
_LOW = uint64(2**32 - 1)


@step
def _hash(members: np.ndarray) -> int:
    code = uint64(0)
    for h in members:
        code = extended(code, h)
    return mix(code)


@step
def _equal(a: np.ndarray, b: np.ndarray) -> bool:
    same = len(a) == len(b)
    for i in range(len(a) if same else 0):
        same &= a[i] == b[i]
    return same


@step
def _row_of(flat: np.ndarray, slots: np.ndarray, stored: Flats, size: int) -> int:
    """Find a flat, or else store it in row `size`. A slot is half a hash, then a row from 1."""
    offsets, members = stored
    tag = _hash(flat) >> uint64(32)
    slot = tag & uint64(len(slots) - 1)
    while slots[slot]:
        row = int64(slots[slot] & _LOW) - 1
        is_alike = slots[slot] >> uint64(32) == tag
        if is_alike and _equal(flat, members[offsets[row] : offsets[row + 1]]):
            return row
        slot = next_slot(slot, len(slots))
    slots[slot] = tag << uint64(32) | uint64(size + 1)
    offsets[size + 1] = offsets[size] + len(flat)
    for j in range(len(flat)):
        members[offsets[size] + j] = flat[j]
    return size


@kernel
def _add(
    slots: np.ndarray, stored: Block, size: int, covers: Covers, masses: np.ndarray, moduli: Moduli
) -> int:
    """Add its share of its parent's mass to each cover. Returns the number of flats stored."""
    for i in range(len(covers.parents)):
        flat = covers.flats.members[covers.flats.offsets[i] : covers.flats.offsets[i + 1]]
        row = _row_of(flat, slots, stored.flats, size)
        size = max(size, row + 1)
        mass, total = masses[covers.parents[i]], stored.masses[row]
        for k in range(len(moduli.primes)):
            p = uint64(moduli.primes[k])
            share = (
                uint64(covers.numerators[i]) % p * uint64(moduli.inverses[k, covers.pivots[i]]) % p
            )
            for base in range(len(mass)):
                if mass[base, k]:
                    total[base, k] = (uint64(total[base, k]) + share * uint64(mass[base, k])) % p
    return size


@kernel
def _rehash(slots: np.ndarray, larger: np.ndarray) -> None:
    for entry in slots:
        if entry:
            slot = (entry >> uint64(32)) & uint64(len(larger) - 1)
            while larger[slot]:
                slot = next_slot(slot, len(larger))
            larger[slot] = entry


@kernel
def _fill_shards(flats: Flats, shards: np.ndarray) -> None:
    for i in range(len(shards)):
        code = _hash(flats.members[flats.offsets[i] : flats.offsets[i + 1]])
        shards[i] = (code >> uint64(20)) % uint64(SHARDS)


class FlatTable:
    def __init__(self, bases: int, moduli: Moduli) -> None:
        self.moduli, self.size = moduli, 0
        self._slots = np.zeros(16, uint64)
        flats = Flats(np.zeros(1, int64), np.zeros(0, int32))
        self._stored = Block(flats, np.zeros((0, bases, len(moduli.primes)), uint32))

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
        self.size = _add(self._slots, self._stored, self.size, covers, masses, self.moduli)

    def merge(self, block: Block) -> None:
        rows = np.arange(block.flats.size, dtype=int32)
        self.add(
            Covers(block.flats, rows, np.ones(len(rows), int64), np.ones_like(rows)), block.masses
        )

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
