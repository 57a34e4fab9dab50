"""Arrangements that several tests use."""

import itertools
import math
import random
from collections import Counter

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


def listed_f_vector(A):
    dimensions = Counter(face.dimension for face in A.faces())
    return tuple(dimensions[k] for k in range(A.dimension + 1))


def signed_permutations(draw, d, count):
    return [
        [j * draw.choice((1, 1, -1)) for j in draw.sample(range(1, d + 1), d)] for _ in range(count)
    ]


def moved(point, g):
    return tuple(point[j - 1] if j > 0 else -point[-j - 1] for j in g)


def symmetric_arrangement(seed):
    """Return a small essential arrangement, affine for odd seeds, and some of its symmetries."""
    draw, d = random.Random(seed), 2 + seed % 3
    while True:
        maps = signed_permutations(draw, d, draw.randint(1, 2))
        rows = {(draw.randint(0, seed % 2), *draw.choices((-1, 0, 1, 2), k=d)) for _ in range(3)}
        while more := {(b, *moved(a, g)) for b, *a in rows for g in maps} - rows:
            rows |= more
        A = Arrangement.from_rows(sorted(row for row in rows if any(row[1:])), dimension=d)
        if A.is_essential and A.count_hyperplanes() <= 14:
            return A[:0] | A, maps
