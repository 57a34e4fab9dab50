"""The nested sequence as a strip of ever closer views."""

from typing import Any

from matplotlib.axes import Axes

from arrangement.orders.polytopes.nest import NestedSequence
from viz.drawing import zoom_strip
from viz.drawing.canvas import Canvas
from viz.drawing.nested_cells import chosen_cells, drawn_limit
from viz.drawing.panel import Scene
from viz.style import ORANGE


def zooms(
    sequence: NestedSequence,
    *,
    dates: Any = None,
    angles: Any = None,
    names: Any = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw the facet, then a strip of ever closer views of U_t, each with its scale.

    Each panel has its own U_t in blue, the next in orange, and the limit as a star.

    Parameters
    ----------
    sequence : NestedSequence
        A result of `nest`, for n = 3, 4 or 5.
    dates : sequence of int, optional
        The date of each panel. By default there are three, evenly spread in magnification.
    angles : (float, float), optional
        For n = 5, the azimuth and elevation of the eye, in degrees.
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
    >>> ax = viz.zooms(nest("sqrt(2),1,0", up_to=10**200), dates=[10, 10**200])
    >>> [text.get_text() for text in ax.texts if text.get_gid() == "scale"]
    ['$0.002$', '$10^{-400}$']
    """
    cells = chosen_cells(sequence, "zooms", dates, 4)
    cells = cells[1:] if dates is None and len(cells) == 4 else cells
    scene, limit = Scene.around(cells[0], angles), drawn_limit(sequence, cells)
    whole = zoom_strip.draw_facet(Canvas(ax), scene, names, len(cells))
    whole.draw(cells[0], ORANGE, 0.7)
    zoom_strip.draw_zooms(whole, cells, limit)
    return whole.canvas.finish()
