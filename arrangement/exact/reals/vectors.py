"""Real vectors whose products with integer vectors have exact signs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from arrangement import limits
from arrangement.errors import UndecidableError, shorten
from arrangement.exact.rationals import Vector, dot, primitive, sign
from arrangement.exact.reals.real import Real


@dataclass(frozen=True)
class RealVector:
    """A vector of reals, held up to a positive factor as a sum of atoms times integer vectors.

    Its product with an integer vector is zero if the coefficient of every atom is. Otherwise a
    ball must prove the sign, so atoms that are secretly dependent give an error, never a guess.
    """

    entries: tuple[Real, ...]
    atoms: tuple[Real, ...] = field(repr=False, compare=False)
    coefficients: tuple[Vector, ...] = field(repr=False, compare=False)

    @classmethod
    def of(cls, entries: Sequence[Real]) -> "RealVector":
        if all(isinstance(x, int | Fraction) for x in entries):
            return cls(tuple(entries), (1,), (primitive(entries),))
        from arrangement.exact.reals import symbolic

        parts = symbolic.decompose(entries)
        flat, n = primitive([x for vector in parts.values() for x in vector]), len(entries)
        rows = tuple(flat[i : i + n] for i in range(0, len(flat), n))
        return cls(tuple(entries), tuple(parts), rows)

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
        """Return the sign of the dot product with `vector`."""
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
