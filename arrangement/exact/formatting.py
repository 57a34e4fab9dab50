"""Spellings of numbers that neither overflow nor underflow."""

import re
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from decimal import MAX_EMAX, MIN_EMIN, ROUND_HALF_EVEN, Context, Decimal, localcontext
from fractions import Fraction
from typing import Any

from flint import fmpq


def spell(x: int | Fraction) -> str:
    """Return `str(x)`, which Python itself refuses past 4300 digits."""
    return str(fmpq(x.numerator, x.denominator))


def spell_point(point: Iterable[int | Fraction]) -> str:
    return f"({', '.join(map(spell, point))})"


def latex_points(points: Iterable[Iterable[int | Fraction]]) -> str:
    """Spell points in TeX's math mode."""
    return r",\; ".join(f"({', '.join(map(latex_number, point))})" for point in points)


def spell_sum(terms: Iterable[tuple[int, str]]) -> str:
    """Spell a sum of integer multiples of symbols, where "" is the symbol of a constant."""
    text = "".join(
        f" {'-' if c < 0 else '+'} {'' if abs(c) == 1 and symbol else spell(abs(c))}{symbol}"
        for c, symbol in terms
        if c
    )
    return f"-{text[3:]}" if text.startswith(" -") else text[3:] or "0"


def spell_linear(row: Sequence[int], variable: str = "x{}") -> str:
    """Spell b + a.x for a row (b, a...).

    >>> spell_linear((-1, 2, 0, -1))
    '2x1 - x3 - 1'
    """
    return spell_sum([*((a, variable.format(i)) for i, a in enumerate(row) if i), (row[0], "")])


def scientific(logarithm: float) -> str:
    """Spell 10**logarithm to four significant digits, however small it is.

    >>> scientific(-0.5), scientific(-400.5)
    ('0.3162', '3.162e-401')
    """
    with decimal_digits(28):
        return f"{Decimal(10) ** Decimal(logarithm):.4g}"


def latex_number(x: int | Fraction) -> str:
    """Spell a rational in TeX's math mode."""
    return re.sub(r"(\d+)/(\d+)", r"\\frac{\1}{\2}", spell(x))


def decimal_digits(digits: int) -> AbstractContextManager[Context]:
    """Compute with `Decimal` to so many digits in a block, whatever the host program has set."""
    return localcontext(Context(digits, ROUND_HALF_EVEN, MIN_EMIN, MAX_EMAX, capitals=0, traps=[]))


@dataclass(frozen=True, repr=False)
class Linear:
    """The statement b + a.x = 0, or >= 0, for a row (b, a...)."""

    row: Sequence[int]
    relation: str = "="
    variable: str = "x"

    def __str__(self) -> str:
        return f"{spell_linear(self.row, self.variable + '{}')} {self.relation} 0"

    __repr__ = __str__

    def latex(self) -> str:
        relation = self.relation.replace(">=", r"\geq")
        return f"{spell_linear(self.row, self.variable + '_{{{}}}')} {relation} 0"


def latex_real(x: Any) -> str:
    """Spell a rational, or a SymPy number, in TeX's math mode."""
    if isinstance(x, int | Fraction):
        return latex_number(x)
    import sympy

    return str(sympy.latex(x))
