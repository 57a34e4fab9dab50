import pytest

from arrangement import Comparison, InputError, Multiset


def test_both_sides_get_all_the_prizes():
    assert Comparison(Multiset("1"), Multiset("2")).normal == (1, -1)


def test_unequal_sizes_are_refused():
    with pytest.raises(InputError, match="12 has size 2 but 3 has size 1"):
        Comparison("12", "3")
    with pytest.raises(InputError, match="one size"):
        Comparison.of((2, -1, 0))
