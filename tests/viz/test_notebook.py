from io import BytesIO

import pytest
from IPython.core.interactiveshell import InteractiveShell
from matplotlib.backend_bases import FigureManagerBase
from matplotlib.figure import Figure
from PIL import Image

import viz
from arrangement import Arrangement, MultisetArrangement, family, nest, utility_polytope

TRIANGLE = Arrangement([[1, 0], [0, 1], [1, 1]], offsets=[0, 0, -1])


@pytest.fixture(scope="module")
def bare_shell(tmp_path_factory):
    shell = InteractiveShell.instance(ipython_dir=str(tmp_path_factory.mktemp("ipython")))
    yield shell
    shell.cleanup()
    InteractiveShell.clear_instance()


@pytest.fixture
def shell(bare_shell):
    bare_shell.run_line_magic("load_ext", "viz")
    yield bare_shell
    bare_shell.run_line_magic("unload_ext", "viz")


def shown(shell, thing):
    return shell.display_formatter.format(thing)[0]


@pytest.mark.parametrize(
    ("thing", "view"),
    [
        (MultisetArrangement(2, 3), "simplex"),
        (MultisetArrangement(2, 4), "facet"),
        (utility_polytope("3,1,0", 3), "polytope"),
        (utility_polytope("lex", 3, n=5), "polytope"),
        (nest("pi,e,1,0", 50), "zooms"),
        (TRIANGLE, "lines"),
    ],
    ids=lambda x: x if isinstance(x, str) else "",
)
def test_an_object_shows_as_its_view_and_not_as_a_formula(shell, thing, view):
    formats = shown(shell, thing)
    assert set(formats) == {"text/plain", "image/png"}
    assert formats["image/png"] == shown(shell, getattr(viz, view)(thing))["image/png"]
    darkest, lightest = Image.open(BytesIO(formats["image/png"])).convert("L").getextrema()
    assert darkest < 50 < 250 < lightest


@pytest.mark.parametrize(
    "thing",
    [
        MultisetArrangement(2, 5),
        MultisetArrangement(10**30, 3),
        MultisetArrangement(50, 4),
        utility_polytope("lex", 2, n=6),
        nest("lex", 2, n=6),
        family("shi", 4),
    ],
    ids=repr,
)
def test_an_object_with_no_quick_picture_shows_as_it_did(shell, thing, capsys):
    formats = shown(shell, thing)
    shell.run_line_magic("unload_ext", "viz")
    assert formats == shown(shell, thing)
    assert capsys.readouterr() == ("", "")


def test_unloading_brings_back_the_formula(shell):
    shell.run_line_magic("unload_ext", "viz")
    assert set(shown(shell, MultisetArrangement(2, 3))) == {"text/plain", "text/latex"}


def test_a_figure_of_pyplot_is_not_shown_twice(shell):
    ax = Figure().subplots()
    FigureManagerBase(ax.figure.canvas, 1)
    assert set(shown(shell, ax)) == {"text/plain"}
