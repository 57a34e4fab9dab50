import pickle
import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arrangement import (
    Certificate,
    Comparison,
    InputError,
    Order,
    Polytope,
    VerificationError,
    check,
    limits,
    multisets,
    order_polytope,
    utility_polytope,
)
from arrangement.polyhedra import linear_programming
from tests.decisions.evidence import (
    assert_cancels,
    assert_refutes,
    assert_represents,
    is_consistent,
    parts_by_cddlib,
    value,
)

NO_UTILITY = [
    "11 > 12 > 13 > 22 > 23 > 14 > 24 > 33 > 34 > 44",
    "11 > 12 > 22 > 13 > 14 > 23 > 33 > 24 > 34 > 44",
    "11 < 12 < 13 < 22 < 14 ~ 23 < 24 ~ 33 < 34 < 44",
]


@pytest.mark.parametrize("text", NO_UTILITY)
def test_consistent_orders_with_no_utility(text):
    verdict = check(text)
    assert verdict.consistent and not verdict.representable and verdict.polytope is None
    assert_refutes(verdict.certificate, Order.parse(text))
    assert verdict.certificate.length == 3
    assert pickle.loads(pickle.dumps(verdict)) == verdict
    with pytest.raises(InputError, match="no utility"):
        order_polytope(text)


@given(st.lists(st.integers(0, 40), min_size=2, max_size=5), st.integers(1, 4))
def test_the_order_of_a_utility_gives_back_its_polytope(utility, t):
    order = Order._of_integers(utility, t)
    verdict = check(str(order))
    assert verdict.consistent and min(verdict.utility) == 0
    assert_represents(verdict.utility, order)
    if len(set(utility)) > 1:
        assert order_polytope(order) == utility_polytope(utility, t)
    else:
        assert verdict.polytope is None
        with pytest.raises(InputError, match="indifference"):
            order_polytope(order)


@pytest.mark.parametrize("seed", range(150))
def test_a_disturbed_order_is_judged_by_the_definition(seed):
    generator = random.Random(seed)
    t, n = generator.choice([(2, 3), (3, 3), (2, 4), (2, 5), (3, 4)])
    utility = generator.sample(range(30), n)
    classes = list(Order._of_integers(utility, t).classes)
    i = generator.randrange(len(classes) - 1)
    a, b = classes[i : i + 2]
    classes[i : i + 2] = generator.choice([[b, a], [a + b]])
    order = Order(tuple(classes))
    for verdict in (check(order), check(order.comparisons())):
        assert verdict.consistent == is_consistent(order)
        if verdict.representable:
            assert_represents(verdict.utility, order)
        else:
            assert_refutes(verdict.certificate, order)
    if not verdict.consistent:
        assert check(order).certificate.length == 2


@pytest.mark.parametrize(("t", "n"), [(98, 3), (3, 30), (2, 60)])
def test_large_orders(t, n):
    order = Order._of_integers(random.Random(n).sample(range(10**12), n), t)
    assert_represents(check(order).utility, order)


def test_a_small_flaw_among_many_prizes():
    utility = [9, 5, 2, 0, *(20 * 3**i for i in range(30))]
    flawed = str(Order._of_integers(utility, 2)).replace("14 > 23", "23 > 14")
    order = Order.parse(flawed)
    assert is_consistent(order)
    assert_refutes(check(order).certificate, order)


@pytest.mark.parametrize("seed", range(100))
def test_partial_lists_agree_with_cddlib(seed):
    generator = random.Random(seed)
    n = generator.randint(2, 5)
    pairs = [generator.sample(multisets(generator.randint(1, 4), n), 2) for _ in range(n + 1)]
    listed = [Comparison(a, b, generator.random() < 0.8) for a, b in pairs]
    turned = [Comparison(c.worse, c.better, False) for c in listed if not c.strict]
    strict = [c.normal for c in listed if c.strict]
    expected = parts_by_cddlib([c.normal for c in listed + turned], n, strict)
    verdict = check(listed)
    assert verdict.parts == expected
    for facet, part in verdict.parts.items():
        assert Polytope.from_inequalities(part.inequalities, part.equations) == part
        assert len(part.inequalities) == len(expected[facet].inequalities)
        assert len(part.equations) == len(expected[facet].equations)
    assert verdict.representable == bool(expected or not strict)
    if verdict.representable:
        margins = [value(verdict.utility, c.normal) for c in listed]
        assert all(x > 0 if c.strict else x == 0 for x, c in zip(margins, listed, strict=True))
    else:
        assert_cancels(verdict.certificate)
        assert any(c.strict for c, _ in verdict.certificate)
        assert all(c in listed + turned for c, _ in verdict.certificate)


@pytest.mark.parametrize(
    ("text", "consistent"),
    [
        ("1 > 2, 2 > 3, 3 > 1", False),
        ("1 > 2; 2 > 3; 33 > 11", False),
        ("1 > 2; 3 > 4; 24 > 13", False),
        ("13 > 22; 2222 ~ 1133", False),
        ("12 > 12", False),
        ("13 > 22; 24 > 33; 23 > 14", True),
        ("13 > 22; 24 > 33; 23 > 14; 1111 > 1112", False),
    ],
)
def test_a_list_clashes_only_within_its_largest_size(text, consistent):
    verdict = check(text)
    assert (verdict.consistent, verdict.representable) == (consistent, False)
    assert_cancels(verdict.certificate)


def test_an_unfinished_search_is_not_a_yes(monkeypatch):
    monkeypatch.setattr(limits, "CHAINING_EFFORT", 0)
    assert check("1 > 2, 2 > 3, 3 > 1").consistent is None


def test_huge_multiplicities_are_exact():
    big = 10**40
    verdict = check(f"1 3^{big} > 2^{big + 1}; 2^{big + 2} > 1 3^{big + 1}")
    assert all(value(verdict.utility, c.normal) > 0 for c in verdict.comparisons)


def test_an_order_may_run_over_lines_with_comments():
    text = "# the lexicographic order\n11 > 12 >\n13\n> 22 > 23 > 33  # worst\n\n"
    assert check(text).order == Order._of_integers([3, 1, 0], 2)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("", "no comparison"),
        ("1 > 2\n12", "line 2: 12 is compared with nothing"),
        ("1 > 22", "one size"),
        ([3], "neither a Comparison"),
        ([Comparison((1, 0), (1, 1))], "one size"),
        (["1 > 3", Comparison.of((1, -1))], "n is 3"),
    ],
)
def test_bad_input(given, message):
    with pytest.raises(InputError, match=message):
        check(given)


def test_a_false_certificate_cannot_be_made():
    with pytest.raises(VerificationError):
        Certificate(((Comparison.of((1, -1)), 1),))


@given(st.text("1234^>~<;,\n #()0=", max_size=30) | st.text(max_size=20))
def test_any_text_is_a_verdict_or_an_input_error(text):
    with suppress(InputError):
        verdict = check(text)
        assert verdict.representable != bool(verdict.certificate)


@pytest.mark.parametrize("rehearsed", [False, True])
@given(rows=st.lists(st.tuples(*[st.integers(-3, 3)] * 4), max_size=7))
def test_the_simplex_method_agrees_with_cddlib(rehearsed, rows):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(linear_programming, "_REHEARSED_DIMENSION", 0 if rehearsed else 99)
        answer = linear_programming.feasible_point(rows, 3)
    region = Polytope.from_inequalities([*rows, (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1)])
    if region.is_empty:
        b, *a = (sum(x * rows[i][k] for i, x in answer.weights.items()) for k in range(4))
        assert b < 0 and max(a) <= 0 and min(answer.weights.values()) > 0
    else:
        assert answer in region.vertices
        assert sum(answer) == min(map(sum, region.vertices))
