"""Labelling cells with their orders, or with numbers and a legend, so that no two labels meet."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely import affinity

from arrangement.errors import InputError
from arrangement.orders.model.order import Order
from viz.drawing.canvas import Canvas
from viz.drawing.simplex_frame import outward

KINDS = ("auto", "orders", "numbers", "none")

_SIZES = (0.9, 0.85, 0.8, 0.75, 0.7)  # of the style's font; smaller text would not print well
_LEAST_SHARE = 0.45  # of the room, for the side of the triangle


class Cell(NamedTuple):
    """A convex polygon. A wedge lists its apex, then its side on the outline, anticlockwise."""

    polygon: np.ndarray
    order: Order
    is_wedge: bool = False


def label_cells(canvas: Canvas, cells: Sequence[Cell], kind: str) -> None:
    """Label every cell or, if `kind` is "auto" and there is no room, none.

    Call this last, since what fits depends on all else that is on the canvas.
    """
    orders = [tex_order(cell.order) for cell in cells]
    if kind != "numbers":
        # Orders around the outline squeeze the drawing, and past a point a legend is clearer.
        scales = [_LEAST_SHARE * min(canvas.room), *([0] if kind == "orders" else [])]
        if _inside(canvas, cells, orders) or any(
            _outside(canvas, cells, orders, s) for s in scales
        ):
            return
    if kind != "orders":
        numbers = [str(i) for i in range(1, len(cells) + 1)]
        _legend(canvas, numbers, orders)
        if _inside(canvas, cells, numbers) or _outside(canvas, cells, numbers):
            return
        canvas.footer, canvas.footer_size = [], np.zeros(2)
    if kind != "auto":
        others = "numbers or none" if kind == "orders" else "none"
        raise InputError(
            f"labels: {len(cells)} {kind} do not fit; make the figure wider, or use {others}"
        )


def tex_order(order: Order) -> str:
    """Spell an order in math text, set closer than usual."""
    return "$" + order.latex().replace(r" \succ ", r"{\succ}") + "$"


def _inside(canvas: Canvas, cells: Sequence[Cell], words: list[str]) -> bool:
    """Put each label within its cell, all in the largest size at which that can be done."""
    if not (scale := canvas.scale()):
        return False
    # The orders have the same symbols, and no number is longer than the last.
    box = canvas.measure(canvas.text(words[-1]))
    for size in _SIZES:
        if all(spots := [_spot(cell, box * size, scale) for cell in cells]):
            for word, (at, angle) in zip(words, filter(None, spots), strict=True):
                style = {"gid": "label", "rotation": angle, "rotation_mode": "anchor"}
                canvas.put(canvas.text(word, size, **style), at)  # type: ignore[arg-type]
            return True
    return False


def _spot(cell: Cell, size: np.ndarray, scale: float) -> tuple[np.ndarray, float] | None:
    """Return the roomiest centre for a box in a convex cell. A long box lies along a wedge."""
    polygon = shapely.Polygon(cell.polygon * scale)
    angle = _slant(cell) if size[0] > 3 * size[1] else 0
    box = affinity.rotate(shapely.box(*(-size / 2 - 0.6), *(size / 2 + 0.6)), angle)
    corners = shapely.get_coordinates(box)[:4]
    centres = shapely.intersection_all([affinity.translate(polygon, *-c) for c in corners])
    if not centres.area:
        return None
    circle = shapely.maximum_inscribed_circle(centres, 0.05)
    return shapely.get_coordinates(circle)[0] / scale, angle


def _slant(cell: Cell) -> float:
    """Return the angle of a wedge's axis, turned so that text along it is upright."""
    if not cell.is_wedge:
        return 0
    dx, dy = cell.polygon[1:].mean(axis=0) - cell.polygon[0]
    return (math.degrees(math.atan2(dy, dx)) + 90) % 180 - 90


def _outside(canvas: Canvas, cells: Sequence[Cell], words: list[str], least: float = 0) -> bool:
    """Put the labels around the outline, each with a line to its cell, at a scale over `least`."""
    if not all(cell.is_wedge for cell in cells):
        return False
    before = list(canvas.notes)
    # From the bottom up and from the sides in, so that no line crosses a label.
    x, y = np.array([cell.polygon[1:].mean(axis=0) - cell.polygon[0] for cell in cells]).T
    turns = np.lexsort([-abs(x), y.round(9)])
    for size in _SIZES[2::2]:
        for i in turns:
            _, start, end = cells[i].polygon
            align = "center" if words[i].isdigit() else "right" if x[i] < 0 else "left"
            text = canvas.text(words[i], size, gid="label", ha=align)
            feet = [start + share * (end - start) for share in (0.5, 0.7, 0.3, 0.87, 0.13)]
            canvas.note(text, feet, outward(start, end), gap=6, leader=True)
        if canvas.scale() > least:
            return True
        canvas.notes = list(before)
    return False


def _legend(canvas: Canvas, numbers: list[str], orders: list[str]) -> None:
    """Set the numbered orders under the drawing, in as many columns as there is room for."""
    # Every order has the same symbols, and so the same width.
    widest = canvas.measure(canvas.text(orders[0]))[0] + 3 * canvas.font
    size = max(_SIZES[1:], key=lambda size: canvas.room[0] // (size * widest + 2))
    entries = [canvas.text(order, size, gid="legend", ha="left", va="baseline") for order in orders]
    em, width = size * canvas.font, size * widest
    columns = max(1, int(canvas.room[0] // (width + 2)))
    rows = math.ceil(len(entries) / columns)
    columns = math.ceil(len(entries) / rows)
    for i, (number, entry) in enumerate(zip(numbers, entries, strict=True)):
        column, row = divmod(i, rows)
        at = np.array([(column - columns / 2) * width + 2 * em, (rows - row - 0.6) * 1.45 * em])
        key = canvas.text(number, size, gid="key", ha="right", va="baseline", weight="bold")
        canvas.footer += [(key, at - (0.6 * em, 0)), (entry, at)]
    canvas.footer_size = np.array([columns * width, (rows + 0.6) * 1.45 * em])
