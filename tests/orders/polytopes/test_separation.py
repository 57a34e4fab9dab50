import random

import pytest

from arrangement import InputError, separate, utility_polytope
from tests import oracles


@pytest.mark.parametrize("seed", range(40))
def test_separation_against_brute_force(seed):
    draw = random.Random(seed)
    n = 3 + seed % 3
    u = draw.sample(range(100), n)
    v = [x + draw.randint(-2, 2) for x in u[1:]]
    v.insert(0, u[0] + 3)
    found = separate(u, v)

    def opposed(w):
        a, b = oracles.totals([u, v], w)
        return a > 0 > b

    assert opposed([a - b for a, b in zip(found.better, found.worse, strict=True)])
    assert found.better.size == found.worse.size == found.t
    assert not any(map(opposed, oracles.differences(found.t - 1, n)))


def test_utilities_that_agree_to_fifty_digits():
    u, v = "sqrt(3), sqrt(2), 1, 0", "sqrt(3) + 1e-50, sqrt(2), 1, 0"
    t = separate(u, v).t
    assert utility_polytope(u, t - 1) == utility_polytope(v, t - 1)
    assert utility_polytope(u, t) != utility_polytope(v, t)
    # No fraction with a smaller denominator lies strictly between 1/2 and 1/(2 + 10^-50).
    assert separate("2, 1, 0", "2 + 1e-50, 1, 0").t == 2 * 10**50 + 3
    assert separate("lex", "5, 1, 0").t == 6


@pytest.mark.parametrize(
    ("u", "v"),
    [("3,1,0", "7,3,1"), ("sqrt(2),1,0", "2,sqrt(2),0"), ("pi,0", "1,0")],
)
def test_equivalent_utilities_are_refused(u, v):
    with pytest.raises(InputError, match="equivalent"):
        separate(u, v)


def test_a_refinement_is_not_called_equivalent():
    with pytest.raises(InputError, match="the first utility refines the second"):
        separate("lex", "1,0,0")
    with pytest.raises(InputError, match="the second utility refines the first"):
        separate("1,0,0", "lex")
