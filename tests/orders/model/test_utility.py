from fractions import Fraction

import numpy as np
import pytest
import sympy

from arrangement import (
    InputError,
    SquareRoot,
    Utility,
    induced_order,
)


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


def test_irrational_ties_and_tie_breakers():
    assert induced_order("log(4), log(2), 0", 3) == induced_order([2, 1, 0], 3)
    assert induced_order("sqrt(8) + 1e-90, sqrt(2), 0", 2) == induced_order("lex", 2, n=3)
    assert induced_order([2, 1, 0], 2, then="0,1,0") == induced_order([3, 2, 0], 2)


@pytest.mark.parametrize(
    ("utility", "cause"),
    [
        ("1,000,500,0", "two ways"),
        ("1 000 500 0", "two ways"),
        ("1,5, 2,5, 0", "two ways"),
        ("1 +sqrt(2) 1 0", "two ways"),
        ("1,000; 500; 0", "thousands"),
        ("log(8,2); 1; 0", "base"),
        ("log3(9), 1, 0", "two ways"),
        ("log 2pi, 1, 0", "two ways"),
        (frozenset({3, 1, 0}), "must be a list"),
        ([sympy.Symbol("phi"), 1, 0], "not a real number"),
        ([sympy.cbrt(-8), 1, 0], "not a real number"),
    ],
)
def test_an_ambiguous_utility_is_refused(utility, cause):
    with pytest.raises(InputError, match=cause):
        Utility.of(utility)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("0,125; 1,4142; 0", "1/8, 1.4142, 0"),
        ("3,100,0.05", [3, 100, "1/20"]),
        ("3 -1 0", [3, -1, 0]),
        ("√2√3, 2 log 2, 0", "sqrt(6), log(4), 0"),
    ],
)
def test_its_plain_neighbours_are_read(typed, plain):
    assert Utility.of(typed) == Utility.of(plain)


def test_numpy_integers_do_not_overflow():
    assert SquareRoot(Fraction(2)) < np.int64(2**40)
    assert Utility.of([2**62, 1, 0]).sign(np.array([2, -1, -1])) == 1


def test_only_multisets_of_one_size_are_compared():
    with pytest.raises(InputError, match="sums to 1, not 0"):
        Utility([3, 1, 0]).sign((0, 0, 1))


def test_large_entries_do_not_overflow_in_an_array():
    large = np.asarray(Utility([2**40, 1, 0]))
    assert large @ large == 2**80 + 1 and np.asarray(Utility([3, 1, 0])).dtype == np.int64
