"""Regions up to symmetry, by Burnside's lemma.

A symmetry of finite order fixes a region exactly when the region meets its fixed space. So it
fixes as many as the restriction to that space has, or none if a hyperplane contains the space.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from arrangement import progress
from arrangement.errors import InputError, VerificationError
from arrangement.exact.rationals import Vector, dot, negated
from arrangement.hyperplanes.coefficients import Coefficients
from arrangement.hyperplanes.counting import reductions
from arrangement.hyperplanes.counting.central import Central
from arrangement.hyperplanes.counting.runtime.options import Options
from arrangement.hyperplanes.minors import in_own_lattice
from arrangement.hyperplanes.symmetry import frames
from arrangement.hyperplanes.symmetry.classes import SignedGroup
from arrangement.hyperplanes.symmetry.framed import Framed, SignedPermutation
from arrangement.hyperplanes.symmetry.search import Symmetry
from arrangement.hyperplanes.symmetry.stated import RowMap, evenly_scaled

_FEW_ELEMENTS = 1000


@dataclass(frozen=True)
class Action:
    """A finite group of affine maps that preserve an arrangement, as it acts on a frame."""

    central: Central
    framed: Framed
    generators: tuple[SignedPermutation, ...]

    @classmethod
    def stated(cls, central: Central, maps: Sequence[RowMap]) -> "Action":
        """Take exactly the group that some verified maps generate."""
        for framed in _frames_for(central, maps):
            generators = [g for stated in maps if (g := stated.in_frame(framed))]
            if len(generators) == len(maps):
                return cls(central, framed, tuple(generators))
        raise InputError(
            "the symmetries generate no finite group of rational maps; state matrices that do"
        )

    @classmethod
    def found(cls, central: Central) -> "Action":
        """Take the largest group that is found. For a cone, it must keep the side at infinity."""
        if not central.is_cone:
            symmetry = central.largest_group(thorough=True)
            return cls(central, symmetry.framed, symmetry.generators)
        choices = [
            Framed(frames.without_repeats(central.typed_rows())),
            *central.invariant_frames(thorough=True),
        ]
        return max(
            (cls._keeping_infinity(central, x) for x in choices), key=lambda x: x.group.order
        )

    @classmethod
    def _keeping_infinity(cls, central: Central, framed: Framed) -> "Action":
        # A first column that marks the last row, with a value that no other column has.
        mark = np.zeros((central.m, 1), np.int64)
        mark[-1] = abs(framed.rows).max() + 1
        marked = Framed(Coefficients(np.hstack([mark, framed.rows])), framed.depth + 1)
        found = Symmetry.of(marked, [], search=True).generators
        generators = tuple(tuple(point - 2 for point in g[1:]) for g in found if g[0] == 0)
        return cls(central, framed, generators)

    @cached_property
    def group(self) -> SignedGroup:
        return SignedGroup(self.generators, self.framed.exact.width)

    def fixed_regions(self, g: SignedPermutation, options: Options) -> int:
        """Count the regions that one symmetry fixes."""
        if not (vectors := _fixed_vectors(g)):
            return 0
        traces = self.framed.exact.times(list(zip(*vectors, strict=True)), len(vectors))
        if not traces.nonzero_rows().all():
            return 0
        return self._regions(traces, options) // (2 if self.central.is_cone else 1)

    def _regions(self, normals: Coefficients, options: Options) -> int:
        # In a wide frame the columns are far more than the rank, and of no use to the count.
        normals = normals.distinct()
        normals = normals if normals.width <= 63 else in_own_lattice(normals)
        part = Central(normals, f"a part of {self.central.name}")
        return reductions.count(part, False, options).regions

    def orbits(self, count_regions: Callable[[], int], options: Options) -> int:
        """Count the orbits of the regions. A group past the limits is refused before any count."""
        order, classes = self.group.order, []
        if not self._is_free(options):
            classes = [pair for pair in self.group.classes() if pair[0] != self.group.identity]
            if sum(size for _, size in classes) != order - 1:
                raise VerificationError("the conjugacy classes do not add up to the group")
        total = count_regions()
        for done, (g, size) in enumerate(classes):
            progress.report(f"Class {done + 1} of {len(classes)}", done / len(classes))
            with progress.listening(lambda stage, fraction: None):
                total += size * self.fixed_regions(g, options.within(f"class-{done + 1}"))
        if total % order:
            raise VerificationError("the fixed regions do not add up to a multiple of the group")
        return total // order

    def _is_free(self, options: Options) -> bool:
        """Tell whether reflections in hyperplanes of the arrangement generate the whole group.

        Such a group permutes the regions of its own mirrors freely and transitively.
        """
        rows = self.framed.exact
        orbits = Symmetry.of(self.framed, self.generators, search=False).orbits
        if self.group.order < _FEW_ELEMENTS:
            return False
        firsts = [h for h in np.unique(orbits).tolist() if self._reflects_in(h)]
        mirrors = rows[np.isin(orbits, firsts)]
        return bool(firsts) and self.group.order == self._regions(
            mirrors, replace(options, checkpoint=None)
        )

    def _reflects_in(self, h: int) -> bool:
        """Tell whether the group has the reflection in a hyperplane, for the frame's own metric."""
        normal = self.framed.exact[[h]].tuples()[0]
        length, n = dot(normal, normal), len(normal)
        matrix = [
            [length * (i == j) - 2 * normal[i] * normal[j] for j in range(n)] for i in range(n)
        ]
        # The frame may be redundant, so its columns are compared, and not the matrix itself.
        basis = Coefficients.of(self.framed.exact.gram, n)
        points: dict[Vector, int] = {}
        for j, column in enumerate(zip(*basis.tuples(), strict=True)):
            scaled = tuple(length * x for x in column)
            points |= {scaled: 2 * j, negated(scaled): 2 * j + 1}
        g = tuple(
            points.get(column, -1) for column in zip(*basis.times(matrix, n).tuples(), strict=True)
        )
        return -1 not in g and g in self.group


def _frames_for(central: Central, maps: Sequence[RowMap]) -> Iterator[Framed]:
    yield Framed(frames.without_repeats(central.normals.primitive()))
    if central.is_cone:
        yield Framed(frames.without_repeats(central.typed_rows()))
    if (even := evenly_scaled(central.normals, maps)) is not None:
        yield from filter(None, [frames.invariant_frame(in_own_lattice(even))])
        yield frames.frame_of_orbits(even, [g.images for g in maps])


def _fixed_vectors(g: SignedPermutation) -> list[list[int]]:
    """Return vectors that span the fixed space: the signed sums of the cycles that keep sign."""
    vectors, seen = [], set()
    for start in range(len(g)):
        vector, point = [0] * len(g), 2 * start
        while point >> 1 not in seen:
            seen.add(point >> 1)
            vector[point >> 1] = -1 if point & 1 else 1
            point = g[point >> 1] ^ (point & 1)
        if any(vector) and point == 2 * start:
            vectors.append(vector)
    return vectors
