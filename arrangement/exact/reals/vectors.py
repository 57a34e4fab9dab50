"""Real vectors whose products with integer vectors have exact signs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from arrangement import limits
from arrangement.errors import UndecidableError, shorten
from arrangement.exact.rationals import Vector, dot, primitive, sign
from arrangement.exact.reals.real import Real
from arrangement.exact.reals.rounded import Rounded, doubts


@dataclass(frozen=True)
class RealVector:
    """A vector of reals, held up to a positive factor as a sum of atoms times integer vectors.

    Its product with an integer vector is zero if the coefficient of every atom is. Otherwise a
    ball must prove the sign, so atoms that are secretly dependent give an error, never a guess.
    """

    entries: tuple[Real, ...]
    atoms: tuple[Real, ...] = field(repr=False, compare=False)
    coefficients: tuple[Vector, ...] = field(repr=False, compare=False)
    errors: tuple[Fraction, ...] = field(default=(), repr=False)  # of each entry, if any is rounded

    @classmethod
    def of(cls, entries: Sequence[Real]) -> "RealVector":
        errors = tuple(x.error if type(x) is Rounded else Fraction(0) for x in entries)
        errors = errors if any(errors) else ()
        if all(isinstance(x, int | Fraction) for x in entries):
            return cls(tuple(entries), (1,), (primitive(entries),), errors)
        from arrangement.exact.reals import symbolic

        parts = symbolic.decompose(entries)
        flat, n = primitive([x for vector in parts.values() for x in vector]), len(entries)
        rows = tuple(flat[i : i + n] for i in range(0, len(flat), n))
        return cls(tuple(entries), tuple(parts), rows, errors)

    @property
    def is_rational(self) -> bool:
        return self.atoms == (1,)

    def value(self, vector: Sequence[int]) -> Real:
        """Return the dot product with `vector`, times the vector's own positive factor."""
        return dot([dot(vector, row) for row in self.coefficients], self.atoms)

    @cached_property
    def _rough_atoms(self) -> Vector:
        """Integers within 2 of the atoms times 2^512, which prove most signs without a ball."""
        from arrangement.exact.reals import balls

        return tuple(balls.scaled(atom, 512) for atom in self.atoms)

    def sign(self, vector: Sequence[int]) -> int:
        """Return the sign of the dot product with `vector`, with every entry as it prints."""
        weights = [dot(vector, row) for row in self.coefficients]
        if self.is_rational or not any(weights):
            return sign(sum(weights))
        if abs(rough := dot(weights, self._rough_atoms)) > 2 * sum(map(abs, weights)):
            return sign(rough)
        from arrangement.exact.reals import balls

        ball = balls.refine(
            lambda: sum(w * balls.enclose(a) for w, a in zip(weights, self.atoms, strict=True)),
            lambda b: b > 0 or b < 0,
            f"the sign of ({shorten(', '.join(map(shorten, vector)))}) . u",
            bits=64 + (len(vector) + 1) * max(map(abs, vector)).bit_length(),
        )
        return 1 if ball > 0 else -1

    def approximate(self, bits: int) -> Vector:
        """Return integers in proportion to the entries, with every exact tie kept.

        The error is at most 2**-bits of the spread of the entries, which must not be constant.
        """
        if self.is_rational:
            return self.coefficients[0]
        from arrangement.exact.reals import balls

        error = 2 * sum(max(map(abs, row)) for row in self.coefficients)
        precision = bits + 32
        while precision <= 2 * limits.SIGN_BITS:
            values = [balls.scaled(atom, precision) for atom in self.atoms]
            integers = tuple(dot(values, column) for column in zip(*self.coefficients, strict=True))
            if max(integers) - min(integers) > error << bits:
                return integers
            precision *= 2
        raise UndecidableError("cannot decide whether the entries of the utility differ at all")

    @cached_property
    def _with_one(self) -> "RealVector":
        return RealVector.of([*self.entries, 1])

    def in_doubt(self, vector: Sequence[int]) -> Rounded | None:
        """Return a rounded entry on which the sign of the product with `vector` depends, if any."""
        if not self.errors or not (errors := doubts(vector, self.entries)):
            return None
        error = sum(errors.values(), Fraction(0))
        scaled = [x * error.denominator for x in vector]
        low, high = (self._with_one.sign([*scaled, side * error.numerator]) for side in (-1, 1))
        return None if low == high else max(errors, key=errors.__getitem__)
