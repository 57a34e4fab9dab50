import math

import pytest

from arrangement import (
    MultisetArrangement,
)
from tests import oracles
from tests.orders.enumeration.sizes import SMALL


@pytest.mark.parametrize(("t", "n"), [*SMALL, (7, 4), (3, 6)])
def test_hyperplanes_are_the_primitive_differences(t, n):
    A = MultisetArrangement(t, n)
    expected = {v for v in oracles.differences(t, n) if math.gcd(*v) == 1 and v > (0,) * n}
    pairs = list(A.hyperplanes())
    assert sorted(pair.normal for pair in pairs) == sorted(expected)
    assert A.count_hyperplanes() == len(expected)
    dates = [pair.date for pair in pairs]
    assert dates == sorted(dates) == [sum(map(abs, pair.normal)) // 2 for pair in pairs]
