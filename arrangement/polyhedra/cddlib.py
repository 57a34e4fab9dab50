"""cddlib in exact arithmetic. No other module imports it.

A row (b, a...) of an H form means b + a.x >= 0, or = 0. A row of a V form is (1, x...) for a
vertex and (0, x...) for a ray or a line; here every row is scaled to primitive integers.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import cdd
import cdd.gmp

from arrangement import progress
from arrangement.exact.formatting import long_integers
from arrangement.exact.rationals import Vector, dot, primitive

Matrix = cdd.gmp.Matrix

_FEW_ROWS = 32


class Form(NamedTuple):
    """Inequalities and equations, or else vertices and rays, and lines."""

    rows: tuple[Vector, ...]
    linear: tuple[Vector, ...] = ()


@long_integers()
def matrix(form: Form, generators: bool) -> Matrix:
    """Return a form as a pycddlib matrix."""
    rows: Sequence[Sequence[Fraction | int]] = form.linear + form.rows
    if generators:
        rows = [[Fraction(x, row[0]) for x in row] if row[0] else row for row in rows]
    kind = cdd.RepType.GENERATOR if generators else cdd.RepType.INEQUALITY
    return cdd.gmp.matrix_from_array(rows, lin_set=range(len(form.linear)), rep_type=kind)


def dual(form: Form, size: int) -> Form:
    """Return generators of the cone {y : row.y >= 0, linear.y = 0} in `size` coordinates.

    Polarity makes this the conversion in both directions. Working on the cone over a polyhedron
    keeps apart the cases that cddlib reports alike: no points, one point, and all of space.
    """
    # cddlib is slow on many rows, and most are usually redundant: give it only those that cut.
    active, waiting = form.rows[:_FEW_ROWS], form.rows[_FEW_ROWS:]
    while True:
        rays, lines = cone = _convert(Form(active, form.linear), size)
        waiting = tuple(
            row
            for row in waiting
            if any(dot(row, x) < 0 for x in rays) or any(dot(row, x) for x in lines)
        )
        if not waiting:
            return cone
        progress.report("Converting a polytope", 1 - len(waiting) / len(form.rows))
        active += waiting[:: 2 * len(waiting) // len(active) + 1]


@long_integers()
def _convert(form: Form, size: int) -> Form:
    # The zero row keeps the width known when there is no other.
    lifted = Form(
        tuple((0, *row) for row in (*form.rows, (0,) * size)),
        tuple((0, *row) for row in form.linear),
    )
    result = cdd.gmp.copy_generators(cdd.gmp.polyhedron_from_matrix(matrix(lifted, False)))
    lines = result.lin_set
    rays = [(i in lines, primitive(row[1:])) for i, row in enumerate(result.array) if any(row[1:])]
    return Form(
        tuple(sorted(ray for is_line, ray in rays if not is_line)),
        tuple(ray for is_line, ray in rays if is_line),
    )
