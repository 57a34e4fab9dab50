import pytest
from matplotlib.figure import Figure

from arrangement import LimitError
from tests.viz.export.tikz.pages import PAPER, blank, cells, compiled, needs_tex, words
from viz.export.save import save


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
