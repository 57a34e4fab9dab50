import itertools
import math
import pickle
import random
from collections import Counter

import pytest

from arrangement import (
    Arrangement,
    InputError,
    MultisetArrangement,
    Polytope,
    family,
)
from tests.hyperplanes.samples import random_arrangement
from tests.known import WHITNEY


@pytest.mark.parametrize("seed", range(300, 320))
def test_each_face_is_the_polytope_of_its_signs(seed):
    A = random_arrangement(seed)
    for face in itertools.islice(A.faces(), 0, 300, 17):
        assert A.face_containing(face.point) == face == pickle.loads(pickle.dumps(face))
        assert face.polytope.dimension == face.dimension


@pytest.mark.parametrize("seed", range(20))
def test_regions_tile_their_support(seed):
    draw = random.Random(seed)
    A = Arrangement.from_rows([[draw.randint(-3, 3) or 1 for _ in range(4)] for _ in range(6)])
    box = Polytope.from_vertices([[draw.randint(-4, 4) for _ in range(3)] for _ in range(8)])
    assert sum(region.polytope.volume.rational for region in A.regions(box)) == box.volume
    assert sum((-1) ** face.dimension for face in A.faces(box)) == -1


def test_supports_that_are_flat_unbounded_or_empty():
    A, H = family("braid", 3), Polytope.from_inequalities
    supports = [
        H([], [(-1, 1, 1, 1)]),
        H([(0, 1, -1, 0)]),
        H([], [(0, 1, -1, 0)]),
        H([(-1, 0, 0, 0)]),
    ]
    assert [len(list(A.regions(support))) for support in supports] == [6, 3, 2, 0]


def test_a_region_with_more_sides_than_a_word_has_bits():
    tangents = Arrangement.from_rows([(k * k, -2 * k, 1) for k in range(-75, 75)])
    assert len(tangents.region_containing((0, 1)).polytope.inequalities) == 150
    sides = Counter(len(region.vertices) + len(region.rays) for region in tangents.regions())
    assert sides.total() == 1 + 150 + math.comb(150, 2) and sides[151] == 1
    with pytest.raises(InputError, match="on hyperplane 75"):
        tangents.region_containing((0, 0))


@pytest.mark.parametrize("digits", [1, 2, 3, 4, 5, 7, 10, 20])
def test_listing_is_exact_at_every_width_of_integer(digits):
    draw = random.Random(digits)
    rows = [[draw.randint(-(10**digits), 10**digits) for _ in range(4)] for _ in range(10)]
    A = Arrangement.from_rows(rows)
    regions = list(A.regions())
    assert len({region.signs for region in regions}) == len(regions) == A.count_regions()
    assert all(A.region_containing(r.point).vertices == r.vertices for r in regions[::7])


@pytest.mark.parametrize("seed", range(40))
def test_counting_inside_a_support_agrees_with_listing_and_with_the_whole(seed):
    A, draw = random_arrangement(seed), random.Random(seed)
    d = A.dimension
    # Few points make a flat support.
    points = [[draw.randint(-3, 3) for _ in range(d)] for _ in range(draw.randint(1, d + 3))]
    support = Polytope.from_vertices(points)
    assert A.count_regions(support) == len(list(A.regions(support)))
    wall = (draw.randint(-1, 1), 1, *draw.choices((-1, 0, 1), k=d - 1))
    halves = [Polytope.from_inequalities([[side * x for x in wall]]) for side in (1, -1)]
    cut = A | Arrangement.from_rows([wall])
    assert sum(map(A.count_regions, halves)) == cut.count_regions()


def test_the_sorted_regions_are_those_in_a_chamber():
    chamber = Polytope.from_inequalities([(0, 1, -1, 0, 0), (0, 0, 1, -1, 0), (0, 0, 0, 1, -1)])
    assert 24 * MultisetArrangement(3, 4).count_regions(chamber) == sum(WHITNEY[3, 4])
    assert family("B", 2).count_regions(Polytope.from_inequalities([(-1, 0, 0)])) == 0
    with pytest.raises(InputError, match=r"Polytope in R\^3"):
        family("B", 3).count_regions(chamber)


def test_locating_a_point_converts_nothing_until_it_must():
    A, point = family("threshold", 10), [2**k + 1000 * k * k + (k == 0) for k in range(11)]
    region = A.region_containing(point)
    assert (region.dimension, region.signs) == (11, A.sign_vector(point))
    assert "closure" not in vars(region)
