"""Three prizes: the Farey ladder, in which a facet's intervals are stacked by date."""

from fractions import Fraction
from itertools import cycle, pairwise
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.ticker import MaxNLocator

from arrangement import limits
from arrangement.orders.enumeration.multiset_arrangement import MultisetArrangement
from arrangement.orders.polytopes.nest import nest
from arrangement.orders.polytopes.utility_polytope import UtilityPolytope
from viz.arguments import choice, choose_facet, read_names, require_prizes
from viz.drawing.shading import read_shade, shadings
from viz.geometry import farey
from viz.style import chart, date_scale, ems, ink, tint

_OUTLINED = 24  # the last date at which each interval is a box of its own


def ladder(
    A: MultisetArrangement,
    *,
    facet: int | None = None,
    shade: Any = None,
    colour: str | None = None,
    names: Any = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw the U_t of one facet as a row of intervals for each date up to `A.t`.

    Parameters
    ----------
    A : MultisetArrangement
        An A(t,3).
    facet : int, optional
        The i of the facet u_i = 0; by default that of what is shaded, or else 3.
    shade : utility-like, Order, Region, UtilityPolytope or list, optional
        As for `simplex`. The nested intervals that lead to each U_t are shaded.
    colour : {"date"}, optional
        Colour each end of an interval by the date at which it appears.
    names : sequence of str, optional
        The prizes' names, as plain text.
    ax : matplotlib.axes.Axes, optional
        The axes to draw on; by default, those of a figure made for the purpose.

    Returns
    -------
    matplotlib.axes.Axes
        The axes drawn on.

    Examples
    --------
    >>> viz.ladder(MultisetArrangement(t=8, n=3), shade="sqrt(2),1,0").get_xlabel()
    '$u_2$, on the facet $u_3 = 0$'
    """
    require_prizes(A, 3, "ladder")
    limits.require(A.t, limits.LADDER_DATE, "t, for a ladder,")
    by_date, words = choice(colour, "colour", ("date", "none")) == "date", read_names(names, 3)
    shaded = read_shade(shade, A)
    i = choose_facet(facet, shaded, 3)
    across = 2 if i == 3 else 3
    ax = chart(ax)
    dates, places = _ends(A.t)
    posts = np.stack([places, dates - 0.5, places, np.full(len(dates), A.t + 0.5)], axis=1)
    width = np.clip(12 / A.t, 0.15, 0.8)
    colours = date_scale(A.t)[0].to_rgba(dates) if by_date else ink()
    lines = LineCollection(list(posts.reshape(-1, 2, 2)), color=colours, lw=width, gid="ends")
    ax.add_collection(lines)
    if A.t <= _OUTLINED:
        rows = [(t, places[dates <= t]) for t in range(1, A.t + 1)]
        boxes = [_box(t, *ends) for t, row in rows for ends in pairwise(row)]
        style: Any = {"facecolor": "none", "edgecolor": ink(0.3), "lw": 0.3, "zorder": 1.5}
        ax.add_collection(PolyCollection(boxes, gid="intervals", **style))
    for U, shading in zip(shaded, cycle(shadings(by_date))):
        _draw_nest(ax, U, across, shading)
    # The closest fractions with denominators up to q are 1/q and 1/(q - 1).
    roomy = [q for q in range(1, 6) if 1.5 * q * (q - 1) <= ems(ax)]
    named = sorted({Fraction(p, q) for q in roomy for p in range(q + 1)})
    named = [x for x in named if np.isclose(places, float(x)).any()]
    ax.set_xticks([float(x) for x in named], [f"${x}$" for x in named])
    ax.yaxis.set_major_locator(MaxNLocator(12, integer=True, steps=(1, 2, 5), min_n_ticks=1))
    ax.set(xlim=(0, 1), ylim=(A.t + 0.5, 0.5), ylabel="date $t$")
    if words:
        label = f"utility of {words[across - 1]}, when {words[i - 1]} is worst"
        ax.set_xlabel(label, parse_math=False, usetex=False)
    else:
        ax.set_xlabel(f"$u_{across}$, on the facet $u_{i} = 0$")
    return ax


def _ends(t: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the date and the place of each end of an interval, from left to right."""
    q, p, _ = farey.walls(t).T
    return np.r_[q, q[-2::-1]], np.r_[p / (p + q), (q / (p + q))[-2::-1]]


def _box(t: int, left: float, right: float) -> list[tuple[float, float]]:
    return [(left, t - 0.5), (right, t - 0.5), (right, t + 0.5), (left, t + 0.5)]


def _draw_nest(ax: Axes, U: UtilityPolytope, across: int, colour: str) -> None:
    sequence = nest(U.utility, U.t)
    cells = [(t, sequence.polytope(t).vertices) for t in range(1, U.t + 1)]
    ends = [(t, [float(vertex[across - 1]) for vertex in vertices]) for t, vertices in cells]
    boxes = [_box(t, *xs) for t, xs in ends if len(xs) == 2]
    face = tint(colour, 0.5)
    ax.add_collection(PolyCollection(boxes, color=face, lw=0.3, zorder=1, gid="shaded"))
    if points := [(xs[0], t) for t, xs in ends if len(xs) == 1]:
        ax.plot(*zip(*points, strict=True), "o", color=colour, clip_on=False, gid="U")
