import csv
import json
import runpy
import shutil
from pathlib import Path

import pytest

from arrangement.cli.main import run

EXAMPLES = Path(__file__).parents[3] / "examples"
SAMPLE = EXAMPLES / "simulated_choices.csv"


@pytest.fixture
def printed(capsys):
    def call(*arguments, format="json"):
        assert run(["infer", *map(str, arguments), "--format", format]) == 0
        lines = capsys.readouterr().out.splitlines()
        return list(map(json.loads, lines)) if format == "json" else lines

    return call


def test_the_sample_is_what_its_script_simulates(tmp_path):
    runpy.run_path(shutil.copy(EXAMPLES / "simulate_choices.py", tmp_path))
    assert (tmp_path / SAMPLE.name).read_text() == SAMPLE.read_text()


def test_the_sample_is_explained(printed):
    *steps, last = printed(SAMPLE)
    assert last["summary"]["explained"] and last["summary"]["next_actions"] == ["risky"]
    # The hidden utility is (5/7, 2/7, 0).
    assert steps[-1]["parts"][0]["vertices"] == [["12/17", "5/17", "0"], ["11/15", "4/15", "0"]]
    *every, _ = printed(SAMPLE, "--every-date")
    assert [row["t"] for row in every] == list(range(40))
    assert [row for row in every if row["cuts"]] == steps[1:]


def test_a_ranking_can_refute(printed):
    summary = printed(SAMPLE, "--ranking", "Silver > Gold")[-1]["summary"]
    assert summary["refuted_at"] == {"t": 1, "date": "1"} and not summary["parts"]
    assert [term["source"] is None for term in summary["certificate"]] == [True, False]
    table = printed(SAMPLE, "--ranking", "silver > gold", format="table")
    assert table[-1].split() == ["sum", "12", "=", "12"]


@pytest.mark.parametrize("format", ["table", "json", "csv"])
def test_a_spreadsheet_gives_the_same_output(printed, tmp_path, format):
    text = "A title\n\n" + SAMPLE.read_text().replace(",", " ; ").replace("\n", "\r\n;;\r\n")
    (file := tmp_path / "saved.csv").write_bytes(text.encode("utf-8-sig"))
    assert printed(file, format=format) == printed(SAMPLE, format=format)


def test_names_stay_text_in_csv(printed, tmp_path):
    (file := tmp_path / "choices.csv").write_text("=A1,B,choice\nx,y,=A1\n")
    assert {row["chosen"] for row in csv.DictReader(printed(file, format="csv"))} == {"'=A1"}


def test_an_unknown_prize_is_named_with_its_row_and_column(capsys):
    assert run(["infer", str(SAMPLE), "--prizes", "gold,silver"]) == 2
    assert "row 4, column 'mixed': 'tin'" in capsys.readouterr().err


def test_plot(printed, tmp_path):
    printed(SAMPLE, "--plot", file := tmp_path / "utilities.png")
    assert file.read_bytes().startswith(b"\x89PNG")
