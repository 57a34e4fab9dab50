from arrangement import MultisetArrangement
from tests.hyperplanes.counting.watching import stages_of
from tests.known import WHITNEY


def test_a_small_budget_shards_the_levels_to_disk():
    count, stages = stages_of(MultisetArrangement(2, 9).count, memory="4MB")
    assert count.whitney == WHITNEY[2, 9]
    assert "Rank 5: merging" in stages
