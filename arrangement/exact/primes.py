"""Primes of a chosen size, and recovering an integer from its residues."""

import math
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from flint import fmpz

from arrangement.errors import VerificationError


def primes_below(ceiling: int) -> Iterator[int]:
    """Yield the odd primes below `ceiling`, largest first."""
    return (p for p in range(ceiling - 1, 2, -1) if fmpz(p).is_prime())


def prime_above(floor: int) -> int:
    """Return the least odd prime above `floor`."""
    return next(p for p in range(max(floor, 2) + 1, 2 * floor + 4) if fmpz(p).is_prime())


def enough(primes: Iterator[int], bound: int) -> list[int]:
    """Take primes until their product is above `bound`."""
    taken, product = [], 1
    while product <= bound:
        taken.append(next(primes))
        product *= taken[-1]
    return taken


def reconstruct(residues: Sequence[int], primes: Sequence[int]) -> int:
    """Return the natural number with these residues. The last prime is a spare, which checks it.

    >>> reconstruct([2, 3, 6], [5, 7, 11])
    17
    """
    modulus = math.prod(primes[:-1])
    terms = zip(residues[:-1], primes[:-1], strict=True)
    value = sum(r * (modulus // p) * pow(modulus // p, -1, p) for r, p in terms) % modulus
    if (value - residues[-1]) % primes[-1]:
        raise VerificationError("a count disagrees with its residue modulo the spare prime")
    return value


class CoprimeBasis:
    """Pairwise coprime integers, none a perfect power, whose products give some positive integers.

    No product of their rational powers is rational unless every power is whole, just as for
    primes. Finding them takes only greatest common divisors.

    >>> CoprimeBasis([12, 75]).exponents(Fraction(12, 75))
    {2: 2, 5: -2}
    """

    def __init__(self, integers: Iterable[int]) -> None:
        found: set[int] = set()
        pending = set(integers) - {1}
        while pending:
            a = pending.pop()
            if b := next((b for b in found if math.gcd(a, b) > 1), None):
                found.remove(b)
                divisor = math.gcd(a, b)
                pending |= {divisor, a // divisor, b // divisor} - {1}
            else:
                found.add(a)
        self.members = sorted(map(_least_root, found))

    def exponents(self, x: Fraction) -> dict[int, int]:
        """Write a ratio of products of the integers as a product of powers of the members."""
        powers = {}
        for b in self.members:
            power = _multiplicity(b, x.numerator) - _multiplicity(b, x.denominator)
            if power:
                powers[b] = power
        if math.prod(Fraction(b) ** k for b, k in powers.items()) != x:
            raise VerificationError("a number is not a product of its coprime basis")
        return powers


def _least_root(n: int) -> int:
    """Return the least integer of which n is a power."""
    if not fmpz(n).is_perfect_power():
        return n
    roots = ((int(fmpz(n).root(k)), k) for k in range(n.bit_length(), 1, -1))
    return next(root for root, k in roots if root**k == n)


def _multiplicity(divisor: int, n: int) -> int:
    power = 0
    while n % divisor == 0:
        n, power = n // divisor, power + 1
    return power
