"""The matrix of an arrangement. This is the one place that knows what its entries are.

Counting asks of it only ranks, parallel classes, residues and a bound on minors, all of which make
sense in a number field too. Listing and the search for symmetries read `integers`.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np
from flint import fmpz_mat

from arrangement.exact import linear_algebra, primes
from arrangement.exact.rationals import Vector


@dataclass(frozen=True, eq=False)
class Coefficients:
    """Rows of integers: int64 if every entry is below 2^31, and otherwise Python's own."""

    integers: np.ndarray

    @classmethod
    def of(cls, rows: Any, width: int) -> "Coefficients":
        """Take rows of integers, as they are."""
        array = rows if isinstance(rows, np.ndarray) else np.array(rows, object)
        array = array.reshape(len(rows), width)
        fits = int(array.min(initial=0)) > -(2**31) and int(array.max(initial=0)) < 2**31
        return cls(array.astype(np.int64 if fits else object, copy=False))

    @classmethod
    def of_rationals(cls, rows: Sequence[Sequence[int | Fraction]], width: int) -> "Coefficients":
        """Clear the denominators of each row. A row of integers keeps its scale."""
        scales = (math.lcm(*(x.denominator for x in row)) for row in rows)
        pairs = zip(rows, scales, strict=True)
        return cls.of(
            [[x.numerator * (s // x.denominator) for x in row] for row, s in pairs], width
        )

    def __len__(self) -> int:
        return len(self.integers)

    def __getitem__(self, index: Any) -> "Coefficients":
        return Coefficients(self.integers[index])

    @property
    def width(self) -> int:
        return int(self.integers.shape[1])

    @cached_property
    def height(self) -> int:
        """The largest absolute value of an entry."""
        return int(abs(self.integers).max(initial=0))

    def tuples(self) -> tuple[Vector, ...]:
        return tuple(map(tuple, self.integers.tolist()))

    def stacked(self, other: "Coefficients") -> "Coefficients":
        return Coefficients.of(np.vstack([self.integers, other.integers]), self.width)

    def nonzero_rows(self) -> np.ndarray:
        return (self.integers != 0).any(axis=1)

    def primitive(self) -> "Coefficients":
        """Divide each row by the greatest common divisor of its entries."""
        divisors = np.maximum(abs(np.gcd.reduce(self.integers, axis=1, initial=0)), 1)
        return Coefficients.of(self.integers // divisors[:, None], self.width)

    def oriented(self) -> "Coefficients":
        """Scale the rows so that parallel ones become equal."""
        rows = self.primitive().integers
        if not rows.size:
            return self
        leads = rows[np.arange(len(rows)), (rows != 0).argmax(axis=1)]
        return Coefficients(rows * np.sign(leads)[:, None])

    def first_parallel(self) -> np.ndarray:
        """Return for each row the index of the first that is a multiple of it."""
        oriented = self.oriented()
        if oriented.integers.dtype.hasobject or len(self) < 100:
            first: dict[Vector, int] = {}
            return np.array([first.setdefault(x, i) for i, x in enumerate(oriented.tuples())], int)
        rows = np.ascontiguousarray(oriented.integers, np.int32)
        whole = rows.view(f"V{4 * self.width}").ravel()
        _, firsts, classes = np.unique(whole, return_index=True, return_inverse=True)
        return firsts[classes]

    def distinct(self) -> "Coefficients":
        """Keep only the first row of each parallel class."""
        return self[self.first_parallel() == np.arange(len(self))]

    @cached_property
    def gram(self) -> list[list[int]]:
        """The products of the columns: a small matrix with the same row space."""
        exact = self.integers.astype(np.int64 if self.height**2 * len(self) < 2**63 else object)
        return list((exact.T @ exact).tolist())

    @cached_property
    def pivots(self) -> list[int]:
        """The first columns that span all the columns."""
        return linear_algebra.independent_columns(self.gram)

    @property
    def rank(self) -> int:
        return len(self.pivots)

    def times(self, matrix: Sequence[Sequence[int]], width: int) -> "Coefficients":
        """Multiply on the right by a matrix of integers, with `width` columns."""
        right = Coefficients.of(matrix, width)
        fits = self.height * right.height * self.width < 2**63
        if fits and not (self.integers.dtype.hasobject or right.integers.dtype.hasobject):
            return Coefficients.of(self.integers.astype(np.int64) @ right.integers, width)
        product = fmpz_mat(self.integers.tolist()) * fmpz_mat(right.integers.tolist())
        return Coefficients.of(linear_algebra.rows_of(product), width)

    def residues(self, p: int) -> np.ndarray:
        """Reduce the entries modulo one of `primes_below` or `prime_above`."""
        return (self.integers % p).astype(np.uint32)

    def primes_below(self, limit: int) -> Iterator[int]:
        """Yield the primes modulo which the entries can be reduced, largest first."""
        return primes.primes_below(limit)

    def prime_above(self, bound: int) -> int:
        return primes.prime_above(bound)

    def to_bytes(self) -> bytes:
        """Spell the entries the same way on every machine, for a digest."""
        if self.integers.dtype.hasobject:
            return " ".join(map(hex, self.integers.flat)).encode()
        return self.integers.astype("<i4").tobytes()
