import pickle
from fractions import Fraction

import pytest

from arrangement import (
    InputError,
    Polytope,
    induced_order,
    limits,
    utility_polytope,
)
from tests import oracles
from tests.known import CELLS
from tests.orders.polytopes.random_utilities import random_rows


@pytest.mark.parametrize("seed", range(150))
def test_against_the_definition(seed):
    rows, t = random_rows(seed)
    U = utility_polytope(rows[0], t, then=rows[1:])
    assert U.vertices == oracles.cell_vertices(rows, t)
    assert U.order == induced_order(rows[0], t, then=rows[1:])
    hull = Polytope.from_vertices(U.vertices)
    assert (len(U.inequalities), len(U.equations)) == (len(hull.inequalities), len(hull.equations))
    for pair in U.comparisons + U.ties:
        better, worse = (oracles.totals(rows, m) for m in (pair.better, pair.worse))
        assert pair.date <= t and (better > worse if pair.strict else better == worse)
    assert U.facets == tuple(i + 1 for i in range(U.n) if not any(v[i] for v in U.vertices))


@pytest.mark.parametrize(("utility", "t"), CELLS)
def test_known_cells(utility, t):
    assert [list(map(str, v)) for v in utility_polytope(utility, t).vertices] == CELLS[utility, t]


@pytest.mark.parametrize("t", [10, 10**6, 10**100, limits.DATE])
def test_the_golden_ratio_gives_fibonacci_numbers(t):
    a, b, c = 1, 1, 2
    while b + c <= t:
        a, b, c = b, c, b + c
    expected = sorted(oracles.normalised(u) for u in ((b, a, 0), (c, b, 0)))
    assert list(utility_polytope("phi, 1, 0", t).vertices) == expected


@pytest.mark.parametrize(("n", "t"), [(3, 10**50), (4, 10**6), (5, 10**4), (6, 50), (10, 3)])
def test_the_lexicographic_cell(n, t):
    corners = ([t ** (k - i) if i <= k else 0 for i in range(n)] for k in range(n - 1))
    assert utility_polytope("lex", t, n=n).vertices == tuple(
        sorted(map(oracles.normalised, corners))
    )


def test_relabelling_and_affine_maps():
    u = ["sqrt(5)", "log(7)", "pi/3", "1/3", "0"]
    U = utility_polytope(u, 10**9)
    assert utility_polytope([f"e * ({x}) - sqrt(2)" for x in u], 10**9) == U
    assert utility_polytope(u[::-1], 10**9).vertices == tuple(sorted(v[::-1] for v in U.vertices))


def test_exact_ties_lower_the_dimension():
    U = utility_polytope("sqrt(8), sqrt(2), 1, 0", 10**20)
    assert (U.dimension, U.volume_share, list(map(str, U.ties))) == (1, 0, ["14 ~ 2^2"])
    point = utility_polytope("log(4), log(2), 0, 0", 2)
    assert point.vertices == ((Fraction(2, 3), Fraction(1, 3), 0, 0),)
    assert (point.facets, point.log10_diameter, point.inequalities) == ((3, 4), None, ())


def test_nothing_underflows_and_results_pickle():
    U = utility_polytope("sqrt(5), sqrt(3), sqrt(2), 1, 0", 10**400)
    assert -1605 < U.log10_diameter < -1595 and U.relative_interior_contains(U.centroid)
    assert pickle.loads(pickle.dumps(U)).comparisons == U.comparisons


@pytest.mark.parametrize(
    ("utility", "t", "cause"),
    [
        ("1,1,1", 2, "constant"),
        ("sqrt(8), 2sqrt(2)", 2, "constant"),
        ("lex", 2, "number of prizes"),
        ("1", 2, "at least 2"),
        ([1, float("nan"), 0], 2, "not finite"),
        ("1,0", 10**1001, "limit"),
        (list(range(13)), 2, "limit"),
        (list(range(10)), 1000, "limit"),
    ],
)
def test_refusals(utility, t, cause):
    with pytest.raises(InputError, match=cause):
        utility_polytope(utility, t)
