"""The normals of a central arrangement in as many coordinates as their rank."""

import math
from typing import Any, NamedTuple

import numpy as np
from flint import fmpq_mat, fmpz_mat

from arrangement.exact import linear_algebra
from arrangement.hyperplanes.coefficients import Coefficients


class Essential(NamedTuple):
    """Normals with the same matroid, in full rank, and a bound on all their maximal minors."""

    normals: np.ndarray
    minor_bound: int

    @property
    def rank(self) -> int:
        return int(self.normals.shape[1])

    @classmethod
    def of(cls, normals: np.ndarray) -> "Essential":
        products = gram(normals)
        columns = linear_algebra.independent_columns(products)
        # Dropping the dependent columns divides every volume by one factor, which Hadamard's
        # bound can be divided by too.
        echelon = fmpq_mat(fmpq_mat(products).rref()[0].tolist()[: len(columns)])
        shrink = (echelon * echelon.transpose()).det()
        squared = _hadamard(normals, len(columns)) * int(shrink.q) // int(shrink.p)
        kept = normals[:, columns].astype(object if normals.dtype == object else np.int64)
        plain = cls(kept, math.isqrt(squared))
        if plain.minor_bound < 2**12 or len(normals) > 1000:
            return plain
        # Large entries may be only a matter of coordinates: reduce the normals' lattice.
        rows = fmpz_mat(kept.tolist())
        integral, _ = (rows * fmpz_mat(rows.hnf().tolist()[: len(columns)]).inv()).numer_denom()
        smaller = integer_array(
            linear_algebra.rows_of(integral.transpose().lll().transpose()), len(columns)
        )
        other = cls(smaller, math.isqrt(_hadamard(smaller, len(columns))))
        return min(plain, other, key=lambda choice: choice.minor_bound)


def _hadamard(normals: np.ndarray, rank: int) -> int:
    """Bound the squared volume that any `rank` of the normals span."""
    fits = int(abs(normals).max(initial=0)) ** 2 * normals.shape[1] < 2**63
    lengths = np.square(normals.astype(np.int64 if fits else object)).sum(axis=1)
    return math.prod(np.sort(lengths)[len(lengths) - rank :].tolist())


def components(normals: np.ndarray) -> list[np.ndarray]:
    """Split the hyperplanes into the factors of a product, as lists of indices."""
    echelon, _, rank = fmpz_mat(normals.T.tolist()).rref()
    # Hyperplanes in one fundamental circuit are in one factor.
    label = np.arange(len(normals))
    for row in np.array(echelon.tolist()[:rank], bool):
        label[np.isin(label, label[row])] = label[row].min()
    return [np.flatnonzero(label == first) for first in np.unique(label)]


def integer_array(rows: Any, width: int) -> np.ndarray:
    return Coefficients.of(rows, width).integers


def gram(normals: np.ndarray) -> list[list[int]]:
    return Coefficients(normals).gram


def distinct(rows: np.ndarray) -> np.ndarray:
    return Coefficients(rows).distinct().primitive().integers
