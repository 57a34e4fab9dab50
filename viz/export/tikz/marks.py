"""What a drawing consists of. Lengths are in bp, from the lower left corner of the figure."""

from typing import NamedTuple

Colour = tuple[float, ...]  # red, green, blue and opacity


class Outline(NamedTuple):
    """A path, as its steps: "M" moves, "L" draws a line, "C" a cubic curve, and "Z" closes."""

    steps: str
    coordinates: tuple[float, ...]  # x, y, x, y, ...: three points for "C" and none for "Z"


class Pen(NamedTuple):
    colour: Colour
    width: float
    cap: str = "butt"
    join: str = "round"
    dashes: tuple[float, ...] = ()  # on, off, on, off, ...
    phase: float = 0


class Shape(NamedTuple):
    clips: tuple[Outline, ...]
    outline: Outline
    fill: Colour | None
    pen: Pen | None


class Label(NamedTuple):
    """One line of text, placed by a point of its baseline."""

    clips: tuple[Outline, ...]
    x: float
    y: float
    anchor: str
    angle: float
    colour: Colour
    size: float
    width: float  # the room that the layout of the figure left for it
    tex: str


Mark = Shape | Label
