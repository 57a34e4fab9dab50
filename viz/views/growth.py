"""Counts against t or n."""

from collections.abc import Iterable
from itertools import cycle
from typing import Any

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from arrangement.errors import InputError, shorten
from arrangement.exact.rationals import log10
from arrangement.hyperplanes.counting.result import Count
from arrangement.parsing.arguments import items
from viz.arguments import choice
from viz.drawing.log_axes import label_powers
from viz.style import MARKERS, PALETTE, chart, tex_date

COUNTED = ("regions", "sorted_regions", "faces", "sorted_faces", "hyperplanes")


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
    counts : iterable of Count
        Results of `count`. Those of other arrangements than A(t,n) go against their dimension.
    measure : {"regions", "sorted_regions", "faces", "sorted_faces", "hyperplanes"}
        What to plot; the regions by default.
    against : {"t", "n"}, optional
        By default, whichever takes more values.
    ax : matplotlib.axes.Axes, optional
        The axes to draw on; by default, those of a figure made for the purpose.

    Returns
    -------
    matplotlib.axes.Axes
        The axes drawn on.

    Raises
    ------
    InputError
        If there are fewer than two counts, or one lacks the measure.

    Examples
    --------
    >>> viz.growth(MultisetArrangement(t, 3).count() for t in (1, 10, 100)).get_xlabel()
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
    label_powers(ax.yaxis)
    if by_date:
        label_powers(ax.xaxis)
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
