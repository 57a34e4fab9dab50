"""Square roots of rationals, which lengths and volumes are."""

import math
import numbers
import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from arrangement.errors import InputError, shorten
from arrangement.exact.display import Spelled, Typeset
from arrangement.exact.formatting import decimal_digits, latex_number, spell
from arrangement.exact.rationals import as_fraction, log10


@dataclass(frozen=True, eq=False, repr=False)
class SquareRoot(Spelled, Typeset):
    """The square root of a rational: an exact length or volume.

    Products, quotients and whole powers are exact, and so are comparisons. A sum is a `SquareRoot`
    if it can be, and otherwise a SymPy expression. Arithmetic with a float gives a float.

    Parameters
    ----------
    square : int or Fraction
        The square, which is not negative.
    negative : bool
        Whether this is the negative root.

    Examples
    --------
    >>> root = SquareRoot(2)
    >>> 3 * root, root * root == 2, 1 < root < 1.5, f"{root / 2:.3f}"
    (sqrt(18), True, True, '0.707')
    """

    square: Fraction
    negative: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.square, numbers.Rational) or self.square < 0:
            raise InputError(f"a square is a rational of at least 0, not {shorten(self.square)}")
        square = as_fraction(self.square)
        vars(self).update(square=square, negative=bool(self.negative and square))

    @property
    def log10(self) -> float | None:
        """The base-10 logarithm of the absolute value, which never underflows; None for zero.

        Examples
        --------
        >>> round((SquareRoot(10) ** -2000).log10)
        -1000
        """
        return log10(self.square) / 2 if self.square else None

    @property
    def rational(self) -> Fraction | None:
        """The value, if it is rational; otherwise None.

        Examples
        --------
        >>> SquareRoot(9).rational, SquareRoot(2).rational
        (Fraction(3, 1), None)
        """
        root = Fraction(math.isqrt(self.square.numerator), math.isqrt(self.square.denominator))
        return root * self._sign if root * root == self.square else None

    @property
    def _sign(self) -> int:
        return -1 if self.negative else 1

    def _decimal(self, digits: int) -> Decimal:
        with decimal_digits(digits):
            return self._sign * (Decimal(self.square.numerator) / self.square.denominator).sqrt()

    def __float__(self) -> float:
        return float(self._decimal(40))

    def __int__(self) -> int:
        return self._sign * math.isqrt(int(self.square))

    def __round__(self, digits: int | None = None) -> int | Fraction:
        if digits is not None:
            return round(self * Fraction(10) ** digits) / Fraction(10) ** digits
        if (value := self.rational) is not None:
            return round(value)
        return self._sign * ((int(2 * abs(self)) + 1) // 2)

    def __bool__(self) -> bool:
        return bool(self.square)

    def __neg__(self) -> "SquareRoot":
        return SquareRoot(self.square, not self.negative)

    def __abs__(self) -> "SquareRoot":
        return SquareRoot(self.square)

    def __mul__(self, other: Any) -> Any:
        if (root := _as_root(other)) is None:
            return float(self) * other if isinstance(other, numbers.Real) else NotImplemented
        return SquareRoot(self.square * root.square, self.negative != root.negative)

    __rmul__ = __mul__

    def __pow__(self, exponent: Any) -> Any:
        if not isinstance(exponent, numbers.Integral):
            return float(self) ** exponent
        return SquareRoot(self.square ** int(exponent), self.negative and int(exponent) % 2 == 1)

    def __truediv__(self, other: Any) -> Any:
        root = _as_root(other)
        return float(self) / other if root is None else self * root**-1

    def __rtruediv__(self, other: Any) -> Any:
        return self**-1 * other

    def __add__(self, other: Any) -> Any:
        if (root := _as_root(other)) is None:
            return float(self) + other if isinstance(other, numbers.Real) else NotImplemented
        if not root:
            return self
        ratio = (self / root).rational
        return self._sympy_() + root._sympy_() if ratio is None else (ratio + 1) * root

    __radd__ = __add__

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def _compare(self, other: Any, relation: Callable[[Any, Any], bool]) -> bool:
        if isinstance(other, numbers.Real | Decimal) and not isinstance(other, numbers.Rational):
            if not math.isfinite(other):
                return relation(0, other)
            other = Fraction(other if isinstance(other, Decimal) else float(other))
        if (root := _as_root(other)) is None:
            return NotImplemented
        return relation(self._sign * self.square, root._sign * root.square)

    def __eq__(self, other: object) -> bool:
        return self._compare(other, operator.eq)

    def __lt__(self, other: Any) -> bool:
        return self._compare(other, operator.lt)

    def __le__(self, other: Any) -> bool:
        return self._compare(other, operator.le)

    def __gt__(self, other: Any) -> bool:
        return self._compare(other, operator.gt)

    def __ge__(self, other: Any) -> bool:
        return self._compare(other, operator.ge)

    def __hash__(self) -> int:
        return hash(self.square if self.rational is None else self.rational)

    def _sympy_(self) -> Any:
        import sympy

        return self._sign * sympy.sqrt(sympy.Rational(self.square))

    def __format__(self, spec: str) -> str:
        if not re.search(r"\.[0-9]|[eEfFgGn%]$", spec):
            return format(str(self), spec)
        places = int(match[1]) if (match := re.search(r"\.([0-9]+)", spec)) else 6
        size = self.log10 or 0
        if size > -300 and places + size < 12 and places < 12:
            return format(float(self), spec)
        digits = places + max(0, int(size)) + 30
        with decimal_digits(digits):
            return format(self._decimal(digits), spec)

    def _spell(self, number: Callable[[Fraction], str], root: str) -> str:
        if (value := self.rational) is not None:
            return number(value)
        text = root.format(number(self.square))
        return f"-{text}" if self.negative else text

    def __str__(self) -> str:
        return self._spell(spell, "sqrt({})")

    def latex(self) -> str:
        return self._spell(latex_number, r"\sqrt{{{}}}")


def _as_root(x: Any) -> SquareRoot | None:
    if isinstance(x, numbers.Rational):
        return SquareRoot(as_fraction(x) ** 2, x < 0)
    return x if isinstance(x, SquareRoot) else None
