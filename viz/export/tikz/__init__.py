"""A matplotlib backend that writes TikZ source. Only compiling the source needs TeX."""

from typing import Any, BinaryIO

from matplotlib.backend_bases import FigureCanvasBase

from arrangement import limits
from viz.export.tikz.renderer import Renderer
from viz.export.tikz.source import document


class FigureCanvas(FigureCanvasBase):
    fixed_dpi = 72  # so that a pixel is TeX's unit bp

    def print_tex(self, file: BinaryIO, **_: Any) -> None:
        figure = self.figure
        limits.require(
            int(max(figure.get_size_inches())), limits.TIKZ_INCHES, "the figure's size in inches"
        )
        figure.dpi = self.fixed_dpi  # savefig puts it back
        renderer = Renderer(figure)
        figure.draw(renderer)
        lines = document(renderer.marks, *renderer.get_canvas_width_height())
        file.writelines(f"{line}\n".encode("ascii") for line in lines)
