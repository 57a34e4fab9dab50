import itertools
import random
from fractions import Fraction

import pytest

from arrangement import SquareRoot, VerificationError
from arrangement.exact import lattices, linear_algebra
from arrangement.exact.formatting import spell
from arrangement.exact.primes import reconstruct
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


def test_a_kernel_basis_spans_every_integer_solution():
    basis = linear_algebra.kernel([(2, 4, 6)], 3)
    cross = [
        basis[0][i - 2] * basis[1][i - 1] - basis[0][i - 1] * basis[1][i - 2] for i in range(3)
    ]
    assert cross in ([1, 2, 3], [-1, -2, -3])


def test_the_spare_prime_catches_a_wrong_residue():
    primes = [101, 103, 107]
    assert reconstruct([9999 % p for p in primes], primes) == 9999
    with pytest.raises(VerificationError):
        reconstruct([9999 % 101 + 1, 9999 % 103, 9999 % 107], primes)


def test_huge_and_tiny_numbers_are_spelled():
    assert spell(Fraction(1, 10**5000)) == "1/1" + "0" * 5000
    assert SquareRoot(Fraction(1, 10**5000)).log10 == -2500
    assert Fraction(7, 5) < SquareRoot(Fraction(2)) < Fraction(3, 2)
