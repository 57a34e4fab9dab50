"""Log-log plots. The axes hold base-10 logarithms, so no value can underflow or overflow."""

import math
from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from arrangement.errors import InputError, shorten
from arrangement.exact.matrices import items
from arrangement.exact.rationals import log10
from arrangement.hyperplanes.count import Count
from arrangement.orders.nest import NestedSequence, nest
from arrangement.orders.shrinkage import ShrinkageStudy
from viz.style import (
    BLUE,
    MARKERS,
    ORANGE,
    PALETTE,
    chart,
    choice,
    ems,
    ink,
    tex_date,
    tex_power,
    tint,
)

COUNTED = ("regions", "sorted_regions", "faces", "sorted_faces", "hyperplanes")

_ROOMY = 27  # the width in ems at which a legend fits under the curves


def shrinkage(
    result: NestedSequence | ShrinkageStudy, *, measure: str = "diameter", ax: Axes | None = None
) -> Axes:
    """Plot the "diameter" or the "volume" of U_t against t, with reference slopes.

    For the diameter those are 1/t and t^-(n-1). The data of the axes are base-10 logarithms.

    Examples
    --------
    >>> from arrangement import nest
    >>> ax = shrinkage(nest("sqrt(2),1,0", up_to=10**200))
    >>> ax.lines[0].get_xydata()[-1].round().tolist()
    [200.0, -400.0]
    """
    if not isinstance(result, NestedSequence | ShrinkageStudy):
        raise InputError(
            f"shrinkage draws a result of nest or shrinkage, not {shorten(repr(result))}"
        )
    if (n := result.n) < 3:
        raise InputError("for n = 2 every U_t is a point, so nothing shrinks; use n > 2")
    by_volume = choice(measure, "measure", ("diameter", "volume")) == "volume"
    own, ax = ax is None, chart(ax)
    if isinstance(result, NestedSequence):
        last, start = _draw_sequence(ax, result, by_volume)
    else:
        last, start = result.dates[-1], _draw_study(ax, result, by_volume)
    x = np.array([0, log10(max(last, 2))])
    slopes = [(n - 1) * (n - 2)] if by_volume else [1, n - 1]
    for slope, dashes in zip(slopes[::-1], ("--", ":"), strict=False):
        label = "$1/t$" if slope == 1 else f"$t^{{-{slope}}}$"
        ax.plot(
            x,
            start - slope * x,
            dashes,
            color=ink(0.8),
            lw=0.9,
            label=f"slope of {label}",
            gid="reference",
            zorder=1.5,
        )
    ax.set(
        xlabel="date $t$",
        ylabel="$U_t$ as a share of its facet" if by_volume else "diameter of $U_t$",
    )
    _powers(ax.xaxis)
    _powers(ax.yaxis)
    if ems(ax) > _ROOMY:
        ax.legend(loc="lower left" if ax.lines[0].get_gid() == "curve" else "upper right")
    elif own and isinstance(figure := ax.figure, Figure):
        style: Any = {"ncols": 2, "columnspacing": 1, "handlelength": 1.6, "borderaxespad": 0.1}
        above = ax.legend(loc="lower right", bbox_to_anchor=(1, 1), **style).get_window_extent()
        figure.set_figheight(figure.get_figheight() + above.height / figure.dpi)
    else:  # the room above the user's axes is for a title
        ax.legend(loc="best", fontsize="x-small")
    return ax


def _draw_sequence(ax: Axes, sequence: NestedSequence, by_volume: bool) -> tuple[int, float]:
    """Plot the cells that have a size. Return the last date worth showing, and the size of U_1."""
    # A long sequence skips dates, and may skip all of those before it became a point.
    if (collapse := sequence.summary.collapse_date) and 2 * collapse < sequence.up_to:
        sequence = nest(sequence.utility, 2 * collapse, every_change=sequence.every_change)
    points, end = [], None
    for step in sequence.steps:
        U = step.polytope
        size = (
            (log10(U.volume_share) if U.volume_share else None) if by_volume else U.log10_diameter
        )
        if size is None:
            end = step.t
            break
        points.append((log10(step.t), size))
    if not by_volume and end:
        end = collapse or end
    # Between two rows U_t is known to be unchanged only if no change was skipped.
    complete = sequence.every_change or sequence.up_to <= 100
    if points:
        x, y = zip(*points, strict=True)
        marker = "o" if len(points) <= 40 else ""
        (line,) = ax.plot(x, y, marker=marker, color=BLUE, label="$U_t$", gid="curve")
        if complete:
            line.set(drawstyle="steps-post", markevery=slice(len(x)))
            line.set_data([*x, log10(end or sequence.up_to)], [*y, y[-1]])
    if end:
        label = (
            f"no volume at $t = {tex_date(end)}$"
            if by_volume
            else f"a point from $t = {tex_date(end)}$"
        )
        ax.axvline(log10(end), color=ORANGE, linestyle="-.", label=label, gid="collapse")
    return sequence.up_to, points[0][1] if points else 0.0


def _draw_study(ax: Axes, study: ShrinkageStudy, by_volume: bool) -> float:
    x = [log10(t) for t in study.dates]
    table = np.array(study.log10_volume_share if by_volume else study.log10_diameter).T
    middle, levels = len(table) // 2, study.quantiles
    label = f"median of {study.samples} utilities, $n = {study.n}$"
    ax.plot(x, table[middle], color=BLUE, label=label, gid="curve")
    for k in reversed(range(middle)):
        label = f"quantiles {levels[k]} to {levels[-1 - k]}"
        colour = tint(BLUE, 0.2 * (k + 1))
        ax.fill_between(x, table[k], table[-1 - k], color=colour, lw=0, label=label, zorder=k / 10)
    return float(table[middle][0])


def growth(
    counts: Iterable[Count],
    *,
    measure: str = "regions",
    against: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Plot counts against t, log-log, with a curve for each n; or against n, with one for each t.

    Parameters
    ----------
    counts
        Results of `count`. Those of other arrangements than A(t,n) go against their dimension.
    measure
        "regions", "sorted_regions", "faces", "sorted_faces" or "hyperplanes".
    against
        "t" or "n"; by default whichever takes more values.

    Examples
    --------
    >>> from arrangement import MultisetArrangement
    >>> growth(MultisetArrangement(t, 3).count() for t in (1, 10, 100)).get_xlabel()
    'date $t$'
    """
    measure = choice(measure, "measure", COUNTED)
    rows = [_row(count, measure) for count in items(counts, "counts")]
    if len(rows) < 2:
        raise InputError("growth needs at least two counts")
    ts, ns = ({row[k] for row in rows} for k in (0, 1))
    by_date = (
        choice(
            against or "nt"[len(ts) >= len(ns) and 0 not in ts], "against", ("t", "n")[0 in ts :]
        )
        == "t"
    )
    ax = chart(ax)
    styles = zip(cycle(PALETTE), cycle(MARKERS + "X"))
    for key, (colour, marker) in zip(sorted(ns if by_date else ts), styles, strict=False):
        points = sorted(
            (log10(t) if by_date else n, y) for t, n, y in rows if (n if by_date else t) == key
        )
        label = f"$n = {key}$" if by_date else f"$t = {tex_date(int(key))}$" if key else None
        every = None if len(points) <= 40 else 0.05
        ax.plot(
            *zip(*points, strict=True),
            color=colour,
            marker=marker,
            markevery=every,
            label=label,
            gid="curve",
        )
    ax.set_xlabel("date $t$" if by_date else "dimension" if 0 in ts else "number of prizes $n$")
    ax.set_ylabel(measure.replace("_", " "))
    _powers(ax.yaxis)
    if by_date:
        _powers(ax.xaxis)
    else:
        ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    if 0 not in ts:
        handles, words = ax.get_legend_handles_labels()  # listed as the curves lie, highest first
        ax.legend(handles[::-1], words[::-1], loc="center left", bbox_to_anchor=(1, 0.5))
    return ax


def _row(count: Any, measure: str) -> tuple[int, int, float]:
    """Return t, or 0 if there is none; the dimension; and the logarithm of the count."""
    if not isinstance(count, Count):
        raise InputError(f"growth draws results of count(), not {shorten(repr(count))}")
    if not (value := getattr(count, measure, None)):
        raise InputError(
            f"a count has no {measure}; faces need count(weak=True), and sorted ones A(t,n)"
        )
    return getattr(count, "t", 0), count.dimension, log10(value)


def _powers(axis: Axis) -> None:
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
