"""The hyperplanes of A(t,n): the primitive integer vectors with sum 0 and date at most t."""

import math
from functools import lru_cache

import numpy as np

from arrangement import limits


def vector_count(t: int, n: int) -> int:
    """Count the nonzero integer vectors with sum 0 and date at most t, up to sign."""
    d = n - 1
    terms = (math.comb(d, k) * math.comb(d + k, k) * math.comb(t, k) for k in range(1, n))
    return sum(terms) // 2


def hyperplane_count(t: int, n: int) -> int:
    """Count the hyperplanes by Möbius inversion, in about t^(2/3) steps.

    For n = 3 this is three times the totient sum phi(1) + ... + phi(t).

    >>> hyperplane_count(2, 3), hyperplane_count(100, 3)
    (6, 9132)
    """
    if n == 2:
        return 1
    limits.require(t, limits.TOTIENT_DATE, "t, for counting,")
    mertens = _Mertens(t)
    total, low = 0, 0
    while low < t:
        high = t // (t // (low + 1))
        total += (mertens(high) - mertens(low)) * vector_count(t // high, n)
        low = high
    return total


@lru_cache(maxsize=1)
def _mertens_table(size: int) -> np.ndarray:
    mu, smooth = np.ones(size, np.int8), np.ones(size, np.int64)
    for p in range(2, math.isqrt(size) + 1):
        if smooth[p] == 1:
            mu[p::p] *= -1
            smooth[p::p] *= p
            mu[p * p :: p * p] = 0
    mu[smooth < np.arange(size)] *= -1  # one prime factor above the square root is left
    mu[0] = 0
    return np.cumsum(mu, dtype=np.int64)


class _Mertens:
    """M(x), the sum of the Möbius function up to x, for each x of the form t // k."""

    def __init__(self, t: int) -> None:
        self.t, self.small = t, _mertens_table(2 << (2 * t.bit_length() // 3))
        # The sum of M(x // j) over j >= 1 is 1. Every term and partial sum is at most 2x log x.
        self.large = np.zeros(t // len(self.small) + 1, np.int64)  # M(t // k) at k
        for k in range(len(self.large) - 1, 0, -1):
            x = t // k
            root = math.isqrt(x)
            known = self.large[2 * k : root * k + 1 : k]
            j = np.arange(len(known) + 2, root + 1)
            q = np.arange(1, x // (root + 1) + 1)
            repeats = x // q - np.maximum(x // (q + 1), root)
            self.large[k] = 1 - known.sum() - self.small[x // j].sum() - repeats @ self.small[q]

    def __call__(self, x: int) -> int:
        return int(self.small[x] if x < len(self.small) else self.large[self.t // x])


def require_generable(t: int, n: int) -> None:
    """Refuse an A(t,n) with too many hyperplanes to hold."""
    if n > 2:
        # Over half of the vectors are primitive, so far past the limit no exact count is needed.
        vectors = vector_count(t, n)
        far = vectors > 4 * limits.HYPERPLANES
        count = vectors // 2 if far else hyperplane_count(t, n)
        limits.require(count, limits.HYPERPLANES, f"the number of hyperplanes{', at least,' * far}")
        limits.require(count * n, limits.NORMAL_ENTRIES, "the number of hyperplanes times n")


def normals(t: int, n: int) -> np.ndarray:
    """Return the normals as rows, by date and then lexicographically, leading entries positive.

    >>> normals(2, 3).tolist()
    [[1, 0, -1], [1, -1, 0], [0, 1, -1], [2, -1, -1], [1, 1, -2], [1, -2, 1]]
    """
    require_generable(t, n)
    t = 1 if n == 2 else t
    # Extend every prefix by each entry that keeps both its parts within t.
    positive, negative = np.zeros(1, np.int32), np.zeros(1, np.int32)
    columns = []
    for _ in range(n - 1):
        choices = t - positive + np.where(positive > 0, t - negative, 0) + 1
        parent = np.repeat(np.arange(len(choices), dtype=np.int32), choices)
        offset = np.arange(len(parent)) - (np.cumsum(choices) - choices)[parent]
        entry = (t - positive[parent] - offset).astype(np.int32)
        positive = positive[parent] + np.maximum(entry, 0)
        negative = negative[parent] + np.maximum(-entry, 0)
        columns.append((parent, entry))
    row: np.ndarray = np.argsort(np.maximum(positive, negative), kind="stable")
    vectors = np.empty((len(row), n), np.int32)
    vectors[:, -1] = (negative - positive)[row]
    for i, (parent, entry) in reversed(list(enumerate(columns))):
        vectors[:, i], row = entry[row], parent[row]
    return vectors[np.gcd.reduce(vectors, axis=1) == 1]
