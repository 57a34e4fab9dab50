from fractions import Fraction

import numpy as np
import pytest
import sympy

from arrangement import Arrangement, Hyperplane, InputError, family
from tests import oracles
from tests.hyperplanes.samples import listed_f_vector, random_arrangement


@pytest.mark.parametrize("seed", range(120))
def test_counting_agrees_with_whitneys_theorem_and_with_listing(seed):
    A = random_arrangement(seed, size=1 + seed % 3)
    assert A.whitney_numbers() == oracles.whitney_numbers(A.rows)
    assert A.f_vector() == listed_f_vector(A)
    signs = list(A.sign_vectors())
    assert len(set(signs)) == len(signs) == A.count_regions()
    assert not any(0 in vector for vector in signs)
    assert len(list(A.bounded_regions())) == A.count_bounded_regions()


@pytest.mark.parametrize("seed", range(200, 240))
def test_deletion_restriction_cone_and_essentialisation(seed):
    A = random_arrangement(seed)
    A = A[:0] | A  # without repeats
    chi = A.characteristic_polynomial()
    for i in range(len(A.rows)):
        deleted, restricted = (
            B.characteristic_polynomial() for B in (A.deletion(i), A.restriction(i))
        )
        assert all(chi(q) == deleted(q) - restricted(q) for q in range(8))
    assert A.cone().characteristic_polynomial()(9) == 8 * chi(9)
    assert A.essentialisation().is_essential
    assert set(A.essentialisation().sign_vectors()) == set(A.sign_vectors())


@pytest.mark.parametrize(
    ("rows", "d", "f_vector"),
    [
        ([], 3, (0, 0, 0, 1)),
        ([], 0, (1,)),
        ([(0, 1, 0)], 2, (0, 1, 2)),
        ([(1, 1), (2, 2)], 1, (1, 2)),
        ([(0, 1), (1, 1), (2, 1)], 1, (3, 4)),
        ([(0, 1, 1), (1, 1, 1), (-5, -1, -1)], 2, (0, 3, 4)),
        ([(-1, 1, 0), (-1, 0, 1), (-2, 1, 1)], 2, (1, 6, 6)),
        ([(0, 1, 1), (0, 1, "1.000000000000000000000000000001")], 2, (1, 4, 4)),
        ([(-1e-9, 1e-9, 0), (-1e9, 0, 1e9), (-0.2, 0.1, 0.1)], 2, (1, 6, 6)),
        ([(0, 1, -1, 0), (0, 0, 1, -1), (0, 1, 0, -1)], 3, (0, 1, 6, 6)),
    ],
)
def test_degenerate_arrangements(rows, d, f_vector):
    A = Arrangement.from_rows(rows, dimension=d)
    assert A.f_vector() == listed_f_vector(A) == f_vector
    assert A.count_regions() == len(list(A.regions())) == f_vector[-1]
    assert A.characteristic_polynomial().degree == d


def test_inputs_of_every_kind_keep_their_order():
    expected = ((0, 0, -1), (-1, 2, 0))
    half = Fraction(1, 2)
    for normals in (
        [[0, -half], [1, 0]],
        np.array([[0, -0.5], [1, 0]]),
        sympy.Matrix([[0, -3], [1, 0]]),
    ):
        assert Arrangement(normals, np.array([0, -0.5])).rows == expected


@pytest.mark.parametrize(
    ("normals", "offsets", "cause"),
    [
        ([[1, 0], [0, 0]], None, "row 2 has a zero normal"),
        ([[1, 0], [1]], None, "row 2 of the normals has 1 entries"),
        ([[1, "sqrt(2)"]], None, "row 1 .* not rational"),
        ([[1, 0]], [1, 2], "offsets has 2 entries"),
        ([], None, "give the dimension"),
    ],
)
def test_bad_rows_are_named(normals, offsets, cause):
    with pytest.raises(InputError, match=cause):
        Arrangement(normals, offsets)


def test_indices_and_signs_follow_the_rows():
    A = Arrangement([[1, 0], [-2, 0], [0, 1], [1, 1]])
    assert (len(A), A.count_hyperplanes(), A.count_regions()) == (4, 3, 6)
    assert A.deletion(2) == Arrangement([[1, 0], [1, 1]]) and A.deletion(0) == A
    assert A.sign_vector([1, -3]) == (1, -1, -1, -1) in set(A.sign_vectors())
    assert list(A) == [A[i] for i in range(-4, 0)] and A[0] == A[1]
    assert A.normals().tolist() == [[1, 0], [-1, 0], [0, 1], [1, 1]]


def test_arrangements_are_sets():
    shi, union = family("shi", 3), family("linial", 3) | family("braid", 3)
    assert union == shi and hash(union) == hash(shi) and len(shi | union) == 6
    assert Hyperplane([2, -2, 0], -2) in shi and (1, -1, 0) in shi and (1, 1, -1, 0) not in shi
    assert Arrangement(list(shi)) == shi != shi[1:] and shi[1:] | shi[0] == shi


def test_a_count_is_made_once(monkeypatch):
    A = family("shi", 4)
    faces = A.count_faces(jobs=1)
    monkeypatch.setattr(Arrangement, "_reduction", None)
    assert (A.count_regions(jobs=2), sum(A.whitney_numbers()), A.count_faces()) == (125, 125, faces)
    assert A.count().f_vector is None
