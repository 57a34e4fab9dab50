import itertools
import random

import pytest

from arrangement.exact import lattices
from arrangement.exact.rationals import dot


@pytest.mark.parametrize("seed", range(20))
def test_a_ball_holds_every_short_vector_once(seed):
    draw = random.Random(seed)
    basis = [[draw.randint(-3, 3) + 12 * (i == j) for j in range(3)] for i in range(3)]
    bound = draw.randint(100, 1500)
    ball = lattices.Ball.of(basis, bound)
    found = [
        tuple(a + k * b for a, b in zip(base, basis[0], strict=True))
        for base, steps in ball.lines(basis)
        for k in steps
    ]
    box = itertools.product(range(-8, 9), repeat=3)
    vectors = (tuple(dot(x, column) for column in zip(*basis, strict=True)) for x in box)
    short = {v for v in vectors if 0 < dot(v, v) <= bound}
    both = found + [tuple(-x for x in v) for v in found]
    assert sorted(v for v in both if dot(v, v) <= bound) == sorted(short)
    assert len(both) <= ball.size_bound()
