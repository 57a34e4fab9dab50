from fractions import Fraction

import numpy as np
import pytest

import viz
from arrangement import Arrangement
from tests.viz.artists import assert_legible, paths


@pytest.mark.parametrize("size", [1, Fraction(1, 10**400)])
def test_lines_show_every_bounded_region(size):
    A = Arrangement([[1, 0], [0, 1], [1, 1], [1, -2], [1, 0]], [0, 0, -size, size, -3 * size])
    ax = viz.lines(A)
    assert len(paths(ax, "bounded")) == A.count_bounded_regions()
    assert abs(np.vstack(paths(ax, "bounded"))).max() == pytest.approx(2 / 3)
    assert_legible(ax)
