"""A rounded float gets the answer of everything within its error, or none."""

import itertools
import math
import pickle
import random
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
import sympy

from arrangement import (
    Arrangement,
    History,
    InputError,
    Polytope,
    Utility,
    induced_order,
    nest,
    rules,
    separate,
    utility_polytope,
)
from arrangement.exact.reals.rounded import Rounded
from arrangement.parsing.numbers import real


@pytest.mark.parametrize(
    "number",
    [
        *(1 / 3, 0.1 + 0.2, np.float32(1 / 3), float(np.float32(0.1)), 1e25 / 3),
        *(sympy.Float(1 / 3), np.longdouble(1) / 3, np.longdouble(1 / 3), 0.19047619047619),
    ],
)
def test_long_floats_are_rounded(number):
    assert type(real(number)) is Rounded
    assert pickle.loads(pickle.dumps(real(number))).error == real(number).error


@pytest.mark.parametrize(
    "number",
    [
        *(0.1, 1e-30, 1e30, 123456789012345.0, 10**17 + 1, np.float32(0.1), np.float32(1234.25)),
        *(0.1234567890123, 123456789.1234, 1.0000000000001, 2.0**-18, np.longdouble("0.1")),
        *("0.3333333333333333", Decimal("0.3333333333333333"), Fraction(1 / 3)),
    ],
)
def test_the_rest_mean_what_they_say(number):
    assert type(real(number)) is Fraction and real(number) == Fraction(str(number))


THIRDS = [1, 2 / 3, 1 / 3, 0]


@pytest.mark.parametrize(
    "call",
    [
        lambda: utility_polytope(THIRDS, 3),
        lambda: utility_polytope(np.array(THIRDS, np.float32), 3),
        lambda: utility_polytope(np.array(THIRDS, np.float32).tolist(), 3),
        lambda: utility_polytope([1.1 - 1.0, 0.2, 0], 2),
        lambda: utility_polytope([math.sqrt(2), "sqrt(2)", 0], 1),
        lambda: utility_polytope([math.sqrt(2), 1, 0], 10**12),
        lambda: utility_polytope([1, 1, 1, 0], 3, then=[THIRDS]),
        lambda: induced_order(THIRDS, 3),
        lambda: list(nest(THIRDS, 3)),
        lambda: separate([1, 1 / 3, 0], [3, 1, 0]),
        lambda: rules.Maximiser([1, 1 / 3, 0])(History([(1, 2), (3, 2), (3, 2)], 3)),
        lambda: Arrangement([[1, 1]], [-1]).sign_vector([1 / 3, 2 / 3]),
        lambda: (1 / 3, 2 / 3) in Polytope([(0, 0), (1, 0), (0, 1)]),
    ],
)
def test_a_near_tie_is_named(call):
    with pytest.raises(InputError, match=r"near tie.*write the exact number"):
        call()


def test_the_message_shows_the_tie_and_the_exact_number():
    with pytest.raises(InputError, match=r"13\^2 ~ 2\^3 .* such as '1/3'"):
        utility_polytope([1, 1 / 3, 0], 3)


@pytest.mark.parametrize(
    "call",
    [
        lambda: Polytope([(0, 0), (1 / 3, 1)]),
        lambda: Polytope.from_inequalities([(1 / 3, 1)]),
        lambda: utility_polytope([3, 1, 0], 1e25 / 3),
        lambda: rules.Discounter([1, 0], 1 / 3),
        lambda: Utility([sympy.sqrt(2) / 3.0, 1, 0]),
    ],
)
def test_what_must_be_exact_is_refused(call):
    with pytest.raises(InputError, match="rounded"):
        call()


@pytest.mark.parametrize("seed", range(20))
def test_an_answer_holds_at_every_corner_of_the_error(seed):
    draw = random.Random(seed)
    floats = [draw.random() for _ in range(3 + seed % 2)]
    U, numbers = utility_polytope(floats, 200), list(map(real, floats))
    for sides in itertools.product((-1, 1), repeat=len(floats)):
        corner = [x + s * getattr(x, "error", 0) for x, s in zip(numbers, sides, strict=True)]
        assert utility_polytope(corner, 200) == U


def test_identical_floats_are_tied():
    assert utility_polytope([1, math.pi / 9, math.pi / 9, 0], 9) == utility_polytope(
        "1,pi/9,pi/9,0", 9
    )
    assert utility_polytope([1 / 3, 0, 0], 10**30).dimension == 0


def test_a_float_and_its_negative_move_together():
    assert utility_polytope([1 / 3, 0, -1 / 3], 9) == utility_polytope([2, 1, 0], 9)


def test_fractions_as_a_spreadsheet_saves_them():
    for p, q in itertools.product(range(1, 130), repeat=2):
        number = real(float(f"{p / q:.15g}"))
        assert abs(number - Fraction(p, q)) <= getattr(number, "error", 0)


def test_two_powers_of_two_are_not_taken_for_single_precision():
    assert Utility([1 + 2**-20, 1, 1 - 2**-20]).ranking == (0, 1, 2)
    with pytest.raises(InputError, match="near tie"):
        Utility([1 + 2**-23, 1, 0]).sign((1, -1, 0))


def test_a_rounded_nest_claims_nothing_of_all_dates():
    sequence, exact = nest([math.sqrt(2), 1, 0], 1000), nest("sqrt(2),1,0", 1000)
    assert [step.polytope for step in sequence] == [step.polytope for step in exact]
    summary = sequence.summary
    assert (summary.collapse_date, summary.is_global, summary.proved) == (None, None, False)
    assert separate([math.sqrt(2), 1, 0], [1.4142, 1, 0]) == separate("sqrt(2),1,0", "1.4142,1,0")
