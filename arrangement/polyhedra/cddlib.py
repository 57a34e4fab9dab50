"""cddlib in exact arithmetic. No other module imports it.

A row (b, a...) of an H form means b + a.x >= 0, or = 0. A row of a V form is (1, x...) for a
vertex and (0, x...) for a ray or a line; here every row is scaled to primitive integers.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import cdd
import cdd.gmp
from flint import fmpq

from arrangement.exact.rationals import Vector, as_fraction, primitive

Matrix = cdd.gmp.Matrix


class Form(NamedTuple):
    """Inequalities and equations, or else vertices and rays, and lines."""

    rows: tuple[Vector, ...]
    linear: tuple[Vector, ...] = ()


def matrix(form: Form, generators: bool) -> Matrix:
    """Return a form as a pycddlib matrix."""
    kind = cdd.RepType.GENERATOR if generators else cdd.RepType.INEQUALITY
    rows = scaled_rows(form, generators)
    return cdd.gmp.matrix_from_array(rows, lin_set=range(len(form.linear)), rep_type=kind)


def dual(form: Form, size: int) -> Form:
    """Return generators of the cone {y : row.y >= 0, linear.y = 0} in `size` coordinates."""
    # The zero row keeps the width known when there is no other.
    lifted = Form(
        tuple((0, *row) for row in (*form.rows, (0,) * size)),
        tuple((0, *row) for row in form.linear),
    )
    result = cdd.gmp.copy_generators(cdd.gmp.polyhedron_from_matrix(matrix(lifted, False)))
    lines = result.lin_set
    rays = [(i in lines, primitive(row[1:])) for i, row in enumerate(_rows(result)) if any(row[1:])]
    return Form(
        tuple(sorted(ray for is_line, ray in rays if not is_line)),
        tuple(ray for is_line, ray in rays if is_line),
    )


def _rows(result: Matrix) -> Sequence[Sequence[Fraction]]:
    try:
        return result.array
    except ValueError:  # Python's cap on digits, which is the host program's to set
        lines = str(result).partition("rational\n")[2].partition("end")[0].splitlines()
        return [[as_fraction(fmpq(word)) for word in line.split()] for line in lines]


def scaled_rows(form: Form, generators: bool) -> list[list[fmpq]]:
    """Return the rows as cddlib has them: the linear ones first, and each vertex as (1, x...)."""
    # pycddlib passes long numbers as text. Unlike Python's, flint's have no cap on their digits.
    return [
        [fmpq(x, row[0] if generators and row[0] else 1) for x in row]
        for row in form.linear + form.rows
    ]
