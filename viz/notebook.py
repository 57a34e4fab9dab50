"""Pictures in Jupyter. After `%load_ext viz`, an object that has a picture is shown as one."""

from collections.abc import Callable
from io import BytesIO
from typing import Any

from matplotlib.axes import Axes

from arrangement import Arrangement, MultisetArrangement, NestedSequence, UtilityPolytope
from viz.views.facet import facet
from viz.views.lines import lines
from viz.views.polytope import polytope
from viz.views.simplex import simplex
from viz.views.zooms import zooms

_KINDS = (MultisetArrangement, UtilityPolytope, NestedSequence, Arrangement, Axes)
_DPI = 200  # two pixels for each one on the page, so that text is sharp


def load_ipython_extension(shell: Any) -> None:
    """Show A(t,3), A(t,4), U_t, nested sequences and line arrangements as pictures.

    IPython calls this for `%load_ext viz`. The axes that a view returns show their figure too.

    Parameters
    ----------
    shell : IPython.InteractiveShell
        The running shell.

    Examples
    --------
    >>> from types import SimpleNamespace
    >>> from IPython.core.formatters import DisplayFormatter
    >>> shell = SimpleNamespace(display_formatter=DisplayFormatter())
    >>> viz.load_ipython_extension(shell)  # in a notebook: %load_ext viz
    >>> MultisetArrangement in shell.display_formatter.formatters["image/png"]
    True
    """
    formatters = shell.display_formatter.formatters
    for kind in _KINDS:
        formatters["image/png"].for_type(kind, _picture)
        formatters["text/latex"].for_type(kind, _mathematics)


def unload_ipython_extension(shell: Any) -> None:
    """Go back to mathematics. IPython calls this for `%unload_ext viz`.

    Parameters
    ----------
    shell : IPython.InteractiveShell
        The running shell.

    Examples
    --------
    >>> from types import SimpleNamespace
    >>> from IPython.core.formatters import DisplayFormatter
    >>> shell = SimpleNamespace(display_formatter=DisplayFormatter())
    >>> viz.load_ipython_extension(shell)
    >>> viz.unload_ipython_extension(shell)  # in a notebook: %unload_ext viz
    >>> MultisetArrangement in shell.display_formatter.formatters["image/png"]
    False
    """
    for kind in _KINDS:
        for format in ("image/png", "text/latex"):
            shell.display_formatter.formatters[format].pop(kind, None)


def _view(thing: Any) -> Callable[[Any], Axes] | None:
    """Return what draws `thing`, if it has a picture that takes only a moment to make."""
    match thing:
        case MultisetArrangement(n=3) if thing.t <= 200:
            return simplex
        case MultisetArrangement(n=4) if thing.t <= 6:
            return facet
        case MultisetArrangement():
            return None
        case UtilityPolytope(n=3 | 4 | 5):
            return polytope
        case NestedSequence(n=3 | 4 | 5) if thing.up_to <= 10**30:
            return zooms
        case Arrangement() if len(thing) <= 100 and thing.rank <= 2:
            return lines
        case Axes() if thing.figure.canvas.manager is None:  # pyplot shows its own figures
            return lambda ax: ax
    return None


def _picture(thing: Any) -> tuple[bytes, dict[str, int]] | None:
    if (view := _view(thing)) is None:
        return None
    figure, png = view(thing).get_figure(root=True), BytesIO()
    assert figure is not None
    figure.savefig(png, format="png", dpi=_DPI)
    return png.getvalue(), {"width": round(figure.get_figwidth() * _DPI / 2)}


def _mathematics(thing: Any) -> str | None:
    """Give no formula beside a picture, because Jupyter would show the formula alone."""
    if _view(thing) or not hasattr(thing, "_repr_latex_"):
        return None
    return thing._repr_latex_()
