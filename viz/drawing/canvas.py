"""A drawing to scale with text around it, all fitted inside one axes.

The drawing is in data units and the text in points, so the scale that joins them is searched for.
Since the limits of the axes take in every label, none can leave the canvas.
"""

from typing import Any

import matplotlib
import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.cm import ScalarMappable
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.figure import Figure
from matplotlib.text import Text

from arrangement.errors import InputError, shorten
from viz.drawing.text_placement import Note, Place, arrange, behind
from viz.style import ink

_DPI = 300  # at which text is measured
_BAR = (18, 8, 42)  # points before a colour bar, across it, and after it


class Canvas:
    """The axes to draw on. Without `ax`, a figure as wide as the style says and no taller than
    its drawing.
    """

    def __init__(self, ax: Axes | None) -> None:
        self.own = ax is None
        self.ax = _whole_page() if ax is None else ax
        self.ax.set_axis_off()
        self.font = float(matplotlib.rcParams["font.size"])
        self.room = np.array(self.ax.get_position(original=True).size) * self.ax.figure.bbox.size
        self.room *= 72 / self.ax.figure.dpi
        if self.own:
            self.room[1] = np.inf
        self.extent = np.empty((0, 2))
        self.notes: list[Note] = []
        self.guides: list[np.ndarray] = []  # thin lines, which pass behind the notes
        self.footer: list[tuple[Text, np.ndarray]] = []  # each with its offset in points
        self.footer_size = np.zeros(2)
        self.bar: tuple[ScalarMappable, str, dict[str, Any]] | None = None
        self._texts: list[Text] = []
        self._renderer = RendererAgg(1, 1, _DPI)

    def include(self, points: Any) -> None:
        """Count these points as part of the drawing."""
        self.extent = np.vstack([self.extent, points])

    def polygons(self, polygons: Any, gid: str, **style: Any) -> PolyCollection:
        collection = PolyCollection(polygons, gid=gid, joinstyle="round", clip_on=False, **style)
        self.ax.add_collection(collection, autolim=False)
        return collection

    def segments(self, segments: Any, gid: str, **style: Any) -> LineCollection:
        collection = LineCollection(segments, gid=gid, clip_on=False, **style)
        self.ax.add_collection(collection, autolim=False)
        return collection

    def text(self, words: str, size: float = 1.0, plain: bool = False, **style: Any) -> Text:
        """Make text that is not yet placed. Plain text is never read as mathematics."""
        literal = {"parse_math": False, "usetex": False} if plain else {}
        style = {"ha": "center", "va": "center", "zorder": 9, **literal, **style}
        return Text(0, 0, words, fontsize=size * self.font, figure=self.ax.figure, **style)

    def measure(self, text: Text) -> np.ndarray:
        """Return the width and height of text in points."""
        try:
            return np.array(text.get_window_extent(self._renderer, dpi=_DPI).size) * 72 / _DPI
        except ValueError:
            raise InputError(f"'{shorten(text.get_text())}' is not valid math text") from None

    def put(self, text: Text, at: Any) -> None:
        text.set(position=tuple(at), transform=self.ax.transData, clip_on=False)
        self._texts.append(text)
        self.ax.add_artist(text)

    def note(
        self, text: Text, at: Any, direction: Any, gap: float = 3, leader: bool = False
    ) -> None:
        """Put text beside a point on the outline. Earlier notes get the nearer places."""
        unit = np.asarray(direction) / np.hypot(*direction)
        self.notes.append(Note(text, self.measure(text), np.atleast_2d(at), unit, gap, leader))

    def legend(self, handles: list[Any], words: list[str]) -> None:
        """Put a legend under the drawing, in as few rows as fit."""
        for rows in range(1, len(words) + 1):
            style: Any = {"handlelength": 1.3, "handletextpad": 0.5, "columnspacing": 1.3}
            legend = self.ax.legend(
                handles, words, loc="lower center", ncols=-(-len(words) // rows), **style
            )
            size = np.array(legend.get_window_extent().size) * 72 / self.ax.figure.dpi
            self.footer_size = size + self.font
            if self.footer_size[0] <= self.room[0]:
                break

    def scale(self) -> float:
        """Return the most points per data unit at which all fits, or 0 if there is no room."""
        span = np.ptp(self.extent, axis=0)
        largest = scale = float(min(self.room / span))
        while scale > 0.3 * largest:
            excess = np.ptp(self._layout(scale)[1], axis=0) - self.room
            if max(excess) <= 0:
                return scale
            scale -= max(0.004 * largest, min(0.1 * largest, max(excess / span)))
        return 0.0

    def _layout(self, scale: float) -> tuple[list[Place], np.ndarray]:
        """Return the place of each note, and two opposite corners of everything, in points."""
        placed = arrange(self.notes, scale)
        points = np.vstack([self.extent * scale, *(place.box.reshape(2, 2) for place in placed)])
        low, high = points.min(axis=0) - 2, points.max(axis=0) + 2
        high[0] += sum(_BAR) * self.font / 10 if self.bar else 0
        wider = max(0.0, self.footer_size[0] - (high[0] - low[0])) / 2
        return placed, np.array([low, high]) + np.array(
            [(-wider, -self.footer_size[1]), (wider, 0)]
        )

    def finish(self) -> Axes:
        """Place all the text, and set the limits."""
        if not (scale := self.scale()):
            raise InputError("the labels do not fit; make the figure larger, or use fewer labels")
        placed, corners = self._layout(scale)
        for note, place in zip(self.notes, placed, strict=True):
            self.put(note.text, place.anchor / scale)
        leaders = [place.leader for place in placed if place.leader is not None]
        if leaders := leaders + [line * scale for line in self.guides]:
            pieces = [piece / scale for piece in behind(leaders, placed)]
            self.segments(pieces, "leaders", color=ink(0.55), linewidth=0.4, zorder=7)
        for text, offset in self.footer:
            self.put(text, (offset + np.array([corners[:, 0].mean(), corners[0, 1]])) / scale)
        if self.bar:
            self._colour_bar(corners[1, 0], scale)
        self.ax.set(xlim=corners[:, 0] / scale, ylim=corners[:, 1] / scale, aspect="equal")
        if self.own and isinstance(self.ax.figure, Figure):
            self.ax.figure.set_size_inches(self.room[0] / 72, np.ptp(corners[:, 1]) / 72)
        self.ax.add_artist(_Shrink(self._texts, scale))
        return self.ax

    def _colour_bar(self, right: float, scale: float) -> None:
        assert self.bar is not None
        mappable, label, settings = self.bar
        _, across, after = np.array(_BAR) * self.font / 10
        bottom, height = self.extent[:, 1].min(), np.ptp(self.extent[:, 1])
        bounds = (right - after - across) / scale, bottom + 0.1 * height, across / scale
        cax = self.ax.inset_axes((*bounds, 0.8 * height), transform=self.ax.transData)
        bar = self.ax.figure.colorbar(mappable, cax=cax, label=label, **settings)
        cax.tick_params(labelsize=0.85 * self.font)
        cax.minorticks_off()
        if bar.solids:  # vector formats stay vector, with no seams
            bar.solids.set(rasterized=False, edgecolor="face", linewidth=0.3)


def _whole_page() -> Axes:
    figure = Figure()
    figure.set_layout_engine("none")
    return figure.add_axes((0, 0, 1, 1))


class _Shrink(Artist):
    """Shrinks the text with the drawing, if the axes get smaller after they were laid out."""

    zorder = -np.inf

    def __init__(self, texts: list[Text], scale: float) -> None:
        super().__init__()
        self.sizes, self.scale = [(text, float(text.get_fontsize())) for text in texts], scale
        self.set_in_layout(False)

    def draw(self, renderer: Any) -> None:
        assert self.axes is not None
        now = self.axes.bbox.width / np.ptp(self.axes.get_xlim()) * 72 / self.axes.figure.dpi
        for text, size in self.sizes:
            text.set_fontsize(size * min(1.0, round(now / self.scale, 2)))
