"""Named arrangements, each in the coordinates that show most of its symmetry."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import combinations, product
from typing import Any

from arrangement import limits
from arrangement.errors import InputError, shorten
from arrangement.exact.linear_algebra import identity
from arrangement.exact.rationals import Vector, dot
from arrangement.hyperplanes.arrangement import Arrangement
from arrangement.parsing.arguments import items
from arrangement.parsing.numbers import whole_number

Rows = Iterable[Vector]  # each is (offset, normal...)


def _pairs(n: int, side: int) -> Iterator[Vector]:
    for p, q in combinations(identity(n), 2):
        yield tuple(a + side * b for a, b in zip(p, q, strict=True))


def _differences(*levels: int) -> Callable[[int], Rows]:
    return lambda n: ((-level, *root) for root in _pairs(n, -1) for level in levels)


def _type_d(n: int) -> Rows:
    return [(0, *root) for side in (-1, 1) for root in _pairs(n, side)]


def _type_b(n: int) -> Rows:
    return [*_type_d(n), *identity(n + 1)[1:]]


def _cube(n: int) -> Rows:
    """The corners of the cube {1, -1}^n, up to sign."""
    limits.require(n, limits.CUBE_DIMENSION + 1, "the number of coordinates")
    return [(0, 1, *signs) for signs in product((1, -1), repeat=n - 1)]


def _resonance(d: int) -> Rows:
    """Subset sums of d + 1 numbers with sum 0, where a set and its complement agree."""
    subsets = ([int(x < 0) for x in corner[1:]] for corner in _cube(d + 1))
    return [(0, *((d + 1) * x - sum(s) for x in s)) for s in subsets if any(s)]


def _doubled(roots: Rows) -> Rows:
    """Scale roots to match the corners of the cube. Only then do all symmetries permute them."""
    return [tuple(2 * x for x in root) for root in roots]


def _type_e(*fixed: Vector) -> Rows:
    """The roots of E8 that are orthogonal to some of them."""
    roots = [*_doubled(_type_d(8)), *(corner for corner in _cube(8) if corner.count(-1) % 2 == 0)]
    return [root for root in roots if not any(dot(root[1:], other) for other in fixed)]


# For each name: the rows for a given n, and how many coordinates there are beyond n.
_SERIES: dict[str, tuple[Callable[[int], Rows], int]] = {
    "braid": (_differences(0), 0),
    "B": (_type_b, 0),
    "D": (_type_d, 0),
    "shi": (_differences(0, 1), 0),
    "catalan": (_differences(-1, 0, 1), 0),
    "linial": (_differences(1), 0),
    "resonance": (_resonance, 1),
    "threshold": (lambda d: _cube(d + 1), 1),
}
_EXCEPTIONAL: dict[str, Callable[[], Rows]] = {
    "F4": lambda: [*_doubled(_type_b(4)), *_cube(4)],
    "E6": lambda: _type_e((1,) * 8, (0,) * 6 + (1, 1)),
    "E7": lambda: _type_e((1,) * 8),
    "E8": _type_e,
}
FAMILIES = (*_SERIES, *_EXCEPTIONAL)


def family(name: str, n: int | None = None) -> Arrangement:
    """Return a named arrangement. docs/arrangements.md gives the equations of each.

    The names are braid, B, D, F4, E6, E7, E8, shi, catalan, linial, resonance and threshold.

    >>> family("shi", 3).characteristic_polynomial()
    q^3 - 6q^2 + 9q
    """
    typed = "".join(filter(str.isalnum, str(name).lower())).removeprefix("coxeter")
    if typed in ("e", "f") and n is not None:
        typed += shorten(n)
    elif typed[:1] in ("b", "d") and typed[1:].isdecimal() and n is None:
        typed, n = typed[0], whole_number(typed[1:], "n")
    known = {known.lower(): known for known in FAMILIES}.get(typed)
    if known is None:
        raise InputError(f"no family is called '{shorten(name)}'; they are {', '.join(FAMILIES)}")
    if known in _EXCEPTIONAL:
        if n is not None and whole_number(n, "n") != int(known[1]):
            raise InputError(f"{known} has rank {known[1]}, so it takes no other n")
        return Arrangement.from_rows(list(_EXCEPTIONAL[known]()), name=known)
    if n is None:
        raise InputError(f"the family {known} needs n")
    (rows, extra), n = _SERIES[known], whole_number(n, "n", least=1)
    limits.require(n + extra, limits.DIMENSION, "the dimension")
    return Arrangement.from_rows(list(rows(n)), dimension=n + extra, name=f"{known}({n})")


def graphic(edges: Any, vertices: Iterable[Hashable] = ()) -> Arrangement:
    """Return the hyperplanes x_u = x_v for the edges uv of a graph, or of a NetworkX graph.

    The coordinates are `vertices`, and then the others in the order in which they appear.

    >>> graphic([("a", "b"), ("b", "c"), ("c", "a")]).count_regions()
    6
    """
    if hasattr(edges, "edges"):
        edges, vertices = edges.edges(), [*vertices, *edges.nodes]
    pairs = [items(edge, "an edge") for edge in items(edges, "the edges")]
    try:
        names = list(dict.fromkeys([*vertices, *(v for pair in pairs for v in pair)]))
    except TypeError:
        raise InputError("the vertices must be a list of names, such as numbers") from None
    for number, pair in enumerate(pairs, start=1):
        if len(pair) != 2 or pair[0] == pair[1]:
            raise InputError(f"edge {number} must join two different vertices")
    limits.require(len(names), limits.DIMENSION, "the number of vertices")
    normals = [[int(name == u) - int(name == v) for name in names] for u, v in pairs]
    return Arrangement(normals, dimension=len(names))
