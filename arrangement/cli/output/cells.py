"""One value of a result, spelled as plain text, for CSV, for JSON or in TeX."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from arrangement.errors import printable
from arrangement.exact.formatting import latex_real, scientific, spell
from arrangement.parsing.cells import inert
from arrangement.rows import Nested, Notation

_LONG_INTEGER = re.compile(r"[0-9]{16}")
_YES_NO = {True: "yes", False: "no"}


@dataclass(frozen=True)
class About:
    """A measure to four digits, from its logarithm, where None stands for zero."""

    logarithm: float | None

    def __str__(self) -> str:
        return "0" if self.logarithm is None else scientific(self.logarithm)


class Phrase:
    """Several values in one cell. Strings are set as text, and the rest as mathematics."""

    def __init__(self, *parts: Any) -> None:
        self.parts = parts

    @classmethod
    def joined(cls, values: Iterable[Any], between: str = ", ") -> "Phrase":
        return cls(*[part for value in values for part in (between, value)][1:])

    def __str__(self) -> str:
        return "".join(map(text, self.parts))


def text(value: Any, missing: str = "") -> str:
    """Spell a value for a table: a vector in parentheses, and a list of vectors with spaces."""
    kind = type(value)
    if kind is Notation:
        return value
    if kind is int and -(10**18) < value < 10**18:
        return str(value)
    if kind in (tuple, list):
        if not value:
            return missing
        if type(value[0]) is Nested:
            return "; ".join(map(text, value))
        if type(value[0]) in (tuple, list, Notation):
            return " ".join(map(text, value))
        return f"({', '.join(map(text, value))})"
    if value is None or kind is bool:
        return _YES_NO.get(value, missing)
    if isinstance(value, int | Fraction):
        return spell(value)
    if kind is float:
        return f"{value:.6g}"
    if kind is Nested:
        return text(value.headline)
    if _has_terms(value):
        return ", ".join(map(text, value.to_rows()))
    return spelled if (spelled := str(value)).isprintable() else printable(spelled)


def _has_terms(value: Any) -> bool:
    """Tell a result that is a list of rows itself, as a certificate is."""
    return hasattr(value, "to_rows") and isinstance(value, Iterable)


def csv_cell(value: Any) -> str:
    if type(value) is str:
        return inert(text(value))
    return str(value).lower() if isinstance(value, bool | float) else text(value)


def _for_json(value: Any) -> Any:
    return value.to_rows() if _has_terms(value) else text(value)


_encode = json.JSONEncoder(default=_for_json, check_circular=False).encode


def json_text(value: Any) -> str:
    """Spell a value as JSON. An integer past 2^53 is a string, which no reader will round."""
    with suppress(ValueError):  # raised for more digits than Python spells
        if not _LONG_INTEGER.search(spelled := _encode(value)):
            return spelled
    return _encode(_with_long_integers_quoted(value))


def _with_long_integers_quoted(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_long_integers_quoted(x) for key, x in value.items()}
    if isinstance(value, tuple | list) or _has_terms(value):
        parts = value if isinstance(value, tuple | list) else value.to_rows()
        return list(map(_with_long_integers_quoted, parts))
    return spell(value) if isinstance(value, int) and abs(value) > 2**53 else value


def latex_cell(value: Any) -> str:
    """Spell a value in TeX's text mode."""
    from arrangement.tex import tex_text

    if type(value) is Nested:
        return latex_cell(value.headline)
    if type(value) is Phrase:
        return "".join(map(latex_cell, value.parts))
    if value is None or (type(value) in (tuple, list) and not value):
        return "--"
    if type(value) in (str, bool):
        return tex_text(text(value))
    if type(value) in (tuple, list) and type(value[0]) in (Nested, tuple, list, str):
        return ", ".join(map(latex_cell, value))
    return f"${_mathematics(value)}$"


def _mathematics(value: Any) -> str:
    if hasattr(value, "latex"):
        return str(value.latex())
    if type(value) in (tuple, list):
        return f"({', '.join(map(_mathematics, value))})"
    if type(value) in (float, About):
        return re.sub(r"e\+?(-?)0*([0-9]+)", r" \\times 10^{\1\2}", text(value))
    return latex_real(value)
