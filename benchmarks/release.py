"""Time this code and another checkout side by side, on one core.

git worktree add ../released 405acff
python benchmarks/release.py ../released
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from measure import process, table

HERE = Path(__file__).parent.parent
PROGRAM = """
import itertools, sys, time
sys.path.insert(0, sys.argv[1])
from arrangement import *
A, utility = MultisetArrangement, ["sqrt(5)", "sqrt(3)", "sqrt(2)", 1, 0]
def cube(d): return Arrangement([(1, *x) for x in itertools.product((0, 1), repeat=d)])
order = induced_order(utility, 16)
eval(sys.argv[2])  # compiles, and loads
times = []
while len(times) < 30 and sum(times) < 1:
    start = time.perf_counter()
    answer = eval(sys.argv[3])
    times.append(time.perf_counter() - start)
print(min(times), answer)
"""
COMMAND = "import sys; sys.path[0] = sys.argv.pop(1); from arrangement.cli.main import main; main()"

WARM = "A(2, 6).count(), A(2, 5).count(weak=True), list(A(2, 4).regions())"
CASES = {
    "A(2,5)": "A(2, 5).count(jobs=1).regions",
    "A(4,4)": "A(4, 4).count(jobs=1).regions",
    "A(2,9)": "A(2, 9).count(jobs=1).regions",
    "A(3,7)": "A(3, 7).count(jobs=1).regions",
    "A(10,5)": "A(10, 5).count(jobs=1).regions",
    "A(5,6)": "A(5, 6).count(jobs=1).regions",
    "A(50,4)": "A(50, 4).count(jobs=1).regions",
    "threshold(9)": "family('threshold', 9).count(jobs=1).regions",
    "resonance(9)": "family('resonance', 9).count(jobs=1).regions",
    "threshold(8), in 0/1 coordinates": "cube(8).count(jobs=1).regions",
    "faces of A(2,8)": "A(2, 8).count(weak=True, jobs=1).faces",
    "list the sorted regions of A(2,6)": "sum(1 for _ in A(2, 6).regions(sorted=True, jobs=1))",
    "U_t, five prizes, t = 10^6": "len(utility_polytope(utility, 10**6).vertices)",
    "`nest`, five prizes, t = 1000": "len(nest(utility, 1000).steps)",
    "`check` an order on P_16[5]": "check(order).representable",
}
COMMANDS = ["--help", "count -t 2 -n 6", "regions -t 2 -n 3", "polytope --utility 3,1,0 -t 5"]


def rows(other: Path) -> Iterator[list[object]]:
    for name, code in CASES.items():
        runs = [process([sys.executable, "-c", PROGRAM, x, WARM, code]) for x in (other, HERE)]
        (then, expected), (now, answer) = (run.output.split() for run in runs)
        assert answer == expected
        yield [name, float(then), float(now), float(then) / float(now)]
    for line in COMMANDS:
        programs = [[sys.executable, "-c", COMMAND, x, *line.split()] for x in (other, HERE)]
        rounds = [[process(program).seconds for program in programs] for _ in range(7)]
        before, after = map(min, zip(*rounds, strict=True))
        yield [f"`{line}`", before, after, before / after]


if __name__ == "__main__":
    table(["case", "other (s)", "this (s)", "times faster"], rows(Path(sys.argv[1])))
