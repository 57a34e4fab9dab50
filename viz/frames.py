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

from arrangement.errors import InputError, shorten
from arrangement.exact.expressions import whole_number
from arrangement.exact.matrices import items
from arrangement.orders.arrangement import MultisetArrangement
from arrangement.orders.polytope import UtilityPolytope
from viz.exact import hull
from viz.sheet import Sheet
from viz.style import ink, read_names, tex_point

TRIANGLE = np.array([(0, 0), (1, 0), (0.5, math.sqrt(3) / 2)])

_SIDES = [(TRIANGLE[k - 2], TRIANGLE[k - 1]) for k in range(3)]  # side k is opposite corner k
_NAME_WIDTH = 14
_VIEWS = {3: "simplex or ladder", 4: "chamber, facet, net or tetrahedron"}


def require_prizes(A: Any, n: int, view: str) -> None:
    """Refuse anything but an A(t,n) with this n, and name the views that would work."""
    if not isinstance(A, MultisetArrangement):
        raise InputError(f"{view} draws a MultisetArrangement, not {shorten(repr(A))}")
    if A.n != n:
        way_out = f"use {_VIEWS[A.n]}" if A.n in _VIEWS else "A(t,n) is drawn for n = 3 or 4"
        raise InputError(f"{view} is a view for n = {n}, but n is {A.n}; {way_out}")


def choose_facet(facet: Any, shaded: Sequence[UtilityPolytope], n: int) -> int:
    """Return the facet asked for, or else one that holds all that is shaded."""
    holding = set(range(1, n + 1)).intersection(*(U.facets for U in shaded))
    facet = max(holding, default=n) if facet is None else facet
    if (i := whole_number(facet, "facet", least=1)) > n:
        raise InputError(f"facet is {shorten(i)}, but the facets are numbered from 1 to {n}")
    if i not in holding:
        raise InputError(f"shade: this view shows one facet, and not all of it lies in facet {i}")
    return i


def on_facet(corners: np.ndarray, facet: int) -> np.ndarray:
    """Return a place for every prize, given those of the prizes other than `facet`."""
    return np.insert(corners, facet - 1, 0, axis=0)


def project(rays: Any, corners: np.ndarray) -> np.ndarray:
    """Scale integer utilities of any size to sum 1, and place them among the corners."""
    array = np.asarray(rays)
    return (array / array.sum(axis=-1, keepdims=True)).astype(float) @ corners


def outline(sheet: Sheet, corners: np.ndarray) -> None:
    sheet.include(corners)
    sheet.polygons([corners], "outline", facecolor="none", edgecolor=ink(), lw=0.9, zorder=4)


def label_corners(
    sheet: Sheet,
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
        text = sheet.text(texts[i], plain=bool(words), gid="corner", linespacing=1)
        # Text above or below a corner takes less of the page's width than text beside it.
        if level := {0: (0, -1), 1: (0, 1)}.get(round((place[1] - low) / (high - low), 6)):
            sheet.note(text, place, level)
        else:
            label_point(sheet, text, place, places)


def wrapped(name: str) -> str:
    return textwrap.fill(name, _NAME_WIDTH, break_long_words=False)


def label_point(
    sheet: Sheet, text: Text, point: np.ndarray, around: np.ndarray, gap: float = 3
) -> None:
    """Put text outside the convex hull of `around`, with a line to the point if that is inside."""
    ring = np.array(hull(map(tuple, around.round(12))))
    normals = np.array([outward(ring[i - 1], end) for i, end in enumerate(ring)])
    distances = ((ring - point) * normals).sum(axis=1)
    if (touching := distances < 1e-9).any():
        sheet.note(text, point, normals[touching].sum(axis=0), gap)
        return
    k = distances.argmin()
    foot = point + (distances[k] + 0.02) * normals[k]
    sheet.guides.append(np.array([point, foot]))
    sheet.note(text, foot, normals[k], gap)


def draw_ticks(sheet: Sheet) -> None:
    """Put a scale on each edge. Call this before any label, so that none displaces a number."""
    for start, end in _SIDES:
        normal, shares = outward(start, end), [Fraction(j, 6) for j in range(1, 6)]
        feet = [start + float(share) * (end - start) for share in shares]
        marks = [(foot, foot + 0.014 * normal) for foot in feet]
        sheet.segments(marks, "ticks", color=ink(), linewidth=0.6)
        for share, (_, tip) in zip(shares, marks, strict=True):
            sheet.note(sheet.text(f"${share}$", 0.8, gid="tick"), tip, normal, gap=1.5)


def label_edges(sheet: Sheet, prizes: Sequence[int], edges: Any, ticks: bool) -> None:
    """Label each edge of the triangle. Ticks measure the prize that comes next anticlockwise."""
    usual = [
        f"$u_{prizes[k - 1] + 1}$" if ticks else rf"$u_{i + 1} = 0$" for k, i in enumerate(prizes)
    ]
    texts = _texts(ticks or edges if isinstance(edges, bool) else edges, usual, "edges")
    for words, (start, end), angle in zip(texts, _SIDES, (-60, 60, 0), strict=False):
        text = sheet.text(words, rotation=angle, gid="edge")
        sheet.note(text, (start + end) / 2, outward(start, end), gap=5)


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
