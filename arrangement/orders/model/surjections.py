"""The ways to put n prizes on k levels, which are the weak orders of the prizes."""

import math
from collections.abc import Iterator
from itertools import permutations

from flint import fmpz

from arrangement.exact.rationals import Vector


def surjections(n: int, k: int, prefix: Vector = ()) -> Iterator[Vector]:
    """Yield each way to put n prizes on k levels that leaves no level empty."""
    if k == n:
        yield from permutations(range(n))
    elif len(prefix) == n:
        yield prefix
    else:
        for level in range(k):
            if k - len({*prefix, level}) < n - len(prefix):
                yield from surjections(n, k, (*prefix, level))


def surjection_count(n: int, k: int) -> int:
    """Count what `surjections` yields."""
    return math.factorial(k) * int(fmpz.stirling_s2(n, k))
