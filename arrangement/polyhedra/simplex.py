"""The least point of {x >= 0 : b + a.x >= 0 for each row}, or Farkas's proof that there is none.

This is the dual simplex method in integers. It holds only the corner where it stands, so a pivot
costs the same however many rows there are; cddlib's takes minutes on thousands of rows in R^100.
"""

from collections.abc import Sequence
from fractions import Fraction
from heapq import nsmallest
from typing import NamedTuple

from flint import fmpz_mat

from arrangement import progress
from arrangement.exact import lattices
from arrangement.exact.rationals import Point, Vector


class Infeasible(NamedTuple):
    """Positive weights, by index, under which the rows add up to b < 0 and a <= 0."""

    weights: dict[int, int]


class _Corner:
    """The point where d constraints are tight, and the edges that leave it.

    Column 0 of `table` is the point (1, x), and column j the edge on which only `basis[j]` comes
    loose, both times `scale`. Each edge rises lexicographically in (sum of x, x), so no corner is
    met twice.
    """

    def __init__(self, d: int) -> None:
        self.table, self.scale = fmpz_mat(d + 1, d + 1), 1
        for j in range(d + 1):
            self.table[j, j] = 1
        self.basis: list[int | None] = [None] * (d + 1)  # None is a bound x_i >= 0
        self.ones = fmpz_mat([[0] + [1] * d])

    def column(self, j: int) -> fmpz_mat:
        size = len(self.basis)
        return fmpz_mat(size, 1, [self.table[i, j] for i in range(size)])

    def enter(self, index: int, row: Vector) -> dict[int, int] | None:
        """Make a violated row tight, in place of the constraint that is cheapest to loosen.

        If loosening none would help, return the weights that prove it.
        """
        values = [int(x) for x in (fmpz_mat([row]) * self.table).entries()]
        edges = [j for j, value in enumerate(values) if value > 0]
        if not edges:
            tight = zip(self.basis, values, strict=True)
            return {i: -x for i, x in tight if x and i is not None} | {index: self.scale}
        costs, i = (self.ones * self.table).entries(), 0
        while len(edges := _least_ratios(costs, values, edges)) > 1:
            i += 1
            costs = {j: self.table[i, j] for j in edges}
        (j,), pivot = edges, values[edges[0]]
        values[j] -= self.scale
        self.table = (self.table * pivot - self.column(j) * fmpz_mat([values])) / self.scale
        self.scale, self.basis[j] = pivot, index
        return None


def _least_ratios(costs: Sequence[int], values: list[int], edges: list[int]) -> list[int]:
    least = edges[:1]
    for j in edges[1:]:
        excess = costs[j] * values[least[0]] - costs[least[0]] * values[j]
        if excess <= 0:
            least = [j] if excess else [*least, j]
    return least


def least_point(rows: Sequence[Vector], d: int) -> Point | Infeasible:
    """Minimise the sum of x over the x >= 0 in R^d that satisfy each row (b, a...).

    >>> least_point([(-1, 2, 0), (0, -1, 1)], 2)
    (Fraction(1, 2), Fraction(1, 2))
    >>> least_point([(-1, 1, -1), (0, -2, 2)], 2)
    Infeasible(weights={0: 2, 1: 1})
    """
    corner, given = _Corner(d), len(rows)
    rows = [*rows, *lattices.identity(d + 1)[1:]]
    matrix = fmpz_mat(rows)
    while True:
        slacks = (matrix * corner.column(0)).entries()
        if min(slacks) >= 0:
            return tuple(Fraction(int(x), corner.scale) for x in corner.column(0).entries()[1:])
        progress.report("Linear programming")
        # Looking at every row costs more than a pivot, so the worst rows serve for several.
        worst = nsmallest(2 * d, range(len(rows)), key=slacks.__getitem__)
        shortlist = fmpz_mat([rows[i] for i in worst])
        for _ in range(d):
            slacks = (shortlist * corner.column(0)).entries()
            if (least := min(slacks)) >= 0:
                break
            index = worst[slacks.index(least)]
            if proof := corner.enter(index, rows[index]):
                return Infeasible({i: x for i, x in sorted(proof.items()) if i < given})
