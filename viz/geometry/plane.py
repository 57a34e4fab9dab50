"""Plane geometry in Fractions. Only what is inside a window, at the window's scale, is rounded."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from arrangement.exact.rationals import Point, dot


@dataclass(frozen=True)
class Projection:
    """A linear map to the plane, with the floats of its matrix taken as exact."""

    x: Point
    y: Point

    @classmethod
    def of(cls, corners: np.ndarray) -> "Projection":
        return cls(*(tuple(map(Fraction, column)) for column in corners.T.tolist()))

    def __call__(self, point: Sequence[Fraction]) -> Point:
        return dot(point, self.x), dot(point, self.y)  # type: ignore[arg-type]


class Window(NamedTuple):
    """A square of the plane, whose own coordinates run from -1 to 1."""

    x: Fraction
    y: Fraction
    radius: Fraction

    @classmethod
    def around(cls, points: Iterable[Point], margin: Fraction = Fraction(5, 4)) -> "Window":
        xs, ys = zip(*points, strict=True)
        span = max(max(xs) - min(xs), max(ys) - min(ys))
        return cls((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, span / 2 * margin)

    def local(self, point: Point) -> Point:
        return (point[0] - self.x) / self.radius, (point[1] - self.y) / self.radius

    def clip(self, corners: Iterable[Point]) -> np.ndarray:
        """Return what shows of a point, a segment or a convex polygon, in local coordinates.

        >>> tiny = Fraction(1, 10**400)
        >>> Window(tiny, Fraction(0), tiny).clip([(-1, 0), (tiny, 0)]).tolist()
        [[-1.0, 0.0], [0.0, 0.0]]
        """
        points = list(map(self.local, corners))
        for axis in (0, 1):
            for side in (1, -1):
                points = _cut(points, [1 - side * point[axis] for point in points])
        return np.array(points, float).reshape(-1, 2)


def _cut(points: list[Point], slack: list[Fraction]) -> list[Point]:
    """Keep the part where an affine function, given at the corners, is not negative."""
    kept = []
    for i, (q, b) in enumerate(zip(points, slack, strict=True)):
        p, a = points[i - 1], slack[i - 1]
        if a * b < 0:
            kept.append(tuple((b * x - a * y) / (b - a) for x, y in zip(p, q, strict=True)))
        if b >= 0:
            kept.append(q)
    return list(dict.fromkeys(kept))


def hull(points: Iterable[Point]) -> list[Point]:
    """Return the corners of the convex hull, anticlockwise.

    >>> hull([(0, 0), (2, 2), (1, 1), (2, 0)])
    [(0, 0), (2, 0), (2, 2)]
    """
    ordered = sorted(set(points))
    return _chain(ordered)[:-1] + _chain(ordered[::-1])[:-1] or ordered


def _chain(points: list[Point]) -> list[Point]:
    chain: list[Point] = []
    for x, y in points:
        while len(chain) > 1:
            (a, b), (c, d) = chain[-2:]
            if (c - a) * (y - b) > (d - b) * (x - a):
                break
            chain.pop()
        chain.append((x, y))
    return chain
