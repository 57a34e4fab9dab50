import itertools
from collections import Counter

import pytest

from arrangement import (
    MultisetArrangement,
    utility_polytope,
)
from tests import oracles
from tests.orders.enumeration.sizes import SMALL


@pytest.mark.parametrize(("t", "n"), SMALL[:-1])
def test_every_face_has_its_own_order_and_its_polytope(t, n):
    A = MultisetArrangement(t, n)
    faces = list(A.faces())
    assert len({face.order for face in faces}) == len(faces) == A.count_faces()
    assert faces[-1].polytope is None and len(faces[-1].order.classes) == 1
    dimensions = Counter(face.polytope.dimension + 2 for face in faces[:-1])
    assert tuple(dimensions[k] for k in range(2, n + 1)) == A.f_vector()[2:]
    for face in faces[: -1 : len(faces) // 60 + 1]:
        assert face.polytope.vertices == oracles.cell_vertices([face.utility], t)
        assert face.polytope.relative_interior_contains(oracles.normalised(face.utility))
        searched = utility_polytope(face.utility, t)
        assert (face.polytope, face.polytope.comparisons) == (searched, searched.comparisons)


@pytest.mark.parametrize(("t", "n"), SMALL[:-1])
def test_volume_shares_sum_to_n(t, n):
    assert sum(region.polytope.volume_share for region in MultisetArrangement(t, n).regions()) == n


@pytest.mark.parametrize("t", [1, 2, 7, 30])
def test_three_prizes_give_farey_intervals(t):
    cells = MultisetArrangement(t, 3).regions(sorted=True)
    intervals = sorted(tuple(sorted(u2 / u1 for u1, u2, _ in c.polytope.vertices)) for c in cells)
    assert intervals == list(itertools.pairwise(oracles.farey(t)))
