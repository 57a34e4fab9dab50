import numpy as np
import pytest

import viz
from arrangement import nest


def test_shrinkage_shows_the_dates_before_a_collapse():
    curve = viz.shrinkage(nest("7,3,1,0", 10**100)).lines[0]
    assert 10 ** np.array(curve.get_xdata()) == pytest.approx([1, 2, 3])


def test_shrinkage_does_not_underflow():
    ax = viz.shrinkage(nest("lex", 10**400, n=3))
    assert ax.lines[0].get_xydata()[-1] == pytest.approx([400, -400], abs=0.2)
    slopes = [np.polyfit(*line.get_data(), 1)[0] for line in ax.lines[1:]]
    assert slopes == pytest.approx([-2, -1])
