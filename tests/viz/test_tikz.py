"""TikZ source is compiled by pdflatex, and the page is compared with what Agg draws."""

import pathlib
import runpy
import shutil
import subprocess

import matplotlib
import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.patches import Circle, PathPatch, Polygon
from matplotlib.path import Path
from PIL import Image

import viz
from arrangement import LimitError, MultisetArrangement
from viz.export.save import save
from viz.export.tikz import text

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


def cells(ax, side=230):
    corners = np.indices((side, side)).reshape(2, -1).T[:, None] + [(0, 0), (1, 0), (1, 1), (0, 1)]
    style = {"array": corners[:, 0] @ (1, 2), "edgecolor": "face", "lw": 0.3}
    ax.add_collection(PolyCollection(corners / side, **style))
    ax.add_patch(Circle((0.5, 0.5), 0.3, color="white", alpha=0.5))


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
def test_names_stay_text(tmp_path):
    names = ["$5 or $6", r"10% \input{a}", "<b>&#"]
    save(viz.simplex(MultisetArrangement(2, 3), names=names), tmp_path / "a.tex")
    printed = words(compiled(tmp_path / "a.tex"))
    assert all(name.replace(" ", "") in printed.replace(" ", "") for name in names)
    assert printed.count("≻") == 12 * 5


@needs_tex
def test_everything_that_can_be_spelled_compiles(tmp_path):
    font = FontProperties(weight="bold", style="italic")
    plain = [text.spell(f"a{chr(code)}b", font, False) for code in range(0x2B00)]
    simple = [token for token in text._MATH if token not in [*"^_{}", r"\left", r"\right"]]
    math = [text.spell(f"$a {token} {{B}}{{C}}$", font, True) for token in simple]
    lines = [rf"\hbox to0pt{{{line}\hss}}" for line in [*filter(None, plain), *math]]
    assert len(lines) > 500
    body = "\n".join([r"\begin{document}\noindent", *lines, r"\end{document}"])
    (tmp_path / "a.tex").write_text(PAPER.splitlines()[0] + body, "ascii")
    compiled(tmp_path / "a.tex")


@pytest.mark.parametrize("formula", [r"$\input{a}$", r"$\def\a{}$", "$a%$", "$a^^5c$", "$#1$"])
def test_math_text_passes_on_no_other_tex(formula):
    assert text.spell(formula, FontProperties(), has_math=True) is None


@needs_tex
def test_files_go_into_a_paper_as_they_are(tmp_path):
    for name, side in [("small", 2), ("large", 50)]:
        cells(ax := blank(), side)
        ax.set_title(name)
        save(ax, tmp_path / f"{name}.tex")
    (tmp_path / "paper.tex").write_text(PAPER)
    printed = words(compiled(tmp_path / "paper.tex")).split()
    assert {"Before", "small", "large", "§", "end"} <= set(printed)


def test_writing_needs_no_tex(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    (ax := blank()).set_title(r"$\Delta^{3}$ in 5%")
    save(ax, tmp_path / "a.tex")
    assert r"{$\Delta^{3}$ in 5\%}" in (tmp_path / "a.tex").read_text("ascii")


def test_a_figure_wider_than_tex_can_measure_is_refused(tmp_path):
    with pytest.raises(LimitError, match="inches"):
        save(Figure(figsize=(300, 1)), tmp_path / "a.tex")


@needs_tex
@pytest.mark.parametrize(
    ("script", "label"), [("dates", "cocoa"), ("zooms", "10"), ("ladder", "on the facet")]
)
def test_a_gallery_picture_compiles_and_is_a_pdf_too(script, label, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with matplotlib.rc_context(viz.PAPER):
        ax = runpy.run_path(pathlib.Path(__file__).parents[2] / "gallery" / f"{script}.py")["ax"]
        save(ax, "direct.pdf")
        save(ax, "source.tex")
    assert label in words("direct.pdf")
    assert label in words(compiled(tmp_path / "source.tex"))
