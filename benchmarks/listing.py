"""Time the listing of regions: as arrays, as JSON, and as objects."""

import subprocess
import sys
import time
from collections.abc import Iterator

import baselines
from measure import COMMAND, best_of, command, process, table

import arrangement

CASES = [(2, 8), (6, 5), (20, 4), (3, 6), (23, 4)]
ROWS = 100_000
PROGRAM = """
import sys, time, arrangement
list(arrangement.MultisetArrangement(2, 4).region_points())
start = time.perf_counter()
A = arrangement.MultisetArrangement(*map(int, sys.argv[1:]))
print(sum(map(len, A.region_points(sorted=True))), time.perf_counter() - start)
"""


def point_rows() -> Iterator[list[object]]:
    for t, n in CASES:
        run = process([sys.executable, "-c", PROGRAM, t, n], repeats=2)
        count, seconds = int(run.output.split()[0]), float(run.output.split()[1])
        row: list[object] = [f"A({t},{n})", f"{count:,}", seconds, run.megabytes, "-", "-"]
        if baseline := baselines.split(t, n):
            assert f"sorted={count} " in baseline.output
            row[4:] = baseline.seconds, seconds / baseline.seconds
        yield row


def json_rows() -> Iterator[list[object]]:
    for t, n in CASES:
        line = ["regions", f"-t{t}", f"-n{n}", "--sorted", "--format", "json", f"--limit={ROWS}"]
        start = time.perf_counter()
        with subprocess.Popen([*COMMAND, *line], stdout=subprocess.PIPE) as child:
            assert child.stdout is not None
            width, first = len(child.stdout.readline()), time.perf_counter() - start
            child.kill()
        yield [f"A({t},{n})", f"{width:,}", first, ROWS / command(*line, repeats=1).seconds]


if __name__ == "__main__":
    header = ["case", "sorted regions", "`region_points` (s)", "MB", "split.cpp (s)", "ratio"]
    table(header, point_rows())
    table(["`regions --format json`", "bytes a row", "first row (s)", "rows a second"], json_rows())
    seconds = best_of(lambda: [face.rays for face in arrangement.family("resonance", 5).regions()])
    table(
        ["from Python", "seconds"], [["the 11,292 regions of resonance, n = 5, with rays", seconds]]
    )
