"""A regular tetrahedron in parallel projection. Convex solids need no more to hide their backs."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from arrangement.errors import InputError
from arrangement.parsing.arguments import rational_row
from viz.arguments import listed

# Corners 1, 2 and 3 are on the floor, and corner 4 is above them.
_CORNERS = np.array([(0, 0, 0), (1, 0, 0), (1 / 2, 3**0.5 / 2, 0), (1 / 2, 3**0.5 / 6, 6**0.5 / 3)])
_LIGHT = np.array([-0.45, 0.55, 0.7])  # over the left shoulder
# Between them, these views show any two or three facets. The plainest come first.
_ANGLES = [(a + turn, e) for a, e in [(52, 16), (12, -38), (60, -28)] for turn in (0, 120, 240)]
_ANGLES += [(0, 80)]


class Camera(NamedTuple):
    places: np.ndarray  # (4, 3): each corner to the right of, above, and towards the eye

    @classmethod
    def of(cls, angles: Any) -> "Camera":
        """Look from an azimuth and an elevation in degrees; (0, 0) faces the edge from 1 to 2."""
        given = listed(angles, "angles")
        if len(given) != 2:
            raise InputError("angles are an azimuth and an elevation in degrees, such as 42,20")
        a, e = (math.radians(x % 360) for x in rational_row(given, "angles"))
        right = np.array([math.cos(a), math.sin(a), 0])
        eye = np.array([math.sin(a) * math.cos(e), -math.cos(a) * math.cos(e), math.sin(e)])
        return cls(
            (_CORNERS - _CORNERS.mean(axis=0)) @ np.array([right, np.cross(eye, right), eye]).T
        )

    @classmethod
    def showing(cls, cells: Sequence[Sequence[int]]) -> "Camera":
        """Look from where the most cells are in view, given the facets in which each lies."""

        def seen(camera: Camera) -> int:
            return sum(any(camera.facing(np.eye(4)[i - 1]) for i in facets) for facets in cells)

        return max(map(cls.of, _ANGLES), key=seen)

    @property
    def corners(self) -> np.ndarray:
        return self.places[:, :2]

    def _normal(self, row: np.ndarray) -> np.ndarray:
        """Return the outer unit normal of the half-space row.u >= 0."""
        inward = np.asarray(row / abs(row).max(), float) @ self.places
        return -inward / np.linalg.norm(inward)

    def facing(self, row: np.ndarray) -> bool:
        """Tell whether the face row.u = 0, of a solid in row.u >= 0, is turned to the eye."""
        return bool(self._normal(row)[2] > 1e-9)

    def shadow(self, row: np.ndarray) -> float:
        """Return how dark such a face is, from 0 to 1."""
        return float(np.clip(1 - self._normal(row) @ _LIGHT, 0, 1))
