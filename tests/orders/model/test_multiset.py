import operator
import random
from collections import Counter

import numpy as np
import pytest

from arrangement import InputError, Multiset, multisets
from tests import oracles


@pytest.mark.parametrize("seed", range(20))
def test_operations_are_those_of_counters(seed):
    draw = random.Random(seed)
    a, b = (Multiset(draw.choices(range(3), k=4)) for _ in "ab")

    def counter(multiset):
        return +Counter(dict(enumerate(multiset, start=1)))

    for operation in (operator.add, operator.or_, operator.and_):
        assert counter(operation(a, b)) == operation(counter(a), counter(b))
    assert a + b - b == a and sum([a, a, a]) == 3 * a == a * 3
    assert [prize for prize in range(6) if prize in a] == sorted(counter(a))
    assert (b in a) == (counter(b) <= counter(a))


def test_constructors():
    assert Multiset.parse("12", n=3) + Multiset("13") == Multiset.parse("1^2 23") == (2, 1, 1)
    assert np.asarray(Multiset("13")).tolist() == [1, 0, 1]
    for wrong in ([1, -1], "1 > 2", 3):
        with pytest.raises(InputError):
            Multiset(wrong)
    with pytest.raises(InputError, match="not a part"):
        Multiset("12") - Multiset("13")


@pytest.mark.parametrize(("t", "n"), [(1, 2), (4, 3), (3, 5), (2, 11)])
def test_multisets_are_all_there_in_lexicographic_order(t, n):
    assert list(multisets(t, n)) == sorted(oracles.all_multisets(t, n), reverse=True)


def test_multisets_sort_but_do_not_pass_for_included():
    assert sorted(multisets(2, 3), reverse=True) == list(multisets(2, 3))
    for compare in (operator.le, operator.ge):
        with pytest.raises(TypeError, match="a in b"):
            compare(Multiset("23"), Multiset("13"))
