import itertools
import random
from fractions import Fraction

import pytest

from arrangement.exact.linear_algebra import identity
from arrangement.exact.rationals import dot
from arrangement.polyhedra.cone import Cone
from arrangement.polyhedra.integer_points import integer_point
from tests.polyhedra.shapes import H


@pytest.mark.parametrize("seed", range(60))
def test_cutting_agrees_with_cddlib_and_lenstra_with_brute_force(seed):
    draw, d = random.Random(seed), 2 + seed % 3
    walls = [(7,) + (-1,) * d, *identity(d + 1)[1:]]
    corners = [(1, *(7 * x for x in row[1:])) for row in identity(d + 1)]
    cone = Cone.simplicial(corners, walls)
    cuts = [(draw.randint(-4, 9), *(draw.randint(-5, 5) for _ in range(d))) for _ in range(4)]
    for row in cuts:
        cone = cone.cut(row)
    P = H(walls + cuts)
    assert sorted(tuple(Fraction(x, q) for x in row) for q, *row in cone.rays) == list(P.vertices)
    assert cone.dimension == P.dimension + 1
    if P.dimension > 0:
        assert len(cone.pruned().inequalities) == len(P.inequalities)
    box = itertools.product([1], *[range(8)] * d)
    inside = {x for x in box if all(dot(row, x) >= 0 for row in walls + cuts)}
    assert integer_point(cone, identity(d + 1)[1:]) in (inside or {None})
