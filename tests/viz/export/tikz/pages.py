"""Figures to export, and compiling and reading their pages."""

import shutil
import subprocess

import numpy as np
import pytest
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.patches import Circle

needs_tex = pytest.mark.skipif(
    not all(map(shutil.which, ["pdflatex", "pdftoppm", "pdftotext"])),
    reason="needs pdflatex and Poppler",
)
PAPER = r"""\documentclass{article}\usepackage{tikz,amsmath,amssymb}
\begin{document}Before \input{small} \resizebox{2cm}{!}{\input{large}} \S{} end\end{document}"""


def compiled(source):
    command = ["pdflatex", "-halt-on-error", "-no-shell-escape", source.name]
    run = subprocess.run(command, cwd=source.parent, input=b"", capture_output=True)
    assert b"(1 page," in run.stdout, run.stdout[-1500:].decode()
    assert "Missing character" not in source.with_suffix(".log").read_text("latin-1")
    return source.with_suffix(".pdf")


def words(pdf):
    return subprocess.check_output(["pdftotext", pdf, "-"], encoding="utf-8")


def blank():
    ax = Figure(figsize=(3, 3), dpi=400).add_axes((0.1, 0.1, 0.8, 0.8), xlim=(0, 1), ylim=(0, 1))
    ax.set_axis_off()
    return ax


def cells(ax, side=230):
    corners = np.indices((side, side)).reshape(2, -1).T[:, None] + [(0, 0), (1, 0), (1, 1), (0, 1)]
    style = {"array": corners[:, 0] @ (1, 2), "edgecolor": "face", "lw": 0.3}
    ax.add_collection(PolyCollection(corners / side, **style))
    ax.add_patch(Circle((0.5, 0.5), 0.3, color="white", alpha=0.5))
