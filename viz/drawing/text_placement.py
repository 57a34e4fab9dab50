"""Placing text around the outline of a drawing, so that no two boxes meet. Lengths are points."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import shapely
from matplotlib.text import Text

_PAD = 1.5  # kept clear around each box
_STEPS = np.arange(600.0)[:, None]


class Note(NamedTuple):
    """Text that moves off the outline, along `direction`, until it is clear of other text."""

    text: Text
    size: np.ndarray
    feet: np.ndarray  # the points of the outline that it may start from, best first, in data units
    direction: np.ndarray
    gap: float
    leader: bool  # whether a line joins it to its foot


class Place(NamedTuple):
    anchor: np.ndarray
    box: np.ndarray  # left, bottom, right, top
    leader: np.ndarray | None


def arrange(notes: Iterable[Note], scale: float) -> list[Place]:
    """Place the notes in turn, with `scale` points to a data unit."""
    placed: list[Place] = []
    for note in notes:
        boxes = np.reshape([place.box for place in placed], (-1, 4))
        options = (_push(note, foot * scale, boxes) for foot in note.feet)
        best = next(options)
        if _crosses(best, boxes):
            best = next((place for place in options if not _crosses(place, boxes)), best)
        placed.append(best)
    return placed


def _push(note: Note, foot: np.ndarray, boxes: np.ndarray) -> Place:
    half = note.size / 2
    side = {"left": 1, "right": -1}.get(note.text.get_horizontalalignment(), 0)
    if side:  # one end of the text is at the foot
        touching = half * (side, note.direction[1])
    elif note.text.get_rotation():  # it runs along the outline
        touching = note.direction * float(note.text.get_fontsize()) * 0.6
    else:
        touching = note.direction * (half @ abs(note.direction))
    centres = foot + touching + (note.gap + _STEPS) * note.direction
    low, high = centres - half - _PAD, centres + half + _PAD
    meets = ((low[:, None] < boxes[:, 2:]) & (high[:, None] > boxes[:, :2])).all(axis=2)
    k = meets.any(axis=1).argmin()
    box, leader = np.concatenate([low[k], high[k]]), None
    if note.leader:
        line = shapely.shortest_line(shapely.Point(foot), shapely.box(*box))
        leader = shapely.get_coordinates(line)
    return Place(centres[k] - (side * half[0], 0), box, leader)


def _crosses(place: Place, boxes: np.ndarray) -> bool:
    if place.leader is None:
        return False
    return bool(shapely.intersects(shapely.LineString(place.leader), shapely.box(*boxes.T)).any())


def behind(lines: Iterable[np.ndarray], placed: Iterable[Place]) -> list[np.ndarray]:
    """Return the pieces of some lines that are left when each is broken where it meets text."""
    text = shapely.union_all([shapely.box(*place.box) for place in placed])
    pieces = shapely.get_parts([shapely.LineString(line) - text for line in lines])
    return [shapely.get_coordinates(piece) for piece in pieces if piece.length > 1]
