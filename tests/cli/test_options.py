import io
import sys
from pathlib import Path

import click
import pytest

from arrangement.cli.main import COMMANDS, cli, run

SAMPLE = str(Path(__file__).parents[2] / "examples" / "simulated_choices.csv")


@pytest.fixture
def output(capsys):
    def call(*arguments, status=0):
        assert run(list(map(str, arguments))) == status
        return "".join(capsys.readouterr())

    return call


def test_no_option_keeps_only_its_last_value():
    for name in COMMANDS:
        options = cli.get_command(click.Context(cli), name).params
        assert all(x.multiple or x.is_flag for x in options if isinstance(x, click.Option))


def test_repeats_are_joined_or_refused(output):
    twice = output("infer", SAMPLE, "--ranking", "silver > gold", "--ranking", "gold > tin")
    assert twice == output("infer", SAMPLE, "--ranking", "silver > gold; gold > tin")
    assert "refuted at" in twice
    assert "clash" in output("check", "--order", "1 > 2", "--order", "2 > 1")
    assert output("count", "-t1", "-t2", "-n3") == output("count", "-t1..2", "-n3")
    assert "given 2 times" in output("regions", "-t1", "-t2", "-n3", status=2)


def test_an_order_comes_from_a_file_or_stdin(output, tmp_path, monkeypatch):
    order = "11 > 12 > 13 >\n22 > 23 > 33  # lexicographic\n"
    (path := tmp_path / "order").write_text(order)
    for command in ("polytope", "check"):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(order.encode())))
        typed = output(command, "--order", order)
        assert output(command, "--order", path) == output(command, "--order", "-") == typed
    assert "cannot read" in output("polytope", "--order", "missing.txt", status=2)


def test_files_are_not_lost_or_left_out_in_silence(output, tmp_path):
    (path := tmp_path / "a.ine").write_text(text := "* mine\nbegin\n1 2 integer\n2 2\nend")
    assert "is the input" in output("hyperplanes", "--file", path, "-o", path, status=2)
    assert "was not written" in output("polytope", "--order", "11 > 22 > 12", "-o", path)
    assert path.read_text() == text
    for option in (["hyperplanes", "-o", ""], ["count", "--checkpoint", ""]):
        assert "not the name" in output(*option, "-t2", "-n4", status=2)
