import pytest

import viz
from arrangement import MultisetArrangement
from tests.viz.artists import AREA, assert_legible, assert_tiles, paths


@pytest.mark.parametrize(("view", "chambers"), [("chamber", 1), ("facet", 6), ("net", 24)])
def test_cells_tile_their_facets(view, chambers):
    ax = getattr(viz, view)(MultisetArrangement(3, 4), colour="volume")
    assert_tiles(paths(ax, "cells"), 80 * chambers, AREA * chambers / 6)
    assert_legible(ax)
