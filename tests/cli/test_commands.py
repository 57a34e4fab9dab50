import csv
import json
import os
import pty
import signal
import subprocess
import sys

import pytest

from arrangement import MultisetArrangement, Order, induced_order
from arrangement.cli.main import COMMANDS, run
from tests.known import CELLS, WHITNEY

COMMAND = [sys.executable, "-m", "arrangement"]
POLYTOPE_KEYS = "t dimension facets vertices inequalities equations volume_share log10_diameter"


@pytest.fixture
def rows(capsys):
    def call(line):
        assert run([*line.split(), "--format", "json"]) == 0
        return [json.loads(row) for row in capsys.readouterr().out.splitlines()]

    return call


def test_count_takes_ranges(rows):
    table = rows("count -t 2..3 -n 3..5 --weak")
    assert {(r["t"], r["n"]): tuple(r["whitney"]) for r in table}.items() <= WHITNEY.items()
    assert len(table) == 6
    expected = {
        "hyperplanes": 6,
        "regions": 12,
        "sorted_regions": 2,
        "faces": 25,
        "sorted_faces": 3,
    }
    assert table[0].items() >= (expected | {"f_vector": [0, 1, 12, 12]}).items()
    (row,) = rows("count --family shi -n 3")
    assert row["regions"] == 16 and not {"t", "sorted_regions"} & row.keys()


def test_regions_are_the_same_as_in_python(rows):
    listed, faces = rows("regions -t 2 -n 4 --weak"), list(MultisetArrangement(2, 4).faces())
    assert len(listed) == len(faces) == 723
    for row, face in zip(listed[:-1], faces, strict=False):
        assert Order.parse(row["order"]) == induced_order(row["utility"], 2) == face.order
        assert sorted(row["vertices"]) == sorted(list(map(str, v)) for v in face.polytope.vertices)
        assert (row["dimension"], *row["facets"]) == (
            face.polytope.dimension,
            *face.polytope.facets,
        )
    assert len(rows("regions -t 2 -n 9 --limit 5")) == 5


def test_polytope_nest_and_separate(rows):
    (cell,) = rows("polytope -t 1e6 --utility sqrt(2),1,0")
    assert cell.keys() >= set(POLYTOPE_KEYS.split())
    assert (cell["t"], cell["vertices"]) == (10**6, CELLS["sqrt(2),1,0", 10**6])
    *steps, last = rows("nest --utility 3,1,0 --up-to 4")
    assert all(step.keys() >= set(POLYTOPE_KEYS.split()) for step in steps)
    assert [step["log10_diameter"] is None for step in steps] == [False, False, True, True]
    assert (
        last["summary"].items()
        >= {"limit": ["3/4", "1/4", "0"], "global": True, "exponent": None}.items()
    )
    assert rows("separate 3,1,0 -1,-2,-4") == [{"t": 2, "better": [1, 0, 1], "worse": [0, 2, 0]}]


def test_hyperplanes_written_are_counted_again(rows, tmp_path):
    assert rows(f"hyperplanes -t 2 -n 4 -o {tmp_path}/a.ine") == []
    assert rows(f"count --file {tmp_path}/a.ine")[0]["regions"] == 240
    assert len(rows(f"regions --file {tmp_path}/a.ine")) == 240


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


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("count -t 0 -n 3", "t must be at least 1"),
        ("count -t 2 -n 1", "n must be at least 2"),
        ("count -t 2", "give -t T -n N"),
        ("count -t 5-2 -n 3", "ambiguous"),
        ("count -t 1..1000 -n 4", "limit"),
        ("count -t 2 -n 4 --memory lots", "500MB"),
        ("count --family shy -n 3", "no family"),
        ("count --file missing.ine", "cannot read"),
        ("regions -t 1e30 -n 4", "limit"),
        ("regions -t 2 -n 3 --format xml", "xml"),
        ("polytope -t 2 --utility 1,1,1", "--utility: the utility is constant"),
        ("polytope -t 2 --utility 9^9^9^9,0", "limit"),
        ("polytope --order 11>12>13>22>33", "--order: 23 is missing"),
        ("nest --utility 1,0 --then 1,2,3 --up-to 2", "3 entries"),
        ("separate 3,1,0 6,2,0", "equivalent"),
        ("frobnicate", "No such command"),
    ],
)
def test_bad_input_is_one_line_and_exit_2(line, cause, capsys):
    assert run(line.split()) == 2
    out, err = capsys.readouterr()
    assert out == "" and cause in err and err.count("\n") == 1


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(name, capsys):
    assert run([name, "--help"]) == 0 and COMMANDS[name][:20] in capsys.readouterr().out


@pytest.mark.parametrize(
    ("line", "unused"),
    [
        ("--help", "numpy flint rich"),
        ("polytope -t 9 --utility 7,2,0", "numpy numba sympy matplotlib"),
        ("count -t 9 -n 3", "numba sympy matplotlib"),
        ("count -t 2 -n 5", "sympy matplotlib distributed"),
    ],
)
def test_a_command_imports_only_what_it_uses(line, unused):
    program = (
        "import sys; from arrangement.cli.main import run; run(sys.argv[1:]); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", program, *line.split()], text=True)
    assert not set(unused.split()) & set(modules.splitlines()[-1].split())


def test_a_closed_pipe_is_quiet():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "hyperplanes", "-t", "30", "-n", "4"], **pipes) as child:
        child.stdout.readline()
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 0)


def test_a_terminal_sees_progress_and_ctrl_c_stops_the_count():
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(
        [*COMMAND, "count", "-t2", "-n10"], stderr=theirs, env=environment
    ) as child:
        shown = b""
        while b"orbits" not in shown:
            shown += os.read(ours, 4096)
        child.send_signal(signal.SIGINT)
        while b"interrupted" not in shown:
            shown += os.read(ours, 4096)
    assert child.returncode == 130 and b"Traceback" not in shown
    os.close(ours)
    os.close(theirs)
