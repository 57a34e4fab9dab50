"""Approximate counts, by random chains of flats. Nothing here touches an exact answer.

Grow a chain of flats Y_0 < Y_1 < ... by adding a random hyperplane that is not yet in the flat.
With m hyperplanes, and |Y| of them through Y, the product of (m - |Y_(i-1)|) / |Y_i| up to i = k
has mean exactly the Whitney number b_k, by Weisner's theorem. Resampling a population by these
factors keeps the mean and lowers the variance. Independent populations give the interval.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from arrangement import progress
from arrangement.hyperplanes.counting.central import Central
from arrangement.hyperplanes.counting.kernels.chains import Population, grow
from arrangement.hyperplanes.counting.kernels.modular import PRIME_CEILING
from arrangement.hyperplanes.counting.kernels.restriction import Traces
from arrangement.hyperplanes.counting.runtime.workers import Workers

POPULATIONS = 40
LEAST_SAMPLES = 1000  # with fewer, the interval covers the count less often than it says
_STUDENT = 2.0227  # the 97.5% point for 39 degrees of freedom, and more than enough for more
_WANTED_ERROR = 0.005  # of the interval each way, when the number of samples is left open
_WORK = 5 * 10**11  # products of residues: about half a minute of one core
_STEP = 2 * 10**8  # and so many between two chances to stop


class Sampler(NamedTuple):
    """Estimates the natural logarithms of b_0, ..., b_(rank - 1), from a population of chains."""

    logarithms: Callable[[int, np.random.Generator], list[float]]
    largest_population: int
    affordable: int  # chains
    copies: int = 2  # of a sum of every other Whitney number that make the regions


def listed_sampler(central: Central) -> Sampler:
    """Sample from a list of hyperplanes."""
    normals = central.essential.normals
    (m, r), bound = normals.integers.shape, central.essential.minor_bound
    usual = next(normals.primes_below(PRIME_CEILING))

    def logarithms(size: int, draw: np.random.Generator) -> list[float]:
        p = usual
        if bound >= p:  # any one prime may divide a minor, but a random one seldom does
            p = next(normals.primes_below(int(draw.integers(PRIME_CEILING // 2, PRIME_CEILING))))
        residues, work = residues_modulo(p), Traces.allocate(r, m)
        flats = Population(
            np.tile(np.eye(r, dtype=np.uint32), (size, 1, 1)), np.zeros(size, np.int64)
        )
        found = [0.0]
        for d in range(r, 1, -1):
            outside = m - flats.sizes
            grow(residues, p, flats, d, draw.integers(2**64, size=size, dtype=np.uint64), work)
            weights = outside / np.maximum(flats.sizes, 1)
            found.append(found[-1] + math.log(weights.mean()))
            kept = _resampled(weights, draw)
            flats = Population(flats.bases[kept], flats.sizes[kept])
        return found

    residues_modulo = lru_cache(maxsize=1)(lambda p: np.ascontiguousarray(normals.residues(p).T))
    cost = (m + 200) * r
    largest = min(max(_STEP // cost, 10), 4096)
    return Sampler(logarithms, largest, _WORK // (cost * r), 1 if central.is_cone else 2)


def _resampled(weights: np.ndarray, draw: np.random.Generator) -> np.ndarray:
    """Choose as many again in proportion to the weights, at evenly spaced marks."""
    totals = weights.cumsum()
    marks = (draw.random() + np.arange(len(weights))) * totals[-1] / len(weights)
    return np.minimum(np.searchsorted(totals, marks, side="right"), len(weights) - 1)


def sample_regions(
    sampler: Sampler, samples: int | None, seed: int, jobs: int
) -> tuple[float, float, float, int]:
    """Return log10 of an estimate of the regions and of its 95% interval, and the chains used."""
    if samples is None:
        # The trial is thrown away, since stopping when it looks good enough would bias the mean.
        trial = max(LEAST_SAMPLES, min(sampler.affordable // 20, 500 * POPULATIONS))
        _, error, trial = _mean(sampler, trial, [seed, 0], jobs)
        samples = max(trial, min(round(trial * (error / _WANTED_ERROR) ** 2), sampler.affordable))
    logarithm, error, samples = _mean(sampler, samples, [seed, 1], jobs)
    # The estimates are skewed to the right, which an interval for their logarithm allows for.
    low, high = logarithm - error, logarithm + error
    return logarithm / math.log(10), low / math.log(10), high / math.log(10), samples


def _mean(sampler: Sampler, samples: int, seed: list[int], jobs: int) -> tuple[float, float, int]:
    """Return the logarithm of the populations' mean, its relative error, and the chains used."""
    count = max(POPULATIONS, math.ceil(samples / sampler.largest_population))
    size = math.ceil(samples / count)
    tasks = ((i, (size, np.random.default_rng([*seed, i]))) for i in range(count))
    estimates = np.empty(count)
    with Workers(jobs) as workers:
        for i, logarithms in workers.map(sampler.logarithms, tasks):
            # Since chi(1) = 0, a central arrangement needs only every other Whitney number.
            estimates[i] = math.log(sampler.copies) + np.logaddexp.reduce(logarithms[::-2])
            progress.report("Sampling", i / count)
    ratios = np.exp(estimates - estimates.max())
    error = _STUDENT * ratios.std(ddof=1) / ratios.mean() / math.sqrt(count)
    return float(estimates.max()) + math.log(ratios.mean()), float(error) + 1e-12, size * count
