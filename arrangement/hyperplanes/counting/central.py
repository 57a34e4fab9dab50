"""The central arrangement behind a count, and the choice of its coordinates and its group."""

import hashlib
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from arrangement import progress
from arrangement.hyperplanes.coefficients import Coefficients
from arrangement.hyperplanes.minors import Essential, in_own_lattice, rescalings
from arrangement.hyperplanes.symmetry import frames
from arrangement.hyperplanes.symmetry.framed import Framed, SignedPermutation
from arrangement.hyperplanes.symmetry.search import Symmetry
from arrangement.hyperplanes.symmetry.stated import RowMap, evenly_scaled

_FEW_FLATS = 1000  # so few do not repay a tighter bound
_CHEAP_FLATS = 50_000  # so many take about as long as a search for better coordinates


@dataclass(frozen=True)
class Central:
    """Distinct hyperplanes through the origin.

    Attributes
    ----------
    is_cone
        Whether they are the cone over an affine arrangement, with the hyperplane at infinity last.
    stated
        The symmetries that the user has stated.
    group
        Generators of all the symmetries that are worth using, if they are known beforehand.
    """

    normals: Coefficients
    name: str
    is_cone: bool = False
    stated: tuple[RowMap, ...] = ()
    group: tuple[SignedPermutation, ...] | None = None

    @classmethod
    def of(cls, rows: Coefficients, name: str) -> "Central":
        """Return the hyperplanes b + a.x = 0 themselves if every b is 0, and else their cone."""
        if not rows.integers[:, 0].any():
            return cls(rows[:, 1:], name)
        infinity = Coefficients(np.eye(1, rows.width, dtype=np.int64))
        return cls(rows.stacked(infinity), name, is_cone=True)

    @property
    def m(self) -> int:
        return len(self.normals)

    @property
    def rank(self) -> int:
        return self.normals.rank

    def identity(self, faces: bool) -> str:
        """Return a digest that tells this problem from any other."""
        shape = f"{faces} {self.m} {self.normals.width} ".encode()
        return hashlib.sha256(shape + self.normals.oriented().to_bytes()).hexdigest()

    def flats_at_most(self) -> int:
        """Bound the work of a count with no symmetry, in the time that one stored flat takes."""
        m, r = self.m, self.rank
        return max(
            math.comb(m, min(r - 1, m // 2)) // 100, math.comb(m, max(0, min(r - 3, m // 2)))
        )

    @cached_property
    def essential(self) -> Essential:
        if self.flats_at_most() < _FEW_FLATS:
            return Essential.quick(self.normals)
        if self.group is None and self.flats_at_most() > _CHEAP_FLATS * self._as_typed.order:
            return self._rescaled
        return Essential.of(self.normals)

    @cached_property
    def _rescaled(self) -> Essential:
        return Essential.best(self.normals)

    @cached_property
    def symmetry(self) -> Symmetry:
        """The group to count with. A count that is cheap as typed is spared any further search."""
        if self.flats_at_most() > _CHEAP_FLATS * self._as_typed.order:
            return self.widest_symmetry
        return self._as_typed

    @cached_property
    def widest_symmetry(self) -> Symmetry:
        """The largest group that is found in any frame."""
        return self.largest_group()

    def largest_group(self, thorough: bool = False) -> Symmetry:
        """Search every frame. Be `thorough` where the group is part of the answer."""
        best = self._as_typed
        for framed in self.invariant_frames(thorough) if self.group is None else ():
            if (found := self._search(framed)).order > best.order:
                best = found
        return best

    def typed_rows(self) -> Coefficients:
        """Return the normals in the coordinates as typed; for a cone, about its centre."""
        return frames.centred(self.normals) if self.is_cone else self.normals.primitive()

    @cached_property
    def _as_typed(self) -> Symmetry:
        progress.report("Finding the orbits")
        if self.group is not None:
            return Symmetry.of(Framed(self.normals), self.group, search=False)
        return self._search(Framed(frames.without_repeats(self.typed_rows())))

    def _search(self, framed: Framed) -> Symmetry:
        known = [g for stated in self.stated if (g := stated.in_frame(framed))]
        return Symmetry.of(framed, known, search=True)

    def invariant_frames(self, thorough: bool = False) -> Iterator[Framed]:
        """Yield a frame for each scale of the rows that may show their symmetry."""
        progress.report("Finding the symmetries")
        seen: list[list[int]] = []
        for rows in map(in_own_lattice, self._scales(thorough)):
            if (scale := frames.leverages(rows)) not in seen:
                seen.append(scale)
                yield from filter(None, [frames.invariant_frame(rows)])

    def _scales(self, thorough: bool) -> Iterator[Coefficients]:
        if self.stated and (stated := evenly_scaled(self.normals, self.stated)) is not None:
            yield stated
        yield from (self.normals, self.normals.primitive(), self._rescaled.normals)
        if self.is_cone:
            yield frames.with_primitive_normals(self.normals)
        if thorough:
            own = in_own_lattice(self.normals.primitive())
            yield frames.levelled(own)
            yield from rescalings(own)
