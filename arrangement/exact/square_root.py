"""Square roots of rationals, which lengths and volumes are."""

import math
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import total_ordering

from arrangement.exact.formatting import spell
from arrangement.exact.rationals import log10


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
