"""Searching the normals of A(t,n) without listing them.

The normals are the integer points of the *date ball*: the vectors with sum 0 whose positive part
sums to at most t. It is the convex hull of the points t (e_i - e_j).
"""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, partial
from itertools import pairwise, permutations, product
from typing import Any

from arrangement.exact import lattices, linear_algebra
from arrangement.exact.rationals import Vector, dot, primitive
from arrangement.orders.model.comparison import date_of
from arrangement.orders.polytopes.bisection import earliest
from arrangement.polyhedra.cone import Cone
from arrangement.polyhedra.integer_points import integer_point


class Slab:
    """The normals v of date at most t with |v.u| <= width, for an integer utility u."""

    def __init__(self, utility: Vector, t: int, width: int) -> None:
        self.t, self.width = t, width
        n = len(utility)
        # The slab lies in an ellipsoid, since |v|^2 <= 2 t^2. These weights make it a tight one.
        along, across = width * math.isqrt(2 * n) << 10, 2 * t << 10
        units = linear_algebra.identity(n)
        roots = [[a - b for a, b in zip(p, q, strict=True)] for p, q in pairwise(units)]
        basis = lattices.reduced(
            [[along * x for x in v] + [across * dot(v, utility)] for v in roots]
        )
        self._basis = [[x // along for x in row[:n]] + [row[n] // across] for row in basis]
        self._ball = lattices.Ball.of(basis, 2 * (t * along) ** 2 + (width * across) ** 2)

    def size_bound(self) -> int:
        """Bound the work that `normals` would take."""
        return self._ball.size_bound()

    def basis(self) -> list[Vector]:
        """Return the members of a reduced basis whose date is at most t."""
        return [tuple(row[:-1]) for row in self._basis if date_of(row[:-1]) <= self.t]

    def normals(self) -> list[Vector]:
        """Return one of each pair +-v in the slab, those nearest to a tie first."""
        found = []
        (*step, rise), width, length = self._basis[0], self.width, 2 * self.t
        for (*base, height), multiples in self._ball.lines(self._basis):
            for k in multiples:
                if abs(value := height + k * rise) <= width:
                    v = [a + k * b for a, b in zip(base, step, strict=True)]
                    if sum(map(abs, v)) <= length:
                        found.append((abs(value), tuple(v)))
        return [v for _, v in sorted(found) if math.gcd(*v) == 1]


@cache
def _unit_ball(n: int) -> Cone:
    """Return the date ball of t = 1. Its facets bound the sum over each proper set of prizes."""
    subsets = list(product((0, 1), repeat=n))[1:-1]
    table = []
    for i, j in permutations(range(n), 2):
        tight = sum(1 << bit for bit, subset in enumerate(subsets) if subset[i] > subset[j])
        table.append([1, *((k == i) - (k == j) for k in range(n)), tight])
    return Cone(table, n, tuple((1, *(-x for x in subset)) for subset in subsets))


def find_normal(
    n: int,
    t: int,
    inequalities: Sequence[Vector],
    equations: Sequence[Vector] = (),
    cost: Callable[[Vector], Any] | None = None,
) -> Vector | None:
    """Find an integer v of date at most t with b + a.v >= 0, or = 0, for each row (b, a...).

    One of low `cost`, a function of the rays (q, q v), is preferred; by default an early one.
    """
    unit = _unit_ball(n)
    if cost:
        body = unit._replace(table=[[1, *(t * x for x in r[1:-1]), r[-1]] for r in unit.table])
    else:
        # With the date as one more coordinate, the earliest point is a vertex.
        base = unit._replace(table=[[1, *(t * x for x in r[1:-1]), t, r[-1]] for r in unit.table])
        body = base.pyramid((1,) + (0,) * (n + 1), (t,) + (0,) * n + (-1,))
    padding = () if cost else (0,)
    for row in equations:
        body = body.cut(row + padding, equation=True)
    for row in inequalities:
        body = body.cut(row + padding)
    directions = [unit + padding for unit in linear_algebra.identity(n + 1)[1:-1]]
    point = integer_point(body, directions, cost or (lambda ray: Fraction(ray[-1], ray[0])))
    return point and primitive(point[1 : n + 1])


def earliest_normal(
    normal: Vector, inequalities: Sequence[Vector], equations: Sequence[Vector] = (), after: int = 0
) -> Vector:
    """Improve a solution of `find_normal` to one of least date, knowing none up to `after`."""
    search = partial(find_normal, len(normal), inequalities=inequalities, equations=equations)
    return earliest(normal, date_of, search, after)
