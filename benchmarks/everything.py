"""Time every command, and every public function, on small, usual and ten-times inputs.

Prints the tables that are kept in everything.md. A size is the input that grows, or one that makes
the output grow about tenfold.
"""

import contextlib
import random
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from timeit import timeit
from typing import Any

from measure import command, table

import arrangement as a
import viz

U = "sqrt(11),log(9),5/7,0"
RULE = a.rules.Maximiser(U)
A = a.MultisetArrangement

COMMANDS = {
    "--help": ("", "", ""),
    "hyperplanes -n 4 -t {}": (3, 17, 37),
    "count -n 5 -t {}": (2, 7, 9),
    "count -n 5 -t {} --weak": (2, 6, 7),
    "count -t {} -n 4 --consistent": (2, 3, 4),
    "count --family linial -n {}": (4, 9, 10),
    "count --file random-{}.ine": (10, 70, 130),
    "regions -n 5 -t {} --sorted": (2, 3, 4),
    "regions --file random-{}.ine": (6, 14, 23),
    f"polytope --utility {U} -t {{}}": (7, "1e40", "1e400"),
    f"nest --utility {U} --up-to {{}}": (7, "1e40", "1e400"),
    f"nest --utility {U} --up-to {{}} --every-change": (7, 100, "1e20"),
    "shrinkage -n 5 --up-to 1e5 --samples {}": (3, 30, 300),
    f"separate {U} 1e-{{}}+{U}": (3, 40, 400),
    "check --file order-{}.txt": (2, 17, 38),
    "infer choices-{}.csv": (30, 20_000, 200_000),
    "explore -n 3 --up-to {} -o page.html": (5, 70, 220),
    "hyperplanes -n 3 -t {} --plot figure.pdf": (2, 40, 130),
}


def normals(m: int, d: int = 5) -> list[list[int]]:
    draw = random.Random(m)
    return [[draw.randint(-40, 40) or 1 for _ in range(d)] for _ in range(m)]


def drawn(view: Callable[..., Any], subject: Any) -> None:
    viz.save(view(subject), "figure.png")


# Each function, the sizes, and a call that takes one.
CALLS: dict[str, tuple[tuple[Any, ...], Callable[[Any], object]]] = {
    "multisets(t, 5)": ((3, 17, 32), lambda t: a.multisets(t, 5)),
    "induced_order(u, t)": ((2, 17, 38), lambda t: a.induced_order(U, t)),
    "Order.parse": ((2, 17, 38), lambda t: a.Order.parse(Path(f"order-{t}.txt").read_text())),
    "check": ((2, 17, 38), lambda t: a.check(a.induced_order(U, t))),
    "order_polytope": ((2, 17, 38), lambda t: a.order_polytope(a.induced_order(U, t))),
    "utility_polytope(u, t).centroid": (
        (7, "1e40", "1e400"),
        lambda t: a.utility_polytope(U, t).centroid,
    ),
    "nest(u, t).summary": ((7, "1e40", "1e400"), lambda t: a.nest(U, t).summary),
    "separate, by digits": ((3, 40, 400), lambda k: a.separate(U, f"1e-{k}+{U}")),
    "shrinkage, by samples": ((3, 30, 300), lambda k: a.shrinkage(4, 10**4, samples=k)),
    "A(t,4).hyperplanes": ((3, 17, 37), lambda t: list(A(t, 4).hyperplanes())),
    "A(t,5).count": ((2, 7, 9), lambda t: A(t, 5).count()),
    "A(t,7).estimate": ((2, 3, 4), lambda t: A(t, 7).estimate()),
    "A(t,4).regions, sorted": ((3, 9, 13), lambda t: list(A(t, 4).regions(sorted=True))),
    "their volume_share": (
        (3, 5, 8),
        lambda t: [r.polytope.volume_share for r in A(t, 4).regions(sorted=True)],
    ),
    "consistent_orders(t, 4), sorted": (
        (2, 3, 4),
        lambda t: list(a.consistent_orders(t, 4, sorted=True)),
    ),
    "count_consistent_orders(t, 4)": ((2, 3, 4), lambda t: a.count_consistent_orders(t, 4)),
    "Arrangement, by hyperplanes": ((10, 5000, 50_000), lambda m: a.Arrangement(normals(m))),
    "Arrangement.f_vector": ((10, 50, 90), lambda m: a.Arrangement(normals(m)).f_vector()),
    "Arrangement.regions": ((6, 17, 29), lambda m: list(a.Arrangement(normals(m)).regions())),
    "Arrangement.region_containing": (
        (10, 100, 1000),
        lambda m: a.Arrangement(normals(m)).region_containing([1, "pi", "e", "phi", "sqrt(2)"]),
    ),
    "family('catalan', n).count": ((3, 9, 11), lambda n: a.family("catalan", n).count()),
    "graphic(wheel).count": (
        (4, 10, 13),
        lambda n: a.graphic([(i, j) for i in range(n) for j in (n, (i + 1) % n)]).count(),
    ),
    "Polytope.from_vertices(m in R^3).volume": (
        (8, 100, 1000),
        lambda m: a.Polytope.from_vertices(normals(m, 3)).volume,
    ),
    "simulate, by dates": ((30, 5000, 50_000), lambda k: a.simulate(RULE, 4, 4, k)),
    "infer, by dates": (
        (30, 20_000, 200_000),
        lambda k: a.infer(a.Choices.read(f"choices-{k}.csv")),
    ),
    "check_axioms, by samples": (
        (10, 300, 3000),
        lambda k: a.check_axioms(RULE, 3, 4, 8, samples=k),
    ),
    "recover, by horizon": ((2, 5, 11), lambda t: a.recover(RULE, 3, 4, t, samples=50)),
    "elicit, by t": ((5, 700, 7000), lambda t: a.elicit(RULE, 3, 4, t)),
    "viz.simplex": ((2, 40, 400), lambda t: drawn(viz.simplex, A(t, 3))),
    "viz.ladder": ((5, 40, 400), lambda t: drawn(viz.ladder, A(t, 3))),
    "viz.chamber": ((2, 7, 11), lambda t: drawn(viz.chamber, A(t, 4))),
    "viz.facet": ((2, 5, 8), lambda t: drawn(viz.facet, A(t, 4))),
    "viz.net": ((2, 4, 6), lambda t: drawn(viz.net, A(t, 4))),
    "viz.tetrahedron": ((2, 4, 6), lambda t: drawn(viz.tetrahedron, A(t, 4))),
    "viz.lines": ((4, 70, 700), lambda m: drawn(viz.lines, a.Arrangement.from_rows(normals(m, 3)))),
    "viz.polytope": ((7, "1e40", "1e400"), lambda t: drawn(viz.polytope, a.utility_polytope(U, t))),
    "viz.nested": ((7, "1e40", "1e400"), lambda t: drawn(viz.nested, a.nest(U, t))),
    "viz.zooms": ((7, "1e40", "1e400"), lambda t: drawn(viz.zooms, a.nest(U, t))),
    "viz.shrinkage": ((7, "1e40", "1e400"), lambda t: drawn(viz.shrinkage, a.nest(U, t))),
    "viz.animation": ((3, 30, "1e40"), lambda t: viz.animation(a.nest(U, t), "figure.gif")),
    "viz.growth": (
        (3, 30, 300),
        lambda k: drawn(viz.growth, [A(t + 1, 3).count() for t in range(k)]),
    ),
    "viz.inference": (
        (30, 20_000, 200_000),
        lambda k: drawn(viz.inference, a.infer(a.Choices.read(f"choices-{k}.csv"))),
    ),
    "viz.explore(4, t)": ((2, 5, 8), lambda t: viz.explore(4, t, "page.html")),
}


def write_inputs() -> None:
    for m in (6, 10, 14, 23, 70, 130):
        a.Arrangement(normals(m)).write(f"random-{m}.ine")
    for t in (2, 17, 38):
        Path(f"order-{t}.txt").write_text(str(a.induced_order(U, t)))
    for dates in (30, 20_000, 200_000):
        a.simulate(a.rules.Maximiser([3317, 2197, 714, 0]), 4, 4, dates).write(
            f"choices-{dates}.csv"
        )


def command_rows() -> Iterator[list[object]]:
    for line, sizes in COMMANDS.items():
        times = (command(*line.format(size).split(), repeats=1).seconds for size in sizes)
        yield [f"`{line.replace(U, 'U')}`", ", ".join(filter(None, map(str, sizes))), *times]


def call_rows() -> Iterator[list[object]]:
    for name, (sizes, call) in CALLS.items():
        call(sizes[0])  # imports and compiled code are loaded before the clock starts
        yield [
            name,
            ", ".join(map(str, sizes)),
            *(timeit(partial(call, size), number=1) for size in sizes),
        ]


if __name__ == "__main__":
    header = ["sizes", "small (s)", "usual (s)", "ten times (s)"]
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        write_inputs()
        print(f"# Every command and function\n\nWritten by `everything.py`. U is `{U}`.\n")
        table(["command", *header], command_rows())
        table(["from Python, warm", *header], call_rows())
