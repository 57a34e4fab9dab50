import pytest

import viz
from arrangement import MultisetArrangement


def test_an_order_and_its_utility_shade_the_same_face():
    A = MultisetArrangement(2, 3)
    for shade in ([2, 1, 0], "1^2 > 12 > 13 ~ 2^2 > 23 > 3^2"):
        (point,) = viz.simplex(A, shade=shade, labels="none").lines
        assert point.get_xydata()[0] == pytest.approx([1 / 3, 0])
