"""A user's rows of rational numbers, checked."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from arrangement.errors import InputError, shorten
from arrangement.parsing.numbers import rational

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
    try:
        return tuple(map(_entry, row))
    except InputError as error:
        raise type(error)(f"{name}: {error}") from None


def rational_rows(values: Any, name: str, length: int | None = None) -> list[Row]:
    """Read rows of one length from lists, a NumPy array or a SymPy matrix."""
    # NumPy's floats are left as they are: widening one would change the decimal that it prints as.
    if getattr(values, "is_Matrix", False) or "int" in str(getattr(values, "dtype", "")):
        values = values.tolist()
    rows = []
    for number, row in enumerate(items(values, name), start=1):
        rows.append(rational_row(row, f"row {number} of {name}", length))
        length = len(rows[0])
    return rows
