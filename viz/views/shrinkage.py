"""The size of U_t against t."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from arrangement.errors import InputError, shorten
from arrangement.exact.rationals import log10
from arrangement.orders.polytopes.nest import NestedSequence, nest
from arrangement.orders.polytopes.shrinkage import ShrinkageStudy
from viz.arguments import choice
from viz.drawing.log_axes import label_powers
from viz.style import BLUE, ORANGE, chart, ems, ink, tex_date, tint

_ROOMY = 27  # the width in ems at which a legend fits under the curves


def shrinkage(
    result: NestedSequence | ShrinkageStudy, *, measure: str = "diameter", ax: Axes | None = None
) -> Axes:
    """Plot the diameter or the volume of U_t against t, with reference slopes.

    For the diameter those are 1/t and t^-(n-1), and for the volume t^-(n-1)(n-2). The data of the
    axes are base-10 logarithms.

    Parameters
    ----------
    result : NestedSequence or ShrinkageStudy
        A result of `nest` or of `arrangement.shrinkage`, for n > 2.
    measure : {"diameter", "volume"}, default "diameter"
        What to plot. The volume is a share of the facet.
    ax : matplotlib.axes.Axes, optional
        The axes to draw on; by default, those of a figure made for the purpose.

    Returns
    -------
    matplotlib.axes.Axes
        The axes drawn on.

    Examples
    --------
    >>> ax = viz.shrinkage(nest("sqrt(2),1,0", up_to=10**200))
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
    label_powers(ax.xaxis)
    label_powers(ax.yaxis)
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
