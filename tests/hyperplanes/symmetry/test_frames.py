import math

import pytest

from arrangement import MultisetArrangement, family
from tests import known
from tests.hyperplanes.samples import in_other_coordinates, simple_roots_of_e8, zero_one_threshold


@pytest.mark.parametrize(
    ("name", "n"),
    [
        ("E6", None),
        ("F4", None),
        ("B", 6),
        ("braid", 9),
        ("resonance", 6),
        ("threshold", 6),
        ("shi", 6),
        ("catalan", 5),
    ],
)
def test_symmetry_is_found_in_any_coordinates(name, n):
    A = family(name, n)
    for seed in range(2):
        other = in_other_coordinates(A, seed)
        assert other.symmetry_order() == A.symmetry_order()
        assert other.count(weak=True) == A.count(weak=True)


def test_published_groups():
    assert (
        simple_roots_of_e8().symmetry_order() == simple_roots_of_e8().count_regions() == 696729600
    )
    assert zero_one_threshold(8).symmetry_order() == 2**9 * math.factorial(9)
    assert zero_one_threshold(8).count_regions() == known.THRESHOLD[7]
    assert in_other_coordinates(MultisetArrangement(2, 7), 0).symmetry_order() == 2 * 5040
