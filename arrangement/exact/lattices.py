"""Lattice reduction, and the short vectors of a lattice."""

import math
from collections.abc import Iterator

from flint import fmpz_mat

from arrangement.exact.linear_algebra import Rows, rows_of
from arrangement.exact.rationals import Vector, dot


def reduced(basis: Rows) -> list[Vector]:
    """Return an LLL-reduced basis of the same lattice."""
    return rows_of(fmpz_mat(list(basis)).lll())


class Ball:
    """The vectors of squared length at most `bound`, by Fincke and Pohst.

    The lattice is given by the `products` of a reduced basis.

    With Gram determinants d_i and the integral Gram-Schmidt coefficients l_ij, the squared length
    of sum x_i b_i is the sum of (sum over j >= i of l_ij x_j)^2 / (d_i d_(i-1)). Each division
    is rounded down, so no vector is missed and a few that are barely too long may come too.
    """

    def __init__(self, products: Rows, bound: int) -> None:
        size, gram = len(products), list(map(list, products))
        # Only the leading bits matter. Lowering the diagonal keeps the rounded form below the true.
        shift = max(0, min(bound, *(gram[i][i] for i in range(size))).bit_length() - 64)
        if shift:
            gram = [
                [(x >> shift) - size * (i == j) for j, x in enumerate(row)]
                for i, row in enumerate(gram)
            ]
        self.scales, previous = [], 1
        for i in range(size):  # Bareiss elimination leaves l_ij in the upper triangle
            for j in range(i + 1, size):
                for k in range(j, size):
                    gram[j][k] = (gram[i][i] * gram[j][k] - gram[i][j] * gram[i][k]) // previous
            self.scales.append(gram[i][i] * previous)
            previous = gram[i][i]
        self.triangle, self.bound = gram, bound >> shift

    @classmethod
    def of(cls, basis: Rows, bound: int) -> "Ball":
        return cls([[dot(a, b) for b in basis] for a in basis], bound)

    def vectors(self, images: Rows) -> Iterator[Vector]:
        """Yield the vectors of `lines` one by one."""
        for base, steps in self.lines(images):
            for k in steps:
                yield tuple([a + k * b for a, b in zip(base, images[0], strict=True)])

    def _reach(self, level: int, budget: int) -> int:
        return math.isqrt((budget + 1) * self.scales[level])

    def size_bound(self) -> int:
        """Bound the number of vectors from above."""
        return math.prod(
            2 * self._reach(i, self.bound) // row[i] + 1 for i, row in enumerate(self.triangle)
        )

    def lines(self, images: Rows) -> Iterator[tuple[list[int], range]]:
        """Yield one of each pair +-v of nonzero vectors, under the map from b_i to `images[i]`.

        Each item (base, steps) stands for base + k * images[0], for k in steps.
        """
        x = [0] * len(images)

        def descend(level: int, budget: int, base: list[int]) -> Iterator[tuple[list[int], range]]:
            row = self.triangle[level]
            shift, reach = dot(row[level + 1 :], x[level + 1 :]), self._reach(level, budget)
            first = -((reach + shift) // row[level]) if any(x[level + 1 :]) else int(level == 0)
            steps = range(first, (reach - shift) // row[level] + 1)
            if level == 0:
                yield base, steps
                return
            for k in steps:
                x[level] = k
                used = (k * row[level] + shift) ** 2 // self.scales[level]
                if used <= budget:
                    moved = [a + k * b for a, b in zip(base, images[level], strict=True)]
                    yield from descend(level - 1, budget - used, moved)

        return descend(len(images) - 1, self.bound, [0] * len(images[0]))
