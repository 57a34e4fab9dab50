"""The symmetries of an arrangement among the signed permutations of its coordinates.

A signed permutation is a tuple g of signed coordinates, 2j for +x_j and 2j + 1 for -x_j. It maps
a vector h to the vector whose entry i is h at g[i]. Checksums guide the search, but every
generator is verified entry by entry, so a search that gives up only makes counting slower.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from arrangement.errors import VerificationError

SignedPermutation = tuple[int, ...]


def scramble(x: np.ndarray) -> np.ndarray:
    """Mix the bits of each integer, the same way on every machine."""
    x = (x.astype(np.uint64) + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    x = (x ^ (x >> np.uint64(29))) * np.uint64(0xBF58476D1CE4E5B9)
    return x ^ (x >> np.uint64(32))


def _unsigned(codes: np.ndarray) -> np.ndarray:
    return np.minimum(codes, -codes)


def compose(g: SignedPermutation, u: SignedPermutation) -> SignedPermutation:
    """Return the map that applies g to a vector, and then u."""
    return tuple(g[point >> 1] ^ (point & 1) for point in u)


def transpositions(n: int) -> list[SignedPermutation]:
    """Return the adjacent transpositions, which generate all the permutations of n coordinates."""
    return [tuple(2 * (j + (j == i) - (j == i + 1)) for j in range(n)) for i in range(n - 1)]


class Pattern:
    """The normals as small integers, each with a code that tells it from all the others.

    A signed permutation sees only which entries are equal up to sign, so large entries can be
    replaced by their ranks.
    """

    def __init__(self, normals: np.ndarray) -> None:
        if normals.dtype == object or abs(normals).max(initial=0) >= 2**31:
            sizes = np.unique(np.append(abs(normals), 0))
            normals = np.searchsorted(sizes, abs(normals)) * np.sign(normals)
        self.rows = normals.astype(np.int32)
        n = normals.shape[1]
        for attempt in count():
            self.weights = scramble(np.arange(n) + attempt * n)
            self.codes = self._encode(self.rows)
            self._by_code = np.argsort(self.codes)
            if np.diff(self.codes[self._by_code]).all():
                return

    def _encode(self, rows: np.ndarray) -> np.ndarray:
        return _unsigned(rows.astype(np.uint64) @ self.weights)

    def images(self, g: SignedPermutation) -> np.ndarray | None:
        """Return where g sends each hyperplane, or None if it is not a symmetry."""
        points = np.array(g)
        moved = self.rows[:, points >> 1] * (1 - 2 * (points & 1)).astype(np.int32)
        images = np.empty_like(self._by_code)
        images[np.argsort(self._encode(moved))] = self._by_code
        found = self.rows[images]
        same = (found == moved).all(axis=1) | (found == -moved).all(axis=1)
        return images if same.all() else None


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

    transversals: tuple[tuple[SignedPermutation, ...], ...]
    orbits: np.ndarray

    @property
    def order(self) -> int:
        """The number of symmetries that the chain reaches."""
        return math.prod(map(len, self.transversals))

    @classmethod
    def of(cls, pattern: Pattern, known: Sequence[SignedPermutation], search: bool) -> "Symmetry":
        """Build the chain from `known` symmetries, and from those that a `search` finds."""
        n = pattern.rows.shape[1]
        generators, transversals = list(known), []
        finder = _Finder(pattern) if search else None
        for k in reversed(range(n)):
            level = _transversal(generators, k, n)
            for point in range(2 * k, 2 * n) if finder else ():
                if finder and point not in level and (g := finder.find(k, point)):
                    generators.append(g)
                    level = _transversal(generators, k, n)
            transversals.append(tuple(level.values()))
        return cls(tuple(reversed(transversals)), _orbits(pattern, generators))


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


def _orbits(pattern: Pattern, generators: Sequence[SignedPermutation]) -> np.ndarray:
    maps = [pattern.images(g) for g in generators]
    if any(images is None for images in maps):
        raise VerificationError("a symmetry does not preserve the arrangement")
    first = np.arange(len(pattern.rows))
    while True:
        before = first
        for images in maps:
            first = np.minimum(first, first[images])
        first = first[first]
        if np.array_equal(first, before):
            return first


class _Finder:
    """Backtracking, pruned by comparing the rows as far as their columns have been placed."""

    def __init__(self, pattern: Pattern) -> None:
        self.pattern = pattern
        self.columns = np.ascontiguousarray(pattern.rows.T).astype(np.uint64)
        sizes = scramble(_unsigned(self.columns))
        self.colours = np.zeros(len(sizes), np.uint64)
        for _ in range(3):
            self.row_colours = scramble(sizes + self.colours[:, None]).sum(axis=0)
            self.colours = scramble(sizes + self.row_colours).sum(axis=1)
        self.prefixes = np.cumsum(self.columns * pattern.weights[:, None], axis=0)
        self.targets = [self._checksum(prefix) for prefix in self.prefixes]

    def _checksum(self, codes: np.ndarray) -> int:
        return int(scramble(_unsigned(codes) + self.row_colours).sum())

    def find(self, k: int, point: int) -> SignedPermutation | None:
        """Look for a symmetry that fixes the first k coordinates and brings `point` to the next."""
        self.patience = 30 * len(self.columns)
        codes = self.prefixes[k - 1] if k else np.zeros_like(self.prefixes[0])
        found = self._extend(tuple(range(0, 2 * k, 2)), codes, [point])
        return next((g for g in found if self.pattern.images(g) is not None), None)

    def _extend(
        self, placed: SignedPermutation, codes: np.ndarray, choices: Sequence[int]
    ) -> Iterator[SignedPermutation]:
        k, n = len(placed), len(self.columns)
        if k == n:
            yield placed
        for point in choices:
            if self.patience <= 0 or self.colours[point >> 1] != self.colours[k]:
                continue
            self.patience -= 1
            term = self.columns[point >> 1] * self.pattern.weights[k]
            longer = codes - term if point & 1 else codes + term
            if self._checksum(longer) == self.targets[k]:
                used = {p >> 1 for p in (*placed, point)}
                free = [p for p in range(2 * n) if p >> 1 not in used]
                free.sort(key=lambda p: (p & 1, p >> 1 != k + 1))
                yield from self._extend((*placed, point), longer, free)
