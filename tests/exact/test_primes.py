import math
import random
from fractions import Fraction

import pytest
import sympy

from arrangement import VerificationError
from arrangement.exact.primes import CoprimeBasis, reconstruct


def test_the_spare_prime_catches_a_wrong_residue():
    primes = [101, 103, 107]
    assert reconstruct([9999 % p for p in primes], primes) == 9999
    with pytest.raises(VerificationError):
        reconstruct([9999 % 101 + 1, 9999 % 103, 9999 % 107], primes)


@pytest.mark.parametrize("seed", range(30))
def test_a_coprime_basis_gives_back_its_integers(seed):
    draw = random.Random(seed)
    parts = [draw.randrange(2, 10**6) for _ in range(4)]
    integers = [math.prod(p ** draw.randrange(4) for p in parts) for _ in range(3)]
    basis = CoprimeBasis(integers)
    assert math.prod(basis.members) == math.lcm(*basis.members)
    assert not any(sympy.perfect_power(b) for b in basis.members)
    for n in integers:
        assert math.prod(b**k for b, k in basis.exponents(Fraction(n)).items()) == n
