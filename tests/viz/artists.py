"""The geometry of a view, read back from its artists."""

import math
from itertools import combinations

import pytest
import shapely
from matplotlib.backends.backend_agg import FigureCanvasAgg

AREA = math.sqrt(3) / 4


def paths(ax, gid):
    return [p.vertices for c in ax.collections if c.get_gid() == gid for p in c.get_paths()]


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
