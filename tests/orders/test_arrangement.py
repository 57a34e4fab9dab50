import itertools
import math
import pickle
from collections import Counter

import numpy as np
import pytest

from arrangement import (
    Arrangement,
    Face,
    InputError,
    LimitError,
    MultisetArrangement,
    family,
    utility_polytope,
)
from arrangement.orders.enumeration import batches
from tests import oracles
from tests.known import SORTED_FACES, WHITNEY

SMALL = [(1, 2), (5, 2), (1, 3), (2, 3), (6, 3), (1, 4), (2, 4), (3, 4), (2, 5)]


@pytest.mark.parametrize(("t", "n"), [*SMALL, (7, 4), (3, 6)])
def test_hyperplanes_are_the_primitive_differences(t, n):
    A = MultisetArrangement(t, n)
    expected = {v for v in oracles.differences(t, n) if math.gcd(*v) == 1 and v > (0,) * n}
    pairs = list(A.hyperplanes())
    assert sorted(pair.normal for pair in pairs) == sorted(expected)
    assert A.count_hyperplanes() == len(expected)
    dates = [pair.date for pair in pairs]
    assert dates == sorted(dates) == [sum(map(abs, pair.normal)) // 2 for pair in pairs]


@pytest.mark.parametrize(("t", "n"), WHITNEY)
def test_known_counts(t, n):
    count = MultisetArrangement(t, n).count()
    assert count.whitney == WHITNEY[t, n]
    assert count.sorted_regions * math.factorial(n) == count.regions == sum(WHITNEY[t, n])
    assert pickle.loads(pickle.dumps(count)) == count


def test_three_prizes_are_the_totient_sum():
    for t in [*range(1, 130), 1000]:
        assert MultisetArrangement(t, 3).count().sorted_regions == oracles.totient_sum(t)
    # OEIS A064018.
    assert MultisetArrangement(10**6, 3).count().sorted_regions == 303963552392
    assert MultisetArrangement(10**9, 3).count().sorted_regions == 303963551173008414


@pytest.mark.parametrize(("t", "n"), SORTED_FACES)
def test_known_faces_by_counting_and_by_listing(t, n):
    A = MultisetArrangement(t, n)
    assert A.count(weak=True).sorted_f_vector == SORTED_FACES[t, n]
    if sum(SORTED_FACES[t, n]) < 2 * 10**6:
        batches = A.batches(weak=True, sorted=True)
        assert (
            tuple(sum(np.bincount(b.dimensions, minlength=n - 1) for b in batches))
            == SORTED_FACES[t, n]
        )


@pytest.mark.parametrize(("t", "n"), [(300, 3), (7, 4), (14, 4), (5, 5), (1, 7), (2, 7)])
def test_counting_agrees_with_listing(t, n):
    A = MultisetArrangement(t, n)
    points = np.concatenate(list(A.region_points(sorted=True)))
    assert points.dtype == np.int64 and (np.diff(points) < 0).all()
    assert len(points) == A.count().sorted_regions
    signs = np.sign(points[:: len(points) // 3000 + 1] @ A.normals()[:5000].T)
    assert signs.all()
    assert n == 3 or len(np.unique(signs, axis=0)) == len(signs)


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


def test_the_order_of_listing_depends_on_nothing_else(monkeypatch):
    A = MultisetArrangement(6, 4)
    first = np.concatenate(list(A.region_points(jobs=1)))
    monkeypatch.setattr(batches, "_CACHED_BYTES", 0)
    assert np.array_equal(first, np.concatenate([b.utilities for b in A.batches(jobs=3)]))
    assert len(first) == A.count_regions()


def test_listing_is_lazy():
    assert next(MultisetArrangement(2, 12).regions()).order.is_linear


def test_the_general_engine_agrees():
    A = MultisetArrangement(3, 5)
    assert A.to_arrangement().f_vector() == A.f_vector()


@pytest.mark.parametrize(
    ("t", "n", "cause"),
    [
        (0, 3, "t must be at least 1"),
        (2, 1, "n must be at least 2"),
        (10**9, 4, "limit"),
        (10**11, 3, "limit"),
    ],
)
def test_refusals(t, n, cause):
    with pytest.raises(InputError, match=cause):
        MultisetArrangement(t, n).count()


@pytest.mark.parametrize(("t", "n"), [(1, 2), (5, 2), (1, 4), (2, 4), (4, 3)])
def test_it_is_an_arrangement(t, n):
    A = MultisetArrangement(t, n)
    plain = Arrangement(-A.normals()[::-1])
    assert A == plain and plain == A and hash(A) == hash(plain) and len(A) == len(plain)
    assert A != plain[1:] and (A == MultisetArrangement(t + 1, n)) == (n == 2)
    assert all(h in A for h in plain) and all(pair in plain for pair in A.hyperplanes())
    assert set(A.sign_vectors(weak=True)) == set(A.to_arrangement().sign_vectors(weak=True))
    assert A.deletion(0).count_regions() + A.restriction(0).count_regions() == A.count_regions()
    for face in itertools.islice(A.faces(), 0, None, 7):
        assert A.face_containing(face.point) == face and isinstance(face, Face)
        assert face.closure == plain.face_containing(face.point).closure
        assert face.dimension == face.closure.dimension


def test_a_huge_one_builds_no_hyperplanes():
    A = MultisetArrangement(10**30, 3)
    assert A and {A: 1}[MultisetArrangement(10**30, 3)] and family("braid", 3) != A
    assert (10**30, -1, 1 - 10**30) in A and (10**30 + 1, -1, -(10**30)) not in A
    assert A.region_containing("pi,1,0").polytope == utility_polytope("pi,1,0", 10**30)
    assert len(MultisetArrangement(10**6, 3)) == 911890657176
    with pytest.raises(LimitError):
        len(MultisetArrangement(10**7, 4))
