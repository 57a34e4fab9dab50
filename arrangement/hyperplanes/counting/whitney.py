"""From the totals of a count, or of its slices, to Whitney numbers and numbers of faces."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from flint import fmpz_poly

from arrangement.errors import VerificationError
from arrangement.exact.primes import reconstruct


class Numbers(NamedTuple):
    """The counts of a central arrangement, by rank from 0."""

    whitney: tuple[int, ...] = (1,)
    faces: tuple[int, ...] = (1,)  # of no meaning unless faces were counted

    def times(self, other: "Numbers") -> "Numbers":
        """Return the counts of the product of two arrangements."""
        products = (
            fmpz_poly(list(a)) * fmpz_poly(list(b)) for a, b in zip(self, other, strict=True)
        )
        return Numbers(*(tuple(map(int, product.coeffs())) for product in products))


def of_small_rank(m: int) -> Numbers:
    """Count m hyperplanes through the origin, of rank at most 2."""
    if m < 2:
        return Numbers((1, 1), (2, 1)) if m else Numbers()
    return Numbers((1, m, m - 1), (2 * m, 2 * m, 1))


class Totals(NamedTuple):
    """The sums of |mu(X, Y)| modulo primes, by the rank of X, the rank of Y and the prime.

    Those for Y before the last stored rank are whole. The rest are a slice's own share.
    """

    hyperplanes: int
    last_rank: int
    primes: list[int]
    residues: list[list[list[int]]]

    def plus(self, other: "Totals") -> "Totals":
        """Add the totals of another slice."""
        own, more, k = np.array(self.residues), np.array(other.residues), self.last_rank
        if not np.array_equal(own[:, :k], more[:, :k]):
            raise VerificationError("two slices disagree about the ranks that they share")
        own[:, k:] = (own[:, k:] + more[:, k:]) % self.primes
        return self._replace(residues=own.tolist())

    def numbers(self, faces: bool) -> Numbers:
        """Complete the totals of a whole count. The ranks that are missing follow from the rest."""
        w = [[reconstruct(residues, self.primes) for residues in row] for row in self.residues]
        w[0][0], r = 1, len(w[0]) - 1
        if faces:
            # Below the last stored rank, the number of flats makes the signed column sum vanish.
            if self.last_rank == r - 3:
                w[r - 2][r - 2] = _balance([w[i][r - 2] for i in range(r - 2)])
                w[r - 2][r - 1] = _balance([w[i][r] for i in range(r - 2)])  # the incidences
            w[r - 1][r - 1] = _balance([w[i][r - 1] for i in range(r - 1)])
            w.append([0] * r + [1])
        else:
            del w[1:]
        for row in w[:r]:
            row[r] = _balance(row[:r])
        if w[0][1] != self.hyperplanes or any(x <= 0 for i, row in enumerate(w) for x in row[i:]):
            raise VerificationError("the Whitney numbers are not those of an arrangement")
        return Numbers(tuple(w[0]), tuple(map(sum, w)))


def _balance(terms: Sequence[int]) -> int:
    """Return the next term that makes the alternating sum zero."""
    return sum(terms[::-2]) - sum(terms[-2::-2])
