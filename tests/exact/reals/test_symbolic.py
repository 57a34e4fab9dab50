"""Atoms are called independent only where that is proved."""

import math
import random
from fractions import Fraction

import pytest
import sympy

from arrangement import nest
from arrangement.exact.primes import CoprimeBasis

N, M, P = "(10^40+121)", "(10^41+109)", 100003  # past what is factored


@pytest.mark.parametrize(
    ("utility", "date"),
    [
        (f"20*{P}*sqrt({N}), sqrt({P}^2*{N}), 0", 20),
        (f"7*{P}*cbrt({N}), cbrt({P}^3*{N}), 0", 7),
        (f"5*sqrt({N})*sqrt({M}), sqrt({N}*{M}), 0", 5),
        (f"9*{N}*sqrt({M}), sqrt({N}^2*{M}), 0", 9),
        (f"11*(log({N}) + log({M})), log({N}*{M}), 0", 11),
        (f"13*(2*log({P}) + log({N})), log({P}^2*{N}), 0", 13),
        (f"sqrt({N}), sqrt({N}*{M}), 0", None),
        (f"log({N}), log({N}*{M}), 0", None),
    ],
)
def test_unfactored_numbers_hide_no_tie(utility, date):
    summary = nest(utility, up_to=3).summary
    assert (summary.collapse_date, summary.proved) == (date, True)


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
