"""A row of panels: a whole facet, and then ever closer views of the U_t in it."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from arrangement.exact.rationals import Point, log10
from arrangement.orders.polytopes.utility_polytope import UtilityPolytope
from viz.arguments import read_names
from viz.drawing import simplex_frame
from viz.drawing.canvas import Canvas
from viz.drawing.panel import Panel, Scene
from viz.geometry.plane import Window
from viz.style import BLUE, ORANGE, ink, tex_date, tex_power

SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], float)

_PITCH = 2.3  # from one panel to the next
_COLUMNS = 4
_LEAST_BOX = 0.07  # the half side of the box that marks a window too small to see


def caption(U: UtilityPolytope) -> str:
    return f"$U_{{{tex_date(U.t)}}}$"


def draw_facet(canvas: Canvas, scene: Scene, names: Any, zooms: int) -> Panel:
    """Start a strip with the whole facet, which stands level with the panels to come."""
    panel = Panel(canvas, scene, scene.window(scene.vertices, Fraction(9, 8)))
    panel.at[1] = -1 - panel.show(scene.vertices)[:, 1].min()
    if zooms and scene.camera and (words := read_names(names, scene.n)):
        # A solid has names at its sides, and one of them lies between it and the next panel.
        lines = [canvas.text(simplex_frame.wrapped(words[i]), plain=True) for i in scene.prizes]
        share = min(0.3, max(canvas.measure(line)[0] for line in lines) / canvas.room[0])
        panel.at[0] = -_PITCH * min(zooms + 1, _COLUMNS) * share / (1 - 2 * share)
    panel.draw_simplex(scene.vertices)
    places = np.vstack([panel.show([vertex]) for vertex in scene.vertices])
    canvas.include(places)
    simplex_frame.label_corners(canvas, places, scene.prizes, scene.n, True, names, short=True)
    return panel


def draw_zooms(whole: Panel, cells: Sequence[UtilityPolytope], limit: Point | None) -> None:
    """Add a panel for each of some nested cells, with the next one drawn inside it."""
    canvas, scene, before = whole.canvas, whole.scene, whole
    columns = math.ceil((len(cells) + 1) / math.ceil((len(cells) + 1) / _COLUMNS))
    for k, U in enumerate(cells):
        row, column = divmod(k + 1, columns)
        window = closer(scene, U, before.window)
        panel = Panel(canvas, scene, window, (_PITCH * column, -1.3 * _PITCH * row))
        panel.draw_simplex(scene.vertices)
        if limit:
            panel.mark(limit)
        panel.draw(U, BLUE, 0.35 if cells[k + 1 :] or limit else 0.55, glass=bool(cells[k + 1 :]))
        if cells[k + 1 :]:
            panel.draw(cells[k + 1], ORANGE, 0.7)
        frame(panel, caption(U), U.dimension > 0)
        _connect(before, panel, joined=column > 0, starred=bool(limit and k))
        before = panel


def closer(scene: Scene, U: UtilityPolytope, before: Window) -> Window:
    """Return the window for a cell. A point has no size, so it takes one from the last window."""
    window = scene.window(U.vertices)
    return window if window.radius else window._replace(radius=before.radius / 4)


def frame(panel: Panel, words: str, scaled: bool = True) -> None:
    """Draw a panel's border, its caption above, and a scale bar below."""
    canvas, border = panel.canvas, panel.at + SQUARE
    canvas.include(border)
    canvas.polygons([border], "panel", facecolor="none", edgecolor=ink(0.6), lw=0.6, zorder=6)
    canvas.note(canvas.text(words, gid="caption"), panel.at + np.array([0, 1]), (0, 1))
    # The side of a facet is 1 in the scene, and sqrt(2) in the space of utilities.
    half = log10(panel.window.radius) + math.log10(2) / 2
    exponent = math.floor(half)
    lead = max(a for a in (1, 2, 5) if math.log10(a) <= half - exponent)
    length = lead * 10 ** (exponent - half)
    start = panel.at + np.array([-length / 2, -1.08])
    bar = start + np.array([(0, 0.025), (0, 0), (length, 0), (length, 0.025)])
    canvas.segments([bar] * scaled, "scale", color=ink(), lw=0.8)
    text = canvas.text(f"${tex_power(lead, exponent)}$" if scaled else "a point", 0.85, gid="scale")
    canvas.note(text, bar[1:3].mean(axis=0), (0, -1), gap=2)


def _connect(outer: Panel, inner: Panel, joined: bool, starred: bool) -> None:
    """Box the part of one panel that the next enlarges, unless the limit's star marks it."""
    centre = np.array(outer.window.local(inner.window[:2]), float)
    radius = float(inner.window.radius / outer.window.radius)
    if radius > 0.3:  # the match is plain without a box, which would only cross the labels
        return
    boxed = not starred or radius > 2 * _LEAST_BOX
    box = outer.at + np.clip(centre + boxed * max(_LEAST_BOX, radius) * SQUARE, -1.1, 1.1)
    if boxed:
        style: Any = {"facecolor": "none", "edgecolor": ink(0.8), "lw": 0.45, "zorder": 7}
        outer.canvas.polygons([box], "window", **style)
    if joined:
        outer.canvas.guides += [
            np.array([box[i], inner.at + SQUARE[j]]) for i, j in [(1, 0), (2, 3)]
        ]
