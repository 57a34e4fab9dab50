import matplotlib
import pytest

import viz
from arrangement import MultisetArrangement, nest, utility_polytope
from tests.viz.artists import assert_legible


@pytest.mark.parametrize(
    "draw",
    [
        lambda: viz.simplex(MultisetArrangement(2, 3), labels="orders", ticks=True, shade="lex"),
        lambda: viz.zooms(nest("pi,sqrt(2),1,0", 10**4), names="gold,silver medal,bronze,tin"),
        lambda: viz.polytope(utility_polytope("lex", 2, n=5), angles=(20, 20)),
        lambda: viz.polytope(utility_polytope("pi,e,2,1,0", 3), names=["a week in Rome"] * 5),
    ],
)
def test_no_line_runs_through_a_label(draw):
    with matplotlib.rc_context(viz.PAPER | {"figure.figsize": (4.5, 3)}):
        assert_legible(draw())
