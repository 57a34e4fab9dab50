import math
import pickle
import random
from fractions import Fraction

import pytest

from arrangement import (
    InputError,
    Polytope,
    UtilityPolytope,
    check,
    induced_order,
    limits,
    utility_polytope,
)
from arrangement.orders.polytopes.normal_search import Slab
from tests import oracles
from tests.known import CELLS


def random_rows(seed):
    """Utilities that are generic, tied, badly scaled, nearly rational or lexicographic."""
    draw = random.Random(seed)
    n = draw.randint(3, 6)
    entry = draw.choice(
        [
            lambda: draw.randrange(10**12),
            lambda: draw.randrange(4),
            lambda: draw.randrange(40),
            lambda: 10 ** draw.randrange(9) * draw.randrange(3),
            lambda: 10**15 * draw.randrange(6) + draw.randrange(3),
        ]
    )
    rows = [[entry() for _ in range(n)] for _ in range(draw.choice((1, 1, 2, 3)))]
    rows[-1][0] = max(rows[-1]) + 1
    return rows, draw.randint(1, {3: 40, 4: 14, 5: 7, 6: 5}[n])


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


@pytest.mark.parametrize("seed", range(200, 230))
def test_the_two_searches_agree_at_large_dates(seed, monkeypatch):
    rows, t = random_rows(seed)
    rows, t = [row[:5] for row in rows], t * 997
    expected = utility_polytope(rows[0], t, then=[*rows[1:], "lex"])
    monkeypatch.setattr(Slab, "size_bound", lambda slab: math.inf)
    monkeypatch.setattr(Slab, "basis", lambda slab: [])
    assert utility_polytope(rows[0], t, then=[*rows[1:], "lex"]) == expected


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


def test_vertices_longer_than_python_prints():
    big = 10**3000
    point = Polytope.from_inequalities([], [(-1, big, 0), (0, -1, big)])
    assert point.vertices == ((Fraction(1, big), Fraction(1, big**2)),) and len(str(point)) > 9000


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


@pytest.mark.parametrize("utility", ["sqrt(2),1,0", "lex", "0,3,1", "5,5,1", [0.7, 0.2, math.e]])
def test_membership_takes_any_utility(utility):
    U = utility_polytope(utility, 10, n=3)
    assert U.relative_interior_contains(U.utility) and U.relative_interior_contains(utility)
    assert [3 * x - 7 for x in U.utility] in U and all(vertex in U for vertex in U.vertices)
    assert [-x for x in U.utility] not in U and (1, 1, 1) not in U
    assert U.relative_interior_contains(U.vertices[0]) == (U.dimension == 0)
    assert UtilityPolytope(utility, 10, n=3) == U


def test_the_parts_of_a_partial_list_take_any_utility():
    verdict = check("1 > 2; 223 > 133")
    assert verdict.utility in verdict.parts[3] and (1, 2, 0) not in verdict.parts[3]
