"""A corner of {x >= 0 : b + a.x >= 0 for each row}, or Farkas's proof that the set is empty.

This is the dual simplex method in integers. It holds only the corner where it stands, and the
nonzero entries of the rows, so it suits thousands of sparse rows; cddlib's tableau is dense.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from flint import fmpz_mat

from arrangement import progress
from arrangement.exact import linear_algebra
from arrangement.exact.rationals import Point, Vector

# From this dimension on, a rehearsal in floating point chooses the corner to start from.
_REHEARSED_DIMENSION = 20
_TOLERANCE = 1e-7


class Infeasible(NamedTuple):
    """Positive weights, by index, under which the rows add up to b < 0 and a <= 0."""

    weights: dict[int, int]


class _Rows(NamedTuple):
    """The nonzero entries of each row and their columns, padded to one length."""

    entries: np.ndarray
    columns: np.ndarray

    @classmethod
    def of(cls, rows: Sequence[Vector]) -> "_Rows":
        nonzero = (matrix := np.array(rows, object)) != 0
        columns = np.argsort(~nonzero, axis=1, kind="stable")[:, : nonzero.sum(axis=1).max()]
        return cls(np.take_along_axis(matrix, columns, axis=1), columns)

    def at(self, point: np.ndarray) -> np.ndarray:
        return (self.entries * point[self.columns]).sum(axis=1)

    def times(self, row: int, table: np.ndarray) -> np.ndarray:
        return (self.entries[row, :, None] * table[self.columns[row]]).sum(axis=0)


def feasible_point(rows: Sequence[Vector], d: int) -> Point | Infeasible:
    """Find an x >= 0 in R^d that satisfies each row (b, a...), aiming at the least sum of x.

    >>> feasible_point([(-1, 2, 0), (0, -1, 1)], 2)
    (Fraction(1, 2), Fraction(1, 2))
    >>> feasible_point([(-1, 1, -1), (0, -2, 2)], 2)
    Infeasible(weights={0: 2, 1: 1})
    """
    every = [*rows, *linear_algebra.identity(d + 1)]
    sparse, start = _Rows.of(every), list(range(len(rows), len(every)))
    if d >= _REHEARSED_DIMENSION and abs(sparse.entries).max() < 2**53:
        guess = _rehearse(sparse._replace(entries=sparse.entries.astype(float)), start)
        start = guess if linear_algebra.rank([every[i] for i in guess]) > d else start
    # Column 0 is the corner (1, x), and column j the edge on which only row basis[j] comes loose,
    # both times `scale`. By Cramer's rule their entries are integers.
    tight = fmpz_mat([every[i] for i in start])
    basis, scale = start.copy(), abs(int(tight.det()))
    table = np.array(linear_algebra.rows_of((tight.inv() * scale).numer_denom()[0]), object)
    while True:
        progress.report("Linear programming")
        slacks = sparse.at(table[:, 0])
        if slacks[row := int(slacks.argmin())] >= 0:
            return tuple(Fraction(x, scale) for x in table[1:, 0])
        values = sparse.times(row, table)
        if max(values) <= 0:
            weights = dict(zip(basis[1:], -values[1:], strict=True)) | {row: scale}
            return Infeasible({i: x for i, x in sorted(weights.items()) if x and i < len(rows)})
        pivot = values[j := _cheapest_edge([sparse.times(i, table) for i in start[1:]], values)]
        values[j] -= scale
        table = (table * pivot - np.outer(table[:, j], values)) // scale
        scale, basis[j] = pivot, row


def _cheapest_edge(costs: list[np.ndarray], gains: np.ndarray) -> int:
    """Find the edge with the least cost per gain: by the sum of `costs`, and then by each in turn.

    The costs are the slacks of the starting corner, so that it is the cheapest. No tie survives
    them all, and so no corner is met twice.
    """
    edges = [j for j, gain in enumerate(gains) if gain > 0]
    for cost in [np.sum(costs, axis=0), *costs]:
        least = edges[:1]
        for j in edges[1:]:
            if (excess := cost[j] * gains[least[0]] - cost[least[0]] * gains[j]) <= 0:
                least = [j] if excess else [*least, j]
        edges = least
    return edges[0]


def _rehearse(rows: _Rows, start: list[int]) -> list[int]:
    """Take the same steps in floats, and return the basis reached. A bad one only costs time."""
    table, basis = np.eye(len(start)), start.copy()
    with np.errstate(all="ignore"):
        for _ in range(50 * len(start)):
            slacks = rows.at(table[:, 0])
            gains = rows.times(row := int(slacks.argmin()), table)
            edges = np.flatnonzero(gains[1:] > _TOLERANCE) + 1
            if not (slacks[row] < -_TOLERANCE and len(edges)):
                break
            j = edges[np.argmin(table[1:, edges].sum(axis=0) / gains[edges])]
            edge = table[:, j] / gains[j]
            table -= np.outer(edge, gains)
            table[:, j], basis[j] = edge, row
    return basis
