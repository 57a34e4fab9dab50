import itertools
import pickle
import random
from fractions import Fraction

import pytest

from arrangement import induced_order, nest, utility_polytope
from tests import oracles


def small_rows(seed):
    draw = random.Random(seed)
    n, size = draw.choice((3, 4, 4, 5)), draw.choice((3, 7, 12))
    rows = [[draw.randrange(size) for _ in range(n)] for _ in range(draw.choice((1, 2)))]
    rows[0][0] = max(rows[0]) + 1
    return rows


@pytest.mark.parametrize("seed", range(40))
def test_rows_changes_and_summary_against_the_definition(seed):
    rows = small_rows(seed)
    sequence = nest(rows[0], 12, then=rows[1:])
    cells = {step.t: step.polytope for step in sequence}
    assert list(cells) == list(range(1, 13))
    assert all(cells[t].vertices == oracles.cell_vertices(rows, t) for t in (1, 3, 6))
    assert all(cells[t - 1].contains(cells[t]) for t in range(2, 13))
    changes = nest(rows[0], 12, then=rows[1:], every_change=True).steps
    assert [s.t for s in changes] == [t for t in cells if cells[t] != cells.get(t - 1)]
    for step in changes[1:]:
        assert step.polytope == cells[step.t] and {pair.date for pair in step.cuts} == {step.t}
    summary = sequence.summary
    assert summary.limit == oracles.normalised(rows[0])
    points = [t for t, U in cells.items() if U.dimension == 0]
    outside = [t for t, U in cells.items() if not U.relative_interior_contains(summary.limit)]
    assert summary.collapse_date == min(points, default=None)
    assert (summary.boundary_date, summary.is_global) == (min(outside, default=None), not outside)
    for t, u in itertools.islice(sequence.representation(), 4):
        assert induced_order(u, t) == induced_order(rows[0], t, then=rows[1:])


def test_dates_far_past_the_last_row():
    utility = ["3.14159265358979323846264338327950288", "2.718281828459045", 1, 0]
    date = nest(utility, 1).summary.collapse_date
    assert [utility_polytope(utility, t).dimension > 0 for t in (date - 1, date)] == [True, False]
    summary = nest("1000003 sqrt(2), sqrt(2), 1, 0", 5, then="lex").summary
    assert (summary.boundary_date, summary.collapse_date, summary.proved) == (1000003, None, True)
    assert not nest("pi, e, 1, 0", 5).summary.proved


def test_exponents():
    assert nest("lex", 10**6, n=3).summary.exponent == pytest.approx(-1, abs=0.01)
    sequence = nest("sqrt(3), sqrt(2), 1, 0", 10**200)
    assert sequence.summary.exponent == pytest.approx(-3, abs=0.02) and sequence.summary.is_global
    last = pickle.loads(pickle.dumps(sequence)).steps[-1]
    assert last.t == 10**200
    assert (
        last.polytope.log10_diameter - 0.302 < last.log10_distance <= last.polytope.log10_diameter
    )


def test_a_rational_limit_of_irrational_entries():
    assert nest("log(8), log(2), 0", 2).limit == (Fraction(3, 4), Fraction(1, 4), 0)
