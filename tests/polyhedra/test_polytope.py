import itertools
import math
import pickle
import random
import shutil
import subprocess
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arrangement import InputError, Polytope
from arrangement.exact.linear_algebra import identity
from arrangement.exact.rationals import dot
from arrangement.polyhedra.cdd_files import parse_matrix
from arrangement.polyhedra.cone import Cone
from arrangement.polyhedra.integer_points import integer_point

H, V = Polytope.from_inequalities, Polytope.from_vertices
# Each with its dimension and its numbers of vertices, rays, lines, inequalities and equations.
SHAPES = {
    "empty": (H([], [(0, 0, 1, 1), (-1, 0, 1, 1)]), (-1, 0, 0, 0, 1, 0)),
    "point": (V([("1/2", 3)]), (0, 1, 0, 0, 0, 2)),
    "origin": (V([(0, 0)]), (0, 1, 0, 0, 0, 2)),
    "segment": (V([(0, 0, 1), (2, 2, 1), (1, 1, 1)]), (1, 2, 0, 0, 2, 2)),
    "cone": (H([(0, 1, 0), (0, 0, 1), (0, 1, 1)]), (2, 1, 2, 0, 2, 0)),
    "ray": (V([(1, 1)], rays=[(1, 2)]), (1, 1, 1, 0, 1, 1)),
    "line": (H([], [(-1, 1, 1)]), (1, 1, 0, 1, 0, 1)),
    "half-plane": (H([(0, 1, 0)]), (2, 1, 1, 1, 1, 0)),
    "space": (H([], ambient_dimension=3), (3, 1, 0, 3, 0, 0)),
    "cube": (V(list(itertools.product((0, 2), repeat=3))), (3, 8, 0, 0, 6, 0)),
    "speck": (V([(0, 0), ("1e-40", 0), (0, "1e-40")]), (2, 3, 0, 0, 3, 0)),
}


@pytest.mark.parametrize("name", SHAPES)
def test_both_forms_are_irredundant_and_agree(name):
    P, expected = SHAPES[name]
    parts = P.vertices, P.rays, P.lines, P.inequalities, P.equations
    assert (P.dimension, *map(len, parts)) == expected
    d = P.ambient_dimension
    assert P == H(*parts[3:], d) == V(*parts[:3], d) == pickle.loads(pickle.dumps(P))
    assert [other for other, (Q, _) in SHAPES.items() if Q == P] == [name]


@pytest.mark.parametrize("name", SHAPES)
@pytest.mark.parametrize(("suffix", "other"), [(".ine", ".ext"), (".ext", ".ine")])
def test_files_round_trip_through_cddlibs_own_program(name, suffix, other, tmp_path):
    P, path = SHAPES[name][0], tmp_path / f"shape{suffix}"
    P.write(path)
    assert Polytope.read(path) == P
    if not shutil.which("scdd_gmp"):
        pytest.skip("scdd_gmp is not installed")
    if P.is_empty and suffix == ".ext":
        return  # cddlib cannot convert an empty V form
    subprocess.run(["scdd_gmp", path.name], cwd=tmp_path, check=True, capture_output=True)
    assert Polytope.read(path.with_suffix(other)) == P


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


LINES = [
    "begin",
    "end",
    "2 2 rational",
    "1 2",
    "1/2 0.5",
    "x",
    "*",
    "linearity 1 1",
    "1 2 real",
    "",
]


@given(st.lists(st.sampled_from(LINES) | st.text(max_size=5), max_size=9))
def test_any_text_is_a_table_or_a_clear_error(lines):
    for text in ("\n".join(lines), "\n".join(["begin", *lines, "end"])):
        try:
            table = parse_matrix(text)
        except InputError as error:
            assert "\n" not in str(error)
        else:
            assert all(len(row) == table.width for row in table.rows)


def test_many_rows_of_which_few_matter():
    points = [(x, y, z) for x, y, z in itertools.product(range(9), repeat=3) if x + y + z <= 8]
    random.Random(0).shuffle(points)
    assert V(points).vertices == ((0, 0, 0), (0, 0, 8), (0, 8, 0), (8, 0, 0))
    assert H([(k, 1, 0) for k in range(99, -1, -1)] + [(0, 0, 1)]) == SHAPES["cone"][0]
