import pickle
import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arrangement import (
    InputError,
    Order,
    check,
    order_polytope,
    utility_polytope,
)
from tests.decisions.evidence import (
    assert_refutes,
    assert_represents,
    is_consistent,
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


def test_huge_multiplicities_are_exact():
    big = 10**40
    verdict = check(f"1 3^{big} > 2^{big + 1}; 2^{big + 2} > 1 3^{big + 1}")
    assert all(value(verdict.utility, c.normal) > 0 for c in verdict.comparisons)


@given(st.text("1234^>~<;,\n #()0=", max_size=30) | st.text(max_size=20))
def test_any_text_is_a_verdict_or_an_input_error(text):
    with suppress(InputError):
        verdict = check(text)
        assert verdict.representable != bool(verdict.certificate)
