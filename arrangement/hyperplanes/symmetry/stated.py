"""Symmetries that a user states: signed permutations, matrices, or permutations of the rows.

Each is verified, and kept as what it does to the rows of the central arrangement that is counted.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from flint import fmpq_mat, fmpz

from arrangement.errors import InputError
from arrangement.exact import linear_algebra
from arrangement.exact.rationals import as_fraction, sign
from arrangement.hyperplanes.coefficients import Coefficients
from arrangement.hyperplanes.minors import components
from arrangement.hyperplanes.symmetry.framed import Framed, SignedPermutation
from arrangement.hyperplanes.symmetry.frames import scaled
from arrangement.parsing.arguments import items, rational_row, rational_rows, require_exact

_NO_SYMMETRY = "does not map the arrangement to itself"


class RowMap(NamedTuple):
    """A linear map that takes row i to `factors[i]` times row `images[i]`."""

    images: list[int]
    factors: list[Fraction]
    coordinates: SignedPermutation | None = None  # if it was stated as one of these

    def in_frame(self, framed: Framed) -> SignedPermutation | None:
        """Return the map as a signed permutation of a frame, if it is one there."""
        signs = np.array(list(map(sign, self.factors)))
        return framed.moving_to(framed.rows[self.images] * signs[:, None])


def read_symmetry(given: Any, number: int, cone: Coefficients, affine: bool) -> RowMap:
    """Verify a signed permutation or a matrix. `cone` has a column of offsets if `affine`."""
    name, d = f"symmetry {number}", cone.width - affine
    entries, points = items(given.tolist() if hasattr(given, "is_Matrix") else given, name), None
    if entries and not isinstance(entries[0], str) and hasattr(entries[0], "__len__"):
        matrix = rational_rows(entries, name)
        require_exact(matrix, name)
    else:
        listed = rational_row(entries, name, d)
        if sorted(max(i, -i) for i in listed) != list(range(1, d + 1)):
            raise InputError(
                f"{name} must list 1 to {d} once each, with any signs; "
                "a single matrix goes in a list of its own"
            )
        matrix = [tuple(sign(i) * (abs(i) == j) for j in range(1, d + 1)) for i in listed]
        points = (0,) * affine + tuple(2 * (abs(int(i)) - 1 + affine) + (i < 0) for i in listed)
    if (len(matrix), len(matrix[0])) == (d, d):
        matrix = [(1,) + (0,) * d, *((0, *row) for row in matrix)]
    if len(matrix) != d + 1 or matrix[0] != (1,) + (0,) * d:
        raise InputError(
            f"{name} must be a {d} by {d} matrix; or, to act on (1, x), have {d + 1} rows of which "
            "the first is 1, 0, ..., 0"
        )
    offsets = np.zeros((len(cone), 0 if affine else 1), cone.integers.dtype)
    whole = Coefficients(np.hstack([offsets, cone.integers]))
    if (found := _row_map(whole, matrix)) is None:
        raise InputError(f"{name} {_NO_SYMMETRY}")
    return found._replace(coordinates=points)


def _row_map(rows: Coefficients, matrix: Sequence[Sequence[int | Fraction]]) -> RowMap | None:
    scale = math.lcm(*(x.denominator for row in matrix for x in row))
    moved = rows.times([[int(x * scale) for x in row] for row in matrix], rows.width)
    images = rows.stacked(moved).first_parallel()[len(rows) :]
    if not np.array_equal(np.sort(images), np.arange(len(rows))):
        return None
    at = np.arange(len(rows)), (moved.integers != 0).argmax(axis=1)
    pairs = zip(moved.integers[at].tolist(), rows.integers[images][at].tolist(), strict=True)
    return RowMap(images.tolist(), [Fraction(a, b * scale) for a, b in pairs])


def read_permutation(
    given: Any, number: int, places: np.ndarray, cone: Coefficients, affine: bool
) -> RowMap:
    """Verify a permutation of the user's rows. Row i is the hyperplane `places[i]` of the cone."""
    name, m = f"permutation {number}", len(cone) - affine
    listed = rational_row(given, name, len(places))
    if sorted(listed) != list(range(len(places))):
        raise InputError(f"{name} must list the rows 0 to {len(places) - 1} once each")
    pairs = sorted(
        {(a, int(places[int(i)])) for a, i in zip(places.tolist(), listed, strict=True) if a < m}
    )
    images = [b for _, b in pairs] + [m] * affine
    if sorted(images) != list(range(len(cone))) or (found := _realise(images, cone)) is None:
        raise InputError(f"{name} is not made by any affine map")
    return found


def _realise(images: list[int], cone: Coefficients) -> RowMap | None:
    """Find a linear map that permutes the hyperplanes as `images` does, if there is one."""
    basis = linear_algebra.independent_rows(cone.tuples())
    before, after = _in_basis(cone, basis), _in_basis(cone[images], basis)
    if before is None or after is None:
        return None
    # If row e is the sum of a_b times row b, then f_e a'_b = a_b f_b for the factors f.
    factors: dict[int, Fraction] = {}
    for root in reversed(range(len(cone))):  # so that the hyperplane at infinity keeps its side
        pending = [] if root in factors else [root]
        factors.setdefault(root, Fraction(1))
        for e in pending:
            ratios = [
                (basis[k], new / old)
                for k, (old, new) in enumerate(zip(before[e], after[e], strict=True))
                if old and new
            ]
            if e in basis:
                k = basis.index(e)
                ratios += [
                    (i, row[k] / after[i][k])
                    for i, row in enumerate(before)
                    if row[k] and after[i][k]
                ]
            for other, ratio in ratios:
                if other not in factors:
                    factors[other] = factors[e] * ratio
                    pending.append(other)
    agrees = all(
        factors[e] * after[e][k] == before[e][k] * factors[b]
        for e in range(len(cone))
        for k, b in enumerate(basis)
    )
    return RowMap(images, [factors[e] for e in range(len(cone))]) if agrees else None


def _in_basis(rows: Coefficients, basis: list[int]) -> list[list[Fraction]] | None:
    matrix = rows[:, rows.pivots].integers
    square = fmpq_mat(matrix[basis].tolist())
    if not square.det():
        return None
    return [
        list(map(as_fraction, row)) for row in (fmpq_mat(matrix.tolist()) * square.inv()).tolist()
    ]


def reversals(cone: Coefficients, affine: bool) -> list[RowMap]:
    """Return the maps that move no hyperplane: each reverses one factor of a product."""
    m = len(cone)
    factors = [set(rows.tolist()) for rows in components(cone)]
    return [
        RowMap(list(range(m)), [Fraction(-1 if i in rows else 1) for i in range(m)])
        for rows in factors
        if not (affine and m - 1 in rows)
    ]


def evenly_scaled(cone: Coefficients, maps: Sequence[RowMap]) -> Coefficients | None:
    """Scale the rows so that the maps permute them up to sign, if their group is finite."""
    if all(abs(x) == 1 for g in maps for x in g.factors):
        return cone
    factors = components(cone)
    stretches = [_without_dilation(g, factors) for g in maps]
    scales: dict[int, Fraction] = {}
    for root in range(len(cone)):
        pending = [] if root in scales else [root]
        scales.setdefault(root, Fraction(1))
        for i in pending:
            for g, stretch in zip(maps, stretches, strict=True):
                if g.images[i] not in scales:
                    scales[g.images[i]] = scales[i] * stretch[i]
                    pending.append(g.images[i])
                elif scales[g.images[i]] != scales[i] * stretch[i]:
                    return None
    return scaled(cone, [scales[i] for i in range(len(cone))])


def _without_dilation(g: RowMap, factors: list[np.ndarray]) -> list[Fraction]:
    """Return how g stretches each row, once it is made to keep the volume of each factor it keeps.

    A dilation of one factor moves no region. Where it is irrational, the stretches are of no use.
    """
    stretches = list(map(abs, g.factors))
    for rows in map(np.ndarray.tolist, factors):
        if g.images[rows[0]] in rows:
            cycle = [rows[0]]
            while g.images[cycle[-1]] != rows[0]:
                cycle.append(g.images[cycle[-1]])
            total = math.prod(stretches[i] for i in cycle)
            dilation = Fraction(*(int(fmpz(x).root(len(cycle))) for x in total.as_integer_ratio()))
            for i in rows:
                stretches[i] /= dilation
    return stretches
