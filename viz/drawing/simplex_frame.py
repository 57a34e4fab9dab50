"""Where the corners of a simplex go on the page, and the labels on its outline.

The corner order is the same everywhere: the prizes in increasing order, anticlockwise from the
bottom left.
"""

import math
import re
import textwrap
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import numpy as np
from matplotlib.text import Text

from arrangement.errors import InputError
from arrangement.parsing.arguments import items
from viz.arguments import read_names
from viz.drawing.canvas import Canvas
from viz.geometry.barycentric import TRIANGLE
from viz.geometry.plane import hull
from viz.style import ink, tex_point

_SIDES = [(TRIANGLE[k - 2], TRIANGLE[k - 1]) for k in range(3)]  # side k is opposite corner k
_NAME_WIDTH = 14


def outline(canvas: Canvas, corners: np.ndarray) -> None:
    canvas.include(corners)
    canvas.polygons([corners], "outline", facecolor="none", edgecolor=ink(), lw=0.9, zorder=4)


def label_corners(
    canvas: Canvas,
    places: np.ndarray,
    prizes: Sequence[int],
    n: int,
    corners: Any,
    names: Any,
    *,
    short: bool = False,
    numbered: bool = False,
) -> None:
    """Label the corners at `places`, which belong to `prizes`, counted from 0."""
    words = read_names(names, n)
    units = [
        f"$e_{i + 1}$" if short else tex_point(np.eye(n, dtype=int)[i].tolist()) for i in range(n)
    ]
    if words and numbered:
        words = [f"{i}: {word}" for i, word in enumerate(words, start=1)]
    if words and short:  # these views have little room beside a corner
        words = list(map(wrapped, words))
    if words and not isinstance(corners, bool | None):
        raise InputError("names and corners both label the corners; give one of them")
    if not (texts := words or _texts(corners, units, "corners")):
        return
    low, high = places[:, 1].min(), places[:, 1].max()
    for place, i in zip(places, prizes, strict=True):
        text = canvas.text(texts[i], plain=bool(words), gid="corner", linespacing=1)
        # Text above or below a corner takes less of the page's width than text beside it.
        if level := {0: (0, -1), 1: (0, 1)}.get(round((place[1] - low) / (high - low), 6)):
            canvas.note(text, place, level)
        else:
            label_point(canvas, text, place, places)


def wrapped(name: str) -> str:
    return textwrap.fill(name, _NAME_WIDTH, break_long_words=False)


def label_point(
    canvas: Canvas, text: Text, point: np.ndarray, around: np.ndarray, gap: float = 3
) -> None:
    """Put text outside the convex hull of `around`, with a line to the point if that is inside."""
    ring = np.array(hull(map(tuple, around.round(12))))
    normals = np.array([outward(ring[i - 1], end) for i, end in enumerate(ring)])
    distances = ((ring - point) * normals).sum(axis=1)
    if (touching := distances < 1e-9).any():
        canvas.note(text, point, normals[touching].sum(axis=0), gap)
        return
    k = distances.argmin()
    foot = point + (distances[k] + 0.02) * normals[k]
    canvas.guides.append(np.array([point, foot]))
    canvas.note(text, foot, normals[k], gap)


def draw_ticks(canvas: Canvas) -> None:
    """Put a scale on each edge. Call this before any label, so that none displaces a number."""
    for start, end in _SIDES:
        normal, shares = outward(start, end), [Fraction(j, 6) for j in range(1, 6)]
        feet = [start + float(share) * (end - start) for share in shares]
        marks = [(foot, foot + 0.014 * normal) for foot in feet]
        canvas.segments(marks, "ticks", color=ink(), linewidth=0.6)
        for share, (_, tip) in zip(shares, marks, strict=True):
            canvas.note(canvas.text(f"${share}$", 0.8, gid="tick"), tip, normal, gap=1.5)


def label_edges(canvas: Canvas, prizes: Sequence[int], edges: Any, ticks: bool) -> None:
    """Label each edge of the triangle. Ticks measure the prize that comes next anticlockwise."""
    usual = [
        f"$u_{prizes[k - 1] + 1}$" if ticks else rf"$u_{i + 1} = 0$" for k, i in enumerate(prizes)
    ]
    texts = _texts(ticks or edges if isinstance(edges, bool) else edges, usual, "edges")
    for words, (start, end), angle in zip(texts, _SIDES, (-60, 60, 0), strict=False):
        text = canvas.text(words, rotation=angle, gid="edge")
        canvas.note(text, (start + end) / 2, outward(start, end), gap=5)


def outward(start: np.ndarray, end: np.ndarray) -> np.ndarray:
    """Return the outer unit normal of an edge that runs anticlockwise."""
    dx, dy = end - start
    return np.array([dy, -dx]) / math.hypot(dx, dy)


def _texts(value: Any, usual: list[str], name: str) -> list[str]:
    if isinstance(value, str):  # as typed in a command; a comma or a \; may be part of a label
        value = {"auto": True, "none": False}.get(value, re.split(r"\s*(?<!\\);\s*", value))
    if value is None or isinstance(value, bool):
        return usual if value else []
    texts = [str(text) for text in items(value, name)]
    if len(texts) != len(usual):
        raise InputError(
            f"{name} must be auto, none, or {len(usual)} labels such as '$a$; $b$; ...'"
        )
    return texts
