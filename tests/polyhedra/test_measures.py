import itertools
import math
from fractions import Fraction

import pytest

from arrangement import InputError
from arrangement.exact.linear_algebra import identity
from tests.polyhedra.shapes import SHAPES, H, V


def test_measures():
    cube, segment = SHAPES["cube"][0], SHAPES["segment"][0]
    assert (cube.volume, cube.diameter.square, cube.centroid) == (8, 12, (1, 1, 1))
    assert segment.volume == segment.diameter and segment.volume.square == 8
    assert V(identity(5)).volume.square == Fraction(5, 24**2)
    cross = H([(1, *signs) for signs in itertools.product((1, -1), repeat=4)])
    assert cross.volume == Fraction(2**4, math.factorial(4))
    assert V([(0, 0), (2, 0), (1, 1), (0, 1)]).centroid == (Fraction(7, 9), Fraction(4, 9))
    with pytest.raises(InputError, match="unbounded"):
        _ = SHAPES["cone"][0].volume
