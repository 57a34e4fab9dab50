import itertools
import math
import random

import pytest

from arrangement import (
    Arrangement,
)
from arrangement.exact.primes import primes_below
from arrangement.hyperplanes.counting.kernels.modular import PRIME_CEILING
from tests import oracles
from tests.hyperplanes.samples import (
    listed_f_vector,
)


@pytest.mark.parametrize("seed", range(30))
def test_large_coefficients_with_many_coincidences(seed):
    draw, size = random.Random(seed), 10 ** (3 + seed)
    # Sums of a few huge vectors, so that no change of coordinates makes them small.
    huge = [[draw.randint(-size, size) for _ in range(4 + seed % 2)] for _ in range(7)]
    sums = [[a + b for a, b in zip(*draw.sample(huge[:4], 2), strict=True)] for _ in range(3)]
    A = Arrangement(huge + sums)
    assert A.whitney_numbers() == oracles.whitney_numbers(A.rows)
    assert A.count(weak=True).whitney == A.whitney_numbers()
    if seed % 6 == 0:
        assert A.f_vector() == listed_f_vector(A)


@pytest.mark.parametrize("count", [1, 2, 3, 8])
def test_coefficients_that_vanish_modulo_the_working_primes(count):
    P = math.prod(itertools.islice(primes_below(PRIME_CEILING), count))
    normals = [(1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1), (1, 1, 0, 0), (1, 1, P, 0)]
    A = Arrangement([*normals, (1, P + 1, 0, P), (1, 1, 1, 1), (1, P, P, P), (0, P, 1, 1)])
    assert A.whitney_numbers() == oracles.whitney_numbers(A.rows)
