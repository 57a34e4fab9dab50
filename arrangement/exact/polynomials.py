"""Polynomials with integer coefficients, as results."""

import numbers
import operator
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import total_ordering
from typing import Any

from flint import fmpq, fmpq_poly, fmpz_poly

from arrangement.errors import InputError
from arrangement.exact.display import Spelled, Typeset
from arrangement.exact.formatting import spell, spell_sum
from arrangement.exact.rationals import as_fraction


def _on_flint(operation: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    """Make a method that does `operation` on polynomials, integers and Fractions."""

    def method(self: "Polynomial", other: Any) -> Any:
        if (second := _as_flint(other)) is None:
            return NotImplemented
        result = _integral(operation(fmpq_poly(self._flint), second), "result")
        return Polynomial(result.numer().coeffs())

    return method


def _integral(p: fmpq_poly, what: str) -> fmpq_poly:
    if p.denom() != 1:
        raise InputError(
            f"the {what} has coefficients that are not integers; "
            "sympy.sympify gives a polynomial that may have them"
        )
    return p


def _divide(a: fmpq_poly, b: fmpq_poly) -> tuple[fmpq_poly, fmpq_poly]:
    quotient, remainder = divmod(a, b)
    return _integral(quotient, "quotient"), remainder


def _exact_quotient(a: fmpq_poly, b: fmpq_poly) -> fmpq_poly:
    quotient, remainder = _divide(a, b)
    if remainder:
        raise InputError("the quotient is not a polynomial with integer coefficients")
    return quotient


@total_ordering
@dataclass(frozen=True, eq=False, repr=False, init=False)
class Polynomial(Spelled, Typeset):
    """A polynomial in q with integer coefficients.

    It adds, multiplies and divides with integers, Fractions and other polynomials, and refuses a
    result or a quotient whose coefficients are not integers. Calling it evaluates it. Of two
    polynomials the greater is the one that is greater for all large q. `sympy.sympify` takes it.

    Parameters
    ----------
    coefficients : iterable of int
        From the constant term up.

    Examples
    --------
    >>> q = Polynomial([0, 1])
    >>> chi = q * (q - 1) * (q - 5)
    >>> chi, chi(-1), chi / q, chi(q + 1)
    (q^3 - 6q^2 + 5q, -12, q^2 - 6q + 5, q^3 - 3q^2 - 4q)
    """

    coefficients: tuple[int, ...]

    def __init__(self, coefficients: Iterable[int]) -> None:
        try:
            trimmed = fmpz_poly(list(map(operator.index, coefficients))).coeffs()
        except TypeError:
            raise InputError("a polynomial needs a list of integer coefficients") from None
        object.__setattr__(self, "coefficients", tuple(map(int, trimmed)))

    @property
    def _flint(self) -> fmpz_poly:
        return fmpz_poly(list(self.coefficients))

    @property
    def degree(self) -> int:
        """The highest power of q; -1 for the zero polynomial.

        Examples
        --------
        >>> Polynomial([5, 0, 1]).degree, Polynomial([]).degree
        (2, -1)
        """
        return len(self.coefficients) - 1

    def __call__(self, q: Any) -> Any:
        if isinstance(q, numbers.Rational):  # NumPy's integers would overflow
            q = int(q) if isinstance(q, numbers.Integral) else as_fraction(q)
        elif getattr(getattr(q, "dtype", None), "kind", None) in ("i", "u"):
            q = q.astype(object)
        return sum(c * q**k for k, c in enumerate(self.coefficients))

    __add__ = __radd__ = _on_flint(operator.add)
    __mul__ = __rmul__ = _on_flint(operator.mul)
    __sub__ = _on_flint(operator.sub)
    __rsub__ = _on_flint(lambda a, b: b - a)
    __truediv__ = _on_flint(_exact_quotient)
    __floordiv__ = _on_flint(lambda a, b: _divide(a, b)[0])
    __mod__ = _on_flint(lambda a, b: _divide(a, b)[1])

    def __divmod__(self, other: Any) -> tuple["Polynomial", "Polynomial"]:
        return self // other, self % other

    def __neg__(self) -> "Polynomial":
        return 0 - self

    def __pow__(self, exponent: int) -> "Polynomial":
        if not isinstance(exponent, numbers.Integral) or exponent < 0:
            raise InputError("a polynomial is raised to a whole power of at least 0")
        return Polynomial((self._flint ** int(exponent)).coeffs())

    def __bool__(self) -> bool:
        return bool(self.coefficients)

    def __eq__(self, other: object) -> bool:
        second = _as_flint(other)
        return NotImplemented if second is None else bool(fmpq_poly(self._flint) == second)

    def __lt__(self, other: Any) -> bool:
        if (second := _as_flint(other)) is None:
            return NotImplemented
        return bool((fmpq_poly(self._flint) - second).numer().leading_coefficient() < 0)

    def __hash__(self) -> int:
        return hash(self.coefficients if self.degree > 0 else self(0))

    def factor(self) -> "Factorisation":
        """Factor the polynomial over the integers.

        Returns
        -------
        Factorisation
            Its irreducible factors, by degree and then by rising root.

        Examples
        --------
        >>> Polynomial([0, 9, -6, 1]).factor()
        q (q - 3)^2
        """
        content, found = self._flint.factor()
        factors = [(Polynomial(factor.coeffs()), int(power)) for factor, power in found]
        factors.sort(key=lambda f: (f[0].degree, Fraction(-f[0](0), f[0].coefficients[-1])))
        return Factorisation(int(content), tuple(factors))

    def roots(self) -> tuple[Any, ...]:
        """Find the complex roots exactly, each as often as its multiplicity.

        Returns
        -------
        tuple
            The rational roots in rising order, as ints or Fractions, and then the others as SymPy
            numbers.

        Raises
        ------
        InputError
            For the zero polynomial.

        Examples
        --------
        >>> Polynomial([0, 9, -6, 1]).roots(), Polynomial([-2, 0, 1]).roots()
        ((0, 3, 3), (-sqrt(2), sqrt(2)))
        """
        if not self:
            raise InputError("every number is a root of the zero polynomial")
        roots: list[Any] = []
        for factor, power in self.factor():
            if factor.degree == 1:
                b, a = factor.coefficients
                own = [-b if a == 1 else Fraction(-b, a)]
            else:
                own = factor._sympy_().as_poly().all_roots()
            roots += [root for root in own for _ in range(power)]
        return tuple(roots)

    def _sympy_(self) -> Any:
        import sympy

        return sympy.S(self(sympy.Symbol("q")))

    def _spell(self, power: str) -> str:
        terms = enumerate(self.coefficients)
        return spell_sum([(c, ("", "q", power.format(k))[min(k, 2)]) for k, c in terms][::-1])

    def __str__(self) -> str:
        return self._spell("q^{}")

    def latex(self) -> str:
        return self._spell("q^{{{}}}")


@dataclass(frozen=True, repr=False)
class Factorisation(Spelled, Typeset):
    """An integer times powers of irreducible polynomials. Iterating gives the `factors`.

    Attributes
    ----------
    content : int
        The integer.
    factors : tuple of (Polynomial, int)
        Each factor, with its multiplicity.

    Examples
    --------
    >>> list(Polynomial([0, 9, -6, 1]).factor())
    [(q, 1), (q - 3, 2)]
    """

    content: int
    factors: tuple[tuple[Polynomial, int], ...]

    def __iter__(self) -> Iterator[tuple[Polynomial, int]]:
        return iter(self.factors)

    def __len__(self) -> int:
        return len(self.factors)

    def _sympy_(self) -> Any:
        import sympy

        return sympy.Mul(self.content, *(factor._sympy_() ** power for factor, power in self))

    def _spell(self, power: str) -> str:
        words = [] if self.content == 1 and self.factors else [spell(self.content)]
        for factor, k in self:
            word = "q" if factor.coefficients == (0, 1) else f"({factor._spell('q' + power)})"
            words.append(word if k == 1 else word + power.format(k))
        return " ".join(words)

    def __str__(self) -> str:
        return self._spell("^{}")

    def latex(self) -> str:
        return self._spell("^{{{}}}")


def _as_flint(x: Any) -> fmpq_poly | None:
    if isinstance(x, numbers.Integral | Fraction):
        return fmpq_poly([fmpq(int(x.numerator), int(x.denominator))])
    return fmpq_poly(x._flint) if isinstance(x, Polynomial) else None
