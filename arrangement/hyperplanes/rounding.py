"""Hyperplanes with rounded coefficients, and the proof that the rounding changes no sign.

The faces of an arrangement, as sign vectors, are fixed by the signs of the maximal minors of its
cone. So each minor must be too far from zero for the errors to reach it, or be zero whatever they
are.
"""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import combinations
from typing import Any

from flint import fmpq, fmpq_mpoly_ctx, fmpz_mat

from arrangement import limits, progress
from arrangement.errors import InputError, LimitError
from arrangement.exact import linear_algebra
from arrangement.exact.rationals import Vector, primitive
from arrangement.exact.reals.rounded import Rounded, rounded_among
from arrangement.parsing.arguments import Row

_SYMBOLIC_RANK = 7  # past this, elimination with a variable for each rounded number is too slow


def require_robust(rows: Sequence[Row]) -> None:
    """Refuse rows (b, a...) unless all rows within their rounding errors have the same faces."""
    # A rounded number is not the same as the exact one that prints alike.
    firsts = {
        (row, tuple(type(x) is Rounded for x in row)): i
        for i, row in reversed(list(enumerate(rows)))
    }
    numbers = sorted(firsts.values())
    distinct = [rows[i] for i in numbers]
    if any(row[0] for row in rows):
        distinct.append(linear_algebra.identity(len(rows[0]))[0])  # the hyperplane at infinity
    columns = linear_algebra.independent_columns(list(map(primitive, distinct)))
    if (minors := math.comb(len(distinct), len(columns))) > limits.ROUNDED_MINORS:
        raise LimitError(
            f"showing that rounding changes nothing would take {minors:,} determinants, and the "
            f"limit is {limits.ROUNDED_MINORS:,}; {_first_rounded(distinct).advice()}"
        )
    in_use = sum(map(any, zip(*distinct, strict=True)))
    if len(columns) < min(len(distinct), in_use) and not _has_rank(distinct, len(columns)):
        raise _near_dependence(distinct, range(len(distinct)), numbers)
    narrow = [tuple(row[c] for c in columns) for row in distinct]
    bounded = list(map(_with_lengths, narrow))
    for done, chosen in enumerate(combinations(range(len(distinct)), len(columns))):
        if not done % 4096:
            progress.report("Checking rounded numbers", done / minors)
        integers, lengths, widened = zip(*(bounded[i] for i in chosen), strict=True)
        # By Hadamard's inequality, the errors move the determinant by at most this much.
        reach = math.prod(widened) - math.prod(lengths)
        if not reach or (size := abs(fmpz_mat(list(integers)).det())) > reach:
            continue
        if size or not _has_rank([narrow[i] for i in chosen], len(columns) - 1):
            raise _near_dependence(distinct, chosen, numbers)


def _with_lengths(row: Row) -> tuple[list[int], int, int]:
    """Scale a row to integers. Also bound its length, without and with its errors."""
    errors = [x.error for x in row if type(x) is Rounded]
    scale = math.lcm(*(x.denominator for x in (*row, *errors)))
    integers = [int(x * scale) for x in row]
    length = math.isqrt(sum(x * x for x in integers)) + 1
    return integers, length, length + int(sum(errors) * scale)


def _has_rank(rows: Sequence[Row], most: int) -> bool:
    """Tell whether it is proved that no value of the rounded numbers gives a rank above `most`."""
    numbers = list(dict.fromkeys(x for row in rows for x in row if type(x) is Rounded))
    moved = {x: x + Fraction(1, k * k + 7) for k, x in enumerate(numbers)}
    trial = [primitive([moved[x] if type(x) is Rounded else x for x in row]) for row in rows]
    if linear_algebra.rank(trial) > most or most > _SYMBOLIC_RANK:
        return False
    ring = fmpq_mpoly_ctx.get(("x", max(1, len(numbers))))
    variables = dict(zip(numbers, ring.gens(), strict=False))

    def entry(x: Any) -> Any:
        return variables[x] if type(x) is Rounded else ring.constant(fmpq(*x.as_integer_ratio()))

    # Bareiss's elimination, in which every division is exact.
    matrix, previous = [list(map(entry, row)) for row in rows], ring.constant(1)
    for _ in range(most):
        if not (matrix := [row for row in matrix if any(row)]):
            return True
        top = matrix.pop()
        c = next(c for c, x in enumerate(top) if x)
        matrix = [
            [(x * top[c] - y * row[c]) / previous for x, y in zip(row, top, strict=True)]
            for row in matrix
        ]
        previous = top[c]
    return not any(map(any, matrix))


def _first_rounded(rows: Sequence[Row]) -> Rounded:
    return next(filter(None, map(rounded_among, rows)))


def _near_dependence(rows: Sequence[Row], chosen: Sequence[int], numbers: list[int]) -> InputError:
    names = [str(numbers[i] + 1) for i in chosen if i < len(numbers)]
    which = ", ".join([*names[:10], "..."] if names[10:] else names)
    how = "dependent" if len(names) == len(chosen) else "dependent in their directions"
    return _first_rounded([rows[i] for i in chosen]).near_tie(f"rows {which} are {how}")


def robust_sign(row: Row, sign_at: Callable[[Vector], int]) -> int:
    """Return the sign of a row (b, a...) at a point, unless its rounding could change that."""
    if not (inexact := rounded_among(row)):
        return sign_at(primitive(row))
    units = linear_algebra.identity(len(row))
    push = [
        x.error * sign_at(e) if type(x) is Rounded else 0 for x, e in zip(row, units, strict=True)
    ]
    low, high = (
        sign_at(primitive([x + side * p for x, p in zip(row, push, strict=True)]))
        for side in (-1, 1)
    )
    if low != high:
        raise inexact.near_tie("the point is on a hyperplane")
    return low
