"""Time other tools beside this one, on the same hyperplanes, and check that the answers agree.

The peers are optional. Install them by name, and pass the Python that has them:

    apt-get install polymake
    python3 -m venv peers && peers/bin/pip install polypart \\
        passagemath-{polyhedra,flint,graphs,combinat,pari,linbox}
    .venv/bin/python benchmarks/peers.py peers/bin/python

Each program warms up on A(2,3), and then prints its answer and the seconds for the real task.
"""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator

from measure import best_of, table

from arrangement import MultisetArrangement, utility_polytope

POINT = [1732051, 1414214, 1000003, 0]
PYTHON = """
import json, sys, time
{}
for normals in json.load(sys.stdin):
    n, start = len(normals[0]), time.perf_counter()
    answer = {}
print(answer, time.perf_counter() - start)
"""
SAGE = """
from passagemath_polyhedra import QQ, HyperplaneArrangements, vector
def A(normals):
    space = HyperplaneArrangements(QQ, tuple(f"x{i}" for i in range(len(normals[0]))))
    return space([[0, *v] for v in normals])
"""
POLYPART = """
from itertools import accumulate
from polypart.geometry import Hyperplane, Polytope
from polypart.ppart import build_partition_tree
def cells(normals, d):  # the sorted chamber, as a simplex in all the gaps but the last
    simplex = Polytope([[-(i == j) for j in range(d)] for i in range(d)] + [[1] * d], [0] * d + [1])
    gaps = [list(accumulate(v)) for v in normals]
    planes = [[x - g[d] for x in g[:d]] + [-g[d]] for g in gaps if min(g) < 0]
    simplex.extreme()
    return build_partition_tree(simplex, [Hyperplane.from_coefficients(p) for p in planes])[1]
"""
POLYMAKE = """
use application "fan"; use Time::HiRes "time"; use JSON;
my ($answer, $start);
for my $normals (@{decode_json(join "", <STDIN>)}) {
    $start = time;
    my $A = new HyperplaneArrangement(HYPERPLANES => $normals);
    $answer = $A->CHAMBER_DECOMPOSITION->N_MAXIMAL_CONES;
}
print $answer, " ", time - $start;
"""


def ours(task: str, t: int, n: int) -> int:
    A = MultisetArrangement(t, n)
    if task == "count":
        return A.count_regions()
    if task == "one cell":
        return len(utility_polytope(POINT, t).vertices)
    return len(list(A.regions(sorted=task == "list sorted")))


def rows(python: str) -> Iterator[list[object]]:
    def in_python(setup: str, expression: str) -> list[str]:
        return [python, "-c", PYTHON.format(setup, expression)]

    cell = f"A(normals).region_containing_point(vector({POINT}[-n:])).n_rays()"
    for task, t, n, peer, program in [
        ("count", 2, 5, "Sage", in_python(SAGE, "A(normals).n_regions()")),
        ("count", 4, 4, "Sage", in_python(SAGE, "A(normals).n_regions()")),
        ("list", 3, 4, "Sage", in_python(SAGE, "len(A(normals).regions())")),
        ("list", 3, 4, "polymake", ["polymake", POLYMAKE]),
        ("list sorted", 3, 5, "polypart", in_python(POLYPART, "cells(normals, n - 2)")),
        ("list sorted", 8, 4, "polypart", in_python(POLYPART, "cells(normals, n - 2)")),
        ("one cell", 12, 4, "Sage", in_python(SAGE, cell)),
        ("one cell", 25, 4, "Sage", in_python(SAGE, cell)),
    ]:
        cases = [MultisetArrangement(*case).normals().tolist() for case in ((2, 3), (t, n))]
        if shutil.which(program[0]):
            run = subprocess.run(program, input=json.dumps(cases), capture_output=True, text=True)
            if run.returncode == 0:
                answer, theirs = run.stdout.split()[-2:]
                assert int(answer) == ours(task, t, n)
                seconds = best_of(lambda case=(task, t, n): ours(*case))
                yield [task, f"A({t},{n})", peer, float(theirs), seconds, float(theirs) / seconds]
                continue
            print(run.stderr[-300:], file=sys.stderr)
        yield [task, f"A({t},{n})", peer, "did not run", "-", "-"]


if __name__ == "__main__":
    header = ["task", "case", "peer", "peer (s)", "arrangement (s)", "times faster"]
    table(header, rows(sys.argv[1] if len(sys.argv) > 1 else sys.executable))
