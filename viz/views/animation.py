"""The nested sequence as an animation."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import Any

from arrangement import progress
from arrangement.exact.rationals import Point, log10
from arrangement.files import PathLike
from arrangement.orders.polytopes.nest import NestedSequence
from viz.drawing import zoom_strip
from viz.drawing.canvas import Canvas
from viz.drawing.nested_cells import chosen_cells, drawn_limit
from viz.drawing.panel import Panel, Scene
from viz.export.save import check_target, save_animation
from viz.geometry.plane import Window
from viz.style import BLUE, ORANGE

_BETWEEN, _HELD = 5, 5  # frames between two cells, and on each


def animation(
    sequence: NestedSequence, path: PathLike, *, dates: Any = None, angles: Any = None
) -> None:
    """Write a GIF that zooms in from each U_t to the next.

    Parameters
    ----------
    sequence : NestedSequence
        A result of `nest`, for n = 3, 4 or 5.
    path : str or path-like
        A name that ends in .gif.
    dates : sequence of int, optional
        The dates to draw. By default, up to twelve at which U_t changes.
    angles : (float, float), optional
        For n = 5, the azimuth and elevation of the eye, in degrees.

    Examples
    --------
    >>> import tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     viz.animation(nest("lex", up_to=2, n=4), f"{folder}/nest.gif")
    """
    check_target(path, [".gif"])
    cells = chosen_cells(sequence, "animation", dates, 12)
    scene, limit = Scene.around(cells[0], angles), drawn_limit(sequence, cells)
    windows = [scene.window(scene.vertices)]
    for U in cells:
        windows.append(zoom_strip.closer(scene, U, windows[-1]))
    ax = Canvas(None).ax
    side = 0.75 * ax.figure.bbox.width / ax.figure.dpi
    ax.figure.set_size_inches(side, 1.12 * side)  # type: ignore[union-attr]

    def frames() -> Iterator[None]:
        for k, (start, end) in enumerate(pairwise(windows)):
            progress.report("Animation", k / len(cells))
            for step in range(_BETWEEN + 1):
                ax.clear()
                window = _between(start, end, scene.place(limit), Fraction(step, _BETWEEN))
                panel = Panel(Canvas(ax), scene, window)
                panel.draw_simplex(scene.vertices)
                panel.mark(limit)
                if k:
                    panel.draw(cells[k - 1], BLUE, 0.2, glass=True)
                panel.draw(cells[k], ORANGE, 0.6)
                zoom_strip.frame(panel, zoom_strip.caption(cells[k]))
                panel.canvas.include(
                    1.25 * zoom_strip.SQUARE * (0.85, 1)
                )  # the same in every frame
                panel.canvas.finish()
                yield from [None] * (
                    _HELD if step == 0 or (k, step) == (len(cells) - 1, _BETWEEN) else 1
                )

    save_animation(ax, frames(), path, dpi=110)


def _between(start: Window, end: Window, target: Point, share: Fraction) -> Window:
    """Zoom at a steady rate, with the target moving steadily across the view."""
    whole, part = divmod(float(share) * log10(end.radius / start.radius), 1)
    radius = start.radius * Fraction(10) ** int(whole) * Fraction(10**part)
    pairs = zip(target, start.local(target), end.local(target), strict=True)
    x, y = (at - radius * (a + share * (b - a)) for at, a, b in pairs)
    return Window(x, y, radius)
