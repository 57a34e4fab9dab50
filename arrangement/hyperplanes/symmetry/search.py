"""Searching for the signed permutations of a frame that preserve the normals.

Checksums guide the search, but every generator is verified entry by entry, so a search that gives
up only makes counting slower.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from arrangement.errors import VerificationError
from arrangement.hyperplanes.mixing import scramble
from arrangement.hyperplanes.symmetry.framed import (
    Framed,
    SignedPermutation,
    compose,
    unsigned_codes,
)


@dataclass(frozen=True)
class Symmetry:
    """A group of verified symmetries, as a chain of stabilisers.

    Attributes
    ----------
    transversals
        Level k has, for each signed coordinate that can be brought to position k while the
        earlier positions stay fixed, one symmetry that does it.
    orbits
        For each hyperplane, the first hyperplane of its orbit.
    """

    framed: Framed
    generators: tuple[SignedPermutation, ...]
    transversals: tuple[tuple[SignedPermutation, ...], ...]
    orbits: np.ndarray

    @property
    def order(self) -> int:
        """The number of symmetries that the chain reaches."""
        return math.prod(map(len, self.transversals))

    @classmethod
    def of(cls, framed: Framed, known: Sequence[SignedPermutation], search: bool) -> "Symmetry":
        """Build the chain from `known` symmetries, and from those that a `search` finds."""
        n = framed.rows.shape[1]
        generators, transversals = list(known), []
        finder = _Finder(framed) if search else None
        for k in reversed(range(framed.depth)):
            level = _transversal(generators, k, n)
            for point in range(2 * k, 2 * n) if finder else ():
                if finder and point not in level and (g := finder.find(k, point)):
                    generators.append(g)
                    level = _transversal(generators, k, n)
            transversals.append(tuple(level.values()))
        chain = tuple(reversed(transversals))
        return cls(framed, tuple(generators), chain, _orbits(framed, generators))


def _transversal(
    generators: Sequence[SignedPermutation], k: int, n: int
) -> dict[int, SignedPermutation]:
    identity = tuple(range(0, 2 * n, 2))
    fixing = [g for g in generators if g[:k] == identity[:k]]
    level, pending = {2 * k: identity}, [identity]
    while pending:
        u = pending.pop()
        for g in fixing:
            if (point := g[u[k] >> 1] ^ (u[k] & 1)) not in level:
                level[point] = compose(g, u)
                pending.append(level[point])
    return level


def _orbits(framed: Framed, generators: Sequence[SignedPermutation]) -> np.ndarray:
    maps = [images for g in generators if (images := framed.images(g)) is not None]
    if len(maps) < len(generators):
        raise VerificationError("a symmetry does not preserve the arrangement")
    return least_in_orbit(maps, len(framed.rows))


class _Finder:
    """Backtracking, pruned by comparing the rows as far as their columns have been placed."""

    def __init__(self, framed: Framed) -> None:
        self.framed = framed
        self.columns = np.ascontiguousarray(framed.rows.T).astype(np.uint64)
        sizes = scramble(unsigned_codes(self.columns))
        self.colours = np.zeros(len(sizes), np.uint64)
        for _ in range(3):
            self.row_colours = scramble(sizes + self.colours[:, None]).sum(axis=0)
            self.colours = scramble(sizes + self.row_colours).sum(axis=1)
        self.prefixes = np.cumsum(self.columns * framed.weights[:, None], axis=0)
        self.targets = [self._checksum(prefix) for prefix in self.prefixes[: framed.depth]]
        # A symmetry keeps the products of the columns, which rule out most choices at once.
        self.products = (self.columns @ self.columns.T).astype(np.int64)

    def _checksum(self, codes: np.ndarray) -> int:
        return int(scramble(unsigned_codes(codes) + self.row_colours).sum())

    def find(self, k: int, point: int) -> SignedPermutation | None:
        """Look for a symmetry that fixes the first k coordinates and brings `point` to the next."""
        self.patience = 30 * len(self.columns)
        codes = self.prefixes[k - 1] if k else np.zeros_like(self.prefixes[0])
        found = self._extend(tuple(range(0, 2 * k, 2)), codes, [point])
        return next((g for g in found if self.framed.images(g) is not None), None)

    def _extend(
        self, placed: SignedPermutation, codes: np.ndarray, choices: Sequence[int]
    ) -> Iterator[SignedPermutation]:
        k, n = len(placed), len(self.columns)
        if k == self.framed.depth:
            yield from [placed] if k == n else self._completed(codes)
            return
        fitting = self._fitting(placed) if len(choices) > 1 else set(choices)
        for point in choices:
            if self.patience <= 0 or self.colours[point >> 1] != self.colours[k]:
                continue
            self.patience -= 1
            if point not in fitting:
                continue
            term = self.columns[point >> 1] * self.framed.weights[k]
            longer = codes - term if point & 1 else codes + term
            if self._checksum(longer) == self.targets[k]:
                used = {p >> 1 for p in (*placed, point)}
                free = [p for p in range(2 * n) if p >> 1 not in used]
                free.sort(key=lambda p: (p & 1, p >> 1 != k + 1))
                yield from self._extend((*placed, point), longer, free)

    def _fitting(self, placed: SignedPermutation) -> set[int]:
        """Return the points whose products with those placed are right for the next position."""
        points, k = np.array(placed), len(placed)
        found = self.products[:, points >> 1] * (1 - 2 * (points & 1))
        both = np.stack([found, -found], axis=1).reshape(-1, k)
        return set(np.flatnonzero((both == self.products[k, :k]).all(axis=1)).tolist())

    def _completed(self, codes: np.ndarray) -> list[SignedPermutation]:
        """Find the rest of a map from its first columns, which say where each row goes."""
        own = self.prefixes[self.framed.depth - 1]
        images = np.empty(len(own), int)
        images[np.argsort(unsigned_codes(codes))] = np.argsort(unsigned_codes(own))
        signs = np.where(own[images] == codes, 1, -1)
        g = self.framed.moving_to(self.framed.rows[images] * signs[:, None])
        return [g] if g else []


def least_in_orbit(maps: Sequence[np.ndarray], size: int) -> np.ndarray:
    """Return for each of 0, 1, ..., size - 1 the least that some permutations can take it to."""
    first = np.arange(size)
    while True:
        before = first
        for images in maps:
            first = np.minimum(first, first[images])
        first = first[first]
        if np.array_equal(first, before):
            return first
