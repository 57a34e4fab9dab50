"""The geometry of each view, read back from its artists."""

import math
from fractions import Fraction
from itertools import combinations

import matplotlib
import numpy as np
import pytest
import shapely
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

import viz
from arrangement import Arrangement, InputError, MultisetArrangement, nest, utility_polytope
from viz.drawing.cell_labels import tex_order
from viz.geometry.barycentric import TRIANGLE
from viz.geometry.chamber_cells import ChamberCells

AREA = math.sqrt(3) / 4


def paths(ax, gid):
    return [p.vertices for c in ax.collections if c.get_gid() == gid for p in c.get_paths()]


def texts(ax, gid):
    return [text for text in ax.texts if text.get_gid() == gid]


def assert_tiles(polygons, count, area):
    shapes = list(map(shapely.Polygon, polygons))
    assert len(shapes) == count
    assert sum(shape.area for shape in shapes) == pytest.approx(area)
    assert shapely.union_all(shapes, grid_size=1e-9).area == pytest.approx(area)


def assert_legible(ax):
    ax.figure.set_dpi(300)
    FigureCanvasAgg(ax.figure).draw()
    boxes = []
    for text in ax.texts:
        angle, centre = text.get_rotation(), tuple(text.get_window_extent().get_points().mean(0))
        text.set_rotation(0)
        half = text.get_window_extent().size / 2
        box = shapely.box(*(centre - half), *(centre + half))
        boxes.append(shapely.affinity.rotate(box, angle))
    assert all(map(shapely.box(*ax.figure.bbox.extents).contains, boxes))
    assert not any(a.intersects(b) for a, b in combinations(boxes, 2))
    for gid in ("leaders", "outline", "panel"):
        lines = [shapely.LineString(ax.transData.transform(line)) for line in paths(ax, gid)]
        assert not any(line.intersects(box) for line in lines for box in boxes), gid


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


def test_the_tetrahedron_turns_to_show_what_is_shaded():
    utilities = [np.roll([7, 3, 1, 0], k).tolist() for k in range(4)]
    for count in (1, 2, 3):
        for shade in combinations(utilities, count):
            assert len(paths(viz.tetrahedron(MultisetArrangement(1, 4), shade=shade), "U")) == count


def test_shrinkage_shows_the_dates_before_a_collapse():
    curve = viz.shrinkage(nest("7,3,1,0", 10**100)).lines[0]
    assert 10 ** np.array(curve.get_xdata()) == pytest.approx([1, 2, 3])


def test_an_order_and_its_utility_shade_the_same_face():
    A = MultisetArrangement(2, 3)
    for shade in ([2, 1, 0], "1^2 > 12 > 13 ~ 2^2 > 23 > 3^2"):
        (point,) = viz.simplex(A, shade=shade, labels="none").lines
        assert point.get_xydata()[0] == pytest.approx([1 / 3, 0])


def test_the_ladder_has_a_row_of_intervals_for_each_date():
    count = sum(MultisetArrangement(t, 3).count_regions() // 3 for t in range(1, 7))
    assert_tiles(paths(viz.ladder(MultisetArrangement(6, 3)), "intervals"), count, 6)


@pytest.mark.parametrize(("view", "chambers"), [("chamber", 1), ("facet", 6), ("net", 24)])
def test_cells_tile_their_facets(view, chambers):
    ax = getattr(viz, view)(MultisetArrangement(3, 4), colour="volume")
    assert_tiles(paths(ax, "cells"), 80 * chambers, AREA * chambers / 6)
    assert_legible(ax)


def test_colours_agree_with_the_exact_measures():
    tiles = ChamberCells.of(MultisetArrangement(4, 4))
    measures = tiles.utilities.tolist(), tiles.volume_shares(), tiles.diameters(), tiles.births()
    for u, share, diameter, birth in list(zip(*measures, strict=True))[::9]:
        U = utility_polytope(u, 4)
        assert (share, diameter) == pytest.approx((float(U.volume_share), float(U.diameter)))
        assert birth == min(t for t in range(1, 5) if utility_polytope(u, t) == U)


def test_a_solid_has_all_its_edges():
    U = utility_polytope("sqrt(5),sqrt(3),sqrt(2),1,0", 3)
    ax, edges = viz.polytope(U), len(U.vertices) + len(U.inequalities) - 2
    assert len(paths(ax, "edges") + paths(ax, "hidden")) == 2 * edges  # in two panels


def test_a_deep_zoom_is_sharp():
    sequence = nest("pi,sqrt(2),1,0", 10**12)
    ax = viz.zooms(sequence, dates=[10**12])
    cell = paths(ax, "U")[-1]
    assert len(np.unique(cell.round(6), axis=0)) == len(sequence.polytope(10**12).vertices)
    assert np.ptp(cell, axis=0).max() == pytest.approx(1.6)
    assert shapely.Polygon(cell).contains(shapely.Point(ax.lines[-1].get_xydata()))


def test_shrinkage_does_not_underflow():
    ax = viz.shrinkage(nest("lex", 10**400, n=3))
    assert ax.lines[0].get_xydata()[-1] == pytest.approx([400, -400], abs=0.2)
    slopes = [np.polyfit(*line.get_data(), 1)[0] for line in ax.lines[1:]]
    assert slopes == pytest.approx([-2, -1])


@pytest.mark.parametrize("size", [1, Fraction(1, 10**400)])
def test_lines_show_every_bounded_region(size):
    A = Arrangement([[1, 0], [0, 1], [1, 1], [1, -2], [1, 0]], [0, 0, -size, size, -3 * size])
    ax = viz.lines(A)
    assert len(paths(ax, "bounded")) == A.count_bounded_regions()
    assert abs(np.vstack(paths(ax, "bounded"))).max() == pytest.approx(2 / 3)
    assert_legible(ax)


def test_a_view_for_another_n_names_those_that_work():
    with pytest.raises(InputError, match="use chamber, facet"):
        viz.simplex(MultisetArrangement(2, 4))
