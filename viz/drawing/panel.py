"""The facet in which some U_t lie, for n = 3, 4 or 5, seen through a window of any size."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations
from typing import Any

import numpy as np
import shapely

from arrangement.errors import InputError
from arrangement.exact.rationals import Point, dot
from arrangement.orders.polytopes.utility_polytope import UtilityPolytope
from viz.drawing.canvas import Canvas
from viz.drawing.shading import draw_cell
from viz.geometry.barycentric import TRIANGLE
from viz.geometry.camera import Camera
from viz.geometry.plane import Projection, Window, hull
from viz.style import ink, tint

_DASHED = (0, (3, 2.5))


class Scene:
    """Where the prizes go on the page. For n = 3 that is all three, with the facet as an edge.

    Parameters
    ----------
    prizes
        Those at the corners, counted from 0, in the order in which they are placed.
    """

    def __init__(
        self, n: int, prizes: Sequence[int], angles: Any, default: tuple[int, int] = (55, 14)
    ) -> None:
        if angles is not None and n != 5:
            raise InputError(f"angles turn a solid, so they go with n = 5, not {n}")
        self.n, self.prizes = n, list(prizes)
        self.camera = Camera.of(default if angles is None else angles) if n == 5 else None
        self.corners = np.zeros((n, 2))
        self.corners[self.prizes] = self.camera.corners if self.camera else TRIANGLE
        self.place = Projection.of(self.corners)
        self.vertices = [tuple(Fraction(i == j) for j in range(n)) for i in self.prizes]

    @classmethod
    def around(cls, U: UtilityPolytope, angles: Any) -> "Scene":
        return cls(U.n, [i for i in range(U.n) if U.n == 3 or i != U.facets[-1] - 1], angles)

    def window(self, vertices: Sequence[Point], margin: Fraction = Fraction(5, 4)) -> Window:
        return Window.around(map(self.place, vertices), margin)


class Panel:
    """A window on a scene, drawn as a square of side 2 centred at `at`."""

    def __init__(self, canvas: Canvas, scene: Scene, window: Window, at: Any = (0, 0)) -> None:
        self.canvas, self.scene, self.window, self.at = canvas, scene, window, np.array(at, float)
        self.dot = 5  # the width in points of a cell that is a point

    def show(self, vertices: Sequence[Point]) -> np.ndarray:
        """Return what shows of the convex hull of some utilities."""
        return self.window.clip(hull(map(self.scene.place, vertices))) + self.at

    def lines(self, pairs: Any, gid: str, **style: Any) -> None:
        shown = [points for pair in pairs if len(points := self.show(pair)) == 2]
        self.canvas.segments(shown, gid, capstyle="round", **style)

    def draw_simplex(self, vertices: Sequence[Point]) -> None:
        """Draw the edges of a triangle or a tetrahedron, those at the back dashed."""
        pairs = list(combinations(vertices, 2))
        behind = []
        if camera := self.scene.camera:
            rows = np.linalg.inv(np.array(vertices, float)[:, self.scene.prizes]).T
            front = [v for v, row in zip(vertices, rows, strict=True) if camera.facing(row)]
            behind = [pair for pair in pairs if set(front) <= set(pair)]
        self.lines(behind, "outline", color=ink(0.6), lw=0.6, linestyle=_DASHED, zorder=2)
        self.lines([p for p in pairs if p not in behind], "outline", color=ink(), lw=0.8, zorder=4)

    def draw(self, U: UtilityPolytope, colour: Any, strength: float, glass: bool = False) -> None:
        """Draw U_t. A solid of `glass` shows what is drawn inside it later."""
        if self.scene.n == 3 and U.dimension:
            region = self.show([*U.vertices, (Fraction(1, 3),) * 3])
            if len(region) > 2:
                face = tint(colour, 0.6 * strength)
                self.canvas.polygons([region], "region", facecolor=face, edgecolor="none", zorder=1)
        points = self.show(U.vertices)
        if U.dimension > 1 and _is_sliver(points):  # it would be lost under an edge of the facet
            self.canvas.polygons([points], "sliver", color=colour, lw=1.5, zorder=5)
        if U.dimension == 3:
            self._draw_solid(U, colour, strength, glass)
        else:
            layer = 3 if U.dimension == 2 else 5
            draw_cell(self.canvas, points, U.dimension, colour, "U", strength, layer, self.dot)

    def _draw_solid(self, U: UtilityPolytope, colour: Any, strength: float, glass: bool) -> None:
        camera, faces, colours = self.scene.camera, [], []
        assert camera is not None
        walls = [row[1:] for row in U.inequalities]
        corners = [{v for v in U.vertices if not dot(wall, v)} for wall in walls]
        rows = [np.array(wall, object)[self.scene.prizes] for wall in walls]
        front = list(map(camera.facing, rows))
        for row, own, shown in zip(rows, corners, front, strict=True):
            if shown and len(points := self.show(list(own))) > 2:
                faces.append(points)
                colours.append(
                    tint(
                        colour,
                        min(1, strength * (0.5 + (0.4 if glass else 1) * camera.shadow(row))),
                    )
                )
        self.canvas.polygons(faces, "U", facecolor=colours, edgecolor="none", zorder=3)
        edges: dict[bool, list[list[Point]]] = {True: [], False: []}
        for i, j in combinations(range(len(walls)), 2):
            if len(common := corners[i] & corners[j]) == 2:
                edges[front[i] or front[j]].append(sorted(common))
        self.lines(edges[False], "hidden", color=colour, lw=0.45, linestyle=_DASHED, zorder=3)
        self.lines(edges[True], "edges", color=colour, lw=0.8, zorder=3)

    def mark(self, limit: Point) -> Any:
        """Mark the limit vector. A point cell drawn after this is a disc around the star."""
        self.dot = 12
        style: Any = {"color": ink(), "markeredgecolor": ink(0), "markeredgewidth": 0.5}
        points = self.show([limit]).T
        return self.canvas.ax.plot(
            *points, "*", ms=8, zorder=8, clip_on=False, gid="limit", **style
        )[0]


def _is_sliver(points: np.ndarray) -> bool:
    """Tell whether a polygon in a panel is long, but thinner than a line."""
    shape = shapely.multipoints(points).convex_hull
    return bool(shape.length > 0.5 and shape.area < 0.002 * shape.length)
