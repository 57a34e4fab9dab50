"""The utilities that explain observed choices, as they narrow from date to date."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from arrangement.decisions.observed.inference import Inference
from arrangement.errors import InputError, shorten
from viz.arguments import read_names
from viz.style import BLUE, PALETTE, chart, ink, tint

_PITCH = 1.3  # from one strip to the next, where a strip has height 1
_LINEAR_DATES = 100


def inference(result: Inference, *, names: Any = None, ax: Axes | None = None) -> Axes:
    """Draw a strip for each prize, shaded where its normalised utility may lie at each date.

    The shading is the shadow of the whole set on that prize's axis, taken facet by facet.

    Parameters
    ----------
    result : Inference
        A result of `infer`.
    names : sequence of str, optional
        The prizes' names; by default, those in the record.
    ax : matplotlib.axes.Axes, optional
        The axes to draw on; by default, those of a figure made for the purpose.

    Returns
    -------
    matplotlib.axes.Axes
        The axes drawn on.

    Examples
    --------
    >>> ax = viz.inference(infer(simulate(rules.Maximiser([10, 4, 0]), 3, 3, dates=50)))
    >>> ax.get_xlabel()
    'date $t$'
    """
    if not isinstance(result, Inference):
        raise InputError(f"inference draws a result of infer, not {shorten(repr(result))}")
    prizes, dates = result.choices.prizes, len(result.choices)
    words = read_names(names, len(prizes)) or [shorten(name, 24) for name in prizes]
    floors = _PITCH * np.arange(len(prizes))[::-1]
    ax = chart(ax)
    for floor in floors:
        ax.axhspan(floor, floor + 1, color=ink(0.06), linewidth=0, zorder=0)
    for edges, low, high in _bands(result):
        for i, floor in enumerate(floors):
            style: dict[str, Any] = {"step": "post", "gid": f"prize {i + 1}", "clip_on": False}
            bottom, top = floor + low[:, i], floor + high[:, i]
            # The outlines go under all the fills, so that overlapping facets merge.
            ax.fill_between(edges, bottom, top, color=BLUE, linewidth=1.6, zorder=0.5, **style)
            ax.fill_between(edges, bottom, top, color=tint(BLUE, 0.35), linewidth=0, **style)
    if (t := result.refuted_at) is not None:
        ax.axvline(t, color=PALETTE[4], linestyle="--", gid="refuted")
        ax.set_title(f"no utility explains the choice at $t = {t}$", fontsize="medium")
    if dates > _LINEAR_DATES:
        ax.set_xscale("symlog", linthresh=1, linscale=0.3)
    else:
        ax.locator_params(axis="x", integer=True)
    ax.set(xlim=(0, dates), ylim=(-0.1, floors[0] + 1.1), xlabel="date $t$")
    ax.set_yticks(floors + 0.5, words, parse_math=False, usetex=False)
    ax.tick_params(axis="y", length=0)
    ax.spines[["left", "right", "top"]].set_visible(False)
    for floor in floors:
        for value in (0, 1):
            place: dict[str, Any] = {
                "xycoords": ax.get_yaxis_transform(),
                "textcoords": "offset points",
            }
            ax.annotate(
                str(value), (1, floor + value), (4, 0), va="center", size="x-small", **place
            )
    ax.set_ylabel("normalised utility")
    return ax


def _bands(result: Inference) -> Iterator[tuple[list[int], np.ndarray, np.ndarray]]:
    """Yield for each facet the dates of its steps, and each prize's least and greatest utility."""
    dates = [*(step.t for step in result.steps), len(result.choices)]
    for facet in result.steps[0].parts:
        corners = [
            step.parts[facet].to_numpy(float) for step in result.steps if facet in step.parts
        ]
        corners.append(corners[-1])  # where the last step ends
        low, high = (np.array([end(x, axis=0) for x in corners]) for end in (np.min, np.max))
        yield dates[: len(corners)], low, high
