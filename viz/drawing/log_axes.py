"""Axes that hold base-10 logarithms, so that no value can underflow or overflow."""

import math
from collections.abc import Sequence

from matplotlib.axis import Axis
from matplotlib.ticker import FuncFormatter, MaxNLocator

from viz.style import tex_power


def label_powers(axis: Axis) -> None:
    """Label an axis of logarithms with the numbers themselves."""
    low, high = sorted(axis.get_view_interval())
    if high - low > 2.5:
        axis.set_major_locator(MaxNLocator(7, integer=True, steps=(1, 2, 3, 5, 10)))
        axis.set_major_formatter(FuncFormatter(lambda k, _: f"$10^{{{round(k)}}}$"))
        return
    leads: Sequence[int] = (1, 2, 5) if high - low > 1 else range(1, 10)
    marks = [(a, k) for k in range(math.floor(low), math.ceil(high) + 1) for a in leads]
    shown = {
        k + math.log10(a): f"${tex_power(a, k)}$"
        for a, k in marks
        if low <= k + math.log10(a) <= high
    }
    axis.set_ticks(list(shown), list(shown.values()))
