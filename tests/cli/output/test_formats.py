import csv
import shutil
import subprocess

import pytest

from arrangement import MultisetArrangement, family, utility_polytope
from arrangement.cli.main import run

LINES = [
    "hyperplanes -t 2 -n 3",
    "hyperplanes --family shi -n 3",
    "count -t 1..2 -n 4 --weak",
    "count --family shi -n 3",
    "regions -t 2 -n 3 --weak",
    "regions --family shi -n 2",
    "regions -t 2 -n 4 --sorted --consistent",
    "polytope -t 3 --utility sqrt(2),1,1,0",
    "nest --utility sqrt(2),1,0 --up-to 1000 --every-change",
    "shrinkage -n 3 --up-to 1000 --samples 3 --jobs 1",
    "separate 3,1,0 3,2,0",
    "check --order 13>22;24>33;23>14",
    "check --order 1>2",
]


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_latex_compiles_and_keeps_text_as_text(tmp_path, capsys):
    (path := tmp_path / "a.csv").write_text(
        "date,\\input{x},50% & é,choice\n[a],$_,#1,50% & é\n*b,$_,#1,50% & é\n"
    )
    for line in [*map(str.split, LINES), ["infer", str(path), "--ranking", "$_ > #1"]]:
        assert run([*line, "--format", "latex"]) == 0
        print("\n\\newpage")
    tables = capsys.readouterr().out
    assert r"$1^{2} \succ 12 \succ 13 \sim 2^{2}" in tables and r"\frac{2}{3}" in tables
    preamble = r"\documentclass{article}\usepackage{booktabs}\pdfpagewidth=20in\begin{document}"
    (tmp_path / "a.tex").write_text(preamble + tables + r"\end{document}")
    subprocess.run(["pdflatex", "-halt-on-error", "a"], cwd=tmp_path, check=True, input=b"")
    assert b"input{x}" in subprocess.check_output(["pdftotext", "a.pdf", "-"], cwd=tmp_path)


@pytest.mark.parametrize("format", ["table", "csv", "json", "latex"])
def test_control_characters_never_reach_the_terminal(format, tmp_path, capsys):
    (path := tmp_path / "a.csv").write_text(
        "title \x1b[31m\ndate,A\x07,B,choice\n\x1b]x,g\x9b,t,A\n\x1b]y,t,g,B\n"
    )
    assert run(["infer", str(path), "--format", format]) == 0
    assert run(["infer", "missing\x1b[2J"]) == 2
    assert "".join(capsys.readouterr()).replace("\n", "").isprintable()


@pytest.mark.parametrize("format", ["csv", "json"])
def test_what_is_printed_reads_back(format, tmp_path, capsys):
    for line, expected in [
        ("hyperplanes -t 3 -n 4", MultisetArrangement(3, 4)),
        ("hyperplanes --family shi -n 3", family("shi", 3)),
        ("polytope -t 1e30 --utility pi,e,1,0", utility_polytope("pi,e,1,0", 10**30)),
    ]:
        assert run([*line.split(), "--format", format]) == 0
        (path := tmp_path / f"a.{format}").write_text(capsys.readouterr().out)
        assert type(expected).read(path) == expected


@pytest.mark.parametrize(
    "line",
    [
        "hyperplanes -t 2 -n 3",
        "count -t 1..3 -n 3",
        "regions -t 2 -n 3 --weak",
        "regions --family shi -n 2",
        "nest --utility lex -n 3 --up-to 3 --every-change",
        "shrinkage -n 3 --up-to 9 --samples 3 --jobs 1",
        "polytope -t 2 --utility 2,1,0",
        "separate 3,1,0 3,2,0",
    ],
)
def test_csv_is_one_table_and_the_table_is_ascii(line, rows, capsys):
    count = sum("summary" not in row for row in rows(line))
    assert run([*line.split(), "--format", "CSV"]) == 0
    records = list(csv.reader(capsys.readouterr().out.splitlines()))
    assert len(records) == count + 1 and len(set(map(len, records))) == 1
    assert run(line.split()) == 0 and capsys.readouterr().out.isascii()
