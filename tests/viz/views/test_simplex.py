import matplotlib
import numpy as np
import pytest
import shapely
from matplotlib.figure import Figure

import viz
from arrangement import MultisetArrangement
from tests.viz.artists import AREA, assert_legible, assert_tiles, paths
from viz.drawing.cell_labels import tex_order
from viz.geometry.barycentric import TRIANGLE


def texts(ax, gid):
    return [text for text in ax.texts if text.get_gid() == gid]


@pytest.mark.parametrize("t", [1, 2, 7])
def test_regions_tile_the_triangle(t):
    A = MultisetArrangement(t, 3)
    ax = viz.simplex(A, labels="none")
    assert_tiles(paths(ax, "regions"), A.count_regions(), AREA)
    assert len(paths(ax, "hyperplanes")) == A.count_hyperplanes()


def test_example_2_has_each_order_in_its_own_region():
    with matplotlib.rc_context(viz.PAPER):
        ax = viz.simplex(MultisetArrangement(2, 3), shade="lex")
    places = {text.get_text(): text.get_position() for text in texts(ax, "label")}
    for region in MultisetArrangement(2, 3).regions():
        corners = np.array([*region.polytope.vertices, [1 / 3] * 3], float) @ TRIANGLE
        assert shapely.Polygon(corners).contains(shapely.Point(places[tex_order(region.order)]))
    assert sorted(paths(ax, "U")[0][:, 0]) == pytest.approx([0, 1 / 3])
    assert_legible(ax)


@pytest.mark.parametrize(("t", "labels"), [(2, "orders"), (3, "numbers")])
def test_labels_do_not_meet_on_the_users_axes(t, labels):
    A, before = MultisetArrangement(t, 3), dict(matplotlib.rcParams)
    ax = Figure(figsize=(6.4, 4.8 * (t - 1))).subplots()
    assert viz.simplex(A, shade="lex", labels=labels, names=["$a_", "5%$", "<b"], ax=ax) is ax
    assert len(texts(ax, "label")) == A.count_regions()
    assert dict(matplotlib.rcParams) == before
    assert_legible(ax)
