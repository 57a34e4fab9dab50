"""Counting an arrangement of high rank and small width, one hyperplane at a time.

By Whitney's theorem the characteristic polynomial is a signed sum over the subsets of hyperplanes.
What a subset of the first few can still do depends only on where its span meets the span of those
to come, so subsets with the same meet are added up. The *width* is the greatest dimension of the
meet of the two whole spans: 1 for a cycle, about k for a k by k grid, and at most the corank.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial

import numpy as np
from flint import fmpz_mat, fmpz_poly

from arrangement import progress
from arrangement.exact.linear_algebra import rows_of
from arrangement.exact.rationals import Vector, negated, primitive
from arrangement.hyperplanes.coefficients import Coefficients
from arrangement.hyperplanes.counting.central import Central
from arrangement.hyperplanes.counting.whitney import Numbers

Subspace = tuple[Vector, ...]  # in reduced echelon form, with primitive rows and positive pivots

_LEAST_RANK, _MOST_HYPERPLANES = 8, 600
_SURELY_NARROW = 7
_STARTS = 8
_X = fmpz_poly([0, 1])


def order_if_narrow(central: Central, faces: bool) -> list[int] | None:
    """Return an order to count in, unless the sweep through the flats promises to be quicker."""
    if central.rank < _LEAST_RANK or central.m > _MOST_HYPERPLANES or central.group is not None:
        return None
    if central.m > central.rank**2 // 3:
        return None
    normals = central.normals[:, central.normals.pivots]
    order, widths = narrow_order(normals)
    width = max(widths) * (2 if faces else 1)  # faces need pairs of subspaces
    if width > central.rank * (0.75 if faces else 0.5):
        return None
    if width > _SURELY_NARROW and central.symmetry.order > math.factorial(width):
        return None
    return order


def count_in_order(normals: Coefficients, faces: bool) -> Numbers:
    """Count the hyperplanes in the order given, which decides only how long it takes."""
    steps = list(_steps(normals))
    return Numbers(_whitney(steps), _faces(steps) if faces else (1,))


def narrow_order(normals: Coefficients) -> tuple[list[int], list[int]]:
    """Order the hyperplanes greedily, in floats, which only guide. Also returns the widths.

    The projection onto the column space is the same in all coordinates. Its entries say how near
    two hyperplanes are, and eliminating from it, or from its complement, shows what is spanned.
    """
    echelon, _, _ = fmpz_mat(normals.integers.T.tolist()).rref()
    columns = [primitive(column) for column in zip(*rows_of(echelon), strict=True)]
    shifts = (max(0, max(map(abs, column)).bit_length() - 50) for column in columns)
    rough = np.array([[x >> s for x in c] for c, s in zip(columns, shifts, strict=True)], float)
    basis = np.linalg.qr(rough / abs(rough).max(axis=1, keepdims=True))[0]
    projection = basis @ basis.T
    nearness = projection**2
    # The Fiedler vector runs along the longest direction of the arrangement.
    along = np.argsort(np.linalg.eigh(np.diag(nearness.sum(axis=0)) - nearness)[1][:, 1])
    starts = along[np.linspace(0, len(along) - 1, _STARTS).astype(int)].tolist()
    orders = (_greedy(projection, first, fading) for first in starts for fading in (1.0, 1.3, 0.8))
    return min(orders, key=lambda pair: sum(4**width for width in pair[1]))


def _greedy(projection: np.ndarray, first: int, fading: float) -> tuple[list[int], list[int]]:
    m = len(projection)
    residuals = np.array([projection, np.eye(m) - projection])
    order, widths, pull, h = [], [0], np.zeros(m), first
    for _ in range(m):
        order.append(h)
        widths.append(widths[-1] - 1)
        for residual in residuals:
            if residual[h, h] > 1e-9:
                residual -= np.outer(residual[h], residual[h] / residual[h, h])
                widths[-1] += 1
        pull = pull * fading + projection[h] ** 2
        costs = (residuals.diagonal(axis1=1, axis2=2) > 1e-9).sum(axis=0) - pull / (
            pull.max() + 1e-9
        )
        costs[order] = np.inf
        h = int(costs.argmin())
    return order, widths


Step = tuple[Vector, int | None, bool]


def _steps(normals: Coefficients) -> Iterator[Step]:
    """Write each normal in the few coordinates that are alive when it comes.

    The coordinates are kept in the order in which they die. Each step also says where one is born
    before it, and whether the first dies after it.
    """
    rows = _minimal_spans(normals)
    starts = {next(j for j, x in enumerate(row) if x): end for end, row in rows.items()}
    alive: list[int] = []  # each by its end
    for j in range(len(normals)):
        if j in starts:
            alive = sorted([*alive, starts[j]])
        born = alive.index(starts[j]) if j in starts else None
        yield primitive([rows[end][j] for end in alive]), born, alive[0] == j
        alive = [end for end in alive if end > j]


def _minimal_spans(normals: Coefficients) -> dict[int, Vector]:
    """Return coordinates that start at different hyperplanes, by their different last ones."""
    echelon, _, rank = fmpz_mat(normals.integers.T.tolist()).rref()
    by_end: dict[int, Vector] = {}
    for row in map(primitive, reversed(rows_of(echelon)[:rank])):
        while (end := max(j for j, x in enumerate(row) if x)) in by_end:
            row = _eliminated(row, by_end[end], end)
        by_end[end] = row
    return by_end


def _eliminated(row: Sequence[int], pivot_row: Sequence[int], c: int) -> Vector:
    a, b = pivot_row[c], row[c]
    combined = [a * x - b * y for x, y in zip(row, pivot_row, strict=True)]
    divisor = math.gcd(*combined)
    return tuple(combined) if divisor < 2 else tuple([x // divisor for x in combined])


def _pivot(row: Vector) -> int:
    return row.index(next(filter(None, row)))


def _joined(space: Subspace, vector: Vector) -> Subspace:
    """Return the span of a subspace and a vector: the same object, if it holds the vector."""
    for row in space:
        if vector[c := _pivot(row)]:
            vector = _eliminated(vector, row, c)
    if not any(vector):
        return space
    if vector[c := _pivot(vector)] < 0:
        vector = negated(vector)
    rows = [_eliminated(row, vector, c) if row[c] else row for row in space]
    return tuple(sorted([*rows, vector], reverse=True))


def _widened(space: Subspace, born: int | None) -> Subspace:
    return space if born is None else tuple([(*row[:born], 0, *row[born:]) for row in space])


def _narrowed(space: Subspace, dies: bool) -> Subspace:
    """Keep the part on which the first coordinate vanishes, and drop that coordinate."""
    return tuple([row[1:] for row in space if not row[0]]) if dies else space


def _moved(
    normal: Vector, born: int | None, dies: bool, space: Subspace
) -> tuple[Subspace, Subspace, bool]:
    """Take one step. Returns the subspace without and with the normal, and whether it held it."""
    space = _widened(space, born)
    larger = _joined(space, normal)
    return _narrowed(space, dies), _narrowed(larger, dies), larger is space


def _whitney(steps: Sequence[Step]) -> tuple[int, ...]:
    """Sum x^rank over the subsets. Those that span a later hyperplane cancel in pairs."""
    sums: dict[Subspace, fmpz_poly] = {(): fmpz_poly([1])}
    for done, (normal, born, dies) in enumerate(steps):
        progress.report(f"Counting by width: {len(sums):,} subspaces", done / len(steps))
        following: dict[Subspace, fmpz_poly] = defaultdict(fmpz_poly)
        for space, total in sums.items():
            without, with_it, is_spanned = _moved(normal, born, dies, space)
            if not is_spanned:
                following[without] += total
                following[with_it] += total * _X
        sums = following
    return tuple(map(int, sums[()].coeffs()))


def _faces(steps: Sequence[Step]) -> tuple[int, ...]:
    """Sum x^rank(X) times the regions on X, over all subsets X. Those that are no flat have none.

    The regions are a signed sum over further subsets S, so the spans of X and of X + S are kept.
    """
    sums: dict[tuple[Subspace, Subspace], fmpz_poly] = {((), ()): fmpz_poly([1])}
    for done, (normal, born, dies) in enumerate(steps):
        progress.report(f"Counting faces by width: {len(sums):,} pairs", done / len(steps))
        following: dict[tuple[Subspace, Subspace], fmpz_poly] = defaultdict(fmpz_poly)
        moved = cache(partial(_moved, normal, born, dies))
        for (inner, outer), total in sums.items():
            (x, larger_x, spans_x), (s, larger_s, spans_s) = moved(inner), moved(outer)
            if spans_s:  # to take it into S and to leave it out cancel
                following[larger_x, s] += total if spans_x else -total * _X
            else:
                following[x, s] += total
                following[x, larger_s] += total
                following[larger_x, larger_s] += total * _X
        sums = {pair: total for pair, total in following.items() if total}
    return tuple(map(int, sums[(), ()].coeffs()))
