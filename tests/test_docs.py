"""Every example in the manual is run: `pycon` blocks as doctests, `console` blocks as commands."""

import csv
import doctest
import json
import re
import runpy
import shlex
import shutil
from pathlib import Path

import click
import pytest

import arrangement
import viz
from arrangement import limits
from arrangement.cli.main import COMMANDS, cli, run

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
on_every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@on_every_page
def test_examples(page, tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    names = {}
    for kind, block in re.findall(r"^```(pycon|console)\n(.*?)^```", page.read_text(), re.M | re.S):
        if kind == "pycon":
            test = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            report = []
            runner = doctest.DocTestRunner(optionflags=FLAGS, verbose=False)
            assert not runner.run(test, out=report.append, clear_globs=False).failed, "".join(
                report
            )
            names = test.globs
            continue
        for example in re.split(r"^\$ ", block.replace("\\\n", ""), flags=re.M)[1:]:
            line, _, expected = example.partition("\n")
            program, *arguments = shlex.split(line, comments=True)
            capsys.readouterr()
            status = run(arguments)
            out, err = capsys.readouterr()
            assert program in ("arrangement", "./run")
            assert status == (2 if expected.startswith("error:") else 0), err
            assert doctest.OutputChecker().check_output(expected, err if status else out, FLAGS), (
                out
            )


@on_every_page
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#\s]+\.\w+)[^)]*\)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_reference_names_everything():
    api, commands, stated = (
        (ROOT / "docs" / f"{name}.md").read_text() for name in ("api", "commands", "limits")
    )
    assert [
        name
        for name in [*arrangement.__all__, *viz.__all__]
        if not re.search(rf"`(viz\.)?{name}\b", api)
    ] == []
    context = click.Context(cli)
    options = {
        option.opts[0] for name in COMMANDS for option in cli.get_command(context, name).params
    }
    manual = commands + (ROOT / "docs" / "figures.md").read_text()
    assert [option for option in options if option.startswith("-") and option not in manual] == []
    assert [name for name in vars(limits) if name.isupper() and f"`{name}`" not in stated] == []


def test_the_notebook_is_the_tutorial():
    notebook = runpy.run_path(str(ROOT / "docs" / "make_notebook.py"))["notebook"]
    stored = json.loads((ROOT / "docs" / "tutorial.ipynb").read_text())
    first, second = (
        ["".join(c["source"]).split() for c in x["cells"]] for x in (stored, notebook())
    )
    assert first == second  # but for the spacing that ruff gives the code


def test_the_table_of_counts():
    with (ROOT / "docs" / "counts.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if 0 < len(row["faces"]) <= 10]
    assert len(rows) > 50
    for row in rows:
        count = arrangement.MultisetArrangement(row["t"], row["n"]).count(weak=True)
        assert str(count.characteristic_polynomial) == row["characteristic_polynomial"]
        assert count.sorted_faces == int(row["sorted_faces"])
