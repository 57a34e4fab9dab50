import json
import math
import re
from fractions import Fraction

import numpy as np
import pytest
import shapely

import arrangement
from arrangement import MultisetArrangement
from viz.explorer import explore

NAMES = ["$n ${data}", "a_b 10%", "</script><!--"]


def data_of(path):
    return json.loads(re.search(r'application/json">(.*?)</script>', path.read_text("utf-8"))[1])


@pytest.fixture(scope="module", params=[(3, 1), (3, 12), (4, 1), (4, 4)], ids=str)
def data(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("explorer") / "page.html"
    explore(*request.param, path)
    return data_of(path)


def living(data, t):
    born, parents = data["cells"]["born"], data["cells"]["parent"]
    cut = {parent for parent, date in zip(parents, born, strict=True) if date <= t}
    return [i for i, date in enumerate(born) if date <= t and i not in cut]


def vertices(data, i):
    exact = (data["vertices"]["exact"][j] for j in data["cells"]["vertices"][i])
    return {tuple(map(Fraction, point.split())) for point in exact}


def polygon(data, i):
    points = [data["vertices"]["position"][j] for j in data["cells"]["vertices"][i]]
    return shapely.Polygon(points + data["apex"])


def test_each_date_has_as_many_cells_as_are_counted(data):
    for t, count in enumerate(data["counts"], start=1):
        regions = MultisetArrangement(t, data["n"]).count_regions()
        assert len(living(data, t)) == count == regions // math.factorial(data["n"])
    assert len(data["counts"]) == data["upTo"]


def test_each_cell_is_the_polytope_of_its_utility_and_comes_from_its_parent(data):
    cells = data["cells"]
    for i in range(0, len(cells["born"]), 5):
        utility, t = cells["utility"][i], cells["born"][i]
        U = arrangement.utility_polytope(utility, t)
        assert vertices(data, i) == set(U.vertices)
        assert cells["share"][i] == pytest.approx(float(U.volume_share))
        assert cells["diameter"][i] == pytest.approx(float(U.diameter))
        if t > 1:
            before = arrangement.utility_polytope(utility, t - 1)
            assert vertices(data, cells["parent"][i]) == set(before.vertices) != set(U.vertices)


def test_the_cells_of_all_chambers_tile_the_outline(data):
    cells = [polygon(data, i) for i in living(data, data["upTo"])]
    assert all(cell.is_valid for cell in cells)
    assert sum(cell.area for cell in cells) == pytest.approx(polygon(data, 0).area)
    matrices = [np.reshape(chamber["matrix"], (3, 2)) for chamber in data["chambers"]]
    chambers = [
        shapely.transform(polygon(data, 0), lambda x, m=m: x @ m[:2] + m[2]) for m in matrices
    ]
    outline = shapely.Polygon(data["outline"])
    assert shapely.union_all(chambers, grid_size=1e-9).symmetric_difference(outline).area < 1e-6
    assert sum(chamber.area for chamber in chambers) == pytest.approx(outline.area)


def test_names_stay_data(tmp_path):
    explore(3, 2, tmp_path / "a.html", names=NAMES)
    labels = [label["text"] for label in data_of(tmp_path / "a.html")["labels"]]
    assert labels == [f"{i}: {name}" for i, name in enumerate(NAMES, start=1)]
