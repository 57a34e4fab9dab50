"""What one cell of a spreadsheet holds: a number, an error, or text that must stay text."""

import re
from collections.abc import Collection
from fractions import Fraction

from arrangement.errors import InputError, shorten
from arrangement.exact.reals.rounded import rounded
from arrangement.parsing.numbers import DECIMAL, decimal_point, rational

_THOUSANDS = re.compile(r"[-+−]?[1-9][0-9]{0,2}\.[0-9]{3}")


def is_error_cell(cell: str) -> bool:
    """Tell whether a cell is one of a spreadsheet's error values, in any language.

    >>> [is_error_cell(x) for x in ("#DIV/0!", "#NV", "#¡VALOR!", "Err:502", "####", "#1", "#a")]
    [True, True, True, True, True, False, False]
    """
    if re.fullmatch(r"#{3,}|[^\W\d]+ ?: ?5\d\d", cell):
        return True
    is_shouted = cell == cell.upper() or cell.endswith(("!", "?"))
    return is_shouted and bool(re.fullmatch(r"#[¡¿]?[^\W\d](?:[^\W\d]|/0|[/ .'’-])+[!?]?", cell))


def require_no_error(cell: str) -> None:
    if is_error_cell(cell.strip()):
        raise InputError(f"{shorten(cell)} is a spreadsheet's error value; mend that cell")


def inert(text: str) -> str:
    """Keep a spreadsheet from taking text for a formula."""
    is_formula = text.startswith(tuple("=+-@\t\r")) and decimal_value(text) is None
    return f"'{text}" if is_formula else text


def decimal_value(cell: str) -> Fraction | None:
    """Return the value of a cell that is plainly a decimal, with a point or a comma."""
    try:
        text = decimal_point(cell) if "," in cell else cell
        if not DECIMAL.fullmatch(text := text.replace("−", "-")):
            return None
        return rational(text) if len(text) > 100 or "e" in text.lower() else Fraction(text)
    except InputError:
        return None


class Numbers:
    """Reads the numbers of one table, whose cells show what a point means."""

    def __init__(self, separator: str, cells: Collection[str]) -> None:
        commas = any(re.search("[0-9],[0-9]", cell) for cell in cells)
        points = any(
            DECIMAL.fullmatch(x) and "." in x and not _THOUSANDS.fullmatch(x) for x in cells
        )
        # A table has another separator than the comma chiefly where 1.000 is a thousand.
        self.point_is_decimal = not commas and (points or separator == ",")

    def require_one_meaning(self, cell: str) -> None:
        if not self.point_is_decimal and _THOUSANDS.fullmatch(cell):
            raise InputError(
                f"the point in {cell} may mark decimals or thousands; "
                f"write {cell.replace('.', '')} or {Fraction(rational(cell))}"
            )

    def read(self, cell: str) -> int | Fraction:
        """Return the number in a cell, as a `Rounded` if the spreadsheet has rounded it."""
        require_no_error(cell)
        if re.fullmatch(r"[0-9]+([-/])[0-9]+\1[0-9]+", cell):
            raise InputError(f"{cell} is a date, which may once have been a fraction")
        if re.fullmatch(r"\([0-9.,]+\)", cell):
            raise InputError(f"{cell} may be an accountant's negative; write it with a sign")
        self.require_one_meaning(cell)
        value = rational(text := decimal_point(cell.replace("−", "-")))
        if DECIMAL.fullmatch(text) and (inexact := rounded(text)):
            return inexact
        return value.numerator if value.denominator == 1 else value
