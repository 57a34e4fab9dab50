"""Möbius masses, modulo primes below 2^31, so that a product and a sum fit in 63 bits.

A flat Y carries one mass for each *base*. To count regions the only base is the whole space, and
the mass is |mu(Y)| times the size of the orbit. To count faces, the base (k, s) stands for all
flats X of rank k on s hyperplanes, and the mass is the sum of |mu(X, Y)| over them.
"""

from typing import NamedTuple

import numpy as np

from arrangement.hyperplanes.counting.kernels.flats import Flats
from arrangement.hyperplanes.counting.kernels.restriction import count_from
from arrangement.jit import int64, kernel, step, uint64


class Moduli(NamedTuple):
    primes: np.ndarray
    inverses: np.ndarray  # uint32 (primes, x), for every x up to the size of a tier


class Bases(NamedTuple):
    ranks: np.ndarray
    sizes: np.ndarray


@step
def top_count(tier_start: np.ndarray, members: np.ndarray) -> int:
    """Count the hyperplanes of a flat that are in its top tier."""
    return count_from(members, tier_start[members[-1]])


@kernel
def settle(
    moduli: Moduli,
    tier_start: np.ndarray,
    bases: Bases,
    rank: int,
    flats: Flats,
    pushed: np.ndarray,
    masses: np.ndarray,
) -> None:
    """Divide what was pushed to each flat by its top count, into `masses`, which starts as zeros.

    A flat that is itself a base starts with the mass that makes the signed sum vanish.
    """
    for flat in range(len(pushed)):
        size = top_count(tier_start, flats.members[flats.offsets[flat] : flats.offsets[flat + 1]])
        for k in range(len(moduli.primes)):
            p, own = moduli.primes[k], 0
            for base in range(pushed.shape[1]):
                if pushed[flat, base, k]:
                    inverse = moduli.inverses[k, size - bases.sizes[base]]
                    mass = int64(uint64(pushed[flat, base, k]) * uint64(inverse) % uint64(p))
                    masses[flat, base, k] = mass
                    own += mass if (rank - bases.ranks[base]) & 1 else -mass
            for base in range(pushed.shape[1], masses.shape[1]):
                if bases.sizes[base] == size:
                    masses[flat, base, k] = own % p
