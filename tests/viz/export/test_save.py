import os
import subprocess
import sys
from xml.etree import ElementTree

import matplotlib
import pytest
from matplotlib.artist import Artist
from matplotlib.figure import Figure
from PIL import Image, ImageSequence

import viz
from arrangement import InputError, MultisetArrangement
from viz.export.save import SUFFIXES, check_target, save, save_animation

NAMES = ["$5 or $6", "a_b 10%", "<b>&"]
SIGNATURES = {".png": b"\x89PNG", ".svg": b"<?xml", ".pdf": b"%PDF", ".tex": b"% Compile"}
DRAW = """
import sys, viz
from arrangement import MultisetArrangement
for path in sys.argv[1:]:
    viz.save(viz.simplex(MultisetArrangement(2, 3), shade="lex"), path)
"""


class Failing(Artist):
    def __init__(self, error):
        super().__init__()
        self.error = error

    def draw(self, renderer):
        raise self.error


@pytest.fixture
def ax():
    return Figure(figsize=(2, 1)).subplots()


def test_two_processes_write_the_same_bytes(tmp_path):
    for run in "12":
        paths = [tmp_path / f"{run}{suffix}" for suffix in SUFFIXES]
        environment = os.environ | {"PYTHONHASHSEED": run, "SOURCE_DATE_EPOCH": run * 9}
        subprocess.run([sys.executable, "-c", DRAW, *paths], check=True, env=environment)
    for suffix, signature in SIGNATURES.items():
        first, second = ((tmp_path / f"{run}{suffix}").read_bytes() for run in "12")
        assert first.startswith(signature)
        assert first == second


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_saving_changes_no_setting_and_not_the_figure(ax, tmp_path, suffix):
    before = matplotlib.rcParams.copy(), ax.figure.dpi, ax.figure.canvas
    save(ax, tmp_path / f"a{suffix.upper()}")
    assert (matplotlib.rcParams.copy(), ax.figure.dpi, ax.figure.canvas) == before


def test_a_png_is_fit_for_print_unless_the_style_says_otherwise(ax, tmp_path):
    save(ax, tmp_path / "a.png")
    with matplotlib.rc_context({"savefig.dpi": 50}):
        save(ax, tmp_path / "b.png")
    sizes = [Image.open(tmp_path / name).size for name in ("a.png", "b.png")]
    assert sizes == [(600, 300), (100, 50)]


def test_a_pdf_has_no_type_3_font(ax, tmp_path):
    save(ax, tmp_path / "a.pdf")
    assert b"/Type3" not in (tmp_path / "a.pdf").read_bytes()


def test_any_part_of_a_figure_stands_for_it(tmp_path):
    figure = Figure(figsize=(2, 1))
    axes = figure.subfigures(1, 2)[0].subplots(2, 2)
    for i, part in enumerate([figure, axes, axes[0, 0], list(axes[0])]):
        save(part, tmp_path / f"{i}.svg")
    assert len({path.read_bytes() for path in tmp_path.iterdir()}) == 1


@pytest.mark.parametrize("thing", [None, "figure", [], MultisetArrangement(2, 3)])
def test_what_is_no_figure_is_refused(thing, tmp_path):
    with pytest.raises(InputError, match="figure or axes"):
        save(thing, tmp_path / "a.png")


def test_names_stay_text_in_svg(tmp_path):
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        save(viz.simplex(MultisetArrangement(1, 3), names=NAMES), tmp_path / "a.svg")
    text = "".join(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
    assert all(name in text for name in NAMES)


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("error", [RuntimeError, KeyboardInterrupt])
def test_a_failure_leaves_an_existing_file_alone(ax, tmp_path, suffix, error):
    (path := tmp_path / f"a{suffix}").write_text("mine")
    ax.add_artist(Failing(error))
    with pytest.raises(error):
        save(ax, path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("mine", [path])


@pytest.mark.parametrize(
    ("name", "way_out"),
    [
        ("a.jpg", r"\.png, \.svg, \.pdf or \.tex"),
        ("png", "must end in"),
        ("missing/a.png", "there is no folder"),
        ("file/a.png", "there is no folder"),
        ("folder.png", "not a file"),
        ("a" * 300 + ".png", "too long"),
        ("a\0.png", "not the name of a file"),
    ],
)
def test_a_bad_target_is_refused(tmp_path, name, way_out):
    (tmp_path / "file").touch()
    (tmp_path / "folder.png").mkdir()
    with pytest.raises(InputError, match=way_out):
        check_target(tmp_path / name)
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.skipif(os.geteuid() == 0, reason="root may write anywhere")
def test_a_read_only_target_is_refused(tmp_path):
    (tmp_path / "a.png").touch(0o444)
    (tmp_path / "locked").mkdir(0o555)
    for name, cause in [("a.png", "read-only"), ("locked/a.png", "Permission denied")]:
        with pytest.raises(InputError, match=cause):
            check_target(tmp_path / name)


def test_checking_a_target_does_not_import_matplotlib(tmp_path):
    code = "import sys, viz.export.save as o; o.check_target(sys.argv[1]); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code, tmp_path / "a.png"]).split()
    assert b"viz.export.save" in modules
    assert b"matplotlib" not in modules


def flash(figure, colours):
    for colour in colours:
        figure.set_facecolor(colour)
        yield


def test_an_animation_has_each_frame_for_as_long_as_it_was_yielded(tmp_path):
    figure = Figure(figsize=(1, 1))
    for name in "ab":
        frames = flash(figure, ["red", "blue", "blue", "white"])
        save_animation(figure, frames, tmp_path / f"{name}.gif", milliseconds=50)
    with Image.open(tmp_path / "a.gif") as gif:
        frames = ImageSequence.Iterator(gif)
        shown = [(x.convert("RGB").getpixel((5, 5)), x.info["duration"]) for x in frames]
    assert shown == [((255, 0, 0), 50), ((0, 0, 255), 100), ((255, 255, 255), 50)]
    assert (tmp_path / "a.gif").read_bytes() == (tmp_path / "b.gif").read_bytes()


@pytest.mark.parametrize("colours", [[], ["red", "blue", "no colour"]])
def test_a_failed_animation_leaves_an_existing_file_alone(tmp_path, colours):
    (path := tmp_path / "a.gif").write_text("mine")
    figure = Figure(figsize=(1, 1))
    with pytest.raises(ValueError, match=r"at least one frame|no colour"):
        save_animation(figure, flash(figure, colours), path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("mine", [path])
