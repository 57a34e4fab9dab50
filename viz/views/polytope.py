"""One U_t in its facet."""

from fractions import Fraction
from typing import Any

from matplotlib.axes import Axes

from arrangement.errors import InputError, shorten
from arrangement.orders.polytopes.utility_polytope import UtilityPolytope
from viz.arguments import require_drawable
from viz.drawing import simplex_frame
from viz.drawing.canvas import Canvas
from viz.drawing.panel import Scene
from viz.drawing.zoom_strip import caption, draw_facet, draw_zooms
from viz.style import BLUE


def polytope(
    U: UtilityPolytope, *, angles: Any = None, names: Any = None, ax: Axes | None = None
) -> Axes:
    """Draw U_t in its facet, for n = 3, 4 or 5, and enlarged beside it if it is small.

    Parameters
    ----------
    U : UtilityPolytope
        U_t. For n = 5 it is a solid in a tetrahedron.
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
    >>> ax = viz.polytope(utility_polytope("sqrt(5),sqrt(3),sqrt(2),1,0", t=3))
    >>> [text.get_text() for text in ax.texts if text.get_gid() == "caption"]
    ['$U_{3}$']
    """
    if not isinstance(U, UtilityPolytope):
        raise InputError(f"polytope draws a UtilityPolytope, not {shorten(repr(U))}")
    require_drawable(U.n, "polytope")
    scene, canvas = Scene.around(U, angles), Canvas(ax)
    small = U.dimension > 0 and (U.n == 5 or scene.window(U.vertices).radius < Fraction(1, 12))
    whole = draw_facet(canvas, scene, names, zooms=int(small))
    whole.draw(U, BLUE, 0.55)
    if small:
        draw_zooms(whole, [U], None)
    else:
        text = canvas.text(caption(U), 1.1, gid="caption")
        middle = whole.show(U.vertices).mean(axis=0)
        simplex_frame.label_point(canvas, text, middle, whole.show(scene.vertices), gap=5)
    return canvas.finish()
