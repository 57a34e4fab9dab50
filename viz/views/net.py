"""Four prizes: the tetrahedron unfolded."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from arrangement.orders.enumeration.multiset_arrangement import MultisetArrangement
from viz.drawing import simplex_frame
from viz.drawing.canvas import Canvas
from viz.drawing.chamber_mesh import ChamberMesh
from viz.geometry.barycentric import TRIANGLE


def net(
    A: MultisetArrangement,
    *,
    colour: str | None = None,
    shade: Any = None,
    corners: Any = True,
    names: Any = None,
    ax: Axes | None = None,
) -> Axes:
    r"""Draw all of A(t,4), for t up to 9, on the tetrahedron unfolded around the facet u_4 = 0.

    Parameters
    ----------
    A : MultisetArrangement
        An A(t,4).
    colour : {"volume", "diameter", "date"}, optional
        What colours each cell. Its date is the first at which it is a U_t.
    shade : utility-like, Order, Region, UtilityPolytope or list, optional
        What to shade, as for `simplex`.
    corners : bool or sequence of str, default True
        Whether to label the corners, or a label in math text for each prize.
    names : sequence of str, optional
        The prizes' names, as plain text.
    ax : matplotlib.axes.Axes, optional
        The axes to draw on; by default, those of a figure made for the purpose.

    Returns
    -------
    matplotlib.axes.Axes
        The axes drawn on.

    Examples
    --------
    >>> [text.get_text() for text in viz.net(MultisetArrangement(2, 4), corners=False).texts]
    ['$\\Delta^1$', '$\\Delta^2$', '$\\Delta^3$']
    """
    canvas, tips = Canvas(ax), TRIANGLE.sum(axis=0) - 2 * TRIANGLE  # each corner, reflected
    simplex_frame.label_corners(
        canvas, np.vstack([TRIANGLE, tips]), (0, 1, 2, 3, 3, 3), 4, corners, names, short=True
    )
    mesh = ChamberMesh(A, "net", colour, shade)
    for i, tip in enumerate([*tips, tips[0]], start=1):
        mesh.draw_facet(canvas, i, np.vstack([TRIANGLE, tip]))
    for k, tip in enumerate(tips):
        start = TRIANGLE[k - 2]
        text = canvas.text(rf"$\Delta^{k + 1}$", gid="facet")
        canvas.note(text, (start + tip) / 2, simplex_frame.outward(start, tip), gap=4)
    return canvas.finish()
