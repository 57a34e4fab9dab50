"""Time `count` as a whole command, and the named families from Python."""

import json
import random
from collections.abc import Iterator
from functools import partial

import baselines
from measure import best_of, command, table

import arrangement

CASES = [(2, 9), (3, 7), (4, 6), (8, 5), (30, 4), (50, 4), (9, 5), (41, 4)]


def fresh_count(t: int, n: int, jobs: int) -> None:
    arrangement.MultisetArrangement(t, n).count(jobs=jobs)  # an arrangement keeps its count


def multiset_rows() -> Iterator[list[object]]:
    command("count", "-t", 2, "-n", 6, repeats=1)  # compiled before anything is timed
    for t, n in CASES:
        line = "count", "-t", t, "-n", n, "--format", "json"
        both, weak = command(*line, repeats=2), command(*line, "--weak", repeats=1)
        A = arrangement.MultisetArrangement(t, n)
        one, two = (best_of(partial(fresh_count, t, n, jobs), 1) for jobs in (1, 2))
        row: list[object] = [A.name, both.seconds, both.megabytes, "-", "-"]
        if baseline := baselines.flats(t, n):
            whitney = ",".join(map(str, json.loads(both.output)["whitney"]))
            assert f"whitney={whitney} " in baseline.output
            row[3:] = baseline.seconds, both.seconds / baseline.seconds
        yield [*row, one / two, weak.seconds / both.seconds]


def large_rows() -> Iterator[list[object]]:
    for line in ("-t 2 -n 10", "-t 2 -n 9 --memory 4MB", "-t 1e6 -n 3", "-t 1e10 -n 3"):
        run = command("count", *line.split(), "--format", "json", repeats=1)
        yield [
            f"`{line}`",
            f"{json.loads(run.output)['sorted_regions']:,}",
            run.seconds,
            run.megabytes,
        ]


def family_rows() -> Iterator[list[object]]:
    draw = random.Random(0)
    builders = {
        f"{name}, n = {n}": lambda name=name, n=n: arrangement.family(name, n)
        for name, sizes in (("resonance", (7, 8)), ("threshold", (6, 7, 8)), ("shi", (8,)))
        for n in sizes
    }
    for digits in (2, 30, 300):
        rows = [[draw.randrange(-(10**digits), 10**digits) for _ in range(5)] for _ in range(60)]
        builders[f"60 random in R^5, {digits} digits"] = lambda rows=rows: arrangement.Arrangement(
            rows
        )
    for name, build in builders.items():
        yield [name, f"{build().count_regions():,}", best_of(lambda b=build: b().count(), 1)]


if __name__ == "__main__":
    header = "case, command (s), MB, flats.cpp (s), ratio, two cores over one, --weak over plain"
    table(header.split(", "), multiset_rows())
    table(["from Python", "regions", "seconds"], family_rows())
    if baselines.arguments().large:
        table(["count", "sorted regions", "command (s)", "MB"], large_rows())
