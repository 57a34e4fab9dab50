"""The regions and faces that a user names, by utility or by order."""

import re
from collections.abc import Iterable
from typing import Any

import numpy as np

import arrangement
from arrangement.errors import InputError, blame, shorten
from arrangement.orders.enumeration.multiset_arrangement import MultisetArrangement
from arrangement.orders.model.order import Order, as_order
from arrangement.orders.model.utility import Utility
from arrangement.orders.polytopes.utility_polytope import UtilityPolytope, utility_polytope
from arrangement.parsing.relations import has_relation
from viz.drawing.canvas import Canvas
from viz.style import PALETTE, tint


def read_shade(shade: Any, A: MultisetArrangement) -> list[UtilityPolytope]:
    """Return U_t for each thing named: a utility, "lex", an order, a region or a polytope."""
    if shade is None:
        return []
    several = isinstance(shade, Iterable) and not isinstance(shade, str)
    named = list(shade) if several else [shade]
    if several and named and not any(map(_is_whole, named)):
        named = [named]  # the entries of one utility
    with blame("shade"):
        polytopes = [_polytope(one, A) for one in named]
    return [U for U in polytopes if U is not None]


def _is_whole(value: Any) -> bool:
    """Tell something that names a face from one entry of a utility."""
    if isinstance(value, str):
        word = value.strip().lower()
        return (
            word == "none"
            or word.startswith("lex")
            or bool(re.search(r"[,;]|\d\s+\d", word) or has_relation(word))
        )
    return isinstance(value, Iterable | Order | Utility | UtilityPolytope) or hasattr(value, "rays")


def _polytope(named: Any, A: MultisetArrangement) -> UtilityPolytope | None:
    if isinstance(named, str) and named.strip().lower() == "none":
        return None
    if isinstance(named, Order) or (isinstance(named, str) and has_relation(named)):
        order = as_order(named)
        _require_same(order, A)
        return arrangement.order_polytope(order)
    if hasattr(named, "rays") and hasattr(named, "t"):
        U = getattr(named, "polytope", named)  # None for complete indifference
        return U and _require_same(U, A)
    return utility_polytope(named, A.t, n=A.n)


def _require_same(named: Any, A: MultisetArrangement) -> Any:
    if (named.t, named.n) != (A.t, A.n):
        raise InputError(
            f"it is an order on P_{shorten(named.t)}[{named.n}], not a face of {A.name}"
        )
    return named


def shadings(on_colour: bool) -> tuple[str, ...]:
    """Return the colours to shade with. Only the warm ones stand out against a colour map."""
    return (PALETTE[4], PALETTE[3]) if on_colour else PALETTE


def draw_cell(
    canvas: Canvas,
    points: Any,
    dimension: int,
    colour: Any,
    gid: str,
    strength: float = 0.4,
    zorder: float = 5,
    dot: float = 5,
) -> None:
    """Draw a cell as what it is: a point, a segment, or a polygon with its corners in order."""
    points = np.asarray(points, float)
    if not len(points):
        return
    if dimension == 0:
        style = {"marker": "o", "markersize": dot, "linestyle": "none", "clip_on": False}
        canvas.ax.plot(*points.T, color=colour, gid=gid, zorder=zorder, **style)  # type: ignore[arg-type]
    elif dimension == 1:
        canvas.segments([points], gid, color=colour, linewidth=3, capstyle="butt", zorder=zorder)
    else:
        face = tint(colour, strength)
        canvas.polygons([points], gid, facecolor=face, edgecolor=colour, lw=0.8, zorder=zorder)
