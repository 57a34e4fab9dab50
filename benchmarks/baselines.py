"""Single-threaded reference programs to time against. They are not distributed with the project.

Give a benchmark `--baselines DIR`, where DIR holds any of

    flats.cpp   `flats t n` prints the Whitney numbers of A(t,n), pushing mass to every cover;
                -DSMALL=p builds its quicker finish modulo a small prime
    split.cpp   `split t n` counts the sorted regions by splitting cones, and stores none
    cells.py    `by_lattice(square_roots(radicands, t), t)` raises the date step by step
"""

import argparse
import runpy
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

from measure import Run, process

_builds = tempfile.TemporaryDirectory()


@cache
def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser()
    parser.add_argument("--baselines", type=Path, help="the folder of the reference programs")
    parser.add_argument("--large", action="store_true", help="add the cases that take minutes")
    return parser.parse_args()


@cache
def _built(name: str, *flags: str) -> Path:
    program = Path(_builds.name, name + "".join(flags))
    source = arguments().baselines / f"{name}.cpp"
    subprocess.run(
        ["g++", "-O3", "-march=native", "-std=c++17", *flags, "-o", program, source], check=True
    )
    return program


def flats(t: int, n: int) -> Run | None:
    """Run the build with the smallest prime that its own bound allows, which is its fastest."""
    if not arguments().baselines:
        return None
    bound = (t * t + (t - 1) ** 2 + 1) ** ((n - 1) / 2)
    flags = [f"-DSMALL={p}" for p in (4093, 32749) if bound < p][:1]
    return process([_built("flats", *flags), t, n])


def split(t: int, n: int) -> Run | None:
    return process([_built("split"), t, n]) if arguments().baselines else None


def cells() -> dict[str, Any] | None:
    folder = arguments().baselines
    return runpy.run_path(str(folder / "cells.py")) if folder else None
