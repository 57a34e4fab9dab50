"""Any arrangement of lines."""

import math
from fractions import Fraction
from itertools import groupby, product
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from arrangement import limits
from arrangement.errors import InputError, shorten
from arrangement.exact import linear_algebra
from arrangement.exact.rationals import Point, dot, log10, primitive
from arrangement.hyperplanes.arrangement import Arrangement
from viz.arguments import choice
from viz.drawing.canvas import Canvas
from viz.drawing.zoom_strip import SQUARE
from viz.geometry.plane import Window, hull
from viz.style import BLUE, ink, tex_power, tint

_SHADED = 100  # with more lines than this, the bounded regions are not shaded


def lines(A: Arrangement, *, labels: str | None = "auto", ax: Axes | None = None) -> Axes:
    """Draw an arrangement in the plane, with all its vertices and its bounded regions shaded.

    Parameters
    ----------
    A : Arrangement
        One of rank at most 2. In another dimension than 2 it is drawn in the span of its normals,
        with its true angles.
    labels : {"auto", "numbers", "none"}, default "auto"
        Numbers are H_1, H_2, ... in the order given. "auto" gives them on up to 12 lines.
    ax : matplotlib.axes.Axes, optional
        The axes to draw on; by default, those of a figure made for the purpose.

    Returns
    -------
    matplotlib.axes.Axes
        The axes drawn on.

    Examples
    --------
    >>> ax = viz.lines(Arrangement([[1, 0], [0, 1], [1, 1]], offsets=[0, 0, -1]))
    >>> {c.get_gid(): len(c.get_paths()) for c in ax.collections}["bounded"]
    1
    """
    if not isinstance(A, Arrangement):
        raise InputError(f"lines draws an Arrangement, not {shorten(repr(A))}")
    if A.rank > 2:
        raise InputError(f"only an arrangement of lines can be drawn: rank at most 2, not {A.rank}")
    kind = choice(labels, "labels", ("auto", "numbers", "none"))
    limits.require(
        len(A),
        limits.NUMBERED_LINES if kind == "numbers" else limits.DRAWN_LINES,
        "the number of lines",
    )
    if not all(any(row[1:]) for row in A.rows):  # a file of cddlib's may have such a row
        A = Arrangement([h for h in A if any(h.normal)], dimension=A.dimension)
    flat, canvas = A if A.dimension == 2 else _flattened(A), Canvas(ax)
    window = _window(flat)
    segments = [window.clip(_chord(row, window)) for row in flat.rows]
    width = float(np.clip(4 / math.sqrt(len(segments) + 1), 0.1, 0.9))
    canvas.segments(segments, "hyperplanes", color=ink(), lw=width, zorder=2)
    if flat.rank == 2 and not flat.is_central and len(segments) <= _SHADED:
        cells = [window.clip(hull(region.vertices)) for region in flat.bounded_regions()]
        canvas.polygons(cells, "bounded", facecolor=tint(BLUE, 0.3), edgecolor="none", zorder=1)
    canvas.include(SQUARE)
    canvas.polygons([SQUARE], "outline", facecolor="none", edgecolor=ink(0.5), lw=0.6)
    if A.dimension == 2:
        _draw_scales(canvas, window)
    if kind == "numbers" or (kind == "auto" and len(segments) <= 12):
        for i, segment in enumerate(segments, start=1):
            end = max(segment, key=lambda p: (max(p).round(9), p.sum()))
            canvas.note(canvas.text(f"$H_{{{i}}}$", gid="label"), end, np.trunc(end * (1 + 1e-9)))
    return canvas.finish()


def _flattened(A: Arrangement) -> Arrangement:
    """Change coordinates, exactly, to a basis of the normals' span that is orthonormal to 2^-32."""
    given = [row[1:] for row in A.rows]
    basis = [given[i] for i in linear_algebra.independent_rows(given)]
    if len(basis) == 2:
        p, q = basis
        basis[1] = primitive([dot(p, p) * y - dot(p, q) * x for x, y in zip(p, q, strict=True)])
    lengths = [Fraction(math.isqrt(dot(b, b) << 64), 1 << 32) for b in basis]
    normals = [[dot(a, b) / r for b, r in zip(basis, lengths, strict=True)] for a in given]
    return Arrangement([[*a, 0][:2] for a in normals], A.offsets, dimension=2)


def _window(A: Arrangement) -> Window:
    """Return a square that holds every vertex, and meets every line."""

    def slope(row: tuple[int, ...]) -> tuple[bool, Fraction]:
        return not row[2], Fraction(row[1], row[2] or row[1])

    def shift(row: tuple[int, ...]) -> Fraction:
        return Fraction(row[0], row[2] or row[1])

    # The outermost vertices are on the outermost lines of two neighbouring slopes.
    families = [sorted(rows, key=shift) for _, rows in groupby(sorted(A.rows, key=slope), slope)]
    ends = [(rows[0], rows[-1]) for rows in families]
    if len(ends) > 1:
        points = [_meet(p, q) for i, last in enumerate(ends) for p, q in product(ends[i - 1], last)]
    else:
        points = [_meet(row, (0, -row[2], row[1])) for pair in ends for row in pair]
    window = Window.around(points or [(Fraction(0), Fraction(0))], Fraction(3, 2))
    return window if window.radius else window._replace(radius=Fraction(6, 5))


def _meet(p: tuple[Any, ...], q: tuple[Any, ...]) -> Point:
    w, x, y = (p[i - 2] * q[i - 1] - p[i - 1] * q[i - 2] for i in range(3))
    return Fraction(x, w), Fraction(y, w)


def _chord(row: tuple[int, ...], window: Window) -> list[Point]:
    """Return a part of a line that reaches across the window."""
    x, y, radius = window
    if abs(row[2]) >= abs(row[1]):
        return [_meet(row, (side * radius - x, 1, 0)) for side in (1, -1)]
    return [_meet(row, (side * radius - y, 0, 1)) for side in (1, -1)]


def _draw_scales(canvas: Canvas, window: Window) -> None:
    """Mark round coordinates on two sides or, if they would be long, the length of one step."""
    size = log10(window.radius / 3)
    exponent = math.floor(size)
    lead = next(a for a in (1, 2, 5, 10) if math.log10(a) >= size - exponent)
    lead, exponent = (1, exponent + 1) if lead == 10 else (lead, exponent)
    step = lead * Fraction(10) ** exponent
    short = abs(exponent) <= 3 and max(abs(window.x), abs(window.y)) < 1000 * step
    for axis, centre in enumerate(window[:2]):
        out, along = -np.eye(2)[1 - axis], np.eye(2)[axis]
        first, last = (math.floor((centre + side * window.radius) / step) for side in (-1, 1))
        values = [k * step for k in range(first + 1, last + 1)]
        feet = [out + along * float((value - centre) / window.radius) for value in values]
        canvas.segments([(p, p + 0.02 * out) for p in feet], "ticks", color=ink(0.5), lw=0.6)
        for value, foot in zip(values * short, feet, strict=False):
            canvas.note(
                canvas.text(f"${float(value):.10g}$", 0.85, gid="tick"),
                foot + 0.02 * out,
                out,
                gap=2,
            )
        words = f"$x_{axis + 1}$" + (
            "" if short else f", in steps of ${tex_power(lead, exponent)}$"
        )
        text = canvas.text(words, rotation=0 if short else 90 * axis, gid="edge")
        canvas.note(text, out, out, gap=1.7 * canvas.font if short else 7)
