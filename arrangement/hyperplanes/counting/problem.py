"""Everything that the tasks of one count share, and the two tasks themselves."""

import hashlib
import json
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import numpy as np

from arrangement.errors import VerificationError
from arrangement.exact import primes
from arrangement.hyperplanes.counting.kernels import canonical, last_ranks, masses, restriction
from arrangement.hyperplanes.counting.kernels.canonical import Group, Relabelling
from arrangement.hyperplanes.counting.kernels.covers import Covers, list_covers
from arrangement.hyperplanes.counting.kernels.flats import Block, Flats
from arrangement.hyperplanes.counting.kernels.last_ranks import Plane
from arrangement.hyperplanes.counting.kernels.masses import Moduli, Sources
from arrangement.hyperplanes.counting.kernels.restriction import Matroid, Restriction
from arrangement.hyperplanes.essential import Essential
from arrangement.hyperplanes.symmetry import Pattern, Symmetry, scramble

_OUT_OF_PRIMES = "too many of the working primes divide minors of the normals"


@dataclass
class Problem:
    """A central arrangement of rank at least 3, prepared for counting."""

    matroid: Matroid
    group: Group
    moduli: Moduli
    orbit_starts: np.ndarray
    faces: bool
    identity: str
    _workspaces: list[tuple[Restriction, Plane]] = field(default_factory=list)

    @classmethod
    def of(
        cls,
        normals: np.ndarray,
        essential: Essential,
        pattern: Pattern,
        symmetry: Symmetry,
        faces: bool,
    ) -> "Problem":
        m, rank = essential.normals.shape
        # Small orbits and short normals get the highest priority, which prunes the most.
        sizes = np.bincount(symmetry.orbits)[symmetry.orbits]
        lengths = np.square(pattern.rows, dtype=np.int64).clip(max=2**40).sum(axis=1)
        order = np.lexsort((symmetry.orbits, -lengths, -sizes))
        starts = np.flatnonzero(np.diff(symmetry.orbits[order], prepend=-1, append=-1))
        # Faces need every cover, so for them all hyperplanes have one priority.
        matroid = _matroid(essential, order, np.array([0, m]) if faces else starts)
        group = _group(pattern, symmetry, order, starts, indexed=rank > 3)
        # Each total counts chains of independent sets: at most this many, for rank up to 64.
        bound = math.comb(m, min(rank - 1, m // 2)) << (rank + 1 if faces else 0)
        moduli = _moduli(bound, int((matroid.ceiling - matroid.floor).max()))
        # A stored state means the same thing exactly when all of this is the same.
        layout = [
            faces,
            rank,
            m,
            len(matroid.logarithms) > 0,
            moduli.primes.tolist(),
            starts.tolist(),
        ]
        identity = hashlib.sha256(json.dumps(layout).encode() + _to_bytes(normals[order]))
        return cls(matroid, group, moduli, starts, faces, identity.hexdigest())

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_workspaces": []}

    @property
    def m(self) -> int:
        return len(self.matroid.floor)

    @property
    def rank(self) -> int:
        return int(self.matroid.residues.shape[1])

    @property
    def last_rank(self) -> int:
        """The rank of the flats that are finished: planes if there are logarithms, else lines."""
        return max(1, self.rank - (3 if len(self.matroid.logarithms) else 2))

    def first_level(self) -> Block:
        """Return one hyperplane of each orbit, with the size of the orbit as its mass."""
        sizes = np.diff(self.orbit_starts).astype(np.uint32)
        flats = Flats(np.arange(len(sizes) + 1), self.orbit_starts[:-1].astype(np.int32))
        return Block(flats, np.repeat(sizes[:, None, None], len(self.moduli.primes), axis=2))

    def settle(self, block: Block, sources: Sources, rank: int) -> np.ndarray:
        """Return the masses of flats of this rank, from what was pushed to them."""
        settled = np.zeros(
            (block.flats.size, len(sources.ranks), len(self.moduli.primes)), np.uint32
        )
        masses.settle(self.moduli, self.matroid.floor, sources, rank, *block, settled)
        return settled

    def candidates(self, flats: Flats) -> np.ndarray:
        """Count, for each flat, the hyperplanes whose priority is at least its top one."""
        return self.m - self.matroid.floor[flats.members[flats.offsets[1:] - 1]].astype(np.int64)

    @contextmanager
    def _workspace(self) -> Iterator[tuple[Restriction, Plane]]:
        try:
            workspace = self._workspaces.pop()
        except IndexError:
            plane = Plane.allocate(
                self.m, len(self.matroid.inverses), self.moduli.inverses.shape[1]
            )
            workspace = Restriction.allocate(self.rank, self.m), plane
        yield workspace
        self._workspaces.append(workspace)

    def relabelled(self, members: np.ndarray) -> np.ndarray:
        """Return the standard image of one flat."""
        work, image = Relabelling.allocate(self.group.pattern.shape[1]), members.copy()
        work.graph.fill(0)
        for h in members:
            canonical.add_edges(self.group, int(h), work.graph)
        canonical.relabel(self.group, work, image)
        return image

    def covers(self, flats: Flats, rank: int) -> Covers:
        """The first task: list the covers to which some flats of one rank push their mass."""
        counts, n = self.candidates(flats), self.group.pattern.shape[1]
        most, entries = (
            int(counts.sum()),
            int(counts @ np.diff(flats.offsets)) + self.m * flats.size,
        )
        listed = Flats(np.empty(most + 1, np.int64), np.empty(entries, np.int32))
        covers = Covers(listed, np.empty(most, np.int32), np.empty(most, np.int32))
        with self._workspace() as (work, _):
            found = list_covers(
                *(self.matroid, self.group, flats, self.rank - rank),
                *(work, Relabelling.allocate(n), np.empty((n, n), np.uint64), covers),
            )
        if found < 0:
            raise VerificationError(_OUT_OF_PRIMES)
        return Covers(listed.between(0, found), covers.parents[:found], covers.gains[:found])

    def finish(self, block: Block, sources: Sources, part: int, parts: int) -> np.ndarray:
        """The second task: sum the mass below settled flats, by source rank, row and prime."""
        d = self.rank - self.last_rank
        rows = 1 if d == 2 else 3 if self.faces else 2
        totals = np.zeros((self.last_rank + 1, rows, len(self.moduli.primes)), np.int64)
        with self._workspace() as (work, plane):
            shared = self.matroid, self.moduli, sources
            if not last_ranks.finish(*shared, *block, d, part, parts, work, plane, totals):
                raise VerificationError(_OUT_OF_PRIMES)
        return totals


def _to_bytes(normals: np.ndarray) -> bytes:
    if normals.dtype.hasobject:
        return " ".join(map(hex, normals.flat)).encode()
    return normals.astype("<i4").tobytes()


def _matroid(essential: Essential, order: np.ndarray, starts: np.ndarray) -> Matroid:
    m, bound = len(order), essential.minor_bound
    inverses, logarithms = np.zeros(0, np.uint32), np.zeros(0, np.int32)
    if bound < max(2**21, 4 * m):  # tables of this size repay their making
        p = primes.prime_above(max(bound, 2 * m))
        moduli, needed = [p], 1
        inverses, logarithms = np.empty(p, np.uint32), np.empty(2 * p, np.int32)
        restriction.fill_inverses(p, inverses)
        restriction.fill_logarithms(p, primes.primitive_root(p), logarithms)
    else:
        supply = primes.primes_below(restriction.PRIME_CEILING)
        moduli = list(islice(supply, 2 * (needed := bound.bit_length() // 25 + 1) + 4))
    columns = essential.normals[order].T
    residues = np.array([columns % p for p in moduli], np.uint32, order="C")
    floor, ceiling = (
        np.repeat(x, np.diff(starts)).astype(np.int32) for x in (starts[:-1], starts[1:])
    )
    return Matroid(residues, np.array(moduli), needed, inverses, logarithms, floor, ceiling)


def _group(
    pattern: Pattern, symmetry: Symmetry, order: np.ndarray, starts: np.ndarray, indexed: bool
) -> Group:
    codes = pattern.codes[order]
    index = np.full(4 << len(order).bit_length() if indexed else 0, -1, np.int32)
    if indexed:
        canonical.fill_index(codes, index)
    return Group(
        np.ascontiguousarray(pattern.rows[order]),
        np.repeat(scramble(starts[:-1]), np.diff(starts)),
        np.array([g for level in symmetry.transversals for g in level], np.int32),
        np.cumsum([0, *map(len, symmetry.transversals)]),
        pattern.weights,
        codes,
        index,
    )


def _moduli(bound: int, largest: int) -> Moduli:
    """Choose primes for numbers up to `bound`, and one spare."""
    supply = primes.primes_below(masses.PRIME_CEILING)
    chosen = [*primes.enough(supply, bound), next(supply)]
    inverses = np.empty((len(chosen), largest + 1), np.uint32)
    for p, row in zip(chosen, inverses, strict=True):
        restriction.fill_inverses(p, row)
    return Moduli(np.array(chosen), inverses)
