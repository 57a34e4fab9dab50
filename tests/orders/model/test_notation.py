import pytest

from arrangement import Order, induced_order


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
