import pickle
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arrangement import InputError, Multiset, Order, induced_order
from arrangement.orders.enumeration.bulk_format import OrderSpeller
from tests import oracles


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


def test_rank_reads_a_multiset_with_the_prizes_of_the_order():
    order = Order("11 > 12 > 13 > 22 > 23 > 33")
    assert order.rank("12") == order.rank(Multiset("12")) == order.rank([1, 1, 0]) == 1
    for wrong, message in [("14", "14 is not in"), ([1, 1], "2 multiplicities")]:
        with pytest.raises(InputError, match=message):
            order.rank(wrong)
