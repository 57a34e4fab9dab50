import itertools
import math
import pickle
import random
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
import sympy

from arrangement import Arrangement, Hyperplane, InputError, Polytope, family, graphic
from arrangement.exact.primes import primes_below
from arrangement.hyperplanes.counting.kernels.modular import PRIME_CEILING
from tests import known, oracles


def random_arrangement(seed, size=2):
    draw = random.Random(seed)
    d, m = draw.randint(1, 6), draw.randint(1, 9)
    normals = [[draw.randint(-size, size) for _ in range(d)] for _ in range(m)]
    normals = [row for row in normals if any(row)]
    offsets = [draw.randint(-1, 1) * (seed % 2) for _ in normals]
    return Arrangement(normals, offsets, dimension=d)


def listed_f_vector(A):
    dimensions = Counter(face.dimension for face in A.faces())
    return tuple(dimensions[k] for k in range(A.dimension + 1))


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


@pytest.mark.parametrize("seed", range(300, 320))
def test_each_face_is_the_polytope_of_its_signs(seed):
    A = random_arrangement(seed)
    for face in itertools.islice(A.faces(), 0, 300, 17):
        assert A.face_containing(face.point) == face == pickle.loads(pickle.dumps(face))
        assert face.polytope.dimension == face.dimension


@pytest.mark.parametrize("seed", range(30))
def test_large_coefficients_with_many_coincidences(seed):
    draw, size = random.Random(seed), 10 ** (3 + seed)
    # Sums of a few huge vectors, so that no change of coordinates makes them small.
    huge = [[draw.randint(-size, size) for _ in range(4 + seed % 2)] for _ in range(7)]
    sums = [[a + b for a, b in zip(*draw.sample(huge[:4], 2), strict=True)] for _ in range(3)]
    A = Arrangement(huge + sums)
    assert A.whitney_numbers() == oracles.whitney_numbers(A.rows)
    assert A.count(weak=True).whitney == A.whitney_numbers()
    if seed % 6 == 0:
        assert A.f_vector() == listed_f_vector(A)


@pytest.mark.parametrize("count", [1, 2, 3, 8])
def test_coefficients_that_vanish_modulo_the_working_primes(count):
    P = math.prod(itertools.islice(primes_below(PRIME_CEILING), count))
    normals = [(1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1), (1, 1, 0, 0), (1, 1, P, 0)]
    A = Arrangement([*normals, (1, P + 1, 0, P), (1, 1, 1, 1), (1, P, P, P), (0, P, 1, 1)])
    assert A.whitney_numbers() == oracles.whitney_numbers(A.rows)


@pytest.mark.parametrize("seed", range(25))
def test_symmetric_arrangements_agree_with_a_skewed_copy(seed):
    draw, d = random.Random(seed), 5 + seed % 2
    maps = [
        [(j, draw.choice((1, 1, -1))) for j in draw.sample(range(d), d)]
        for _ in range(1 + seed % 2)
    ]
    rows = {(1, draw.randint(0, 1), *[0] * (d - 2))}
    rows |= {tuple(draw.randint(-1, 1) or 1 for _ in range(d))}
    while more := {tuple(s * row[j] for j, s in g) for row in rows for g in maps} - rows:
        rows |= more
    A = Arrangement(sorted(rows))
    skewed = Arrangement(
        [[x + (i + 1) * sum(row[:i]) for i, x in enumerate(row)] for row in A.normals()]
    )
    assert A.symmetry_order() > skewed.symmetry_order() or A.rank < 3
    assert A.count(weak=True) == skewed.count(weak=True)
    assert A.whitney_numbers() == skewed.count(weak=True).whitney


def test_symmetry_is_found():
    assert family("B", 5).symmetry_order() == 2**5 * 120
    assert family("threshold", 5).symmetry_order() == 2**6 * 720
    assert family("resonance", 5).symmetry_order() == 2 * 720
    assert family("shi", 5).symmetry_order() % 5 == 0  # a rotation about a point off the origin
    petersen = [(i, (i + 1) % 5) for i in range(5)] + [(i, i + 5) for i in range(5)]
    petersen = graphic(petersen + [(i + 5, (i + 2) % 5 + 5) for i in range(5)])
    assert petersen.symmetry_order() == 2 * 120
    assert petersen.characteristic_polynomial()(3) == 120  # its 3-colourings


def test_a_stated_symmetry_is_verified():
    normals = [(1, 2, 0), (0, 1, 2), (2, 0, 1), (1, 1, 1)]
    assert Arrangement(normals, symmetries=[[2, 3, 1]]).count_regions() == 14
    with pytest.raises(InputError, match="symmetry 1 does not map"):
        Arrangement(normals, symmetries=[[2, 1, 3]])
    with pytest.raises(InputError, match="1 to 3 once each"):
        Arrangement(normals, symmetries=[[0, 1, 2]])


@pytest.mark.parametrize(
    ("name", "values"),
    [("resonance", known.RESONANCE[:8]), ("threshold", known.THRESHOLD), ("linial", known.LINIAL)],
)
def test_published_families(name, values):
    assert [family(name, n).count_regions() for n in range(1, len(values) + 1)] == values


@pytest.mark.parametrize("n", range(2, 7))
def test_families_with_formulas(n):
    for q in range(20, 22 + n):
        assert family("shi", n).characteristic_polynomial()(q) == q * (q - n) ** (n - 1)
        assert family("Catalan", n).characteristic_polynomial()(q) == q * math.perm(
            q - n - 1, n - 1
        )
    assert family("B", n).count_regions() == 2**n * math.factorial(n)
    assert family(f"d{n}").count_regions() == 2 ** (n - 1) * math.factorial(n)


def test_exceptional_types_and_counts_past_64_bits():
    counts = [family(name).count_regions() for name in ("F4", "E6", "E7", "E8")]
    assert counts == [1152, 51840, 2903040, 696729600]
    assert family("braid", 24).count_regions() == math.factorial(24)
    assert family("braid", 8).count_faces() == 545835  # the ordered Bell number
    assert graphic([(i, i // 2) for i in range(1, 60)]).count_faces() == 3**59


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
    monkeypatch.setattr(Arrangement, "_count", None)
    assert (A.count_regions(jobs=2), sum(A.whitney_numbers()), A.count_faces()) == (125, 125, faces)
    assert A.count().f_vector is None
