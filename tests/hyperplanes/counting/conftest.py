import pytest

from arrangement.hyperplanes.counting import sweep


@pytest.fixture
def saving_often(monkeypatch):
    """Cut a count into small tasks, and save after each."""
    monkeypatch.setattr(sweep, "SAVE_SECONDS", 0)
    monkeypatch.setattr(sweep, "_PAIRS", 2**21)
    monkeypatch.setattr(sweep, "_COVERS", 2**12)
