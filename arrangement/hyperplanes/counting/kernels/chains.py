"""Random chains of flats, for approximate counts. The arithmetic is modulo one prime."""

from typing import NamedTuple

import numpy as np

from arrangement.hyperplanes.counting.kernels.modular import Field, field_of, reduced, wide_product
from arrangement.hyperplanes.counting.kernels.restriction import (
    Traces,
    cut_basis,
    evaluate,
    last_nonzero_value,
)
from arrangement.hyperplanes.mixing import mix
from arrangement.jit import kernel, step, uint64


class Population(NamedTuple):
    bases: np.ndarray  # uint32 (flats, rank, rank): a basis of each flat, in the first rows
    sizes: np.ndarray  # int64: the number of hyperplanes through each


@step
def _count_members(
    normals: np.ndarray, field: Field, basis: np.ndarray, d: int, seed: int, work: Traces
) -> int:
    """Count the hyperplanes through a flat. Only those through one random point of it can be."""
    point, values = work.basis[0], work.vectors[0]
    for c in range(len(point)):
        total = uint64(0)
        for i in range(d):
            total += wide_product(basis[i, c], mix(seed + uint64(i)) >> uint64(40))
        point[c] = reduced(total, field)
    evaluate(normals, 0, field, point, work.sums, values)
    count = 0
    for h in range(len(values)):
        if not values[h]:
            count += last_nonzero_value(normals, h, field, basis, d, work.values) < 0
    return count


@kernel
def grow(
    normals: np.ndarray, p: int, flats: Population, d: int, seeds: np.ndarray, work: Traces
) -> None:
    """Cut each flat of dimension d by a random hyperplane that does not contain it."""
    field, m = field_of(p), uint64(normals.shape[1])
    for k in range(len(seeds)):
        basis, seed, pivot = flats.bases[k], seeds[k], -1
        if flats.sizes[k] == m:  # the prime has lost rank
            continue
        while pivot < 0:
            seed = mix(seed)
            pivot = last_nonzero_value(normals, seed % m, field, basis, d, work.values)
        cut_basis(field, basis, d, work.values, pivot)
        flats.sizes[k] = _count_members(normals, field, basis, d - 1, seed, work)
