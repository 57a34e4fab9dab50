import pytest

from arrangement import progress
from arrangement.cli.main import run


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("-n 5 --up-to 2 -o a.html", "n = 3 or 4"),
        ("-n 2 --up-to 2 -o a.html", "n = 3 or 4"),
        ("-n four --up-to 2 -o a.html", "four"),
        ("-n 3 --up-to 0 -o a.html", "at least 1"),
        ("-n 3 --up-to 1e30 -o a.html", "the limit is"),
        ("-n 4 --up-to 13 -o a.html", "the limit is 12"),
        ("-n 4 --up-to 12 -o a.png", ".html"),
        ("-n 4 --up-to 12 -o missing/a.html", "there is no folder missing"),
        ("-n 4 --up-to 12 -o a.html --names a,b", "4 names"),
        ("-n 4 --up-to 12", "-o"),
    ],
)
def test_bad_input_is_refused_before_any_work(arguments, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    stages = []
    with progress.listening(lambda stage, _: stages.append(stage)):
        assert run(["explore", *arguments.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert (stages, list(tmp_path.iterdir())) == ([], [])
