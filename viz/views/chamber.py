"""Four prizes: the sorted chamber, cut into its U_t."""

from fractions import Fraction
from typing import Any

from matplotlib.axes import Axes

from arrangement.errors import InputError
from arrangement.orders.enumeration.multiset_arrangement import MultisetArrangement
from arrangement.orders.model.order import Order
from viz.arguments import choice, require_prizes
from viz.drawing import simplex_frame
from viz.drawing.canvas import Canvas
from viz.drawing.cell_labels import Cell, label_cells
from viz.drawing.chamber_mesh import ChamberMesh
from viz.drawing.shading import read_shade
from viz.geometry.barycentric import TRIANGLE, on_facet, project
from viz.style import tex_point


def chamber(
    A: MultisetArrangement,
    *,
    colour: str | None = None,
    shade: Any = None,
    labels: str | None = "auto",
    ax: Axes | None = None,
) -> Axes:
    """Draw the U_t of A(t,4) on which u_1 > u_2 > u_3 > u_4 = 0, for t up to 16.

    Parameters
    ----------
    A : MultisetArrangement
        An A(t,4).
    colour : {"volume", "diameter", "date"}, optional
        What colours each cell. Its date is the first at which it is a U_t.
    shade : utility-like, Order, Region, UtilityPolytope or list, optional
        What to shade, as for `simplex`.
    labels : {"auto", "numbers", "none"}, default "auto"
        Numbers come with a legend of the orders. "auto" gives them up to t = 2 on uncoloured cells.
    ax : matplotlib.axes.Axes, optional
        The axes to draw on; by default, those of a figure made for the purpose.

    Returns
    -------
    matplotlib.axes.Axes
        The axes drawn on.

    Raises
    ------
    InputError
        If what is shaded lies outside this chamber.

    Examples
    --------
    >>> ax = viz.chamber(MultisetArrangement(t=3, n=4), colour="volume")
    >>> [len(c.get_paths()) for c in ax.collections if c.get_gid() == "cells"]
    [80]
    """
    require_prizes(A, 4, "chamber")
    kind = choice(labels, "labels", ("auto", "numbers", "none"))
    if kind == "numbers" and A.t > 2:
        raise InputError("labels: for n = 4, cells are numbered up to t = 2; use none")
    if any(sorted(U.utility, reverse=True) != list(U.utility) for U in read_shade(shade, A)):
        raise InputError("shade: it is outside the sorted chamber; use the view facet or net")
    mesh, canvas = ChamberMesh(A, "chamber", colour, shade), Canvas(ax)
    corners = on_facet(TRIANGLE, 4)
    vertices = [[Fraction(int(i < k), k) for i in range(4)] for k in (1, 2, 3)]
    places = project(vertices, corners)
    simplex_frame.outline(canvas, places)
    for vertex, place, side in zip(vertices, places, (-1, -1, 1), strict=True):
        text = canvas.text(tex_point(vertex), gid="corner", ha="right" if place[0] else "left")
        canvas.note(text, place, (0, side))
    polygons = mesh.draw(canvas, [(0, 1, 2)], corners)
    if A.t <= 2 and (kind == "numbers" or (kind == "auto" and mesh.colour == "none")):
        orders = [Order._of_integers(u, A.t) for u in mesh.tiles.utilities.tolist()]
        cells = sorted(map(Cell, polygons, orders), key=lambda c: c.order.classes, reverse=True)
        label_cells(canvas, cells, kind)
    return canvas.finish()
