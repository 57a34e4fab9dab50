import pickle
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arrangement import InputError, Order, induced_order, multisets
from arrangement.orders.enumeration.bulk_format import OrderSpeller
from tests import oracles


@pytest.mark.parametrize(("t", "n"), [(1, 2), (4, 3), (3, 5), (2, 11)])
def test_multisets_are_all_there_in_lexicographic_order(t, n):
    assert list(multisets(t, n)) == sorted(oracles.all_multisets(t, n), reverse=True)


@pytest.mark.parametrize(
    "text",
    [
        "11 > 12 > 13 = 22 > 23 > 33",
        "1² ≻ 12 ≻ 2² ∼ 13 ≻ 23 ≻ 3²",
        "33<32<22~31<21<11",
        r"$1^{2} \succ 1 2 \succ 1*3 \sim 2^2 \succ (2)(3) \succ 3^2$",
    ],
)
def test_spellings_of_one_order(text):
    assert Order.parse(text) == induced_order([2, 1, 0], 2)


def test_an_exponent_is_cut_short_only_where_the_sizes_demand_it():
    assert Order.parse("1^3 > 1^22 > 12^2 > 2^3") == induced_order([1, 0], 3)


@pytest.mark.parametrize(("t", "n"), [(1, 3), (3, 4), (12, 3), (23, 2), (2, 12), (3, 10)])
def test_orders_follow_the_totals_and_read_back(t, n):
    draw = random.Random(t * n)
    utility = [9, 0, *(draw.randint(0, 9) for _ in range(n - 2))]
    order = induced_order(utility, t)
    values = [{oracles.totals([utility], m) for m in tied} for tied in order.classes]
    assert all(len(v) == 1 for v in values) and values == sorted(values, key=min, reverse=True)
    assert len(values) == len(set().union(*values))
    assert (
        Order.parse(str(order))
        == Order.parse(order.latex())
        == pickle.loads(pickle.dumps(order))
        == order
    )
    assert list(OrderSpeller(t, n).spell(np.array([utility]))) == [str(order)]


def test_irrational_ties_and_tie_breakers():
    assert induced_order("log(4), log(2), 0", 3) == induced_order([2, 1, 0], 3)
    assert induced_order("sqrt(8) + 1e-90, sqrt(2), 0", 2) == induced_order("lex", 2, n=3)
    assert induced_order([2, 1, 0], 2, then="0,1,0") == induced_order([3, 2, 0], 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("11 > 12 > 13 > 22 > 33", r"23 is missing; an order on P_2\[3\] ranks all 6"),
        ("1 > 2 > 1", "1 is ranked twice"),
        ("11 > 2", "size 2 but 2 has size 1"),
        ("1 > 2 < 3", "one way"),
        ("1 >= 2", "neither strict nor a tie"),
        ("1 > 10", r"\(10\)"),
        ("a > b", "not a multiset"),
        ("1^999999999999 > 2^999999999999", "is missing"),
        ("", "missing"),
    ],
)
def test_bad_orders_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        Order.parse(text)


@given(st.text("0123^>~<() ²{}", max_size=16) | st.text(max_size=8))
def test_any_text_is_an_order_or_a_clear_error(text):
    try:
        order = Order.parse(text)
    except InputError as error:
        assert "\n" not in str(error)
    else:
        assert Order.parse(str(order)) == order
