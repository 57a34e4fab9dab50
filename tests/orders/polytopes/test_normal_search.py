import math

import pytest

from arrangement import (
    utility_polytope,
)
from arrangement.orders.polytopes.normal_search import Slab
from tests.orders.polytopes.random_utilities import random_rows


@pytest.mark.parametrize("seed", range(200, 230))
def test_the_two_searches_agree_at_large_dates(seed, monkeypatch):
    rows, t = random_rows(seed)
    rows, t = [row[:5] for row in rows], t * 997
    expected = utility_polytope(rows[0], t, then=[*rows[1:], "lex"])
    monkeypatch.setattr(Slab, "size_bound", lambda slab: math.inf)
    monkeypatch.setattr(Slab, "basis", lambda slab: [])
    assert utility_polytope(rows[0], t, then=[*rows[1:], "lex"]) == expected
