"""The text of a TikZ file, which is a whole document and can also be \\input in another."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, groupby
from operator import attrgetter

from arrangement import progress
from viz.export.tikz.marks import Colour, Label, Mark, Outline, Pen, Shape

# The steps of paths that TikZ parses within seconds, and that TeX's memory holds with ease.
_LAYER_STEPS = 10_000

_OPENING = r"""%% Compile this file with pdflatex, or \input it in a paper that has
%% \usepackage{tikz,amsmath,amssymb}. Its text then takes the fonts of the paper.
\expandafter\ifx\csname @nodocument\endcsname\relax\else
  \RequirePackage{fix-cm}
  \documentclass{article}
  \usepackage[papersize={%.2fbp,%.2fbp},margin=0pt]{geometry}
  \usepackage{tikz,amsmath,amssymb}
  \pagestyle{empty}\parindent=0pt\topskip=0pt
  \def\arrangementfinish{\end{document}}
  \begin{document}
\fi
\leavevmode\begingroup
%% \fitted{size}{room}{text} sets a label, and shrinks it if it is wider than its room.
\def\fitted#1#2#3{\normalfont\fontsize{#1}{#1}\selectfont
  \resizebox{\ifdim\width>#2bp #2bp\else\width\fi}{!}{#3}}%%"""
_LAYERED = r"""% This figure is too large for TikZ's parser and TeX's memory. So its paths go
% straight to the driver, and each layer is written to the PDF as soon as it is drawn.
\edef\restoreat{\catcode`\noexpand\@=\the\catcode`\@\relax}\makeatletter
\def\M#1 #2 {\pgfsysprotocol@flushcurrentprotocol\pgfsys@moveto{#1bp}{#2bp}}%
\def\L#1 #2 {\pgfsys@lineto{#1bp}{#2bp}}%
\def\C#1 #2 #3 #4 #5 #6 {\pgfsys@curveto{#1bp}{#2bp}{#3bp}{#4bp}{#5bp}{#6bp}}%
\def\I#1 #2 #3 {\pgfsys@color@rgb@fill{#1}{#2}{#3}}%
\def\O#1 #2 #3 {\pgfsys@color@rgb@stroke{#1}{#2}{#3}}%
\let\Z\pgfsys@closepath\let\F\pgfsys@fill\let\S\pgfsys@stroke\let\B\pgfsys@fillstroke\restoreat
\def\layer{\ifdefined\pdfxform\ifnum\pdfoutput>0
  \immediate\pdfxform resources{\the\pdfpageresources}0 \setbox0\hbox{\pdfrefxform\pdflastxform}%
  \fi\fi\box0 }%"""
_CLOSING = r"\endgroup\csname arrangementfinish\endcsname\endinput"

_POINT = "(%.2f,%.2f)"
_TIKZ = {
    "M": f" {_POINT}",
    "L": f" -- {_POINT}",
    "C": f" .. controls {_POINT} and {_POINT} .. {_POINT}",
    "Z": " -- cycle",
}
_DRIVER = {"M": r"\M%.2f %.2f ", "L": r"\L%.2f %.2f ", "C": r"\C" + "%.2f " * 6, "Z": r"\Z "}


def document(marks: Sequence[Mark], width: float, height: float) -> Iterator[str]:
    """Yield the lines of the file."""
    yield _OPENING % (width + 0.01, height + 0.01)
    steps = accumulate(len(x.outline.steps) if isinstance(x, Shape) else 1 for x in marks)
    layers = [list(layer) for _, layer in groupby(marks, lambda _: next(steps) // _LAYER_STEPS)]
    if len(layers) <= 1:
        yield from _picture(marks, width, height, direct=False)
    else:
        yield _LAYERED
        for i, layer in enumerate(layers):
            progress.report("Writing TikZ", i / len(layers))
            yield rf"\kern{-width:.2f}bp" * (i > 0) + r"\setbox0\hbox{%"
            yield from _picture(layer, width, height, direct=True)
            yield r"}\layer"
    yield _CLOSING


def _picture(marks: Iterable[Mark], width: float, height: float, direct: bool) -> Iterator[str]:
    yield r"\begin{tikzpicture}[x=1bp,y=1bp,inner sep=0pt,outer sep=0pt]"
    yield rf"\clip[use as bounding box] (0,0) rectangle ({width:.2f},{height:.2f});"
    for clips, clipped in groupby(marks, attrgetter("clips")):
        yield from [r"\begin{scope}"] * bool(clips)
        yield from (rf"\clip{_path(clip, direct=False)};" for clip in clips)
        for style, alike in groupby(clipped, _style):
            yield from [rf"\begin{{scope}}[{style}]"] * bool(style)
            for mark in alike:
                yield _node(mark) if isinstance(mark, Label) else _shape(mark, direct)
            yield from [r"\end{scope}"] * bool(style)
        yield from [r"\end{scope}"] * bool(clips)
    yield r"\end{tikzpicture}%"


def _style(mark: Mark) -> str:
    """Return the options that neighbours tend to share: all but the colours."""
    if isinstance(mark, Label):
        return ""
    pen = mark.pen and mark.pen._replace(colour=mark.pen.colour[3:])
    return _options(mark.fill[3] if mark.fill else 1, pen)


@lru_cache(maxsize=64)
def _options(fill_opacity: float, pen: Pen | None) -> str:
    options = [f"fill opacity={fill_opacity:.3f}"] * (fill_opacity < 1)
    if pen:
        options += [f"line width={pen.width:.3f}bp,line cap={pen.cap},line join={pen.join}"]
        options += [f"draw opacity={pen.colour[-1]:.3f}"] * (pen.colour[-1] < 1)
        if pen.dashes:
            pattern = (f"{('on', 'off')[i % 2]} {x:.2f}bp" for i, x in enumerate(pen.dashes))
            options += [f"dash pattern={' '.join(pattern)},dash phase={pen.phase:.2f}bp"]
    return ",".join(options)


def _shape(shape: Shape, direct: bool) -> str:
    fill, stroke = shape.fill, shape.pen and shape.pen.colour
    path = _path(shape.outline, direct)
    if direct:
        inside = r"\I{:.3f} {:.3f} {:.3f} ".format(*fill) if fill else ""
        outside = r"\O{:.3f} {:.3f} {:.3f} ".format(*stroke) if stroke else ""
        return inside + outside + path + (r"\B" if fill and stroke else r"\F" if fill else r"\S")
    paints = [f"{key}={_colour(x)}" for key, x in [("fill", fill), ("draw", stroke)] if x]
    return rf"\path[{','.join(paints)}]{path};"


def _path(outline: Outline, direct: bool) -> str:
    return _template(outline.steps, direct) % outline.coordinates


@lru_cache(maxsize=64)
def _template(steps: str, direct: bool) -> str:
    words = [(_DRIVER if direct else _TIKZ)[step] for step in steps]
    return "\n".join("".join(words[i : i + 6]) for i in range(0, len(words), 6))


def _node(label: Label) -> str:
    options = [f"anchor={label.anchor}", f"text={_colour(label.colour)}"]
    options += [f"rotate={label.angle:.2f}"] * (label.angle != 0)
    options += [f"text opacity={label.colour[3]:.3f}"] * (label.colour[3] < 1)
    room = label.width + label.size / 4  # matplotlib measures the ink, and TeX the side bearings
    text = rf"\fitted{{{label.size:.1f}}}{{{room:.2f}}}{{{label.tex}}}"
    return rf"\node[{','.join(options)}] at ({label.x:.2f},{label.y:.2f}) {{{text}}};"


def _colour(colour: Colour) -> str:
    red, green, blue = (round(255 * x) for x in colour[:3])
    return f"{{rgb,255:red,{red};green,{green};blue,{blue}}}" if red or green or blue else "black"
