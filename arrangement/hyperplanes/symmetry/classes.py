"""The conjugacy classes of a group of signed permutations."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

import numpy as np
from flint import fmpz
from sympy.combinatorics import Permutation, PermutationGroup
from sympy.utilities.iterables import partitions

from arrangement import limits, progress
from arrangement.hyperplanes.symmetry.framed import SignedPermutation
from arrangement.hyperplanes.symmetry.search import least_in_orbit

Classes = list[tuple[SignedPermutation, int]]  # one element of each class, and its size


def _on_points(g: SignedPermutation) -> Permutation:
    return Permutation([point ^ side for point in g for side in (0, 1)])


class SignedGroup:
    """The group that some signed permutations of n coordinates generate."""

    def __init__(self, generators: Sequence[SignedPermutation], n: int) -> None:
        self.identity = tuple(range(0, 2 * n, 2))
        self.generators = [*generators] or [self.identity]
        self._group = PermutationGroup(list(map(_on_points, self.generators)))
        self.order = int(self._group.order())

    def __contains__(self, g: SignedPermutation) -> bool:
        return bool(self._group.contains(_on_points(g)))

    def classes(self) -> Classes:
        """Return the classes: by their cycle types if the group allows, and else by listing it."""
        return self._by_cycle_type() or self._by_listing()

    def _changing(self, changes: dict[int, int]) -> SignedPermutation:
        """Return the map that sends some signed points to others, and fixes the rest."""
        moved = {point >> 1: image ^ (point & 1) for point, image in changes.items()}
        return tuple(moved.get(j, 2 * j) for j in range(len(self.identity)))

    def _by_cycle_type(self) -> Classes | None:
        """Recognise a product of symmetric and hyperoctahedral groups, perhaps times -1."""
        blocks: list[list[int]] = []  # signed points, of which the group swaps any two
        for point in self.identity:
            swaps = ((b, p) for b in blocks for p in (point, point ^ 1))
            block, p = next(
                ((b, p) for b, p in swaps if self._changing({b[0]: p, p: b[0]}) in self),
                ([], point),
            )
            blocks += [] if block else [block]
            block.append(p)
        signed = [self._changing({block[0]: block[0] ^ 1}) in self for block in blocks]
        pairs = list(zip(blocks, signed, strict=True))
        order = math.prod(math.factorial(len(b)) << (len(b) if s else 0) for b, s in pairs)
        minus = tuple(point ^ 1 for point in self.identity)
        if self.order != order and (self.order != 2 * order or all(signed) or minus not in self):
            return None
        types = [list(_cycle_types(*pair)) for pair in pairs]
        limits.require(
            math.prod(map(len, types)), limits.CONJUGACY_CLASSES, "the number of classes"
        )
        classes = [
            (
                self._changing({k: v for moves, _ in choice for k, v in moves.items()}),
                math.prod(size for _, size in choice),
            )
            for choice in product(*types)
        ]
        if self.order != order:
            classes += [(tuple(point ^ 1 for point in g), size) for g, size in classes]
        return classes

    def _by_listing(self) -> Classes:
        """List the group by its images of a base, and join the elements that are conjugate."""
        what = "the order of a group that is no product of symmetric or hyperoctahedral groups"
        limits.require(self.order, limits.LISTED_GROUP, what)
        progress.report("Conjugacy classes")
        levels = [
            np.array([u.array_form for u in level.values()], np.int16)
            for level in self._group.basic_transversals
        ]

        def images(points: Any) -> np.ndarray:
            found = np.array([points], np.int16)
            for level in reversed(levels):
                found = level[:, found].reshape(-1, len(points))
            return found

        base = self._group.base
        own, conjugates = np.lexsort(images(base).T), []
        for g in map(_on_points, self.generators):
            conjugate = np.empty_like(own)
            moved = np.array(g.array_form, np.int16)[images([(~g)(b) for b in base])]
            conjugate[np.lexsort(moved.T)] = own
            conjugates.append(conjugate)
        first = least_in_orbit(conjugates, self.order)
        classes = []
        for index, size in zip(*np.unique(first, return_counts=True), strict=True):
            g = np.array(self.identity)
            digits = np.unravel_index(index, [len(level) for level in levels])
            for level, digit in reversed(list(zip(levels, digits, strict=True))):
                g = level[digit][g]
            classes.append((tuple(g.tolist()), int(size)))
        return classes


def _cycle_types(points: list[int], signed: bool) -> Iterator[tuple[dict[int, int], int]]:
    """Yield one map of each signed cycle type on some points, with the size of its class."""
    n, sides = len(points), 2 if signed else 1
    for reversing in range(n + 1) if signed else [0]:
        for kinds in product(_partitions(n - reversing), _partitions(reversing)):
            moves: dict[int, int] = {}
            centraliser, rest = 1, points
            for flip, lengths in enumerate(kinds):
                for length, times in Counter(lengths).items():
                    centraliser *= (sides * length) ** times * math.factorial(times)
                for length in lengths:
                    cycle, rest = rest[:length], rest[length:]
                    moves |= dict(zip(cycle, [*cycle[1:], cycle[0] ^ flip], strict=True))
            yield moves, math.factorial(n) * sides**n // centraliser


def _partitions(n: int) -> list[list[int]]:
    limits.require(int(fmpz(n).partitions_p()), limits.CONJUGACY_CLASSES, "the number of classes")
    return [list(Counter(parts).elements()) for parts in partitions(n)]
