"""Polynomials with integer coefficients, as results."""

from dataclasses import dataclass
from fractions import Fraction

from arrangement.exact.formatting import spell_sum


@dataclass(frozen=True, repr=False)
class Polynomial:
    """A polynomial in q, given by its coefficients from the constant term up.

    >>> chi = Polynomial((0, 5, -6, 1))
    >>> chi, chi(-1)
    (q^3 - 6q^2 + 5q, -12)
    """

    coefficients: tuple[int, ...]

    @property
    def degree(self) -> int:
        return len(self.coefficients) - 1

    def __call__(self, q: int | Fraction) -> int | Fraction:
        exact = int(q) if hasattr(q, "__index__") else q  # NumPy integers would overflow
        return sum(c * exact**k for k, c in enumerate(self.coefficients))

    def _spell(self, power: str) -> str:
        terms = enumerate(self.coefficients)
        return spell_sum([(c, ("", "q", power.format(k))[min(k, 2)]) for k, c in terms][::-1])

    def __repr__(self) -> str:
        return self._spell("q^{}")

    def _repr_latex_(self) -> str:
        return f"${self._spell('q^{{{}}}')}$"
