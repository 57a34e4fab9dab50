"""Exact measures of a polytope whose vertices are integer rows (q, q x)."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations

from flint import fmpq, fmpq_mat, fmpz_mat

from arrangement.exact import linear_algebra
from arrangement.exact.rationals import Point, Vector, as_fraction, dot
from arrangement.polyhedra.cone import maximal_faces


def squared_diameter(vertices: Sequence[Vector]) -> Fraction:
    """Return the largest squared distance between two vertices."""
    above, below = 0, 1
    for p, q in combinations(vertices, 2):
        difference = [a * q[0] - b * p[0] for a, b in zip(p, q, strict=True)]
        length, scale = dot(difference, difference), (p[0] * q[0]) ** 2
        if length * below > above * scale:
            above, below = length, scale
    return Fraction(above, below)


class Triangulation:
    """A pulling triangulation, with the volume of each simplex in a coordinate projection."""

    def __init__(self, vertices: Sequence[Vector], inequalities: Sequence[Vector]) -> None:
        self.vertices = vertices
        self.columns = linear_algebra.independent_columns(vertices)
        facets = [
            sum((dot(row, vertex) == 0) << i for i, vertex in enumerate(vertices))
            for row in inequalities
        ]
        shadow = [[vertex[c] for c in self.columns] for vertex in vertices]
        self.simplices = list(_pull((1 << len(vertices)) - 1, len(self.columns), facets))
        self.weights = [
            fmpq(
                abs(fmpz_mat([shadow[i] for i in simplex]).det()),
                math.prod(vertices[i][0] for i in simplex),
            )
            for simplex in self.simplices
        ]

    def determinant(self) -> Fraction:
        """Return the volume of the projection, where the unit corner simplex has volume 1."""
        return as_fraction(sum(self.weights))

    def squared_volume(self) -> Fraction:
        """Return the square of the Euclidean volume, in the polytope's own dimension."""
        # The rows of the echelon form after the first are edges whose shadow is the unit cube.
        corners = fmpq_mat([self.vertices[i] for i in self.simplices[0]])
        edges = fmpq_mat(corners.rref()[0].tolist()[1:])
        stretch = (edges * edges.transpose()).det()
        return as_fraction(stretch) * (self.determinant() / math.factorial(edges.nrows())) ** 2

    def centroid(self) -> Point:
        """Return the centre of mass."""
        shares = [fmpq()] * len(self.vertices)
        for simplex, weight in zip(self.simplices, self.weights, strict=True):
            for i in simplex:
                shares[i] += weight / self.vertices[i][0]
        total, *moment = (fmpq_mat([shares]) * fmpz_mat(list(self.vertices))).entries()
        return tuple(as_fraction(x / total) for x in moment)


def _pull(face: int, corners: int, facets: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Join a face's first vertex to a triangulation of each of its facets that misses it."""
    if face.bit_count() == corners:
        yield tuple(i for i in range(face.bit_length()) if face >> i & 1)
        return
    apex = (face & -face).bit_length() - 1
    sides = maximal_faces(facets, face)
    for side in sides:
        if not side >> apex & 1:
            for simplex in _pull(side, corners - 1, sides):
                yield (apex, *simplex)
