"""Möbius masses, modulo primes below 2^31, so that a product and a sum fit in 63 bits.

A flat Y carries one mass for each *source*. To count regions the only source is the whole space,
and the mass is |mu(Y)| times the size of the orbit. To count faces, the source (k, s) stands for
all flats X of rank k on s hyperplanes, and the mass is the sum of |mu(X, Y)| over them.
"""

from typing import NamedTuple

import numpy as np

from arrangement.hyperplanes.counting.kernels.flats import Flats
from arrangement.hyperplanes.counting.kernels.restriction import count_from
from arrangement.jit import int64, kernel, step, uint64

PRIME_CEILING = 2**31


class Moduli(NamedTuple):
    primes: np.ndarray
    inverses: np.ndarray  # uint32 (primes, x), for every x that is the size of a flat


class Sources(NamedTuple):
    ranks: np.ndarray
    sizes: np.ndarray


@step
def top_count(floor: np.ndarray, members: np.ndarray) -> int:
    """Count a flat's hyperplanes of top priority, over which Weisner's theorem is averaged."""
    return count_from(members, floor[members[-1]])


@kernel
def settle(
    moduli: Moduli,
    floor: np.ndarray,
    sources: Sources,
    rank: int,
    flats: Flats,
    pushed: np.ndarray,
    masses: np.ndarray,
) -> None:
    """Divide what was pushed to each flat by its top count, into `masses`, which starts as zeros.

    A flat that is itself a source starts with the mass that makes the signed sum vanish.
    """
    for flat in range(len(pushed)):
        size = top_count(floor, flats.members[flats.offsets[flat] : flats.offsets[flat + 1]])
        for k in range(len(moduli.primes)):
            p, own = moduli.primes[k], 0
            for source in range(pushed.shape[1]):
                if pushed[flat, source, k]:
                    inverse = moduli.inverses[k, size - sources.sizes[source]]
                    mass = int64(uint64(pushed[flat, source, k]) * uint64(inverse) % uint64(p))
                    masses[flat, source, k] = mass
                    own += mass if (rank - sources.ranks[source]) & 1 else -mass
            for source in range(pushed.shape[1], masses.shape[1]):
                if sources.sizes[source] == size:
                    masses[flat, source, k] = own % p
