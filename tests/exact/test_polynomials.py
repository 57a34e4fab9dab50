import operator
import random
from fractions import Fraction

import numpy as np
import pytest
import sympy

from arrangement import InputError, Polynomial, family


@pytest.mark.parametrize("seed", range(20))
def test_arithmetic_agrees_with_sympy(seed):
    draw = random.Random(seed)
    f, g = (Polynomial([*draw.choices(range(-4, 5), k=2), draw.randint(1, 3)]) for _ in "fg")
    F, G = sympy.sympify(f), sympy.sympify(g)
    assert sympy.sympify(2 - f * g**2 + 3 * -f) == sympy.expand(2 - F * G**2 - 3 * F)
    assert f * g / g == f and divmod(f * g + 1, g) == (f, 1)
    assert sympy.expand(sympy.sympify((f * g * g).factor())) == sympy.expand(F * G * G)
    assert len(roots := (f * f).roots()) == 4 and all(sympy.expand(f(x)) == 0 for x in roots)
    assert (f < g) == (f(1000) < g(1000))


def test_constants_and_arrays():
    assert Polynomial([3, 0]) == 3 and hash(Polynomial([3])) == hash(3)
    assert Polynomial([0, 0, 1])(np.array([2**40])).tolist() == [2**80]
    assert family("shi", 4).characteristic_polynomial().roots() == (0, 4, 4, 4)
    with pytest.raises(InputError, match="quotient"):
        Polynomial([1, 1]) / 2


def test_nothing_is_truncated():
    q = Polynomial([0, 1])
    for divide in (operator.floordiv, operator.mod, divmod):
        for divisor in (2, 2 * q + 1):
            with pytest.raises(InputError, match="quotient has coefficients that are not integers"):
                divide(3 * q**2 + 1, divisor)
        with pytest.raises(ZeroDivisionError):
            divide(q, 0)
    assert (2 * q + 4) * Fraction(1, 2) == Fraction(1, 2) * (2 * q + 4) == q + 2
    with pytest.raises(InputError, match="not integers"):
        q * Fraction(1, 2)
