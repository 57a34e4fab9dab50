"""The palette, a style for print, and the spelling of labels."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import BoundaryNorm, Colormap, ListedColormap, LogNorm, to_rgb
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator

from arrangement.exact.formatting import spell

Colour = tuple[float, float, float]

#: Settings for print, which the command uses. In Python: `matplotlib.rc_context(viz.PAPER)`.
PAPER: dict[Any, Any] = {
    "figure.figsize": (5.5, 3.8),
    "font.family": ["STIXGeneral", "DejaVu Sans"],
    "font.size": 10,
    "mathtext.fontset": "stix",
    "axes.linewidth": 0.6,
    "xtick.major.width": 0.6,
    "ytick.major.width": 0.6,
    "lines.linewidth": 1.2,
    "lines.markersize": 3.5,
    "legend.frameon": False,
    "legend.fontsize": "small",
}

# From Okabe and Ito's palette for colour blindness. Neighbours differ in lightness too.
PALETTE = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#D55E00", "#56B4E9")
BLUE, ORANGE = PALETTE[:2]
MARKERS = "osD^vP"


def ink(strength: float = 1.0) -> Colour:
    """Return the colour of text in the user's style, or a weaker one."""
    return tint(matplotlib.rcParams["text.color"], strength)


def tint(colour: Any, strength: float) -> Colour:
    """Mix a colour with the background. Unlike transparency, this prints alike everywhere."""
    paper = matplotlib.rcParams["axes.facecolor"]
    mixed = strength * np.array(to_rgb(colour))
    red, green, blue = mixed + (1 - strength) * np.array(to_rgb("w" if paper == "none" else paper))
    return min(red, 1.0), min(green, 1.0), min(blue, 1.0)


def ramp() -> Colormap:
    """Return the user's colour map, without the end at which a line is lost in the background."""
    low, high = (0, 0.94) if sum(ink(0)) > sum(ink()) else (0.25, 1)
    colours = matplotlib.colormaps.get_cmap(matplotlib.rcParams["image.cmap"])
    return ListedColormap(colours(np.linspace(low, high, 128)))


def chart(ax: Axes | None) -> Axes:
    """Return the axes given, or those of a figure that pyplot knows nothing of."""
    return Figure(layout="constrained").add_subplot() if ax is None else ax


def ems(ax: Axes) -> float:
    """Return the width of axes, as a multiple of the size of the font."""
    return float(ax.bbox.width / ax.figure.dpi * 72 / matplotlib.rcParams["font.size"])


def tex_point(point: Sequence[int | Fraction]) -> str:
    """Spell a point with short coordinates in math text."""
    return "$(" + ", ".join(map(spell, point)) + ")$"


def tex_power(lead: int, exponent: int) -> str:
    r"""Spell lead * 10**exponent for math text.

    >>> tex_power(5, -2), tex_power(1, -400), tex_power(2, 30)
    ('0.05', '10^{-400}', '2 \\times 10^{30}')
    """
    if -3 <= exponent <= 3:
        return f"{lead * 10.0**exponent:g}"
    return (rf"{lead} \times " if lead != 1 else "") + f"10^{{{exponent}}}"


def tex_date(t: int) -> str:
    r"""Spell a date for math text: exactly if that is short, and else after a tilde.

    >>> tex_date(41), tex_date(10**30), tex_date(123456789012)
    ('41', '10^{30}', '{\\sim}1.2 \\times 10^{11}')
    """
    digits = spell(t)
    if len(digits.rstrip("0")) == 1:
        return tex_power(int(digits[0]), len(digits) - 1)
    if len(digits) <= 9:
        return digits
    return rf"{{\sim}}{digits[0]}.{digits[1]} \times 10^{{{len(digits) - 1}}}"


def date_scale(last: int, first: int = 1) -> tuple[ScalarMappable, dict[str, object]]:
    """Return colours for the dates from `first` to `last`, and the settings of their colour bar."""
    if last - first < 16:
        dates = range(first, last + 1)
        bands = ListedColormap(ramp()(np.linspace(0, 1, len(dates)) if last > first else [0.5]))
        norm = BoundaryNorm(np.arange(first - 0.5, last + 1), len(dates))
        return ScalarMappable(norm, bands), {"ticks": dates}
    ticks = LogLocator(subs=(1, 2, 5))
    return ScalarMappable(LogNorm(first, last), ramp()), {"ticks": ticks, "format": "%d"}
