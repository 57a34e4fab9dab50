"""Timing and reporting for the benchmark scripts."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

COMMAND = (sys.executable, "-m", "arrangement")


class Run(NamedTuple):
    seconds: float
    megabytes: float  # peak resident memory
    output: str


def best_of(call: Callable[[], object], repeats: int = 3) -> float:
    """Return the least time of a call in this process, after one call to warm up."""
    times = []
    for _ in range(repeats + 1):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return min(times[1:])


def process(arguments: Sequence[object], repeats: int = 1) -> Run:
    """Run a whole program, which must succeed, and return its quickest run."""
    runs = []
    for _ in range(repeats):
        start = time.perf_counter()
        with subprocess.Popen(
            list(map(str, arguments)), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as child:
            assert child.stdout is not None
            output = child.stdout.read(2**20)
            while child.stdout.read(2**20):  # the rest is drained, not kept
                pass
            _, status, usage = os.wait4(child.pid, 0)
        if status:
            raise SystemExit(f"failed: {arguments}")
        unit = 1 if sys.platform == "darwin" else 1024
        seconds = time.perf_counter() - start
        runs.append(Run(seconds, usage.ru_maxrss * unit / 1e6, output.decode(errors="replace")))
    return min(runs)


def command(*arguments: object, repeats: int = 3) -> Run:
    """Time the whole `arrangement` command, start-up included."""
    return process([*COMMAND, *arguments], repeats)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table row by row, with floats to three digits."""
    print(f"| {' | '.join(header)} |\n|{' --- |' * len(header)}")
    for row in rows:
        cells = (
            (f"{x:,.0f}" if x >= 1000 else f"{x:.3g}") if isinstance(x, float) else str(x)
            for x in row
        )
        print(f"| {' | '.join(cells)} |", flush=True)
    print()
