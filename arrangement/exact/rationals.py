"""Vectors of integers and rationals, and spellings that neither overflow nor underflow."""

import math
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import total_ordering
from operator import mul
from typing import TypeVar

Vector = tuple[int, ...]
Point = tuple[Fraction, ...]
Result = TypeVar("Result")
Rational = TypeVar("Rational", bound=int | Fraction)


def dot(a: Iterable[int], b: Iterable[Rational]) -> Rational:
    return sum(map(mul, a, b))


def sign(x: int | Fraction) -> int:
    return (x > 0) - (x < 0)


def primitive(vector: Sequence[int | Fraction]) -> Vector:
    """Return the shortest integer vector that is a positive multiple of `vector`.

    >>> primitive([Fraction(1, 2), -2, 0])
    (1, -4, 0)
    """
    scale = math.lcm(*(x.denominator for x in vector))
    integers = [x.numerator * (scale // x.denominator) for x in vector]
    divisor = math.gcd(*integers) or 1
    return tuple(x // divisor for x in integers)


def log10(x: int | Fraction) -> float:
    """Return the logarithm of a positive rational of any size."""
    return math.log10(x.numerator) - math.log10(x.denominator)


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


@total_ordering
@dataclass(frozen=True, eq=False)
class SquareRoot:
    """The non-negative square root of a rational: an exact length or volume.

    >>> SquareRoot(Fraction(1, 4)) == Fraction(1, 2), SquareRoot(Fraction(2, 9))
    (True, sqrt(2/9))
    """

    square: Fraction

    @property
    def log10(self) -> float | None:
        """The logarithm, which never underflows; None for zero."""
        return log10(self.square) / 2 if self.square else None

    @property
    def rational(self) -> Fraction | None:
        """The value, if it is rational."""
        root = Fraction(math.isqrt(self.square.numerator), math.isqrt(self.square.denominator))
        return root if root * root == self.square else None

    def __float__(self) -> float:
        return float((Decimal(self.square.numerator) / self.square.denominator).sqrt())

    def __bool__(self) -> bool:
        return bool(self.square)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, SquareRoot):
            return self.square == other.square
        return self.rational is not None and self.rational == other

    def __lt__(self, other: "SquareRoot | Fraction | float") -> bool:
        if isinstance(other, SquareRoot):
            return self.square < other.square
        bound = int(other) if hasattr(other, "__index__") else other  # NumPy's would overflow
        return bound > 0 and (bound == math.inf or self.square < Fraction(bound) ** 2)

    def __hash__(self) -> int:
        return hash(self.square if self.rational is None else self.rational)

    def __repr__(self) -> str:
        root = self.rational
        return f"sqrt({spell(self.square)})" if root is None else spell(root)
