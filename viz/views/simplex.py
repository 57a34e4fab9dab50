"""Three prizes: the simplex, cut by the lines of A(t,3)."""

from itertools import cycle, pairwise
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from arrangement.errors import InputError
from arrangement.orders.enumeration.multiset_arrangement import MultisetArrangement
from arrangement.orders.model.order import Order
from arrangement.orders.polytopes.utility_polytope import UtilityPolytope
from viz.arguments import choice, require_prizes
from viz.drawing import simplex_frame
from viz.drawing.canvas import Canvas
from viz.drawing.cell_labels import KINDS, Cell, label_cells
from viz.drawing.shading import draw_cell, read_shade, shadings
from viz.geometry import farey
from viz.geometry.barycentric import TRIANGLE, project
from viz.style import PALETTE, date_scale, ink, tex_date, tint

_CENTRE = TRIANGLE.mean(axis=0)
_LABELLED = {"auto": 3, "orders": 5, "numbers": 5, "none": 0}  # the last date for each kind
_OUTLINED = 30  # the last date at which each region is a polygon of its own


def simplex(
    A: MultisetArrangement,
    *,
    shade: Any = None,
    labels: str | None = "auto",
    colour: str | None = None,
    corners: Any = True,
    edges: Any = False,
    names: Any = None,
    ticks: bool = False,
    ax: Axes | None = None,
) -> Axes:
    """Draw A(t,3) on the simplex, with prize 1 at the bottom left, 2 at the right and 3 on top.

    Parameters
    ----------
    A : MultisetArrangement
        An A(t,3).
    shade : utility-like, Order, Region, UtilityPolytope or list, optional
        A utility, "lex", an order, a `Region` or a `UtilityPolytope`; or a list of these. Each
        region or face is shaded, and its U_t is marked on the edge.
    labels : {"auto", "orders", "numbers", "none"}, default "auto"
        Numbers come with a legend. "auto" takes the first of the other three that fits.
    colour : {"date"}, optional
        Colour each hyperplane by its date.
    corners, edges : bool or sequence of str
        True, False, or three labels in math text. Edge i is the facet opposite corner i.
    names : sequence of str, optional
        The prizes' names, as plain text for the corners.
    ticks : bool, default False
        Whether each edge has a scale.
    ax : matplotlib.axes.Axes, optional
        The axes to draw on; by default, those of a figure made for the purpose.

    Returns
    -------
    matplotlib.axes.Axes
        The axes drawn on.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       Example 2.

    Examples
    --------
    >>> ax = viz.simplex(MultisetArrangement(t=2, n=3), shade="lex")
    >>> sum(text.get_gid() == "label" for text in ax.texts)
    12
    """
    require_prizes(A, 3, "simplex")
    kind, colour = choice(labels, "labels", KINDS), choice(colour, "colour", ("date", "none"))
    labelled = A.t <= _LABELLED[kind]
    if not labelled and kind in ("orders", "numbers"):
        raise InputError(f"labels: regions are labelled up to t = {_LABELLED[kind]}; use none")
    shaded, canvas, walls = read_shade(shade, A), Canvas(ax), farey.walls(A.t)
    simplex_frame.outline(canvas, TRIANGLE)
    if ticks:
        simplex_frame.draw_ticks(canvas)
    simplex_frame.label_corners(canvas, TRIANGLE, range(3), 3, corners, names, numbered=labelled)
    _draw_hyperplanes(canvas, walls, colour == "date")
    for U, shading in zip(shaded, cycle(shadings(colour != "none"))):
        _draw_shaded(canvas, U, shading, named=len(shaded) <= len(PALETTE))
    simplex_frame.label_edges(canvas, range(3), edges, ticks)
    if A.t <= _OUTLINED:
        ring = _around(walls)
        wedges = [np.vstack([_CENTRE, project(pair, TRIANGLE)]) for pair in pairwise(ring)]
        canvas.polygons(wedges, "regions", facecolor="none", edgecolor="none", zorder=0)
        if labelled:
            utilities = (ring[:-1] + ring[1:]).tolist()
            cells = [
                Cell(wedge, Order._of_integers(u, A.t), is_wedge=True)
                for wedge, u in zip(wedges, utilities, strict=True)
            ]
            label_cells(canvas, cells, kind)
    return canvas.finish()


def _around(walls: np.ndarray) -> np.ndarray:
    """Return the walls of all six chambers, anticlockwise from the corner of prize 1 and back."""
    edge = np.vstack([walls[:-1], walls[:0:-1, [1, 0, 2]]])
    return np.vstack([*(np.roll(edge, k, axis=1) for k in range(3)), walls[:1]])


def _draw_hyperplanes(canvas: Canvas, walls: np.ndarray, by_date: bool) -> None:
    # The latest go underneath, and are the faintest.
    walls = walls[:-1][np.argsort(-walls[:-1, 0], kind="stable")]
    ends = np.stack([walls, walls[:, :1] - walls], axis=1)  # u and -u, normalised
    rays = np.stack([np.roll(ends, k, axis=2) for k in range(3)], axis=1).reshape(-1, 2, 3)
    dates, last = np.repeat(walls[:, 0], 3), int(walls[0, 0])
    widths = np.clip(2.5 / last**0.5, 0.5, 0.9) * dates ** (-0.5 if last < 70 else -0.7)
    lines = canvas.segments(project(rays, TRIANGLE), "hyperplanes", zorder=2)
    if by_date:
        scale, settings = date_scale(last)
        lines.set(color=scale.to_rgba(dates), linewidth=np.maximum(widths, min(1.1, 6 / last)))
        canvas.bar = scale, "date", settings
    else:
        lines.set(color=[ink(max(0.25, min(1, 2.5 / d**0.5))) for d in dates.tolist()], lw=widths)


def _draw_shaded(canvas: Canvas, U: UtilityPolytope, colour: str, named: bool) -> None:
    ends = project(U.vertices, TRIANGLE)
    face = np.vstack([_CENTRE, ends])
    if U.dimension:
        canvas.polygons([face], "shaded", facecolor=tint(colour, 0.3), edgecolor="none", zorder=1)
    if np.ptp(ends, axis=0).max() < 0.004:  # a ray, or a region that would print as one
        canvas.segments([face[:2]], "shaded", color=colour, linewidth=1.6, zorder=3)
    draw_cell(canvas, ends, U.dimension, colour, "U")
    if named:
        normal = sum(simplex_frame.outward(TRIANGLE[i - 3], TRIANGLE[i - 2]) for i in U.facets)
        text = canvas.text(f"$U_{{{tex_date(U.t)}}}$", 1.1, gid="mark")
        canvas.note(text, ends.mean(axis=0), normal, gap=4)
