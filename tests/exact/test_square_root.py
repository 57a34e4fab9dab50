import math
import operator
import random
from fractions import Fraction

import pytest
import sympy

from arrangement import SquareRoot


@pytest.mark.parametrize("seed", range(20))
def test_arithmetic_agrees_with_sympy(seed):
    draw = random.Random(seed)
    a, b = (SquareRoot(Fraction(draw.randint(1, 9), draw.randint(1, 4))) for _ in "ab")
    a = -a if seed % 2 else a
    x, y = sympy.sympify(a), sympy.sympify(b)
    for name in ("add", "sub", "mul", "truediv", "lt", "ge", "eq"):
        operation = getattr(operator, name)
        assert sympy.sympify(operation(a, b)) == operation(x, y)
        assert sympy.sympify(operation(-2, a)) == operation(-2, x)
    assert f"{2 * a:8.2f}" == f"{2 * float(x):8.2f}" and int(a) == int(x)
    assert round(a, 3) == Fraction(round(1000 * float(x)), 1000)


def test_nothing_underflows_in_print():
    assert f"{SquareRoot(Fraction(2, 10**1000)):.3e}" == "1.414e-500"
    assert sum([SquareRoot(2), SquareRoot(8)]) == SquareRoot(18) < math.inf
