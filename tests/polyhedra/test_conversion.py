import itertools
import math
import random

import pytest

from arrangement import Polytope, progress
from arrangement.exact.linear_algebra import rank
from arrangement.exact.rationals import dot, primitive
from arrangement.polyhedra import cddlib
from arrangement.polyhedra.cddlib import Form
from arrangement.polyhedra.conversion import Conversion
from arrangement.polyhedra.large_cones import extreme_rays


def random_form(draw):
    size, height = draw.randint(1, 7), draw.choice([1, 1, 2, 9, 2**31, 10**30])
    lean = draw.choice([0, 1, 2]) * height

    def row():
        entries = [draw.randint(-height, height) for _ in range(size)]
        return primitive([entries[0] + lean, *entries[1:]])

    rows = [row() for _ in range(draw.randint(0, 12))]
    rows += [tuple(draw.choice([1, -1]) * x for x in r) for r in rows[: draw.randint(0, 1)]]
    return Form(tuple(rows), tuple(row() for _ in range(draw.choice([0, 0, 1, 2])))), size


def shape(generators, form):
    """Describe a cone by what does not depend on the choice of rays modulo its lines."""
    assert not any(dot(x, row) for x in generators.linear for row in form.rows + form.linear)
    assert not any(dot(x, row) for x in generators.rows for row in form.linear)
    slacks = sorted(primitive([dot(x, row) for row in form.rows]) for x in generators.rows)
    return slacks, len(generators.linear), rank(generators.linear)


@pytest.mark.parametrize("seed", range(8))
def test_large_cones_agree_with_cddlib_in_both_directions(seed):
    draw = random.Random(seed)
    for _ in range(60):
        form, size = random_form(draw)
        dual = cddlib.dual(form, size)
        own = Conversion(form, *extreme_rays(form, size))
        assert shape(own.dual, form) == shape(dual, form)
        back = shape(cddlib.dual(dual, size), dual)
        assert shape(own.irredundant(), dual) == back
        assert shape(Conversion.of(form, size).irredundant(), dual) == back


@pytest.mark.parametrize(("n", "d"), [(14, 7), (20, 8), (60, 4)])
def test_cyclic_polytopes_meet_the_upper_bound_theorem(n, d):
    cyclic = Polytope([[x**k for k in range(1, d + 1)] for x in range(n)])
    facets = math.comb(n - (d + 1) // 2, d // 2) + math.comb(n - d // 2 - 1, (d - 1) // 2)
    assert (len(cyclic.vertices), len(cyclic.inequalities)) == (n, facets)


def test_the_cut_polytope_of_six_points_has_368_facets():
    pairs = list(itertools.combinations(range(6), 2))
    cuts = [[(s >> i ^ s >> j) & 1 for i, j in pairs] for s in range(32)]
    polytope = Polytope(cuts)
    assert len(polytope.inequalities) == 368  # Deza and Laurent, Geometry of Cuts and Metrics
    assert len(polytope.vertices) == 32


def test_the_hull_of_a_grid_is_its_corners():
    cube = Polytope(list(itertools.product(range(12), repeat=3)))
    assert cube.vertices == tuple(itertools.product((0, 11), repeat=3))
    assert cube.volume == 11**3


def test_a_long_conversion_can_be_interrupted():
    def interrupt(stage, fraction):
        raise KeyboardInterrupt

    with progress.listening(interrupt), pytest.raises(KeyboardInterrupt):
        Polytope([[x**k for k in range(1, 21)] for x in range(40)])
