"""Four prizes: the facets of the tetrahedron, cut into their U_t."""

from fractions import Fraction
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from arrangement.errors import InputError
from arrangement.orders.arrangement import MultisetArrangement
from arrangement.orders.order import Order
from viz import frames
from viz.camera import Camera
from viz.frames import TRIANGLE
from viz.labels import Cell, label_cells
from viz.mosaic import Mosaic
from viz.shading import read_shade
from viz.sheet import Sheet
from viz.style import choice, ink, tex_point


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
    colour
        "volume", "diameter", or "date" for the first date at which a cell is a U_t.
    shade
        As for `simplex`.
    labels
        "numbers" with a legend of the orders, "none", or "auto" for numbers up to t = 2 on
        uncoloured cells.

    Examples
    --------
    >>> ax = chamber(MultisetArrangement(t=3, n=4), colour="volume")
    >>> [len(c.get_paths()) for c in ax.collections if c.get_gid() == "cells"]
    [80]
    """
    frames.require_prizes(A, 4, "chamber")
    kind = choice(labels, "labels", ("auto", "numbers", "none"))
    if kind == "numbers" and A.t > 2:
        raise InputError("labels: for n = 4, cells are numbered up to t = 2; use none")
    if any(sorted(U.utility, reverse=True) != list(U.utility) for U in read_shade(shade, A)):
        raise InputError("shade: it is outside the sorted chamber; use the view facet or net")
    mosaic, sheet = Mosaic(A, "chamber", colour, shade), Sheet(ax)
    corners = frames.on_facet(TRIANGLE, 4)
    vertices = [[Fraction(int(i < k), k) for i in range(4)] for k in (1, 2, 3)]
    places = frames.project(vertices, corners)
    frames.outline(sheet, places)
    for vertex, place, side in zip(vertices, places, (-1, -1, 1), strict=True):
        text = sheet.text(tex_point(vertex), gid="corner", ha="right" if place[0] else "left")
        sheet.note(text, place, (0, side))
    polygons = mosaic.draw(sheet, [(0, 1, 2)], corners)
    if A.t <= 2 and (kind == "numbers" or (kind == "auto" and mosaic.colour == "none")):
        orders = [Order.of_integers(u, A.t) for u in mosaic.tiles.utilities.tolist()]
        cells = sorted(map(Cell, polygons, orders), key=lambda c: c.order.classes, reverse=True)
        label_cells(sheet, cells, kind)
    return sheet.finish()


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

    `facet` is i; by default that of what is shaded, or else 4. The other three prizes go
    anticlockwise from the bottom left. The options are those of `chamber` and `simplex`.

    Examples
    --------
    >>> [text.get_text() for text in facet(MultisetArrangement(2, 4), facet=1).texts]
    ['$(0, 1, 0, 0)$', '$(0, 0, 1, 0)$', '$(0, 0, 0, 1)$']
    """
    frames.require_prizes(A, 4, "facet")
    shaded = read_shade(shade, A)
    i = frames.choose_facet(facet, shaded, 4)
    sheet, prizes = Sheet(ax), [j for j in range(4) if j != i - 1]
    if ticks:
        frames.draw_ticks(sheet)
    frames.label_corners(sheet, TRIANGLE, prizes, 4, corners, names)
    frames.label_edges(sheet, prizes, edges, ticks)
    Mosaic(A, "facet", colour, shaded).draw_facet(sheet, i, frames.on_facet(TRIANGLE, i))
    return sheet.finish()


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

    The options are those of `chamber` and `simplex`.

    Examples
    --------
    >>> [text.get_text() for text in net(MultisetArrangement(2, 4), corners=False).texts]
    ['$\\Delta^1$', '$\\Delta^2$', '$\\Delta^3$']
    """
    sheet, tips = Sheet(ax), TRIANGLE.sum(axis=0) - 2 * TRIANGLE  # each corner, reflected
    frames.label_corners(
        sheet, np.vstack([TRIANGLE, tips]), (0, 1, 2, 3, 3, 3), 4, corners, names, short=True
    )
    mosaic = Mosaic(A, "net", colour, shade)
    for i, tip in enumerate([*tips, tips[0]], start=1):
        mosaic.draw_facet(sheet, i, np.vstack([TRIANGLE, tip]))
    for k, tip in enumerate(tips):
        start = TRIANGLE[k - 2]
        text = sheet.text(rf"$\Delta^{k + 1}$", gid="facet")
        sheet.note(text, (start + tip) / 2, frames.outward(start, tip), gap=4)
    return sheet.finish()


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

    `angles` are the azimuth and elevation of the eye, in degrees; by default it is turned to
    show what is shaded. The other options are those of `chamber` and `simplex`.

    Examples
    --------
    >>> ax = tetrahedron(MultisetArrangement(t=2, n=4), angles=(0, 90))
    >>> sum(len(c.get_paths()) for c in ax.collections if c.get_gid() == "cells")
    180
    """
    frames.require_prizes(A, 4, "tetrahedron")
    shaded, sheet = read_shade(shade, A), Sheet(ax)
    camera = Camera.showing([U.facets for U in shaded]) if angles is None else Camera.of(angles)
    frames.label_corners(sheet, camera.corners, range(4), 4, corners, names, short=True)
    mosaic = Mosaic(A, "tetrahedron", colour, shaded)
    facing = [camera.facing(row) for row in np.eye(4)]
    for i, row in enumerate(np.eye(4)):
        if facing[i]:
            mosaic.draw_facet(sheet, i + 1, camera.corners, face=ink(0.12 * camera.shadow(row)))
    sheet.include(camera.corners)
    hidden = [
        camera.corners[[i, j]]
        for i in range(4)
        for j in range(i)
        if not any(np.delete(facing, [i, j]))
    ]
    sheet.segments(hidden, "hidden", color=ink(0.7), lw=0.7, linestyle=(0, (4, 3)), zorder=4)
    return sheet.finish()
