"""Small polyhedra of every kind."""

import itertools

from arrangement import Polytope

H, V = Polytope.from_inequalities, Polytope.from_vertices
# Each with its dimension and its numbers of vertices, rays, lines, inequalities and equations.
SHAPES = {
    "empty": (H([], [(0, 0, 1, 1), (-1, 0, 1, 1)]), (-1, 0, 0, 0, 1, 0)),
    "point": (V([("1/2", 3)]), (0, 1, 0, 0, 0, 2)),
    "origin": (V([(0, 0)]), (0, 1, 0, 0, 0, 2)),
    "segment": (V([(0, 0, 1), (2, 2, 1), (1, 1, 1)]), (1, 2, 0, 0, 2, 2)),
    "cone": (H([(0, 1, 0), (0, 0, 1), (0, 1, 1)]), (2, 1, 2, 0, 2, 0)),
    "ray": (V([(1, 1)], rays=[(1, 2)]), (1, 1, 1, 0, 1, 1)),
    "line": (H([], [(-1, 1, 1)]), (1, 1, 0, 1, 0, 1)),
    "half-plane": (H([(0, 1, 0)]), (2, 1, 1, 1, 1, 0)),
    "space": (H([], ambient_dimension=3), (3, 1, 0, 3, 0, 0)),
    "cube": (V(list(itertools.product((0, 2), repeat=3))), (3, 8, 0, 0, 6, 0)),
    "speck": (V([(0, 0), ("1e-40", 0), (0, "1e-40")]), (2, 3, 0, 0, 3, 0)),
}
