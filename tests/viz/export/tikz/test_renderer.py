"""TikZ source is compiled by pdflatex, and the page is compared with what Agg draws."""

import pathlib
import runpy
import subprocess

import matplotlib
import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.patches import Circle, PathPatch, Polygon
from matplotlib.path import Path
from PIL import Image

import viz
from tests.viz.export.tikz.pages import blank, cells, compiled, needs_tex, words
from viz.export.save import save


def shapes(ax):
    disc = ax.add_patch(Circle((0.5, 0.5), 0.4, facecolor="C1", edgecolor="k", lw=3, alpha=0.5))
    ax.plot([0, 1], [0.3, 0.7], "--", lw=6, clip_path=disc)
    ax.plot([0, 0.3, np.nan, 0.6, 1], [0.9, 0.7, 0.5, 0.7, 0.9], "s-", lw=4, ms=15)
    ax.scatter([0.2, 0.8], [0.1, 0.1], [400, 900], c=["red", "green"])


def deep_zoom(ax):
    ax.add_patch(Polygon([(-1e6, -1e6), (1e6, 1e6), (1e6, -1e6)], facecolor="C2"))
    ax.add_patch(Polygon([(1e30, 1e30), (2e30, 1e30), (1e30, 2e30)], facecolor="red"))
    ax.plot([-1e12, 1e12], [0.7, 0.7], lw=5)


def hatching(ax):
    ax.add_patch(Circle((0.5, 0.5), 0.45, hatch="x", fill=False, hatch_linewidth=3))


def image(ax):
    ax.imshow(np.arange(12).reshape(3, 4), extent=(0, 1, 0, 1))


def long_line(ax):
    turns = np.linspace(0, 30, 30_000)
    ax.plot(0.5 + turns / 70 * np.cos(turns), 0.5 + turns / 70 * np.sin(turns), lw=4)


def long_compound_path(ax):
    corners = np.indices((80, 80)).reshape(2, -1).T[:, None] + [(0, 0), (1, 0), (0, 1)]
    ax.add_patch(PathPatch(Path.make_compound_path_from_polys(corners / 80), lw=0))


def solid(ax):
    ax = ax.figure.add_axes((0, 0, 1, 1), projection="3d", xticks=[], yticks=[], zticks=[])
    ax.plot_trisurf([0, 1, 0, 1], [0, 0, 1, 1], [0, 1, 1, 0], alpha=0.7)


def glyphs(ax):
    ax.text(0.1, 0.3, "Приз", size=50, rotation=20)


@needs_tex
@pytest.mark.parametrize(
    "draw",
    [shapes, deep_zoom, hatching, image, long_line, long_compound_path, solid, glyphs, cells],
)
def test_the_page_looks_as_agg_draws_it(draw, tmp_path):
    draw(ax := blank())
    save(ax, tmp_path / "a.tex")
    pdf = compiled(tmp_path / "a.tex")
    subprocess.run(["pdftoppm", "-r", "400", "-singlefile", pdf, tmp_path / "a"], check=True)
    (canvas := FigureCanvasAgg(ax.figure)).draw()
    pictures = Image.open(tmp_path / "a.ppm"), Image.fromarray(np.asarray(canvas.buffer_rgba()))
    page, wanted = (np.array(x.convert("RGB").resize((40, 40)), float) for x in pictures)
    assert wanted.min() < 170
    assert abs(page - wanted).max() < 30


@needs_tex
@pytest.mark.parametrize(
    ("script", "label"), [("dates", "cocoa"), ("zooms", "10"), ("ladder", "on the facet")]
)
def test_a_gallery_picture_compiles_and_is_a_pdf_too(script, label, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with matplotlib.rc_context(viz.PAPER):
        ax = runpy.run_path(pathlib.Path(__file__).parents[4] / "gallery" / f"{script}.py")["ax"]
        save(ax, "direct.pdf")
        save(ax, "source.tex")
    assert label in words("direct.pdf")
    assert label in words(compiled(tmp_path / "source.tex"))
