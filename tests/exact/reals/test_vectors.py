import pytest
import sympy

from arrangement import UndecidableError
from arrangement.exact.reals.vectors import RealVector
from arrangement.parsing.numbers import real


def difference_sign(a, b):
    return RealVector.of([real(a), real(b)]).sign([1, -1])


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("sqrt(8)", "2*sqrt(2)"),
        ("√8", "2√2"),
        ("log 4", "2 log 2"),
        ("ln(6)", "log(2) + log(3)"),
        ("log(sqrt(2))", "log(2)/2"),
        ("phi^2", "phi + 1"),
        ("1/phi", "phi - 1"),
        ("1/(sqrt(2) - 1)", "sqrt(2) + 1"),
        ("sqrt(3 + 2sqrt(2))", "1 + sqrt(2)"),
        ("12^(1/3)", "2^(2/3) * cbrt(3)"),
        ("1/(1 + pi) + pi/(1 + pi)", 1),
        ("1/(cbrt(2) - 1)", "cbrt(4) + cbrt(2) + 1"),
        ("exp(2)", "e*e"),
        ("log2(3)", "log(9)/log(4)"),
        ("2pi", sympy.pi * 2),
        ("phi", sympy.GoldenRatio),
        ("sqrt(1000003^2 * 1000033)", "1000003 sqrt(1000033)"),
    ],
)
def test_exact_ties_are_found(a, b):
    assert difference_sign(a, b) == 0


@pytest.mark.parametrize(
    ("larger", "smaller"),
    [
        ("pi", "3.14159265358979323846264338327950288419716939937510"),
        ("640320^3 + 744", "exp(pi*sqrt(163))"),
        ("e^pi", "pi^e"),
        ("sqrt(10^200 + 1)", "10^100"),
        ("1/(3 - pi)", "-8"),
        ("1 + exp(-1000)", 1),
    ],
)
def test_near_ties_are_decided(larger, smaller):
    assert (difference_sign(larger, smaller), difference_sign(smaller, larger)) == (1, -1)


def test_a_hidden_tie_is_an_error_and_never_a_guess():
    # Ramanujan's identity, which no rule here rewrites.
    with pytest.raises(UndecidableError):
        difference_sign("cbrt(cbrt(2) - 1)", "cbrt(1/9) - cbrt(2/9) + cbrt(4/9)")
