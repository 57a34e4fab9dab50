"""Vectors of integers and rationals."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from operator import mul
from typing import Any, TypeVar

Vector = tuple[int, ...]
Point = tuple[Fraction, ...]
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


def as_fraction(x: Any) -> Fraction:
    """Return any library's rational as a Fraction of Python integers, which cannot overflow."""
    return Fraction(int(x.numerator), int(x.denominator))


def negated(vector: Iterable[int]) -> Vector:
    return tuple(-x for x in vector)


def oriented(vector: Vector) -> Vector:
    """Return whichever of a vector and its negative has a positive first nonzero entry."""
    return max(vector, negated(vector))


def interior(rays: Iterable[Sequence[int]]) -> Vector:
    """Return an integer vector in the relative interior of the cone on some rays."""
    return primitive([sum(column) for column in zip(*rays, strict=True)])
