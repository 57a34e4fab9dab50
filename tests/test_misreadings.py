"""Input that could be misread is refused, and a wrong type is an `InputError`."""

import pickle
from fractions import Fraction

import numpy as np
import pytest
import sympy

from arrangement import (
    Arrangement,
    Choices,
    InputError,
    LimitError,
    Multiset,
    MultisetArrangement,
    Order,
    Polytope,
    SquareRoot,
    Utility,
    Verdict,
    graphic,
    induced_order,
    nest,
)
from arrangement.files import read_text

LONG = 10**5000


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


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.csv", "x,y\n2024-01-02,2\n", "row 1.*a date"),
        ("a.csv", "x,y\n1/2/2024,2\n", "row 1.*a date"),
        ("a.csv", "x;y\n1.000;2,5\n", "row 1.*thousands"),
        ("a.json", '{"normals": [[1]], "Normals": [[2]]}', "twice"),
        ("a.ine", "begin\n1 2 integer\n1 1\nend\n" * 2, "second 'begin'"),
    ],
)
def test_an_ambiguous_file_is_refused(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=cause):
        Arrangement.read(tmp_path / name)


def test_a_file_with_no_end_is_refused():
    with pytest.raises(LimitError):
        read_text("/dev/zero", limit=100)


def test_numpy_integers_do_not_overflow():
    assert SquareRoot(Fraction(2)) < np.int64(2**40)
    assert Utility.of([2**62, 1, 0]).sign(np.array([2, -1, -1])) == 1


@pytest.mark.parametrize(
    "call",
    [
        lambda: Arrangement(LONG),
        lambda: Arrangement(sympy.pi),
        lambda: Arrangement.read(None),
        lambda: Arrangement([[1]]).write(3),
        lambda: Polytope.read("a\0.ine"),
        lambda: Polytope.from_inequalities([], ambient_dimension=1.5),
        lambda: Polytope.from_inequalities([], ambient_dimension=10**9),
        lambda: Choices.read("choices.csv", choice=3),
        lambda: MultisetArrangement([LONG], 3),
        lambda: Order.parse(12),
        lambda: Order([None]),
        lambda: graphic([([1], [2])]),
        lambda: Utility.of([3, 1, 0]).sign([1, -1]),
        lambda: Utility.of([3, 1, 0], then=[0, 1, 0]),
    ],
)
def test_a_wrong_argument_is_an_input_error(call):
    with pytest.raises(InputError):
        call()


def test_deep_expressions_are_quick_or_refused():
    def nested(step, depth):
        return f"{step * depth}2{')' * depth}"

    # These tend to sqrt(2) / 2 + sqrt(6) / 2 - sqrt(2) and to phi.
    for step, depth, near in [("1/(sqrt(2)+", 28, "0.517638"), ("sqrt(1+", 8, "1.618")]:
        assert induced_order([nested(step, depth), 1, 0], 9) == induced_order([near, 1, 0], 9)
    with pytest.raises(LimitError, match="depth of the roots"):
        Utility.of([nested("cbrt(1+", 28), 1, 0])


def test_results_with_long_integers_print_and_pickle():
    summary = nest([1 + Fraction(1, 10**3000 + 1), Fraction(1, 10**3000), 0], 3).summary
    for result in (summary, Verdict(True, (LONG, 0), None, ()), Multiset([LONG, 1])):
        assert "..." in repr(result) and len(repr(result)) <= 400
        assert pickle.loads(pickle.dumps(result)) == result
