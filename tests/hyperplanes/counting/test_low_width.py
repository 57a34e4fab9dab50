import random

import pytest

from arrangement import Arrangement, graphic
from arrangement.hyperplanes.counting import low_width
from tests import oracles
from tests.hyperplanes.counting.watching import stages_of
from tests.hyperplanes.samples import (
    DODECAHEDRON,
    grid,
    in_other_coordinates,
    listed_f_vector,
    random_arrangement,
)


def test_a_cycle():
    count, stages = stages_of(graphic([(i, (i + 1) % 30) for i in range(30)]).count, weak=True)
    assert all(count.characteristic_polynomial(q) == (q - 1) ** 30 + q - 1 for q in range(31))
    # Signs on the edges make a face unless they are all 0 or +, or all 0 or -, and not all 0.
    assert count.faces == 3**30 - 2 * (2**30 - 1)
    assert any("by width" in stage for stage in stages)


@pytest.mark.parametrize("skewed", [False, True])
def test_the_dodecahedron(skewed):
    A = in_other_coordinates(graphic(DODECAHEDRON), 0) if skewed else graphic(DODECAHEDRON)
    chi, stages = stages_of(A.characteristic_polynomial)
    assert (chi(2), chi(3), chi(4)) == (0, 7200, 168506880)  # its colourings: OEIS A218513
    assert any("by width" in stage for stage in stages)


def test_the_three_colourings_of_a_grid():
    assert graphic(grid(6, 6)).characteristic_polynomial()(3) == 3 * 33865632  # OEIS A068253


@pytest.mark.parametrize("seed", range(40))
def test_any_order_agrees_with_whitneys_theorem_and_with_listing(seed):
    A = random_arrangement(2 * seed, size=1 + seed % 3)
    if A.count_hyperplanes():
        whitney, faces = low_width.count_in_order(A._central.normals, faces=True)
        assert whitney == oracles.whitney_numbers(A.rows)
        assert faces == tuple(filter(None, listed_f_vector(A)))[::-1]


@pytest.mark.parametrize("seed", range(8))
def test_banded_arrangements_agree_with_the_sweep(seed, monkeypatch):
    draw, d = random.Random(seed), 9
    starts = [0, *range(d - 2), *range(d - 2), d - 3]
    normals = [[0] * i + draw.choices((-2, -1, 1, 3, 5), k=3) + [0] * (d - 3 - i) for i in starts]
    offsets = [seed % 2 * (i < 3) for i in starts]
    A, weak = in_other_coordinates(Arrangement(normals, offsets), seed), seed < 4
    monkeypatch.setattr(low_width, "order_if_narrow", lambda central, faces: None)
    swept = Arrangement(normals, offsets).count(weak=weak)
    monkeypatch.setattr(
        low_width, "order_if_narrow", lambda central, _: low_width.narrow_order(central.normals)[0]
    )
    assert A.count(weak=weak) == swept
