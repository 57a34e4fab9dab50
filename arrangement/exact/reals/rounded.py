"""Decimals that have been rounded, such as the float 1/3, and how far off they may be."""

import math
import struct
from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from arrangement.errors import InputError


class Precision(NamedTuple):
    """A binary format. A decimal that needs `digits` significant digits in it has been rounded."""

    digits: int
    bits: int


SINGLE, DOUBLE = Precision(6, 24), Precision(15, 53)

# A float is seldom the nearest one to what was meant: 0.1 + 0.2 is not, and 1.1 - 1.0 is 6 off.
_LAST_PLACES = 8

# A spreadsheet keeps 15 digits, and drops any zeros at their end.
_FEWEST_DIGITS = 12


class Rounded(Fraction):
    """A decimal that stands for any number within `error` of it. Its arithmetic is a Fraction's."""

    __slots__ = ("error", "text")
    error: Fraction
    text: str

    @classmethod
    def of(cls, text: str, error: Fraction) -> "Rounded":
        number = cls(Decimal(text))
        number.text, number.error = text, error
        return number

    def __reduce__(self) -> tuple[Any, ...]:
        return Rounded.of, (self.text, self.error)

    def __copy__(self) -> "Rounded":
        return self

    def __deepcopy__(self, memo: Any) -> "Rounded":
        return self

    def __repr__(self) -> str:
        return self.text

    def advice(self) -> str:
        """Say how to write the number exactly."""
        simple = self.limit_denominator(1000)
        example = f"'{simple}'" if abs(simple - self) <= self.error else "'2/3' or 'sqrt(2)'"
        return (
            f"write the exact number as text, such as {example}; "
            f"or if {self.text} itself is meant, as '{Fraction(self)}'"
        )

    def near_tie(self, statement: str) -> InputError:
        """Refuse an answer that depends on whether `statement` is exactly true."""
        return InputError(
            f"a near tie: {statement} to within the rounding of {self.text}; {self.advice()}"
        )

    def refusal(self) -> InputError:
        return InputError(f"{self.text} has been rounded; {self.advice()}")


def rounded(text: str, precision: Precision = DOUBLE) -> Rounded | None:
    """Return the decimal `text` as a `Rounded`, if it has the digits of a rounded float.

    >>> rounded("0.3333333333333333"), rounded("0.1"), rounded("1234567890123456")
    (0.3333333333333333, None, None)
    """
    decimal = Decimal(text)
    if not decimal.is_finite() or abs(decimal.adjusted()) > 400:
        return None
    digits = len("".join(map(str, decimal.as_tuple().digits)).rstrip("0"))
    value, nearest = Fraction(decimal), float(decimal)
    if _FEWEST_DIGITS <= digits < precision.digits and _rounds_a_fraction(decimal):
        digits = precision.digits
    if digits < precision.digits or not nearest or math.isinf(nearest):
        return None
    if value.denominator == 1 and ("e" not in text.lower() or abs(value) <= 2**precision.bits):
        return None
    if digits < DOUBLE.digits and value == nearest:  # such as 1234.25, in single precision
        return None
    # Past 17 digits it is what it says, unless it is a float as numpy.savetxt spells one.
    if precision == DOUBLE and digits > 17 and Decimal(f"{nearest:.18e}") != decimal:
        return None
    bits = min(precision.bits, (SINGLE if _is_single(nearest) else DOUBLE).bits)
    last_place = Fraction(2) ** (math.frexp(nearest)[1] - bits)
    last_digit = Fraction(10) ** (decimal.adjusted() + 1 - digits)
    return Rounded.of(text, max(last_digit / 2 + last_place, _LAST_PLACES * last_place))


def _rounds_a_fraction(decimal: Decimal) -> bool:
    """Tell whether this is a fraction to 15 digits, so simple that chance is one in a million."""
    value, unit = Fraction(decimal), Fraction(10) ** (decimal.adjusted() + 1 - DOUBLE.digits)
    simple = value.limit_denominator(max(1, math.isqrt(int(1 / unit) // 10**6)))
    return 0 < abs(simple - value) <= unit / 2 + abs(value) / 2**DOUBLE.bits


def _is_single(x: float) -> bool:
    """Tell whether a float fits in 32 bits, and was most likely widened from them.

    One such as 1 + 2**-20 was not: it is two powers of 2, and the lesser is more than noise.
    """
    if abs(x) >= 3e38 or struct.unpack("f", struct.pack("f", x))[0] != x:
        return False
    m = abs(x.as_integer_ratio()[0])
    m //= m & -m
    two_powers = m.bit_count() <= 2 or (m + 1).bit_count() == 1
    return not (two_powers and m * _LAST_PLACES < 2**SINGLE.bits)


def rounded_among(numbers: Iterable[Any]) -> Rounded | None:
    """Return the first of some numbers that has been rounded."""
    return next((x for x in numbers if type(x) is Rounded), None)


def doubts(weights: Sequence[int], numbers: Sequence[Any]) -> dict[Rounded, Fraction]:
    """Return how far each rounded number can move a dot product.

    Identical ones move together, and so do a number and its negative.
    """
    totals: dict[Rounded, int] = {}
    firsts: dict[Fraction, Rounded] = {}
    for weight, x in zip(weights, numbers, strict=True):
        if type(x) is Rounded:
            first = firsts.setdefault(abs(x), x)
            totals[first] = totals.get(first, 0) + (weight if x == first else -weight)
    return {x: abs(total) * x.error for x, total in totals.items() if total}
