"""The central arrangement behind a count, and the choice of its coordinates and its group."""

import hashlib
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from flint import fmpz_mat

from arrangement import progress
from arrangement.exact.rationals import primitive
from arrangement.hyperplanes.coefficients import Coefficients
from arrangement.hyperplanes.minors import Essential, in_own_lattice
from arrangement.hyperplanes.symmetry import frames
from arrangement.hyperplanes.symmetry.framed import Framed, SignedPermutation
from arrangement.hyperplanes.symmetry.search import Symmetry
from arrangement.hyperplanes.symmetry.stated import RowMap, evenly_scaled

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
        best = self._as_typed
        for framed in self.invariant_frames() if self.group is None else ():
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

    def invariant_frames(self) -> Iterator[Framed]:
        """Yield a frame for each scale of the rows that may show their symmetry."""
        progress.report("Finding the symmetries")
        stated = evenly_scaled(self.normals, self.stated) if self.stated else None
        seen: list[list[int]] = []
        for rows in (
            stated,
            self.normals,
            self.normals.primitive(),
            self._rescaled.normals,
        ):
            if rows is None:
                continue
            own = in_own_lattice(rows)
            if (scale := _leverages(own)) not in seen:
                seen.append(scale)
                yield from filter(None, [frames.invariant_frame(own)])


def _leverages(rows: Coefficients) -> list[int]:
    """Return the length of each row in the invariant form, which tells their scales apart."""
    inverse, _ = fmpz_mat(rows.gram).inv().numer_denom()
    return list(primitive(frames.lengths(rows, inverse)))
