import itertools
import math
import pickle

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
from tests import oracles
from tests.known import SORTED_FACES, WHITNEY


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
