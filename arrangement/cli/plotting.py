"""`--plot` and the options that go with it. Nothing of matplotlib is imported without it."""

import functools
import inspect
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import click

from arrangement.cli.options import Command, option, require_not_input, together
from arrangement.errors import InputError, blame, shorten
from arrangement.parsing.numbers import rational

_INCHES = (2, 30)
_INPUTS = ("file", "order", "symmetries", "support", "merge")  # the options that may name files

# Each is passed on as the keyword argument of the same name.
_SETTINGS = {
    "shade": click.option(
        "--shade", metavar="U", multiple=True, help="Shade a utility, an order, lex or none."
    ),
    "labels": option("--labels", metavar="KIND", help="orders, numbers or none."),
    "colour": option(
        "--colour", "--color", "colour", metavar="BY", help="date, volume, diameter or none."
    ),
    "facet": option("--facet", metavar="I", help="Draw the facet on which uI = 0."),
    "ticks": click.option("--ticks", is_flag=True, help="Put a scale on each edge."),
    "names": option("--names", metavar="A,B,...", help="Names for the prizes."),
    "corners": option("--corners", metavar="A;B;...", help="Math text, or none."),
    "edges": option("--edges", metavar="A;B;C", help="Math text, or auto for uI = 0."),
    "dates": option("--dates", join=",", metavar="T,T,...", help="The dates to draw."),
    "angles": option("--angles", metavar="A,E", help="Azimuth and elevation, in degrees."),
    "against": option("--against", metavar="t|n", help="What the horizontal axis shows."),
    "measure": option("--measure", metavar="WHAT", help="What the vertical axis shows."),
}


@dataclass(frozen=True)
class Plot:
    """A picture that was asked for. A view is the name of the function of `viz` that draws it."""

    path: str
    view: str | None
    width: float | None
    settings: dict[str, Any]

    def among(
        self, views: Sequence[str], subject: str, n: int | None = None, **choices: Sequence[str]
    ) -> "Plot":
        """Settle the view, by default the first, and refuse whatever does not go with it.

        Call this before the computation. `subject` is such as "n = 4", for messages. `choices`
        lists the values that a setting may have, where the view would find out too late.
        """
        import viz
        from viz.arguments import choice, read_names
        from viz.export.save import SUFFIXES, check_target

        animated = self.path.lower().endswith(".gif") and "animation" in views
        view = self.view or ("animation" if animated else views[0])
        if view not in views:
            raise InputError(
                f"--view: there is no view '{shorten(view)}' for {subject}; use {', '.join(views)}"
            )
        with blame("--plot"):
            check_target(self.path, [".gif"] if view == "animation" else SUFFIXES)
        for name in self.settings:
            if not _takes(getattr(viz, view), name):
                others = [other for other in views if _takes(getattr(viz, other), name)]
                way_out = f"use --view {' or '.join(others)}" if others else "leave it out"
                raise InputError(f"--{name} does not go with the view {view}; {way_out}")
            if name in choices:
                choice(self.settings[name], f"--{name}", choices[name])
        if n is not None:
            with blame("--names"):
                read_names(self.settings.get("names"), n)
        return replace(self, view=view)

    def draw(self, subject: Any, **defaults: Any) -> None:
        """Draw and save the view. A default counts if the view has it and the user gave none."""
        import matplotlib

        import viz

        view = getattr(viz, str(self.view))
        settings = {k: v for k, v in defaults.items() if _takes(view, k)} | self.settings
        # What the user's matplotlibrc sets is left as it is.
        current, stock = matplotlib.rcParams, matplotlib.rcParamsDefault
        style: Any = {key: value for key, value in viz.PAPER.items() if current[key] == stock[key]}
        if self.width:
            style["figure.figsize"] = (self.width, 0.7 * self.width)
        with matplotlib.rc_context(style):
            if self.view == "animation":
                view(subject, self.path, **settings)
            else:
                viz.save(view(subject, **settings), self.path)


def options(*settings: str, views: str = "") -> Callable[[Command], Command]:
    """Add --plot, --width, the settings named and, if `views` lists any, --view.

    The command gets them all as its one argument `plot`: a `Plot`, or None without --plot.
    """
    declared = together(
        option("--plot", metavar="FILE", help="Draw it too: .png, .svg, .pdf or .tex."),
        *([option("--view", metavar="VIEW", help=views)] if views else []),
        *(_SETTINGS[name] for name in settings),
        option("--width", metavar="INCHES", help="The width of the picture; 5.5 by default."),
    )

    def decorate(command: Any) -> Any:
        @functools.wraps(command)
        def gather(plot: str | None, **arguments: Any) -> None:
            values = {name: arguments.pop(name, None) for name in ("view", "width", *settings)}
            given = {k: v for k, v in values.items() if v not in (None, False, ())}
            if plot is not None:
                _require_own_file(plot, arguments)
                view, width = given.pop("view", None), _read_width(given.pop("width", None))
                command(plot=Plot(plot, view, width, given), **arguments)
            elif given:
                raise InputError(f"--{next(iter(given))} goes with --plot FILE")
            else:
                command(plot=None, **arguments)

        return declared(gather)

    return decorate


arrangement_options = options(
    *("shade", "labels", "colour", "facet", "ticks", "names", "corners", "edges", "angles"),
    views="For n = 3, simplex or ladder. For n = 4, facet, chamber, net or tetrahedron.",
)


def draw_arrangement(plot: Plot, source: Any, sorted: bool = False, **defaults: Any) -> None:
    """Draw A(t,3), A(t,4), or an arrangement of lines."""
    if not hasattr(source, "t"):
        plot.among(["lines"], "a general arrangement").draw(source)
        return
    solid = [*(["chamber", "facet"] if sorted else ["facet", "chamber"]), "net", "tetrahedron"]
    if source.n not in (3, 4):
        raise InputError(
            f"--plot: A(t,n) is drawn for n = 3 or 4, not {source.n}; "
            "polytope and nest draw one U_t for n = 5"
        )
    views = ["simplex", "ladder"] if source.n == 3 else solid
    plot.among(views, f"n = {source.n}", source.n).draw(source, **defaults)


def _require_own_file(path: str, arguments: dict[str, Any]) -> None:
    """Refuse a picture in the place of a file that the command reads or writes."""
    with blame("--plot"):
        for given in map(arguments.get, _INPUTS):
            require_not_input(path, *(given if isinstance(given, tuple) else [given]))
    if (output := arguments.get("output")) and os.path.realpath(output) == os.path.realpath(path):
        raise InputError(f"--plot and --output both name {path}; use two files")


def _takes(view: Callable[..., Any], setting: str) -> bool:
    return setting in inspect.signature(view).parameters


def _read_width(text: str | None) -> float | None:
    if text is None:
        return None
    with blame("--width"):
        inches = rational(text)
    if not _INCHES[0] <= inches <= _INCHES[1]:
        raise InputError(f"--width is in inches, from {_INCHES[0]} to {_INCHES[1]}")
    return float(inches)
