"""Four prizes: copies of the sorted chamber's cells, laid on a canvas and coloured."""

from collections.abc import Sequence
from itertools import cycle, permutations
from typing import Any

import numpy as np
from matplotlib.cm import ScalarMappable
from matplotlib.colors import LogNorm
from matplotlib.ticker import FixedFormatter

from arrangement import limits, progress
from arrangement.orders.enumeration.multiset_arrangement import MultisetArrangement
from viz.arguments import choice, require_prizes
from viz.drawing import simplex_frame
from viz.drawing.canvas import Canvas
from viz.drawing.shading import draw_cell, read_shade, shadings
from viz.geometry.barycentric import project
from viz.geometry.chamber_cells import ChamberCells
from viz.geometry.plane import Projection, hull
from viz.style import date_scale, ink, ramp, tex_power

COLOURS = ("volume", "diameter", "date", "none")


class ChamberMesh:
    """Checks a view's options, and only then splits the chamber."""

    def __init__(self, A: MultisetArrangement, view: str, colour: Any, shade: Any) -> None:
        require_prizes(A, 4, view)
        limits.require(A.t, limits.MOSAIC_DATES[view], f"t, for the view {view},")
        self.colour, self.shaded = choice(colour, "colour", COLOURS), read_shade(shade, A)
        self.t, self.tiles = A.t, ChamberCells.of(A)

    def draw_facet(
        self, canvas: Canvas, facet: int, corners: np.ndarray, **style: Any
    ) -> np.ndarray:
        """Draw the six chambers of a facet, given a place for each of the four prizes."""
        others = [i for i in range(4) if i != facet - 1]
        simplex_frame.outline(canvas, corners[others])
        return self.draw(canvas, list(permutations(others)), corners, **style)

    def draw(
        self,
        canvas: Canvas,
        rankings: Sequence[Sequence[int]],
        corners: np.ndarray,
        face: Any = "none",
    ) -> np.ndarray:
        """Draw the chamber of each ranking of three prizes, and return the polygons."""
        progress.report("Drawing")
        polygons = np.concatenate([project(self.tiles.rays, corners[list(r)]) for r in rankings])
        # Lines thin out as cells crowd, so that about the same share of the page is ink.
        area = abs(np.linalg.det(corners[list(rankings[0])][1:] - corners[rankings[0][0]]))
        side = np.sqrt(area / len(self.tiles.rays)) / np.ptp(corners, axis=0).max()
        width = float(np.clip(side * (20 if len(rankings) == 1 else 8), 0.03, 0.5))
        cells = canvas.polygons(polygons, "cells", facecolor=face, edgecolor=ink(), lw=width)
        if self.colour != "none":
            values, scale = self._values(canvas)
            cells.set(array=np.tile(values, len(rankings)), cmap=scale.cmap, norm=scale.norm)
            cells.set(facecolor=None, edgecolor="black" if width > 0.06 else "face")
            cells.set_linewidth(width / 2 if width > 0.06 else 0.05)
        self._draw_shaded(canvas, rankings, corners)
        return polygons

    def _values(self, canvas: Canvas) -> tuple[np.ndarray, ScalarMappable]:
        if self.colour == "date":
            values, label = self.tiles.births(), "date of birth"
            scale, settings = date_scale(self.t, first=int(values.min()))
        else:
            by_volume = self.colour == "volume"
            values = self.tiles.volume_shares() if by_volume else self.tiles.diameters()
            label = "share of the facet" if by_volume else "diameter"
            low, high = values.min() / 1.1, values.max() * 1.1
            scale, settings = ScalarMappable(LogNorm(low, high), ramp()), _ticks(low, high)
        canvas.bar = scale, label, settings
        return values, scale

    def _draw_shaded(
        self, canvas: Canvas, rankings: Sequence[Sequence[int]], corners: np.ndarray
    ) -> None:
        projection = Projection.of(corners)
        for U, colour in zip(self.shaded, cycle(shadings(self.colour != "none"))):
            if any(_ranks(U.utility, ranking) for ranking in rankings):
                points = hull(map(projection, U.vertices))
                draw_cell(canvas, points, U.dimension, colour, "U", strength=0.45)


def _ranks(utility: Sequence[int], ranking: Sequence[int]) -> bool:
    """Tell whether a utility with minimum 0 lies in the closed chamber of a ranking."""
    return [utility[i] for i in ranking] == sorted(utility, reverse=True)[:3]


def _ticks(low: float, high: float) -> dict[str, Any]:
    leads = (1,) if high > 200 * low else (1, 2, 5) if high > 5 * low else range(1, 10)
    marks = [(a, k) for k in range(-15, 1) for a in leads if low <= a * 10.0**k <= high]
    if len(marks) < 2:  # the cells are all much the same size
        middle = (low * high) ** 0.5
        return {"ticks": [middle], "format": "%.3g"}
    words = [f"$10^{{{k}}}$" if len(leads) == 1 else f"${tex_power(a, k)}$" for a, k in marks]
    return {"ticks": [a * 10.0**k for a, k in marks], "format": FixedFormatter(words)}
