from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from arrangement import InputError
from arrangement.exact.reals.vectors import RealVector
from arrangement.parsing.numbers import real, split_entries, whole_number


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        *[(x, "1/10") for x in ("0.1", 0.1, ".1", "1e-1", "1/10", "10^-1", "10**(-1)", "10⁻¹")],
        *[(x, "1/10") for x in (np.float32(0.1), np.float64(0.1), Decimal("0.1"))],
        *[(x, "1/10") for x in (Fraction(1, 10), sympy.Rational(1, 10), sympy.Float("0.1"))],
        (np.int64(2**62), 2**62),
        ("−2^2", -4),
        ("2^3^2", 512),
        ("2(3 + 1)", 8),
        ("1_000", 1000),
        ("SQRT(9/4)", "3/2"),
        ("cbrt(-8)", -2),
        ("log2(8)", 3),
        ("log(e^2)", 2),
        ("sqrt(2)^2", 2),
    ],
)
def test_rational_spellings(value, expected):
    assert real(value) == Fraction(expected)
    assert type(real(value).numerator) is int


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("sqrt(-2)", "not real"),
        ("log(0)", "not real"),
        ("1/0", "division by zero"),
        ("1/(sqrt(8) - 2sqrt(2))", "division by zero"),
        ("1/(phi^2 - phi - 1)", "division by zero"),
        ("foo", "unknown name 'foo'"),
        ("__import__('os')", "unknown name"),
        ("9^9^9^9", "limit"),
        ("pi^pi^pi^pi^pi", "limit"),
        ("1e999999999", "limit"),
        ("(1 + pi + e + sqrt(2))^500", "limit"),
        ("(" * 500 + "1" + ")" * 500, "depth"),
        ("1/2pi", "two ways"),
        ("1 2", "unexpected"),
        ("", "missing"),
        (float("nan"), "not finite"),
        (float("inf"), "not finite"),
        (1j, "not a real number"),
        (None, "not a real number"),
    ],
)
def test_refusals_name_the_cause(value, cause):
    with pytest.raises(InputError, match=cause):
        real(value)


def test_whole_numbers_are_exact():
    assert (
        whole_number("1e30", "t") == whole_number("10^30", "t") == whole_number(1e30, "t") == 10**30
    )
    with pytest.raises(InputError, match="t must be a whole number"):
        whole_number("2.5", "t")


@pytest.mark.parametrize(
    "text", ["1.5,1,0", "1.5,1, 0", "(1.5, 1, 0)", "[1.5 1 0]", "1,5; 1; 0", " 1.5,1,0, "]
)
def test_vectors_as_typed(text):
    assert split_entries(text) == ["1.5", "1", "0"]


def test_brackets_of_entries_are_kept():
    assert split_entries("(1+2), 1, (0)") == ["(1+2)", "1", "(0)"]
    assert split_entries("((1+2), 1, log(2))") == ["(1+2)", "1", "log(2)"]


WORDS = [*"0129+-*/^(). ", "pi", "e", "phi", "sqrt", "log", "exp", "cbrt", "99", "²", "1e9"]
EXPRESSIONS = st.recursive(
    st.sampled_from(["0", "1", "2", "12", "1/3", "0.5", "pi", "e", "phi", "-1"]),
    lambda inner: (
        st.builds("({}){}({})".format, inner, st.sampled_from("+-*/^"), inner)
        | st.builds("{}({})".format, st.sampled_from(["sqrt", "log", "exp"]), inner)
    ),
    max_leaves=6,
)


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(WORDS), max_size=12).map("".join) | st.text(max_size=8) | EXPRESSIONS
)
def test_any_text_is_a_number_or_a_clear_error(text):
    try:
        vector = RealVector.of([real(text), 0])
        side = vector.sign([1, -1])
    except InputError as error:
        assert "\n" not in str(error)
    else:
        value = sympy.N(vector.entries[0], 60)
        assert abs(value) < 1e-50 or side == sympy.sign(value)
