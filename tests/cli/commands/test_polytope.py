import pytest

from tests.cli.running import NO_UTILITY
from tests.known import CELLS

POLYTOPE_KEYS = "t dimension facets vertices inequalities equations volume_share log10_diameter"


def test_polytope_nest_and_separate(rows):
    (cell,) = rows("polytope -t 1e6 --utility sqrt(2),1,0")
    assert cell.keys() >= set(POLYTOPE_KEYS.split())
    assert (cell["t"], cell["vertices"]) == (10**6, CELLS["sqrt(2),1,0", 10**6])
    *steps, last = rows("nest --utility 3,1,0 --up-to 4")
    assert all(step.keys() >= set(POLYTOPE_KEYS.split()) for step in steps)
    assert [step["log10_diameter"] is None for step in steps] == [False, False, True, True]
    assert (
        last["summary"].items()
        >= {"limit": ["3/4", "1/4", "0"], "global": True, "exponent": None}.items()
    )
    assert rows("separate 3,1,0 -1,-2,-4") == [{"t": 2, "better": [1, 0, 1], "worse": [0, 2, 0]}]


@pytest.mark.parametrize("format", ["table", "json", "csv"])
def test_polytope_shows_the_same_certificate(printed, format):
    check, polytope = (
        printed(x, "--order", NO_UTILITY, format=format) for x in ("check", "polytope")
    )
    assert check == polytope
