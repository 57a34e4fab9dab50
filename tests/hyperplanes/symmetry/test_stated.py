import numpy as np
import pytest
import sympy

from arrangement import Arrangement, InputError


def test_a_stated_symmetry_is_verified():
    normals = [(1, 2, 0), (0, 1, 2), (2, 0, 1), (1, 1, 1)]
    assert Arrangement(normals, symmetries=[[2, 3, 1]]).count_regions() == 14
    with pytest.raises(InputError, match="symmetry 1 does not map"):
        Arrangement(normals, symmetries=[[2, 1, 3]])
    with pytest.raises(InputError, match="1 to 3 once each"):
        Arrangement(normals, symmetries=[[0, 1, 2]])


TRIANGLE = Arrangement.from_rows([(0, 1, 0), (0, 0, 1), (-1, 1, 1)])
HEXAGON = Arrangement([(1, 0), (0, 1), (1, 1)])
FOUR_LINES = Arrangement([(1, 0), (0, 1), (1, 1), (1, 3)])


@pytest.mark.parametrize(
    ("A", "stated", "order", "orbits"),
    [
        (HEXAGON, {"symmetries": [[[0, -1], [1, 1]]]}, 6, 1),
        (HEXAGON, {"symmetries": [np.array([[0, 1], [-1, -1]])]}, 3, 2),
        (HEXAGON, {"symmetries": [sympy.Matrix([[0, 1], [1, 0]])]}, 2, 4),
        (HEXAGON, {"symmetries": [[[0, 5], [5, 0]]]}, 2, 4),
        (HEXAGON, {"permutations": [[1, 2, 0]]}, 6, 1),
        (Arrangement([(1, 0), (0, 1), (1, 2)]), {"symmetries": [[[0, 2], ["1/2", 0]]]}, 2, 4),
        (TRIANGLE, {"symmetries": [[2, 1]]}, 2, 5),
        (TRIANGLE, {"symmetries": [[[1, 0, 0], [0, 0, 1], [1, -1, -1]]]}, 3, 3),
        (TRIANGLE, {"permutations": [[1, 2, 0], [1, 0, 2]]}, 6, 3),
    ],
)
def test_matrices_and_permutations_give_the_group_that_they_generate(A, stated, order, orbits):
    for found in (A.count_orbits(**stated), Arrangement(A, **stated).count_orbits()):
        assert (found.symmetry_order, found.region_orbits, found.group) == (order, orbits, "stated")
    assert Arrangement(A, **stated).count(weak=True) == A.count(weak=True)


@pytest.mark.parametrize(
    ("A", "stated", "cause"),
    [
        (HEXAGON, {"symmetries": [[2, 1], [[1, 1], [0, 1]]]}, "symmetry 2 does not map"),
        (HEXAGON, {"symmetries": [[[1, 0], [1, 0]]]}, "symmetry 1 does not map"),
        (HEXAGON, {"symmetries": [[[0, 0], [0, 0]]]}, "symmetry 1 does not map"),
        (HEXAGON, {"symmetries": [[[1, 0]]]}, "2 by 2 matrix"),
        (HEXAGON, {"symmetries": [[[1, 0, 0], [1, 1, 0], [0, 0, 1]]]}, "does not map"),
        (TRIANGLE, {"symmetries": [[-1, -2]]}, "does not map"),
        (TRIANGLE, {"symmetries": [[[0, 1, 0], [1, 0, 0], [0, 0, 1]]]}, "first is 1, 0"),
        (HEXAGON, {"permutations": [[1, 2, 3]]}, "rows 0 to 2 once each"),
        (FOUR_LINES, {"permutations": [[1, 0, 2, 3]]}, "not made by any affine map"),
        (Arrangement([[1], [1], [1]], [0, 1, 3]), {"permutations": [[2, 1, 0]]}, "not made by"),
    ],
)
def test_wrong_ones_are_refused(A, stated, cause):
    with pytest.raises(InputError, match=cause):
        Arrangement(A, **stated)
