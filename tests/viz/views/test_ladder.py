import viz
from arrangement import MultisetArrangement
from tests.viz.artists import assert_tiles, paths


def test_the_ladder_has_a_row_of_intervals_for_each_date():
    count = sum(MultisetArrangement(t, 3).count_regions() // 3 for t in range(1, 7))
    assert_tiles(paths(viz.ladder(MultisetArrangement(6, 3)), "intervals"), count, 6)
