import math

import pytest

from arrangement import Arrangement, MultisetArrangement, family
from tests.hyperplanes.samples import (
    in_other_coordinates,
    moved,
    simple_roots_of_e8,
    symmetric_arrangement,
    zero_one_threshold,
)

MAJORITY_GAMES = [1, 1, 2, 3, 7, 21, 135, 2470, 175428]  # OEIS A001532, from n = 1
WEIGHTED_GAMES = [2, 3, 5, 10, 27, 119, 1113, 29375]  # OEIS A000617, from n = 0


def all_signed_permutations(d, fixed=0):
    """Return generators of the signed permutations of all but the first `fixed` coordinates."""
    kept, rest = list(range(1, fixed + 1)), list(range(fixed + 1, d + 1))
    return [kept + g for g in (rest[1:] + rest[:1], rest[1::-1] + rest[2:], [-rest[0], *rest[1:]])]


def orbits_by_listing(A, maps):
    points = {region.signs: region.point for region in A.regions()}
    orbits = 0
    while points:
        orbits, pending = orbits + 1, [points.popitem()[1]]
        for point in pending:
            images = (A.sign_vector(moved(point, g)) for g in maps)
            pending += [points.pop(signs) for signs in images if signs in points]
    return orbits


@pytest.mark.parametrize("n", range(2, 10))
def test_majority_games(n):
    found = family("threshold", n - 1).count_orbits(all_signed_permutations(n))
    assert found.region_orbits == MAJORITY_GAMES[n - 1]
    assert found.symmetry_order == 2**n * math.factorial(n)


@pytest.mark.parametrize("n", range(1, 8))
def test_weighted_games(n):
    found = family("threshold", n).count_orbits(all_signed_permutations(n + 1, fixed=1))
    assert found.region_orbits == WEIGHTED_GAMES[n]


def test_the_group_is_found_in_any_coordinates():
    found = zero_one_threshold(6).count_orbits()
    assert (found.region_orbits, found.group) == (MAJORITY_GAMES[6], "found")
    assert simple_roots_of_e8().count_orbits().region_orbits == 1


@pytest.mark.parametrize("seed", range(60))
def test_stated_groups_agree_with_listing(seed):
    A, maps = symmetric_arrangement(seed)
    stated, found = A.count_orbits(maps), A.count_orbits()
    assert stated.region_orbits == orbits_by_listing(A, maps)
    assert found.symmetry_order >= stated.symmetry_order
    assert found.region_orbits * found.symmetry_order >= A.count_regions()


@pytest.mark.parametrize("n", [3, 4, 5])
def test_affine_groups_keep_the_hyperplane_at_infinity(n):
    A, maps = family("catalan", n), all_signed_permutations(n)[:2]
    assert A.count_orbits(maps).region_orbits == math.comb(2 * n, n) // (n + 1)
    # With -1, they are the Dyck paths up to reversal.
    paths = (math.comb(2 * n, n) // (n + 1) + math.comb(n, n // 2)) // 2
    for B in (A, in_other_coordinates(A, n)):
        found = B.count_orbits()
        assert (found.symmetry_order, found.region_orbits) == (2 * math.factorial(n), paths)


def test_a_triangle_has_fewer_symmetries_than_its_cone():
    found = Arrangement.from_rows([(0, 1, 0), (0, 0, 1), (-1, 1, 1)]).count_orbits()
    assert (found.symmetry_order, found.region_orbits) == (6, 3)


def test_the_prizes_are_permuted_unless_a_group_is_stated():
    A, reversal = MultisetArrangement(2, 4), [-1, -2, -3, -4]
    assert A.count_orbits().region_orbits == 10
    maps = [*all_signed_permutations(4)[:2], reversal]
    assert A.count_orbits(maps).region_orbits == orbits_by_listing(A.to_arrangement(), maps)


@pytest.mark.parametrize("third", [(-1, 1, 1), ("-1/2", 1, 1), (-1, 2, 2), (-7, 1, 1), (5, 2, 3)])
def test_every_triangle_is_found_to_have_six_symmetries(third):
    found = Arrangement.from_rows([(0, 1, 0), (0, 0, 1), third]).count_orbits()
    assert (found.region_orbits, found.symmetry_order) == (3, 6)


@pytest.mark.parametrize("name", ["F4", "E7", "E8"])
def test_root_systems_with_primitive_rows_have_one_chamber_up_to_symmetry(name):
    assert Arrangement.from_rows(family(name).rows).count_orbits().region_orbits == 1
