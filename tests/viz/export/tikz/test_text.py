import pytest
from matplotlib.font_manager import FontProperties

import viz
from arrangement import MultisetArrangement
from tests.viz.export.tikz.pages import PAPER, compiled, needs_tex, words
from viz.export.save import save
from viz.export.tikz import text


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
