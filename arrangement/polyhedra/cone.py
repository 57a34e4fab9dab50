"""A pointed cone that is cut down one inequality at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from arrangement.exact import linear_algebra
from arrangement.exact.rationals import Vector, dot
from arrangement.polyhedra.double_description import adjacent, cross


class Cone(NamedTuple):
    """A pointed cone {x : a.x >= 0 for each inequality, a.x = 0 for each equation}.

    Each row of `table` is a primitive extreme ray and then the set of inequalities tight on it,
    as bits. Cutting costs little more than looking at each ray, however many cuts came before.
    """

    table: list[list[int]]
    dimension: int
    inequalities: tuple[Vector, ...]
    equations: tuple[Vector, ...] = ()

    @classmethod
    def simplicial(cls, rays: Sequence[Vector], inequalities: Sequence[Vector]) -> "Cone":
        """Make the cone on independent rays, where ray i is tight on every inequality but i."""
        everything = (1 << len(rays)) - 1
        table = [[*ray, everything ^ (1 << i)] for i, ray in enumerate(rays)]
        return cls(table, len(rays), tuple(inequalities))

    @property
    def rays(self) -> list[Vector]:
        return [tuple(row[:-1]) for row in self.table]

    def cut(self, normal: Vector, equation: bool = False) -> "Cone":
        """Keep the part where normal.x >= 0, or = 0. Returns this cone if that is all of it."""
        table, d = self.table, len(normal)
        values = [dot(normal, row) for row in table]
        below = [j for j, value in enumerate(values) if value < 0]
        if not below and not (equation and any(values)):
            return self
        above = [i for i, value in enumerate(values) if value > 0]
        kept = [row.copy() for row, value in zip(table, values, strict=True) if value == 0]
        for i in above:
            for j in below:
                if adjacent(table, len(table), i, j, d, self.dimension):
                    kept.append([0] * (d + 1))
                    cross(table[i], values[i], table[j], values[j], d, kept[-1])
        if equation or not above:
            # A hyperplane that only touches the cone leaves a face, of any dimension.
            crossed = above and below
            dimension = (
                self.dimension - 1 if crossed else linear_algebra.rank([r[:d] for r in kept])
            )
            return Cone(kept, dimension, self.inequalities, (*self.equations, normal))
        for row in kept:
            row[d] |= 1 << len(self.inequalities)
        kept += [table[i] for i in above]
        return Cone(kept, self.dimension, (*self.inequalities, normal), self.equations)

    def pyramid(self, apex: Vector, base: Vector) -> "Cone":
        """Add a ray on which every constraint is tight, and the inequality that only it exceeds."""
        bit = 1 << len(self.inequalities)
        table = [*([*row[:-1], row[-1] | bit] for row in self.table), [*apex, bit - 1]]
        return Cone(table, self.dimension + 1, (*self.inequalities, base), self.equations)

    def pruned(self) -> "Cone":
        """Return the same cone with one inequality for each facet, the earliest given."""
        tight = [
            sum((row[-1] >> bit & 1) << i for i, row in enumerate(self.table))
            for bit in range(len(self.inequalities))
        ]
        facets = [tight.index(face) for face in maximal_faces(tight, (1 << len(self.table)) - 1)]
        facets.sort()
        table = [
            [*row[:-1], sum((row[-1] >> bit & 1) << k for k, bit in enumerate(facets))]
            for row in self.table
        ]
        inequalities = tuple(self.inequalities[bit] for bit in facets)
        return Cone(table, self.dimension, inequalities, self.equations)


def maximal_faces(faces: Sequence[int], whole: int) -> list[int]:
    """Return the maximal proper traces of `faces` on `whole`, all as sets of vertices in bits."""
    found: list[int] = []
    for face in sorted({face & whole for face in faces} - {whole}, key=int.bit_count, reverse=True):
        if all(face & ~larger for larger in found):
            found.append(face)
    return found
