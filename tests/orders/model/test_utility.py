from fractions import Fraction

import numpy as np
import pytest

from arrangement import InputError, Utility


def test_a_utility_is_built_shown_and_made_an_array():
    u = Utility([3, "1/2", 0])
    assert repr(u) == "Utility('3, 1/2, 0')" and u == Utility("3, 1/2, 0")
    assert np.asarray(u).tolist() == [3, Fraction(1, 2), 0]
    assert np.asarray(Utility("sqrt(2),1,0"), float).tolist() == [2**0.5, 1, 0]
    assert np.asarray(Utility("lex", n=3)).tolist() == [[1, 0, 0], [0, 1, 0]]


@pytest.mark.parametrize("entry", ["3e+2pi", "3e-2 sqrt(2)", "1e+1(2)"])
def test_an_exponent_that_may_be_eulers_number(entry):
    with pytest.raises(InputError, match="Euler"):
        Utility([entry, 1, 0])
    assert Utility(["3e+2*pi", 1, 0]) == Utility(["300pi", 1, 0]) != Utility(["3e + 2pi", 1, 0])
