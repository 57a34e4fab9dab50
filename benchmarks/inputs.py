"""Time counts of inputs that users shape: other coordinates, graphs, slices and estimates."""

import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import baselines
from measure import best_of, command, table

from arrangement import Arrangement, MultisetArrangement, family, graphic

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.hyperplanes import samples


def coordinate_rows() -> Iterator[list[object]]:
    sizes = [("threshold", 8), ("resonance", 8), ("comparative", 6), ("shi", 7), ("catalan", 7)]
    builders = [partial(family, *size) for size in [("E8",), *sizes]]
    for build in [*builders, *(partial(MultisetArrangement, *x) for x in [(2, 8), (20, 4)])]:
        rows = samples.in_other_coordinates(build(), seed=2027).rows
        assert Arrangement.from_rows(rows).count_regions() == build().count_regions()
        best = best_of(lambda build=build: build().count(), 2)
        other = best_of(lambda rows=rows: Arrangement.from_rows(rows).count(), 2)
        yield [build().name, best, other, 2 * best + 0.2]


def graph_rows() -> Iterator[list[object]]:
    graphs = {
        "30-cycle": [(i, (i + 1) % 30) for i in range(30)],
        "dodecahedron": samples.DODECAHEDRON,
        "6 by 6 grid": samples.grid(6, 6),
        "4 by 15 grid": samples.grid(4, 15),
    }
    for name, edges in graphs.items():
        yield [name, best_of(lambda edges=edges: graphic(edges).count(), 2)]


def slice_rows(n: int) -> Iterator[list[object]]:
    line = "count", "-t", 2, "-n", n, "--jobs", 1
    with ThreadPoolExecutor() as pool:  # one core each
        pending = pool.submit(command, *line, repeats=1)
        parts = [command(*line, "--slice", f"{i}/8", repeats=1) for i in range(1, 9)]
    whole = pending.result()
    total, most = sum(x.seconds for x in parts), max(x.megabytes for x in parts)
    yield [f"A(2,{n})", whole.seconds, whole.megabytes, total, most, total / whole.seconds]


def approximate_rows() -> Iterator[list[object]]:
    sizes = [(2, 11), (2, 16), (10**6, 4), (10**6, 5), (10**6, 6)]
    for A in [family("threshold", 10), *(MultisetArrangement(*size) for size in sizes)]:
        start = time.perf_counter()
        found = A.approximate_count()
        error = 10 ** (found.log10_regions_high - found.log10_regions) - 1
        yield [A.name, f"{found.log10_regions:.4f}", f"{error:.1%}", time.perf_counter() - start]


if __name__ == "__main__":
    table(["case", "as shipped (s)", "other coordinates (s)", "target (s)"], coordinate_rows())
    table(["graph", "seconds"], graph_rows())
    if baselines.arguments().large:
        table(["case", "log10 of the regions", "95% interval, ±", "seconds"], approximate_rows())
        table(["case", "whole (s)", "MB", "8 slices (s)", "most MB", "ratio"], slice_rows(10))
