"""The renderer: it records what a figure draws as shapes and labels."""

import math
from itertools import groupby, product
from typing import Any

import numpy as np
from matplotlib.backend_bases import RendererBase
from matplotlib.figure import Figure
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.transforms import Affine2D, Bbox

from viz.export.tikz import outlines, text
from viz.export.tikz.marks import Colour, Label, Mark, Outline, Pen, Shape

_MARGIN = 100  # paths are cut off this far outside the figure, where the cut cannot be seen
_HATCH = 72  # the side of a tile of hatching
_SEAM = 0.3  # the width of the line that hides the seams between the patches of a mesh
_ANCHORS = {"left": ("base west", 0.0), "center": ("base", 0.5), "right": ("base east", 1.0)}


class Renderer(RendererBase):
    def __init__(self, figure: Figure) -> None:
        super().__init__()
        self.marks: list[Mark] = []
        self._page = figure.bbox.frozen()
        self._window = self._page.padded(_MARGIN)
        self._fixed_clips: tuple[Outline, ...] | None = None
        # A line of a longer text comes to `draw_text` with its font, but not with its artist.
        self._texts = {id(x.get_fontproperties()): x for x in figure.findobj(Text)}

    def flipy(self) -> bool:
        return False

    def get_canvas_width_height(self) -> tuple[float, float]:
        return self._page.width, self._page.height

    def draw_path(self, gc: Any, path: Path, transform: Any, rgbFace: Any = None) -> None:
        if not len(path):
            return
        path = transform.transform_path(path)
        clips, pen = self._clips(gc), _pen(gc)
        fill = None if rgbFace is None else _colour(gc, rgbFace)
        if fill and not pen and fill[3] == 1 and not gc.get_antialiased():
            pen = Pen(fill, _SEAM)
        if fill and not gc.get_hatch() and outlines.is_inside(path, self._window):
            self._add(clips, outlines.outline(path), fill, pen)
            return
        if fill:
            self._add(clips, outlines.enclosed(path, self._window), fill, None)
        if gc.get_hatch():
            self._hatch(gc, clips, outlines.enclosed(path, self._window))
        for piece in outlines.stroked(path, self._window) if pen else ():
            self._add(clips, piece, None, pen)

    def draw_path_collection(self, gc: Any, *arguments: Any, **options: Any) -> None:
        self._fixed_clips = self._clips(gc)
        super().draw_path_collection(gc, *arguments, **options)
        self._fixed_clips = None

    def draw_gouraud_triangles(
        self, gc: Any, triangles_array: Any, colors_array: Any, transform: Any
    ) -> None:
        """Draw each triangle in its mean colour."""
        for corners, colours in zip(triangles_array, colors_array, strict=True):
            self._patch(gc, Path(corners[[0, 1, 2, 0]], closed=True), transform, colours.mean(0))

    def draw_image(self, gc: Any, x: float, y: float, im: Any, transform: Any = None) -> None:
        """Draw each run of equal pixels as a rectangle, so that no second file is needed."""
        for row, pixels in enumerate(im.tolist()):
            column = 0
            for colour, run in groupby(pixels):
                length = len(list(run))
                place = Affine2D().scale(length, 1).translate(x + column, y + row)
                self._patch(gc, Path.unit_rectangle(), place, np.divide(colour, 255))
                column += length

    def draw_text(
        self,
        gc: Any,
        x: float,
        y: float,
        s: str,
        prop: Any,
        angle: float,
        ismath: Any = False,
        mtext: Text | None = None,
    ) -> None:
        tex = text.spell(s, prop, ismath)
        if tex is None:  # pdflatex lacks a character, so the glyphs are drawn
            super().draw_text(gc, x, y, s, prop, angle, ismath, mtext)
            return
        # TeX's fonts have other widths, so the text is held by the point it is aligned at.
        owner = mtext or self._texts.get(id(prop))
        aligned = owner and (angle == 0 or owner.get_rotation_mode() == "anchor")
        anchor, share = _ANCHORS[owner.get_horizontalalignment() if owner and aligned else "center"]
        width = self.get_text_width_height_descent(s, prop, ismath)[0]
        x += share * width * math.cos(math.radians(angle))
        y += share * width * math.sin(math.radians(angle))
        if s.strip() and self._window.contains(x, y):
            colour, size = _colour(gc, gc.get_rgb()), prop.get_size_in_points()
            self.marks.append(Label(self._clips(gc), x, y, anchor, angle, colour, size, width, tex))

    def _add(
        self, clips: tuple[Outline, ...], outline: Outline, fill: Colour | None, pen: Pen | None
    ) -> None:
        visible = pen or (fill and fill[3])
        if visible and len(outline.steps) > 1 and all(clip.steps for clip in clips):
            self.marks.append(Shape(clips, outline, fill, pen))

    def _patch(self, gc: Any, path: Path, transform: Any, rgba: np.ndarray) -> None:
        colour = tuple(rgba.tolist())
        outline = outlines.enclosed(transform.transform_path(path), self._window)
        self._add(self._clips(gc), outline, colour, Pen(colour, _SEAM) if colour[3] == 1 else None)

    def _hatch(self, gc: Any, clips: tuple[Outline, ...], region: Outline) -> None:
        if not region.steps:
            return
        colour = tuple(gc.get_hatch_color())
        pen = Pen(colour, gc.get_hatch_linewidth())
        tiles = (np.reshape(region.coordinates, (-1, 2)) // _HATCH).astype(int)
        for tile_at in product(*map(range, tiles.min(0), tiles.max(0) + 1)):
            tile = gc.get_hatch_path().transformed(Affine2D().translate(*tile_at).scale(_HATCH))
            self._add((*clips, region), outlines.outline(tile), colour, pen)

    def _clips(self, gc: Any) -> tuple[Outline, ...]:
        if self._fixed_clips is not None:
            return self._fixed_clips
        paths = []
        if (box := gc.get_clip_rectangle()) is not None:
            paths.append(_rectangle(box))
        path, transform = gc.get_clip_path()
        if path is not None:
            paths.append(transform.transform_path(path))
        return tuple(outlines.enclosed(path, self._window) for path in paths)


def _rectangle(box: Bbox) -> Path:
    return Path(box.corners()[[0, 2, 3, 1, 0]], closed=True)


def _colour(gc: Any, colour: Any) -> Colour:
    opacity = gc.get_alpha() if gc.get_forced_alpha() or len(colour) == 3 else colour[3]
    return float(colour[0]), float(colour[1]), float(colour[2]), float(opacity)


def _pen(gc: Any) -> Pen | None:
    colour, width = _colour(gc, gc.get_rgb()), gc.get_linewidth()
    if not (width and colour[3]):
        return None
    phase, dashes = gc.get_dashes()
    cap = gc.get_capstyle().replace("projecting", "rect")
    return Pen(colour, width, cap, gc.get_joinstyle(), () if dashes is None else (*dashes,), phase)
