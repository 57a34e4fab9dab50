"""Time one U_t, and a whole nested sequence, from Python."""

import time
from collections.abc import Iterator

import baselines
from measure import best_of, command, table

from arrangement import nest, utility_polytope

RADICANDS = [13, 11, 7, 5, 3, 2, 1, 0]
GENERIC = [(4, "12"), (3, "10^100"), (4, "10^30"), (5, "10^6"), (6, "10^6"), (8, "10^6")]
DEGENERATE = [
    ("lex", 4, "10^6"),
    ("lex", 5, "10^4"),
    ("lex", 6, "10^4"),
    ("lex", 4, "10^100"),
    ("sqrt(8),sqrt(2),1,0", 4, "10^6"),
    ("1e9,1000,1,0", 4, "999999"),
    ("1e12,1e9,1000,1,0", 5, "10^4"),
    ("1+1e-9,1,1/2+1e-13,0", 4, "10^6"),
    ("log(5),log(4),log(3),log(2),0", 5, "10^4"),
]


def generic_rows() -> Iterator[list[object]]:
    cells = baselines.cells()
    for n, t in GENERIC:
        utility = ",".join(f"sqrt({r})" for r in RADICANDS[-n:])
        seconds = best_of(lambda u=utility, t=t: utility_polytope(u, t))
        row: list[object] = [n, t, seconds, "-", "-"]
        if cells and n <= (6 if baselines.arguments().large else 5):
            U, start = utility_polytope(utility, t), time.perf_counter()
            vertices = cells["by_lattice"](cells["square_roots"](RADICANDS[-n:], U.t), U.t)
            row[3:] = (baseline := time.perf_counter() - start), baseline / seconds
            assert vertices == list(U.vertices)
        whole = best_of(lambda u=utility, t=t: nest(u, t).steps, 1)
        one = command("polytope", "--utility", utility, "-t", t, repeats=2)
        every = command("nest", "--utility", utility, "--up-to", t, repeats=2)
        yield [*row, whole, one.seconds, every.seconds, every.megabytes]


if __name__ == "__main__":
    header = "n, t, U_t (s), cells.py (s), times faster, `nest` (s), "
    header += "`polytope` command (s), `nest` command (s), MB"
    table(header.split(", "), generic_rows())
    rows = (
        [f"`{u}`", n, t, best_of(lambda u=u, n=n, t=t: utility_polytope(u, t, n=n), 1)]
        for u, n, t in DEGENERATE
    )
    table(["utility", "n", "t", "U_t (s)"], rows)
