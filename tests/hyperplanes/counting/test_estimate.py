import pytest

from arrangement import MultisetArrangement, family
from arrangement.hyperplanes.counting import estimate
from tests.hyperplanes.counting.watching import interrupted, stages_of


@pytest.mark.parametrize(
    "A",
    [
        MultisetArrangement(2, 8),
        MultisetArrangement(4, 6),
        family("threshold", 8),
        family("comparative", 6),
        family("midhyperplane", 9),
        family("outersums", 5),
        family("demicube", 9),
    ],
    ids=repr,
)
def test_the_estimate_is_near_the_true_number_of_orbits(A):
    _, stages = stages_of(A.count)
    orbits, cost = int(stages[-1].split()[-2].replace(",", "")), A.estimate()
    assert 0.6 < cost.orbits[-1] / orbits < 1.6
    assert cost.orbits_low <= orbits <= cost.orbits_high


def test_a_count_of_many_hours_says_so_early(monkeypatch, caplog):
    monkeypatch.setattr(estimate, "_WARN_AFTER_SECONDS", 0)
    assert interrupted(MultisetArrangement(2, 12).count, 1, jobs=1) is None
    assert "core-hours" in caplog.text and "--checkpoint" in caplog.text
