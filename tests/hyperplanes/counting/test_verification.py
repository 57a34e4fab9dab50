from dataclasses import replace

import pytest

from arrangement import Arrangement, MultisetArrangement, family, graphic
from tests.hyperplanes.samples import grid, random_arrangement, zero_one_threshold
from tests.known import WHITNEY


def failures(checks):
    return {check.check for check in checks if not check.passed}


@pytest.fixture(autouse=True)
def rough_sampling(monkeypatch):
    monkeypatch.setattr("arrangement.hyperplanes.counting.approximate._WANTED_ERROR", 0.05)


@pytest.mark.parametrize("weak", [False, True])
@pytest.mark.parametrize(
    "A",
    [
        MultisetArrangement(2, 6),
        MultisetArrangement(7, 3),
        zero_one_threshold(5),
        family("linial", 5),
        graphic(grid(2, 6)),
        Arrangement([], dimension=2),
        *map(random_arrangement, range(16)),
    ],
    ids=repr,
)
def test_right_counts_pass(A, weak):
    checks = A.verify(weak=weak)
    assert not failures(checks) and checks[-1].check == "second run"


@pytest.mark.parametrize(
    ("errors", "check"),
    [
        ({2: 720, 3: 720}, "first Whitney numbers"),
        ({4: 1, 5: 1}, "congruence modulo 5"),
        ({4: 720_000, 5: 720_000}, "sampling"),
        ({4: 720, 5: 720}, "second run"),
        ({3: -100_000}, "log-concavity"),
    ],
)
def test_each_check_catches_a_planted_error(errors, check):
    A = MultisetArrangement(2, 6)
    wrong = tuple(b + errors.get(k, 0) for k, b in enumerate(WHITNEY[2, 6]))
    assert check in failures(A.verify(replace(A.count(), whitney=wrong)))


def test_wrong_faces_are_caught():
    A = family("shi", 4)
    *lower, facets, regions = A.f_vector()
    wrong = replace(A.count(weak=True), f_vector=(*lower, facets + 1, regions))
    assert failures(A.verify(wrong)) == {"Euler characteristic", "second run"}
