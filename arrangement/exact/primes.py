"""Primes of a chosen size, and recovering an integer from its residues."""

import math
from collections.abc import Iterator, Sequence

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


def primitive_root(p: int) -> int:
    factors = [int(q) for q, _ in fmpz(p - 1).factor()]
    return next(g for g in range(2, p) if all(pow(g, (p - 1) // q, p) != 1 for q in factors))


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
