import pytest

from arrangement import MultisetArrangement, utility_polytope
from viz.geometry.chamber_cells import ChamberCells


def test_colours_agree_with_the_exact_measures():
    tiles = ChamberCells.of(MultisetArrangement(4, 4))
    measures = tiles.utilities.tolist(), tiles.volume_shares(), tiles.diameters(), tiles.births()
    for u, share, diameter, birth in list(zip(*measures, strict=True))[::9]:
        U = utility_polytope(u, 4)
        assert (share, diameter) == pytest.approx((float(U.volume_share), float(U.diameter)))
        assert birth == min(t for t in range(1, 5) if utility_polytope(u, t) == U)
