"""Random chains of flats of A(t,n), with no list of its hyperplanes.

A hyperplane is drawn as a random normal, and those through a flat are counted in its lattice.
"""

import math
import random
from functools import partial
from itertools import pairwise

import numpy as np

from arrangement.exact import lattices, linear_algebra
from arrangement.exact.rationals import Vector
from arrangement.hyperplanes.counting.approximate import Sampler
from arrangement.orders.model.comparison import date_of


def lattice_sampler(t: int, n: int, m: int) -> Sampler:
    """Sample A(t,n), which has m hyperplanes."""
    return Sampler(partial(_logarithms, t, n, m), 20, 80_000_000 // 5**n)


def _logarithms(t: int, n: int, m: int, size: int, generator: np.random.Generator) -> list[float]:
    draw, sums = random.Random(generator.bytes(16)), [0.0] * (n - 1)
    for _ in range(size):
        normals: list[Vector] = []
        weight, through = 1.0, 0  # the weight is divided by m at each step
        for k in range(1, n - 1):
            while linear_algebra.rank(longer := [*normals, random_normal(t, n, draw)]) < k:
                pass
            normals, before, through = longer, through, count_in_span(longer, t)
            weight *= (m - before) / m / through
            sums[k] += weight
    return [0.0, *(math.log(sums[k] / size) + k * math.log(m) for k in range(1, n - 1))]


def random_normal(t: int, n: int, draw: random.Random) -> Vector:
    """Draw one of the normals of A(t,n), or its negative, all with the same chance."""
    # With p positive entries of sum s <= t, the q negative ones have C(s - 1, q - 1) choices.
    shapes = [(p, q) for p in range(1, n) for q in range(1, n - p + 1)]
    weights = [
        math.comb(n, p) * math.comb(n - p, q) * math.comb(t, p) * math.comb(t - 1, q - 1)
        for p, q in shapes
    ]
    while True:
        ((p, q),) = draw.choices(shapes, weights)
        above = sorted(draw.sample(range(1, t + 1), p))
        below = sorted(draw.sample(range(1, t), q - 1))
        if below and below[-1] >= above[-1]:
            continue
        entries = [b - a for a, b in pairwise([0, *above])]
        entries += [a - b for a, b in pairwise([0, *below, above[-1]])] + [0] * (n - p - q)
        if math.gcd(*entries) == 1:
            return tuple(draw.sample(entries, n))


def count_in_span(normals: list[Vector], t: int) -> int:
    """Count the hyperplanes of date at most t whose normals are in the span of some."""
    n = len(normals[0])
    basis = linear_algebra.kernel(linear_algebra.kernel(normals, n), n)
    near = lattices.Ball.of(basis, 2 * t * t).vectors(basis)
    return sum(date_of(v) <= t and math.gcd(*v) == 1 for v in near)
