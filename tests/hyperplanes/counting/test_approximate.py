import math

import numpy as np
import pytest

from arrangement import MultisetArrangement, family
from tests import known
from tests.known import WHITNEY


@pytest.mark.parametrize(
    ("A", "regions"),
    [
        (MultisetArrangement(2, 6), sum(WHITNEY[2, 6])),
        (family("resonance", 6), known.RESONANCE[5]),
        (family("shi", 5), 6**4),
    ],
    ids=repr,
)
def test_the_estimate_is_unbiased_and_its_interval_covers(A, regions):
    runs = [A.approximate_count(samples=1000, seed=seed, jobs=1) for seed in range(100)]
    truth = math.log10(regions)
    assert 88 <= sum(x.log10_regions_low <= truth <= x.log10_regions_high for x in runs) < 100
    ratios = np.array([10 ** (x.log10_regions - truth) for x in runs])
    assert abs(ratios.mean() - 1) < 4 * ratios.std() / math.sqrt(len(runs))


def test_a_seed_fixes_the_estimate_on_any_number_of_threads():
    A = family("threshold", 5)
    first, second = (A.approximate_count(samples=1000, seed=3, jobs=jobs) for jobs in (1, 3))
    assert first == second != A.approximate_count(samples=1000, seed=4)


def test_a_late_date_needs_no_list_of_hyperplanes():
    late = MultisetArrangement(10**6, 4).approximate_count(samples=10000)
    # The regions grow as t^6, so an exact count at t = 50 tells their number roughly.
    expected = math.log10(sum(WHITNEY[50, 4]) * (10**6 / 50.5) ** 6)
    assert abs(late.log10_regions - expected) < 0.1


def test_a_small_rank_is_counted_exactly():
    found = MultisetArrangement(100, 3).approximate_count()
    assert found.log10_regions_low == found.log10_regions_high == pytest.approx(math.log10(18264))
