"""Time conversions beside `lrs` and `scdd_gmp`, which must be installed.

    python benchmarks/hulls.py [FILE.ine | FILE.ext ...]

With no file, it makes its own polytopes and converts them in both directions.
"""

import itertools
import math
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from measure import best_of, table

from arrangement import Polytope

PATIENCE = 5  # seconds, for a peer


def polytopes() -> Iterator[tuple[str, Polytope]]:
    draw = random.Random(1)
    for m, d in [(14, 7), (30, 6), (2000, 3)]:
        points = [[round(draw.gauss(0, 300)) for _ in range(d)] for _ in range(m)]
        yield f"hull of {m} random points in R^{d}", Polytope(points)
    yield "cyclic, 16 points in R^8", Polytope([[x**k for k in range(1, 9)] for x in range(16)])
    yield "the 8-cube", Polytope(list(itertools.product((0, 1), repeat=8)))
    yield "the permutations of 6", Polytope(list(itertools.permutations(range(6))))


def peer(program: str, file: Path) -> float:
    start = time.perf_counter()
    try:
        subprocess.run([program, file], capture_output=True, timeout=PATIENCE, check=True)
    except subprocess.SubprocessError:
        return math.inf
    return time.perf_counter() - start


def rows(folder: Path) -> Iterator[list[object]]:
    files = [Path(shutil.copy(name, folder)) for name in sys.argv[1:]]
    for name, polytope in () if files else polytopes():
        for suffix in ("ext", "ine"):
            files.append(folder / f"{name}.{suffix}")
            polytope.write(files[-1])
    for file in files:
        # cddlib writes its answer beside its input, so it gets a copy.
        copy = Path(shutil.copy(file, folder / f"copy{file.suffix}"))
        lrs, cdd = peer("lrs", copy), peer("scdd_gmp", copy)
        own = best_of(lambda file=file: Polytope.read(file).inequalities, 1)
        yield [file.name, lrs, cdd, own, 3 * min(lrs, cdd) + 0.2]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        table(["file", "lrs (s)", "scdd_gmp (s)", "this (s)", "target (s)"], rows(Path(name)))
