"""Arrangements that several tests use."""

import itertools
import math
import random

import numpy as np

from arrangement import Arrangement


def random_arrangement(seed, size=2):
    draw = random.Random(seed)
    d, m = draw.randint(1, 6), draw.randint(1, 9)
    normals = [[draw.randint(-size, size) for _ in range(d)] for _ in range(m)]
    normals = [row for row in normals if any(row)]
    offsets = [draw.randint(-1, 1) * (seed % 2) for _ in normals]
    return Arrangement(normals, offsets, dimension=d)


def in_other_coordinates(A, seed):
    """Shuffle the rows, and change coordinates by a random unimodular map; if affine, shift too."""
    draw, rows = random.Random(seed), A._given.integers.astype(object)
    for _ in range(4 * A.dimension):
        i, j = draw.sample(range(1, A.dimension + 1), 2)
        rows[:, i] += draw.choice((-1, 1)) * rows[:, j]
    if any(A.offsets):
        rows[:, 0] += rows[:, 1]
    return Arrangement.from_rows(draw.sample(rows.tolist(), len(rows)))


def zero_one_threshold(d):
    return Arrangement([(1, *corner) for corner in itertools.product((0, 1), repeat=d)])


def simple_roots_of_e8():
    """E8 with each root written as a sum of simple roots."""
    cartan = 2 * np.eye(8, dtype=int)
    for i, j in [(0, 2), (1, 3), (2, 3), (3, 4), (4, 5), (5, 6), (6, 7)]:
        cartan[i, j] = cartan[j, i] = -1
    roots = {tuple(row) for row in np.eye(8, dtype=int).tolist()}
    for _ in range(30):
        roots |= {
            (*root[:i], root[i] + 1, *root[i + 1 :])
            for root in roots
            for i in range(8)
            if cartan[i] @ root < 0
        }
    return Arrangement(sorted(roots))


def grid(rows, columns):
    points = list(itertools.product(range(rows), range(columns)))
    return [(p, q) for p, q in itertools.combinations(points, 2) if math.dist(p, q) == 1]


DODECAHEDRON = [
    edge
    for i in range(10)
    for edge in [(i, (i + 1) % 10), (i, i + 10), (i + 10, (i + 2) % 10 + 10)]
]
