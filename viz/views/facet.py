"""Four prizes: one facet of the tetrahedron, cut into its U_t."""

from typing import Any

from matplotlib.axes import Axes

from arrangement.orders.enumeration.multiset_arrangement import MultisetArrangement
from viz.arguments import choose_facet, require_prizes
from viz.drawing import simplex_frame
from viz.drawing.canvas import Canvas
from viz.drawing.chamber_mesh import ChamberMesh
from viz.drawing.shading import read_shade
from viz.geometry.barycentric import TRIANGLE, on_facet


def facet(
    A: MultisetArrangement,
    *,
    facet: int | None = None,
    colour: str | None = None,
    shade: Any = None,
    corners: Any = True,
    edges: Any = False,
    names: Any = None,
    ticks: bool = False,
    ax: Axes | None = None,
) -> Axes:
    """Draw the facet u_i = 0 of the tetrahedron, cut into the U_t of A(t,4), for t up to 12.

    The other three prizes go anticlockwise from the bottom left.

    Parameters
    ----------
    A : MultisetArrangement
        An A(t,4).
    facet : int, optional
        The i of the facet; by default that of what is shaded, or else 4.
    colour : {"volume", "diameter", "date"}, optional
        What colours each cell. Its date is the first at which it is a U_t.
    shade : utility-like, Order, Region, UtilityPolytope or list, optional
        What to shade, as for `simplex`.
    corners, edges : bool or sequence of str
        Their labels, as for `simplex`.
    names : sequence of str, optional
        The prizes' names, as plain text.
    ticks : bool, default False
        Whether each edge has a scale.
    ax : matplotlib.axes.Axes, optional
        The axes to draw on; by default, those of a figure made for the purpose.

    Returns
    -------
    matplotlib.axes.Axes
        The axes drawn on.

    Examples
    --------
    >>> [text.get_text() for text in viz.facet(MultisetArrangement(2, 4), facet=1).texts]
    ['$(0, 1, 0, 0)$', '$(0, 0, 1, 0)$', '$(0, 0, 0, 1)$']
    """
    require_prizes(A, 4, "facet")
    shaded = read_shade(shade, A)
    i = choose_facet(facet, shaded, 4)
    canvas, prizes = Canvas(ax), [j for j in range(4) if j != i - 1]
    if ticks:
        simplex_frame.draw_ticks(canvas)
    simplex_frame.label_corners(canvas, TRIANGLE, prizes, 4, corners, names)
    simplex_frame.label_edges(canvas, prizes, edges, ticks)
    ChamberMesh(A, "facet", colour, shaded).draw_facet(canvas, i, on_facet(TRIANGLE, i))
    return canvas.finish()
