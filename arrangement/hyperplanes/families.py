"""Named arrangements, each in the coordinates that show most of its symmetry."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import combinations, product
from operator import sub
from typing import Any, NamedTuple

from arrangement import limits
from arrangement.errors import InputError, shorten
from arrangement.exact.linear_algebra import identity
from arrangement.exact.rationals import Vector, dot, negated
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


def _comparative(n: int) -> Rows:
    """Comparisons between the probabilities of two disjoint events, of n atoms."""
    limits.require(3 ** min(n, 50) // 2, limits.HYPERPLANES, "the number of hyperplanes")
    return [(0, *v) for v in product((1, 0, -1), repeat=n) if v > (0,) * n]


def _mid_hyperplane(n: int) -> Rows:
    """Comparisons between n points on a line, and between the midpoints of their pairs."""
    limits.require(3 * math.comb(n, 4), limits.HYPERPLANES, "the number of hyperplanes")
    disjoint = ((p, q) for p, q in combinations(_pairs(n, 1), 2) if not dot(p, q))
    return [*_differences(0)(n), *((0, *map(sub, p, q)) for p, q in disjoint)]


def _outer_sums(n: int) -> Rows:
    """Comparisons between the sums x_i + y_j, for n of each."""
    limits.require(math.comb(n, 2) ** 2 * 2, limits.HYPERPLANES, "the number of hyperplanes")
    roots, zero = list(_pairs(n, -1)), (0,) * n
    alone = [row for root in roots for row in ((0, *root, *zero), (0, *zero, *root))]
    return alone + [(0, *x, *y) for x in roots for root in roots for y in (root, negated(root))]


def _demicube(d: int) -> Rows:
    return [corner for corner in _cube(d + 1) if corner.count(-1) % 2]


def _doubled(roots: Rows) -> Rows:
    """Scale roots to match the corners of the cube. Only then do all symmetries permute them."""
    return [tuple(2 * x for x in root) for root in roots]


def _type_e(*fixed: Vector) -> Rows:
    """The roots of E8 that are orthogonal to some of them."""
    roots = [*_doubled(_type_d(8)), *(corner for corner in _cube(8) if corner.count(-1) % 2 == 0)]
    return [root for root in roots if not any(dot(root[1:], other) for other in fixed)]


class _Series(NamedTuple):
    """The rows for a given n, which have `copies` n + `extra` coordinates."""

    rows: Callable[[int], Rows]
    extra: int = 0
    copies: int = 1


_SERIES = {
    "braid": _Series(_differences(0)),
    "B": _Series(_type_b),
    "D": _Series(_type_d),
    "shi": _Series(_differences(0, 1)),
    "catalan": _Series(_differences(-1, 0, 1)),
    "linial": _Series(_differences(1)),
    "resonance": _Series(_resonance, extra=1),
    "threshold": _Series(lambda d: _cube(d + 1), extra=1),
    "demicube": _Series(_demicube, extra=1),
    "comparative": _Series(_comparative),
    "midhyperplane": _Series(_mid_hyperplane),
    "outersums": _Series(_outer_sums, copies=2),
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

    Parameters
    ----------
    name : str
        One of braid, B, D, F4, E6, E7, E8, shi, catalan, linial, resonance, threshold, demicube,
        comparative, midhyperplane and outersums.
    n : int, optional
        The size, which all but F4, E6, E7 and E8 need.

    Returns
    -------
    Arrangement
        The member of the family.

    Examples
    --------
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
    series, n = _SERIES[known], whole_number(n, "n", least=1)
    limits.require(d := series.copies * n + series.extra, limits.DIMENSION, "the dimension")
    return Arrangement.from_rows(list(series.rows(n)), dimension=d, name=f"{known}({n})")


def graphic(edges: Any, vertices: Iterable[Hashable] = ()) -> Arrangement:
    """Return the hyperplanes x_u = x_v for the edges uv of a graph, or of a NetworkX graph.

    Parameters
    ----------
    edges : iterable of pairs, or networkx.Graph
        The two ends of each edge.
    vertices : iterable, optional
        The first coordinates. The other vertices follow in the order in which they appear.

    Returns
    -------
    Arrangement
        Its regions are the acyclic orientations, and its polynomial is the chromatic one.

    Examples
    --------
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
