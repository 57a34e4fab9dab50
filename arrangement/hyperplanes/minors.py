"""The normals in coordinates that make their minors small, and a proved bound on those minors.

Scaling a row or changing coordinates changes no count, but it moves the bound, and so the size of
the primes that counting needs. Floats only suggest coordinates: any that they suggest are valid.
"""

import math
import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from flint import fmpz_mat

from arrangement.exact import linear_algebra
from arrangement.hyperplanes.coefficients import Coefficients

_SMALL = 2**12  # a bound below this is not worth improving
_RESCALED_ROWS = 20_000
_BASES = 4


class Essential(NamedTuple):
    """The normals in as many coordinates as their rank, and a bound on their maximal minors."""

    normals: Coefficients
    minor_bound: int

    @classmethod
    def quick(cls, normals: Coefficients) -> "Essential":
        """Keep the coordinates too, if their bound is small as it is."""
        rows = normals[:, normals.pivots]
        bound = _product_of_lengths(rows)
        return cls(rows, bound) if bound < _SMALL else cls.of(normals)

    @classmethod
    def of(cls, normals: Coefficients) -> "Essential":
        """Keep the scale of each row, and take a basis of the lattice that they generate."""
        own = in_own_lattice(normals)
        return cls(own, _hadamard(own))

    @classmethod
    def best(cls, normals: Coefficients) -> "Essential":
        """Try other scales for the rows too."""
        best = cls.of(normals)
        if best.minor_bound >= max(_SMALL, 2 * len(normals)) and len(normals) <= _RESCALED_ROWS:
            for rows in rescalings(best.normals):
                best = min(best, cls.of(rows), key=lambda choice: choice.minor_bound)
                if best.minor_bound < _SMALL or best.minor_bound > 2**200:
                    break
        return best


def in_own_lattice(normals: Coefficients) -> Coefficients:
    """Write the rows in a reduced basis of the lattice that they generate."""
    rows, r = normals[:, normals.pivots], normals.rank
    generators = rows[:: max(1, len(rows) // 40)].integers.tolist() + rows[:r].integers.tolist()
    generators += rows.gram  # these are in the lattice too, and span it over the rationals
    while True:
        basis = fmpz_mat(fmpz_mat(generators).hnf().tolist()[:r])
        if basis.is_one():
            break
        inverse, denominator = basis.inv().numer_denom()
        scaled = rows.times(linear_algebra.rows_of(inverse), r).integers
        scaled = scaled.astype(object) if denominator >= 2**63 else scaled
        outside = (scaled % int(denominator) != 0).any(axis=1)
        if not outside.any():
            rows = Coefficients.of(scaled // int(denominator), r)
            break
        generators = basis.tolist() + rows[np.flatnonzero(outside)[:40]].integers.tolist()
    _, change = fmpz_mat(rows.gram).lll(transform=True, rep="gram", gram="exact")
    return rows if change.is_one() else rows.times(linear_algebra.rows_of(change.transpose()), r)


def _hadamard(normals: Coefficients) -> int:
    """Bound the minors by Hadamard's inequality, in coordinates that make the rows round.

    For any invertible T, a minor is at most the product of the lengths of its rows x T, over
    det T. The best T has T T^T near the inverse of the sum of x^T x.
    """
    r, change = normals.width, linear_algebra.identity(normals.width)
    if normals.height < 2**100:
        upper = np.linalg.inv(np.linalg.cholesky(np.array(normals.gram, float))).T
        change = [tuple(map(int, row)) for row in upper * (500 / np.diag(upper).min())]
    determinant = math.prod(change[i][i] for i in range(r))
    rows = normals.times([(0,) * i + row[i:] for i, row in enumerate(change)], r)
    return _product_of_lengths(rows) // determinant


def _product_of_lengths(rows: Coefficients) -> int:
    """Multiply the lengths of as many of the longest rows as there are columns."""
    r = rows.width
    exact = rows.integers.astype(np.int64 if rows.height**2 * r < 2**63 else object, copy=False)
    lengths = np.einsum("ij,ij->i", exact, exact)
    return math.isqrt(math.prod(np.sort(lengths)[-r:].tolist()))


def rescalings(normals: Coefficients) -> Iterator[Coefficients]:
    """Yield the rows made primitive: as they are, and in a few bases chosen among them."""
    yield normals.primitive()
    draw, (m, r) = random.Random(0), normals.integers.shape
    shortest_first = np.argsort(abs(normals.integers).sum(axis=1), kind="stable").tolist()
    for attempt in range(_BASES):
        order = (
            [list(range(m)), shortest_first][attempt] if attempt < 2 else draw.sample(range(m), m)
        )
        basis = [order[i] for i in linear_algebra.independent_rows(normals[order].tuples())]
        inverse, _ = fmpz_mat(normals[basis].integers.tolist()).inv().numer_denom()
        rows = normals.times(linear_algebra.rows_of(inverse), r).primitive()
        # The basis has a scale of its own, which is chosen to level the fullest row.
        fullest = [
            abs(x) or 1 for x in rows.integers[(rows.integers != 0).sum(axis=1).argmax()].tolist()
        ]
        level = np.diag(np.array([math.lcm(*fullest) // x for x in fullest], object))
        yield rows.times(level.tolist(), r).primitive()


def components(normals: Coefficients) -> list[np.ndarray]:
    """Split the hyperplanes into the factors of a product, as lists of indices."""
    echelon, _, rank = fmpz_mat(normals.integers.T.tolist()).rref()
    # Hyperplanes in one fundamental circuit are in one factor.
    label = np.arange(len(normals))
    for row in np.array(echelon.tolist()[:rank], bool):
        label[np.isin(label, label[row])] = label[row].min()
    return [np.flatnonzero(label == first) for first in np.unique(label)]
