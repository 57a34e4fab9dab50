"""The nested sequence for n = 3, 4 or 5: overlaid, as a strip of zooms, and as an animation."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from arrangement import limits, progress
from arrangement.errors import InputError, shorten
from arrangement.exact.rationals import Point, log10
from arrangement.files import PathLike
from arrangement.orders.multisets import read_date
from arrangement.orders.nest import NestedSequence
from arrangement.orders.polytope import UtilityPolytope
from viz import strip
from viz.exact import Window
from viz.output import check_target, save_animation
from viz.scene import Panel, Scene, require_drawable
from viz.sheet import Sheet
from viz.style import BLUE, ORANGE, listed, ramp, tex_point, tint

_BETWEEN, _HELD = 5, 5  # frames between two cells, and on each


def nested(
    sequence: NestedSequence, *, dates: Any = None, angles: Any = None, ax: Axes | None = None
) -> Axes:
    """Overlay the U_t in the chamber that holds them, with the best prize at the bottom left.

    Parameters
    ----------
    dates
        The dates to draw. By default, up to six at which U_t changes and is still large enough
        to see; `zooms` shows the rest.
    angles
        For n = 5, the azimuth and elevation of the eye, in degrees.

    Examples
    --------
    >>> from arrangement import nest
    >>> [text.get_text() for text in nested(nest("3,1,0", up_to=9)).get_legend().texts]
    ['$U_{1}$', '$U_{2}$', '$U_{3}$', 'limit']
    """
    cells = _cells(sequence, "nested", dates, 6, smallest=-1.8)
    n, ranking = sequence.n, sequence.utility.ranking
    scene, sheet = Scene(n, ranking[: max(3, n - 1)], angles, default=(40, 18)), Sheet(ax)
    levels = range(1, len(scene.prizes) + 1)
    chamber = [tuple(Fraction(i in ranking[:k], k) for i in range(n)) for k in levels]
    panel = Panel(sheet, scene, scene.window(chamber))
    panel.draw_simplex(chamber)
    places = np.vstack([panel.show([vertex]) for vertex in chamber])
    sheet.include(np.vstack([places - 0.02, places + 0.02]))  # with room for a star at a corner
    for vertex, place in zip(chamber, places, strict=True):
        above = place[1] > places[:, 1].min() + 0.6 * np.ptp(places[:, 1])
        align = "left" if n < 5 and place[0] == places[:, 0].min() else "center"
        text = sheet.text(tex_point(vertex), 0.9, gid="corner", ha=align)
        inner = not above and n == 5 and place[0] == places[:, 0].max()
        gap = 9 if n == 5 and not above else 5  # to clear the edges that slope down
        sheet.note(text, place, (1, 0) if inner else (0, 1 if above else -1), gap=gap)
    star = panel.mark(_limit(sequence, cells))
    handles: list[Any] = []
    for k, U in enumerate(cells):
        depth = k / max(1, len(cells) - 1)
        colour, strength = ramp()(0.85 * (1 - depth)), 0.25 + 0.55 * depth
        panel.draw(U, colour, strength, glass=U is not cells[-1])
        handles.append(_handle(U, colour, strength))
    words = [*map(strip.caption, cells), "limit"]
    sheet.legend([*handles, star], words)
    return sheet.finish()


def _handle(U: UtilityPolytope, colour: Any, strength: float) -> Patch | Line2D:
    if U.dimension > 1:
        return Patch(facecolor=tint(colour, strength), edgecolor=colour, lw=0.8)
    return Line2D([], [], color=colour, lw=3 * U.dimension, marker="" if U.dimension else "o", ms=5)


def zooms(
    sequence: NestedSequence,
    *,
    dates: Any = None,
    angles: Any = None,
    names: Any = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw the facet, then a strip of ever closer views of U_t, each with its scale.

    Each panel has its own U_t in blue, the next in orange, and the limit as a star. By default
    there are three, evenly spread in magnification. The options are those of `nested`.

    Examples
    --------
    >>> from arrangement import nest
    >>> ax = zooms(nest("sqrt(2),1,0", up_to=10**200), dates=[10, 10**200])
    >>> [text.get_text() for text in ax.texts if text.get_gid() == "scale"]
    ['$0.002$', '$10^{-400}$']
    """
    cells = _cells(sequence, "zooms", dates, 4)
    cells = cells[1:] if dates is None and len(cells) == 4 else cells
    scene, limit = Scene.around(cells[0], angles), _limit(sequence, cells)
    whole = strip.draw_facet(Sheet(ax), scene, names, len(cells))
    whole.draw(cells[0], ORANGE, 0.7)
    strip.draw_zooms(whole, cells, limit)
    return whole.sheet.finish()


def animation(
    sequence: NestedSequence, path: PathLike, *, dates: Any = None, angles: Any = None
) -> None:
    """Write a GIF that zooms in from each U_t to the next. The options are those of `nested`.

    Examples
    --------
    >>> import tempfile
    >>> from arrangement import nest
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     animation(nest("lex", up_to=2, n=4), f"{folder}/nest.gif")
    """
    check_target(path, [".gif"])
    cells = _cells(sequence, "animation", dates, 12)
    scene, limit = Scene.around(cells[0], angles), _limit(sequence, cells)
    windows = [scene.window(scene.vertices)]
    for U in cells:
        windows.append(strip.closer(scene, U, windows[-1]))
    ax = Sheet(None).ax
    side = 0.75 * ax.figure.bbox.width / ax.figure.dpi
    ax.figure.set_size_inches(side, 1.12 * side)  # type: ignore[union-attr]

    def frames() -> Iterator[None]:
        for k, (start, end) in enumerate(pairwise(windows)):
            progress.report("Animation", k / len(cells))
            for step in range(_BETWEEN + 1):
                ax.clear()
                window = _between(start, end, scene.place(limit), Fraction(step, _BETWEEN))
                panel = Panel(Sheet(ax), scene, window)
                panel.draw_simplex(scene.vertices)
                panel.mark(limit)
                if k:
                    panel.draw(cells[k - 1], BLUE, 0.2, glass=True)
                panel.draw(cells[k], ORANGE, 0.6)
                strip.frame(panel, strip.caption(cells[k]))
                panel.sheet.include(1.25 * strip.SQUARE * (0.85, 1))  # the same in every frame
                panel.sheet.finish()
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


def _cells(
    sequence: NestedSequence, view: str, dates: Any, most: int, smallest: float = -np.inf
) -> list[UtilityPolytope]:
    """Return U_t at the dates given, or else at some that are evenly spread in log diameter."""
    if not isinstance(sequence, NestedSequence):
        raise InputError(f"{view} draws the result of nest(), not {shorten(repr(sequence))}")
    require_drawable(sequence.n, view)
    if dates is not None:
        chosen = sorted({read_date(t, "a date") for t in listed(dates, "dates")})
        limits.require(len(chosen), limits.DRAWN_DATES, "the number of dates")
        if not chosen or chosen[-1] > sequence.up_to:
            raise InputError(f"dates must be from 1 to {shorten(sequence.up_to)}")
        return list(map(sequence.polytope, chosen))
    steps = sequence.steps
    changed = [
        steps[0],
        *(b for a, b in pairwise(steps) if a.polytope.vertices != b.polytope.vertices),
    ]
    cells = [step.polytope for step in changed]
    point = [U for U in cells if not U.dimension]
    sized = [U for U in cells if U.dimension and (U.log10_diameter or 0) > smallest]
    return _spread(sized, most - len(point)) + point


def _spread(cells: Sequence[UtilityPolytope], most: int) -> list[UtilityPolytope]:
    if len(cells) <= most:
        return list(cells)
    sizes = np.array([U.log10_diameter for U in cells])
    chosen = {0, len(cells) - 1}
    for target in np.linspace(sizes[0], sizes[-1], most)[1:-1]:
        chosen.add(
            next(int(i) for i in abs(sizes - target).argsort(kind="stable") if i not in chosen)
        )
    return [cells[i] for i in sorted(chosen)]


def _limit(sequence: NestedSequence, cells: Sequence[UtilityPolytope]) -> Point:
    digits = max(-(U.log10_diameter or 0) for U in cells)
    return sequence.utility.approximate_limit(80 + int(4 * digits))
