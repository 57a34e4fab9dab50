import subprocess
import sys

import pytest

from arrangement.cli.main import COMMANDS, run
from tests.cli.running import COMMAND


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
