"""Where the corners of a simplex go on the page, and the labels on its outline.

The corner order is the same everywhere: the prizes in increasing order, anticlockwise from the
bottom left.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from arrangement.errors import InputError, shorten
from arrangement.exact.expressions import whole_number
from arrangement.exact.matrices import items
from arrangement.orders.arrangement import MultisetArrangement
from arrangement.orders.polytope import UtilityPolytope
from viz.sheet import Sheet
from viz.style import ink, read_names, tex_point

TRIANGLE = np.array([(0, 0), (1, 0), (0.5, math.sqrt(3) / 2)])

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
    if not (texts := words or _texts(corners, units, "corners")):
        return
    low, high = places[:, 1].min(), places[:, 1].max()
    for place, i in zip(places, prizes, strict=True):
        # Text above or below a corner takes less of the page's width than text beside it.
        level = {0: (0, -1), 1: (0, 1)}.get(round((place[1] - low) / (high - low), 6))
        direction = level or place - places.mean(axis=0)
        sheet.note(sheet.text(texts[i], plain=bool(words), gid="corner"), place, direction)


def label_edges(sheet: Sheet, prizes: Sequence[int], edges: Any, ticks: bool) -> None:
    """Label each edge of the triangle. Ticks measure the prize that comes next anticlockwise."""
    sides = [(TRIANGLE[k - 2], TRIANGLE[k - 1]) for k in range(3)]  # side k is opposite corner k
    usual = [
        f"$u_{prizes[k - 1] + 1}$" if ticks else rf"$u_{i + 1} = 0$" for k, i in enumerate(prizes)
    ]
    texts = _texts(ticks or edges if isinstance(edges, bool) else edges, usual, "edges")
    for k, (start, end) in enumerate(sides):
        normal = outward(start, end)
        if ticks:
            shares = [Fraction(j, 6) for j in range(1, 6)]
            feet = [start + float(share) * (end - start) for share in shares]
            marks = [(foot, foot + 0.01 * normal) for foot in feet]
            sheet.segments(marks, "ticks", color=ink(), linewidth=0.6)
            for share, (_, tip) in zip(shares, marks, strict=True):
                sheet.note(sheet.text(f"${share}$", 0.8, gid="tick"), tip, normal, gap=1.5)
        if texts:
            text = sheet.text(texts[k], rotation=(-60, 60, 0)[k], gid="edge")
            sheet.note(text, (start + end) / 2, normal, gap=5)


def outward(start: np.ndarray, end: np.ndarray) -> np.ndarray:
    """Return the outer unit normal of an edge that runs anticlockwise."""
    dx, dy = end - start
    return np.array([dy, -dx]) / math.hypot(dx, dy)


def _texts(value: Any, usual: list[str], name: str) -> list[str]:
    if value is None or isinstance(value, bool):
        return usual if value else []
    texts = [str(text) for text in items(value, name)]
    if len(texts) != len(usual):
        raise InputError(f"{name} must be True, False or {len(usual)} labels")
    return texts
