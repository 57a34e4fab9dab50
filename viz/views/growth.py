"""Counts against t or n."""

from collections.abc import Iterable
from itertools import cycle
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from arrangement.errors import InputError, shorten
from arrangement.exact.rationals import log10
from arrangement.hyperplanes.counting.result import ApproximateCount, Count
from arrangement.parsing.arguments import items
from viz.arguments import choice
from viz.drawing.log_axes import label_powers
from viz.style import MARKERS, PALETTE, chart, tex_date

COUNTED = ("regions", "sorted_regions", "faces", "sorted_faces", "hyperplanes")
_HOLLOW: dict[str, Any] = {
    "linestyle": "none",
    "fillstyle": "none",
    "markersize": 7,
    "markeredgewidth": 0.7,
    "capsize": 1.5,
    "elinewidth": 0.7,
}


class _Point(NamedTuple):
    """A count, with t = 0 unless it is of A(t,n). The heights are logarithms."""

    t: int
    n: int
    height: float
    interval: tuple[float, float] | None = None  # of an estimate


def growth(
    counts: Iterable[Count | ApproximateCount],
    *,
    measure: str = "regions",
    against: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Plot counts against t, log-log, with a curve for each n; or against n, with one for each t.

    Parameters
    ----------
    counts : iterable of Count or ApproximateCount
        Results of `count` and of `approximate_count`. An estimate is a hollow mark, with a bar for
        its 95% interval. Those of other arrangements than A(t,n) go against their dimension.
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
    rows = [_point(count, measure) for count in items(counts, "counts")]
    if len(rows) < 2:
        raise InputError("growth needs at least two counts")
    ts, ns = {p.t for p in rows}, {p.n for p in rows}
    by_date = (
        choice(
            against or "nt"[len(ts) >= len(ns) and 0 not in ts], "against", ("t", "n")[0 in ts :]
        )
        == "t"
    )
    ax = chart(ax)
    styles = zip(cycle(PALETTE), cycle(MARKERS + "X"))
    legend: list[tuple[Any, str]] = []  # listed as the curves lie, highest first
    for key, (colour, marker) in zip(sorted(ns if by_date else ts), styles, strict=False):
        points = [
            (log10(p.t) if by_date else p.n, p) for p in rows if (p.n if by_date else p.t) == key
        ]
        points.sort(key=lambda point: point[0])
        label = f"$n = {key}$" if by_date else f"$t = {tex_date(key)}$" if key else None
        curve = _draw_curve(ax, points, label, color=colour, marker=marker)
        if label:
            legend.insert(0, (curve, label))
    if any(p.interval for p in rows):
        sample = ax.errorbar(np.nan, np.nan, yerr=1, color="0.3", marker="o", **_HOLLOW)
        legend.append((sample, "estimate, with\n95% interval"))
    ax.set_xlabel("date $t$" if by_date else "dimension" if 0 in ts else "number of prizes $n$")
    ax.set_ylabel(measure.replace("_", " "))
    label_powers(ax.yaxis)
    if by_date:
        label_powers(ax.xaxis)
    else:
        ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    if legend:
        ax.legend(*zip(*legend, strict=True), loc="center left", bbox_to_anchor=(1, 0.5))
    return ax


def _draw_curve(
    ax: Axes, points: list[tuple[float, _Point]], label: str | None, **style: Any
) -> Any:
    """Draw the exact points solid and the estimates hollow. Return a handle for the legend."""
    exact = [(x, p.height) for x, p in points if not p.interval]
    estimates = [(x, p.height, *p.interval) for x, p in points if p.interval]
    if estimates:
        xs, ys, lows, highs = np.array(estimates).T
        bars = [ys - lows, highs - ys]
        curve: Any = ax.errorbar(xs, ys, bars, label=label, **style, **_HOLLOW)
        curve.lines[0].set_gid("estimates")
        # The dashes go on from the last exact point before the estimates.
        path = [*[p for p in exact if p[0] < xs[0]][-1:], *zip(xs, ys, strict=True)]
        ax.plot(*zip(*path, strict=True), color=style["color"], linestyle="--", linewidth=0.8)
    if exact:
        every = None if len(exact) <= 40 else 0.05
        (curve,) = ax.plot(
            *zip(*exact, strict=True), markevery=every, label=label, gid="curve", **style
        )
    return curve


def _point(count: Any, measure: str) -> _Point:
    if isinstance(count, ApproximateCount):
        return _estimated_point(count, measure)
    if not isinstance(count, Count):
        raise InputError(
            f"growth draws results of count() or approximate_count(), not {shorten(repr(count))}"
        )
    if not (value := getattr(count, measure, None)):
        raise InputError(
            f"a count has no {measure}; faces need count(weak=True), and sorted ones A(t,n)"
        )
    return _Point(getattr(count, "t", 0), count.dimension, log10(value))


def _estimated_point(count: ApproximateCount, measure: str) -> _Point:
    if (height := count.to_rows()[0].get(f"log10_{measure}")) is None:
        raise InputError(
            f"an estimate has no {measure}; it has regions, and for A(t,n) sorted_regions"
        )
    shift = height - count.log10_regions
    interval = count.log10_regions_low + shift, count.log10_regions_high + shift
    return _Point(count.t or 0, count.dimension, height, interval)
