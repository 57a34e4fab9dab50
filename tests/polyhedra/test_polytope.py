import itertools
import pickle
import random
from fractions import Fraction

import pytest

from arrangement import (
    Polytope,
)
from tests.polyhedra.shapes import SHAPES, H, V


@pytest.mark.parametrize("name", SHAPES)
def test_both_forms_are_irredundant_and_agree(name):
    P, expected = SHAPES[name]
    parts = P.vertices, P.rays, P.lines, P.inequalities, P.equations
    assert (P.dimension, *map(len, parts)) == expected
    d = P.ambient_dimension
    assert P == H(*parts[3:], d) == V(*parts[:3], d) == pickle.loads(pickle.dumps(P))
    assert [other for other, (Q, _) in SHAPES.items() if Q == P] == [name]


def test_containment_is_exact():
    segment = SHAPES["segment"][0]
    assert segment.relative_interior_contains(["sqrt(2)", "sqrt(8)/2", 1])
    assert (2, 2, 1) in segment and not segment.relative_interior_contains((2, 2, 1))
    assert ("1", "1 + 1e-50", 1) not in segment
    assert SHAPES["cube"][0].contains(segment) and not segment.contains(SHAPES["cube"][0])


def test_conversions():
    square = V([(0, 0), (0, 2), (2, 2), (2, 0)])
    assert square.to_shapely().area == 4
    assert square.to_numpy().tolist() == [[0, 0], [0, 2], [2, 0], [2, 2]]
    assert len(square.to_cdd().array) == len(square.to_cdd(generators=True).array) == 4


def test_many_rows_of_which_few_matter():
    points = [(x, y, z) for x, y, z in itertools.product(range(9), repeat=3) if x + y + z <= 8]
    random.Random(0).shuffle(points)
    assert V(points).vertices == ((0, 0, 0), (0, 0, 8), (0, 8, 0), (8, 0, 0))
    assert H([(k, 1, 0) for k in range(99, -1, -1)] + [(0, 0, 1)]) == SHAPES["cone"][0]


def test_vertices_longer_than_python_prints():
    big = 10**3000
    point = Polytope.from_inequalities([], [(-1, big, 0), (0, -1, big)])
    assert point.vertices == ((Fraction(1, big), Fraction(1, big**2)),) and len(str(point)) > 9000
