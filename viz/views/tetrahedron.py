"""Four prizes: the tetrahedron in three dimensions."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from arrangement.orders.enumeration.multiset_arrangement import MultisetArrangement
from viz.arguments import require_prizes
from viz.drawing import simplex_frame
from viz.drawing.canvas import Canvas
from viz.drawing.chamber_mesh import ChamberMesh
from viz.drawing.shading import read_shade
from viz.geometry.camera import Camera
from viz.style import ink


def tetrahedron(
    A: MultisetArrangement,
    *,
    colour: str | None = None,
    shade: Any = None,
    angles: Any = None,
    corners: Any = True,
    names: Any = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw the tetrahedron in three dimensions, for t up to 9, with its U_t on the facets in view.

    Parameters
    ----------
    A : MultisetArrangement
        An A(t,4).
    colour : {"volume", "diameter", "date"}, optional
        What colours each cell. Its date is the first at which it is a U_t.
    shade : utility-like, Order, Region, UtilityPolytope or list, optional
        What to shade, as for `simplex`.
    angles : (float, float), optional
        The azimuth and elevation of the eye, in degrees; by default it is turned to show what is
        shaded.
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
    >>> ax = viz.tetrahedron(MultisetArrangement(t=2, n=4), angles=(0, 90))
    >>> sum(len(c.get_paths()) for c in ax.collections if c.get_gid() == "cells")
    180
    """
    require_prizes(A, 4, "tetrahedron")
    shaded, canvas = read_shade(shade, A), Canvas(ax)
    camera = Camera.showing([U.facets for U in shaded]) if angles is None else Camera.of(angles)
    simplex_frame.label_corners(canvas, camera.corners, range(4), 4, corners, names, short=True)
    mesh = ChamberMesh(A, "tetrahedron", colour, shaded)
    facing = [camera.facing(row) for row in np.eye(4)]
    for i, row in enumerate(np.eye(4)):
        if facing[i]:
            mesh.draw_facet(canvas, i + 1, camera.corners, face=ink(0.12 * camera.shadow(row)))
    canvas.include(camera.corners)
    hidden = [
        camera.corners[[i, j]]
        for i in range(4)
        for j in range(i)
        if not any(np.delete(facing, [i, j]))
    ]
    canvas.segments(hidden, "hidden", color=ink(0.7), lw=0.7, linestyle=(0, (4, 3)), zorder=4)
    return canvas.finish()
