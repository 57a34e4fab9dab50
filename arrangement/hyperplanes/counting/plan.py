"""The plan of a count: every choice that gives its stored flats and masses their meaning."""

import hashlib
import json
import math
from dataclasses import dataclass, fields
from typing import BinaryIO

import numpy as np

from arrangement.exact import primes
from arrangement.hyperplanes.counting.central import Central
from arrangement.hyperplanes.symmetry.search import Symmetry

MASS_PRIME_CEILING = 2**31
_RUN = 64  # lines of a plane that go to the same task


@dataclass(frozen=True, eq=False)
class Plan:
    """How a central arrangement of rank at least 3 is counted. It holds only numbers and arrays.

    Attributes
    ----------
    order
        The hyperplanes, from the lowest tier to the highest.
    orbit_starts
        Where each orbit starts in that order, and last their number. For regions, each is a tier.
    frame, transversals, levels
        The normals in the frame, in that order, and the chain of stabilisers that acts on it.
    primes
        The moduli of the masses. The last is a spare, which checks the others.
    last_rank
        The rank of the last flats that are stored: those of dimension 3, or else 2.
    by_score
        Whether a flat's pivots are chosen by their scores.
    run
        How many lines of a large plane go to one task at a time.
    """

    faces: bool
    rank: int
    order: np.ndarray
    orbit_starts: np.ndarray
    frame: np.ndarray
    transversals: np.ndarray
    levels: np.ndarray
    primes: np.ndarray
    last_rank: int
    by_score: bool
    run: int

    @classmethod
    def of(cls, central: Central, faces: bool) -> "Plan":
        planes = has_small_prime(central.essential.minor_bound, central.m)
        return cls.with_group(central.symmetry, central.rank, faces, planes)

    @classmethod
    def with_group(
        cls, symmetry: Symmetry, rank: int, faces: bool, planes: bool, variant: bool = False
    ) -> "Plan":
        """Make the plan. A `variant` has other tiers, pivots and primes, as a check."""
        rows, m = symmetry.framed.rows, len(symmetry.orbits)
        # Small orbits and short normals get the highest tiers, which prunes the most.
        sizes = np.bincount(symmetry.orbits)[symmetry.orbits]
        lengths = np.square(rows, dtype=np.int64).clip(max=2**40).sum(axis=1)
        keys = (
            (-symmetry.orbits, lengths, -sizes) if variant else (symmetry.orbits, -lengths, -sizes)
        )
        order = np.lexsort(keys)
        # Each total counts chains of independent sets: at most this many, for rank up to 64.
        bound = math.comb(m, min(rank - 1, m // 2)) << (rank + 1 if faces else 0)
        supply = primes.primes_below(MASS_PRIME_CEILING - (10**6 if variant else 0))
        chain = list(symmetry.transversals)
        while chain and len(chain[-1]) == 1:
            chain.pop()
        return cls(
            faces=faces,
            rank=rank,
            order=order,
            orbit_starts=np.flatnonzero(np.diff(symmetry.orbits[order], prepend=-1, append=-1)),
            frame=np.ascontiguousarray(rows[order]),
            transversals=np.array([g for level in chain for g in level], np.int32).reshape(
                -1, rows.shape[1]
            ),
            levels=np.cumsum([0, *map(len, chain)]),
            primes=np.array([*primes.enough(supply, bound), next(supply)]),
            last_rank=max(1, rank - (3 if planes else 2)),
            by_score=not (faces or variant),
            run=1 if variant else _RUN,
        )

    @property
    def tier_starts(self) -> np.ndarray:
        """Faces need every cover, so for them all hyperplanes are in one tier."""
        return self.orbit_starts[[0, -1]] if self.faces else self.orbit_starts

    def partition(self) -> str:
        """Return a digest of all that decides which flats fall in which slice, and their totals."""
        digest = hashlib.sha256()
        for field in fields(self):
            array = np.asarray(getattr(self, field.name), "<i8")
            digest.update(json.dumps(array.shape).encode() + array.tobytes())
        return digest.hexdigest()

    def save(self, file: BinaryIO) -> None:
        np.savez_compressed(file, **vars(self))

    @classmethod
    def load(cls, file: BinaryIO) -> "Plan":
        with np.load(file, allow_pickle=False) as stored:
            arrays = {field.name: stored[field.name] for field in fields(cls)}
        return cls(**{name: x if x.ndim else x.item() for name, x in arrays.items()})


def has_small_prime(minor_bound: int, m: int) -> bool:
    """Tell whether one prime can serve, with tables of its size that repay their making."""
    return minor_bound < max(2**21, 4 * m)
