"""Flats as the sorted lists of the hyperplanes through them, packed into arrays."""

from typing import NamedTuple

import numpy as np


class Flats(NamedTuple):
    """Flat i is `members[offsets[i]:offsets[i + 1]]`."""

    offsets: np.ndarray  # int64
    members: np.ndarray  # int32

    @property
    def size(self) -> int:
        return len(self.offsets) - 1

    def row(self, i: int) -> np.ndarray:
        return self.members[self.offsets[i] : self.offsets[i + 1]]

    def between(self, start: int, stop: int) -> "Flats":
        offsets = self.offsets[start : stop + 1]
        return Flats(offsets - offsets[0], self.members[offsets[0] : offsets[-1]])

    def take(self, rows: np.ndarray) -> "Flats":
        lengths = self.offsets[rows + 1] - self.offsets[rows]
        offsets = np.concatenate([[0], np.cumsum(lengths)])
        shifts = np.repeat(self.offsets[rows] - offsets[:-1], lengths)
        return Flats(offsets, self.members[np.arange(offsets[-1]) + shifts])


class Block(NamedTuple):
    """Some flats of one rank, one from each orbit, with the masses that were pushed to them."""

    flats: Flats
    masses: np.ndarray  # uint32 (flats, bases, primes)
