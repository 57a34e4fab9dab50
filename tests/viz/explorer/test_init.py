"""The data in the page, against the library's own route to each U_t."""

import pytest

from arrangement import InputError, progress
from arrangement.cli.main import run
from viz.explorer import explore


def test_the_page_is_small_and_the_same_every_time(tmp_path):
    explore(4, 6, tmp_path / "a.html")
    assert run(["explore", "-n", "4", "--up-to", "6", "-o", str(tmp_path / "b.html")]) == 0
    assert (tmp_path / "a.html").read_bytes() == (tmp_path / "b.html").read_bytes()
    assert (tmp_path / "a.html").stat().st_size < 5_000_000


def test_a_path_is_needed():
    with pytest.raises(InputError, match="not the name of a file"):
        explore(3, 2, None)


def test_an_interrupted_run_leaves_an_existing_page_alone(tmp_path):
    def interrupt(stage, fraction):
        raise KeyboardInterrupt

    (path := tmp_path / "a.html").write_text("mine")
    with progress.listening(interrupt), pytest.raises(KeyboardInterrupt):
        explore(4, 3, path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("mine", [path])
