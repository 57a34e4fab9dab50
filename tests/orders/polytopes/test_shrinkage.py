import pytest

from arrangement import shrinkage


def test_a_study_is_seeded_and_finds_the_generic_rate():
    study = shrinkage(4, 10**5, samples=12, seed=1, jobs=2)
    assert study == shrinkage(4, 10**5, samples=12, seed=1, jobs=1)
    assert study != shrinkage(4, 10**5, samples=12, seed=2, jobs=1)
    exponent = study.diameter_exponent
    assert -3.3 < exponent.low < exponent.estimate < exponent.high < -2.7
    assert all(list(row) == sorted(row) for row in study.log10_diameter)
    assert study.log10_volume_share[0][0] == pytest.approx(-0.778, abs=0.001)  # one sixth
