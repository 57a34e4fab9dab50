"""A user's rows of rational numbers, checked."""

import re
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any

from arrangement.errors import InputError, blame, shorten
from arrangement.exact.formatting import spell_linear
from arrangement.exact.rationals import Vector
from arrangement.exact.reals.rounded import rounded_among
from arrangement.exact.reals.vectors import RealVector
from arrangement.parsing.numbers import rational, real

Row = tuple[int | Fraction, ...]

_SHORT_INTEGER = re.compile(r"-?[0-9]{1,18}")


def items(values: Any, name: str) -> list[Any]:
    """Return the items of a list, a NumPy array or any other sequence."""
    if isinstance(values, str | bytes | dict | set | frozenset) or not _is_iterable(values):
        raise InputError(f"{name} must be a list, not {shorten(values, spell=repr)}")
    return list(values)


def _is_iterable(values: Any) -> bool:
    try:
        iter(values)
    except TypeError:
        return False
    return True


def _entry(x: object) -> int | Fraction:
    """Read one entry. Most are short integers, which need not go through the parser."""
    if type(x) is int and abs(x) < 2**64:
        return x
    return int(x) if type(x) is str and _SHORT_INTEGER.fullmatch(x) else rational(x)


def rational_row(values: Iterable[object], name: str, length: int | None = None) -> Row:
    """Read one row, called `name` in messages, that must have `length` entries if that is given."""
    row = items(values, name)
    if length is not None and len(row) != length:
        raise InputError(f"{name} has {len(row)} entries, but {length} were expected")
    with blame(name):
        return tuple(map(_entry, row))


def rational_rows(values: Any, name: str, length: int | None = None) -> list[Row]:
    """Read rows of one length from lists, a NumPy array or a SymPy matrix."""
    # NumPy's floats are left as they are: widening one would change the decimal that it prints as.
    if hasattr(values, "itertuples"):  # iterating over a data frame would give its column names
        values = zip(*(values.iloc[:, i].to_numpy() for i in range(values.shape[1])), strict=True)
    elif getattr(values, "is_Matrix", False) or "int" in str(getattr(values, "dtype", "")):
        values = values.tolist()
    rows = []
    for number, row in enumerate(items(values, name), start=1):
        rows.append(rational_row(row, f"row {number} of {name}", length))
        length = len(rows[0])
    return rows


def require_exact(rows: Iterable[Row], name: str) -> None:
    """Refuse rows in which a number has been rounded."""
    for number, row in enumerate(rows, start=1):
        if inexact := rounded_among(row):
            with blame(f"row {number} of {name}"):
                raise inexact.refusal()


def signs_at(point: Any, d: int) -> Callable[[Vector], int]:
    """Read a point of R^d, rational or not. Returns the sign of b + a.x there, for a row (b, a)."""
    entries = items(point, "the point")
    if len(entries) != d:
        raise InputError(f"the point has {len(entries)} entries, but {d} were expected")
    vector = RealVector.of([1, *(x if type(x) is Fraction else real(x) for x in entries)])

    def sign(row: Vector) -> int:
        if inexact := vector.in_doubt(row):
            raise inexact.near_tie(f"the point is on {shorten(spell_linear(row), 80)} = 0")
        return vector.sign(row)

    return sign
