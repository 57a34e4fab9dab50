import numpy as np
import pytest
import shapely

import viz
from arrangement import nest
from tests.viz.artists import paths


def test_a_deep_zoom_is_sharp():
    sequence = nest("pi,sqrt(2),1,0", 10**12)
    ax = viz.zooms(sequence, dates=[10**12])
    cell = paths(ax, "U")[-1]
    assert len(np.unique(cell.round(6), axis=0)) == len(sequence.polytope(10**12).vertices)
    assert np.ptp(cell, axis=0).max() == pytest.approx(1.6)
    assert shapely.Polygon(cell).contains(shapely.Point(ax.lines[-1].get_xydata()))
