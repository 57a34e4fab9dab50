import math

import pytest

import viz
from arrangement import InputError, MultisetArrangement
from arrangement.hyperplanes.counting.result import ApproximateCount

EXACT = [MultisetArrangement(t, 3).count() for t in (1, 2)]
ESTIMATES = [ApproximateCount("", t, t - 2, t + 1, 100, 3, t) for t in (100, 1000)]


def drawn(ax, gid):
    return [line for line in ax.lines if line.get_gid() == gid]


@pytest.mark.parametrize("exact", [[], EXACT])
@pytest.mark.parametrize(("measure", "shift"), [("regions", 0), ("sorted_regions", math.log10(6))])
def test_estimates_are_hollow_and_have_their_intervals(exact, measure, shift):
    ax = viz.growth([*ESTIMATES, *exact], measure=measure)
    (marks,) = drawn(ax, "estimates")
    assert marks.get_fillstyle() == "none"
    assert list(marks.get_ydata() + shift) == pytest.approx([100, 1000])
    bars = ax.collections[0].get_segments()
    assert [y + shift for bar in bars for _, y in bar] == pytest.approx([98, 101, 998, 1001])
    assert [len(curve.get_xdata()) for curve in drawn(ax, "curve")] == ([2] if exact else [])
    assert "estimate" in ax.get_legend().get_texts()[-1].get_text()


@pytest.mark.parametrize("suffix", ["png", "svg", "pdf", "tex"])
def test_estimates_are_saved(tmp_path, suffix):
    viz.save(viz.growth([*EXACT, *ESTIMATES]), path := tmp_path / f"a.{suffix}")
    assert suffix != "tex" or r"95\% interval" in path.read_text()


def test_only_regions_are_estimated():
    with pytest.raises(InputError, match="an estimate has no hyperplanes"):
        viz.growth(ESTIMATES, measure="hyperplanes")
