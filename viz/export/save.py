"""Writing figures to files: the same bytes on every run, and never half a file."""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from io import BytesIO
from typing import TYPE_CHECKING, Any

from arrangement.errors import InputError, shorten
from arrangement.files import PathLike, as_path, check_writable, writing

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

SUFFIXES = (".png", ".svg", ".pdf", ".tex")

_PRINT_DPI = 300
_UNDATED: dict[str, dict[str, Any]] = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}


def check_target(path: PathLike, suffixes: Sequence[str] = SUFFIXES) -> str:
    """Refuse a file that could not be written, and otherwise return its suffix in lower case."""
    suffix = as_path(path).suffix.lower()
    if suffix not in suffixes:
        *others, last = suffixes
        choices = f"{', '.join(others)} or {last}" if others else last
        raise InputError(f"cannot write '{path}': its name must end in {choices}")
    check_writable(path)
    return suffix


def save(figure: "Figure | Axes | Sequence[Axes]", path: PathLike) -> None:
    """Write a figure as PNG, SVG, PDF or TikZ source, by the extension of `path`.

    The same figure gives the same bytes. If anything fails, an existing file is left as it was.

    Parameters
    ----------
    figure : Figure, Axes or sequence of Axes
        A matplotlib figure, or the axes that a view returned.
    path : str or path-like
        A name that ends in .png, .svg, .pdf or .tex.

    Raises
    ------
    InputError
        If the name has another ending, or no file can be made there.

    Examples
    --------
    >>> import pathlib, tempfile
    >>> ax = viz.simplex(MultisetArrangement(t=1, n=3))
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     viz.save(ax, file := pathlib.Path(folder, "simplex.tex"))
    ...     "tikzpicture" in file.read_text()
    True
    """
    format = check_target(path)[1:]
    whole = _figure_of(figure)
    import matplotlib

    from viz.export.merge_paths import cells_merged

    dpi = matplotlib.rcParams["savefig.dpi"]
    dpi = max(_PRINT_DPI, whole.dpi) if dpi == "figure" else dpi
    # A fixed salt fixes the ids in an SVG. Many journals refuse the default, Type 3, fonts.
    settings: Any = {"svg.hashsalt": "arrangement", "pdf.fonttype": 42}
    merging = nullcontext() if format == "png" else cells_merged(whole)
    with writing(path) as file, matplotlib.rc_context(settings), merging:
        if format == "tex":
            whole.savefig(file, format=format, dpi=dpi, backend="module://viz.export.tikz")
        else:
            whole.savefig(file, format=format, dpi=dpi, metadata=_UNDATED.get(format))


def save_animation(
    figure: "Figure | Axes | Sequence[Axes]",
    frames: Iterable[object],
    path: PathLike,
    *,
    milliseconds: int = 100,
    dpi: float = 120,
) -> None:
    """Write a GIF that loops, with one picture of `figure` for each item of `frames`.

    `frames` redraws the figure before it yields. Each picture stays for `milliseconds`, so one
    that is yielded several times stays longer.
    """
    check_target(path, [".gif"])
    whole = _figure_of(figure)
    pictures = (_picture(whole, dpi) for _ in frames)
    if (first := next(pictures, None)) is None:
        raise InputError("an animation needs at least one frame")
    with writing(path) as file:
        first.save(
            file, "GIF", save_all=True, append_images=pictures, duration=milliseconds, loop=0
        )


def _picture(figure: "Figure", dpi: float) -> Any:
    from PIL import Image

    pixels = BytesIO()
    # Every frame is the whole opaque figure, whatever the user's savefig settings.
    figure.savefig(
        pixels,
        format="tiff",
        dpi=dpi,
        bbox_inches=figure.bbox_inches,
        transparent=False,
    )
    picture = Image.open(pixels).convert("RGB")
    return picture.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)


def _figure_of(drawing: Any) -> "Figure":
    """Return the whole figure of a figure, of axes, or of several axes."""
    import numpy as np

    part: Any = next(iter(np.ravel(drawing)), None)
    if not hasattr(part, "get_figure"):
        raise InputError(f"a matplotlib figure or axes is needed, not {shorten(repr(drawing))}")
    return part.get_figure(root=True)
