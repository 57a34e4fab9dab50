"""Spellings of numbers that neither overflow nor underflow."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from fractions import Fraction
from typing import TypeVar

Result = TypeVar("Result")


@contextmanager
def long_integers() -> Iterator[None]:
    """Lift Python's cap on printing integers, for a repr or for pycddlib, which passes strings."""
    cap = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        yield
    finally:
        sys.set_int_max_str_digits(cap)


def printed_in_full(cls: type[Result]) -> type[Result]:
    """Let the repr of a dataclass hold integers of any length."""
    cls.__repr__ = long_integers()(cls.__repr__)  # type: ignore[method-assign]
    return cls


def spell(x: int | Fraction) -> str:
    """Return `str(x)`, which Python itself refuses past 4300 digits."""
    numerator = str(Decimal(x.numerator))
    return numerator if x.denominator == 1 else f"{numerator}/{Decimal(x.denominator)}"


def spell_point(point: Iterable[int | Fraction]) -> str:
    return f"({', '.join(map(spell, point))})"


def latex_points(points: Iterable[Iterable[int | Fraction]]) -> str:
    """Spell points in TeX's math mode."""
    return re.sub(r"(\d+)/(\d+)", r"\\tfrac{\1}{\2}", r",\; ".join(map(spell_point, points)))


def spell_sum(terms: Iterable[tuple[int, str]]) -> str:
    """Spell a sum of integer multiples of symbols, where "" is the symbol of a constant."""
    text = "".join(
        f" {'-' if c < 0 else '+'} {'' if abs(c) == 1 and symbol else spell(abs(c))}{symbol}"
        for c, symbol in terms
        if c
    )
    return ("-" * text.startswith(" -") + text[3:]) or "0"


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
    return f"{Decimal(10) ** Decimal(logarithm):.4g}"
