"""The nested sequence for n = 3, 4 or 5, overlaid."""

from fractions import Fraction
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from arrangement.orders.polytopes.nest import NestedSequence
from arrangement.orders.polytopes.utility_polytope import UtilityPolytope
from viz.drawing import zoom_strip
from viz.drawing.canvas import Canvas
from viz.drawing.nested_cells import chosen_cells, drawn_limit
from viz.drawing.panel import Panel, Scene
from viz.style import ramp, tex_point, tint


def nested(
    sequence: NestedSequence, *, dates: Any = None, angles: Any = None, ax: Axes | None = None
) -> Axes:
    """Overlay the U_t in the chamber that holds them, with the best prize at the bottom left.

    Parameters
    ----------
    sequence : NestedSequence
        A result of `nest`, for n = 3, 4 or 5.
    dates : sequence of int, optional
        The dates to draw. By default, up to six at which U_t changes and is still large enough to
        see; `zooms` shows the rest.
    angles : (float, float), optional
        For n = 5, the azimuth and elevation of the eye, in degrees.
    ax : matplotlib.axes.Axes, optional
        The axes to draw on; by default, those of a figure made for the purpose.

    Returns
    -------
    matplotlib.axes.Axes
        The axes drawn on.

    Examples
    --------
    >>> [text.get_text() for text in viz.nested(nest("3,1,0", up_to=9)).get_legend().texts]
    ['$U_{1}$', '$U_{2}$', '$U_{3}$', 'limit']
    """
    cells = chosen_cells(sequence, "nested", dates, 6, smallest=-1.8)
    n, ranking = sequence.n, sequence.utility.ranking
    scene, canvas = Scene(n, ranking[: max(3, n - 1)], angles, default=(40, 18)), Canvas(ax)
    levels = range(1, len(scene.prizes) + 1)
    chamber = [tuple(Fraction(i in ranking[:k], k) for i in range(n)) for k in levels]
    panel = Panel(canvas, scene, scene.window(chamber))
    panel.draw_simplex(chamber)
    places = np.vstack([panel.show([vertex]) for vertex in chamber])
    canvas.include(np.vstack([places - 0.02, places + 0.02]))  # with room for a star at a corner
    for vertex, place in zip(chamber, places, strict=True):
        above = place[1] > places[:, 1].min() + 0.6 * np.ptp(places[:, 1])
        align = "left" if n < 5 and place[0] == places[:, 0].min() else "center"
        text = canvas.text(tex_point(vertex), 0.9, gid="corner", ha=align)
        inner = not above and n == 5 and place[0] == places[:, 0].max()
        gap = 9 if n == 5 and not above else 5  # to clear the edges that slope down
        canvas.note(text, place, (1, 0) if inner else (0, 1 if above else -1), gap=gap)
    star = panel.mark(drawn_limit(sequence, cells))
    handles: list[Any] = []
    for k, U in enumerate(cells):
        depth = k / max(1, len(cells) - 1)
        colour, strength = ramp()(0.85 * (1 - depth)), 0.25 + 0.55 * depth
        panel.draw(U, colour, strength, glass=U is not cells[-1])
        handles.append(_handle(U, colour, strength))
    words = [*map(zoom_strip.caption, cells), "limit"]
    canvas.legend([*handles, star], words)
    return canvas.finish()


def _handle(U: UtilityPolytope, colour: Any, strength: float) -> Patch | Line2D:
    if U.dimension > 1:
        return Patch(facecolor=tint(colour, strength), edgecolor=colour, lw=0.8)
    return Line2D([], [], color=colour, lw=3 * U.dimension, marker="" if U.dimension else "o", ms=5)
