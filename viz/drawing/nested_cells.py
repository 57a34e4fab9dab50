"""Which cells of a nested sequence to draw."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from arrangement import limits
from arrangement.errors import InputError, shorten
from arrangement.exact.rationals import Point
from arrangement.orders.model.multiset import read_date
from arrangement.orders.polytopes.nest import NestedSequence
from arrangement.orders.polytopes.utility_polytope import UtilityPolytope
from viz.arguments import listed, require_drawable


def chosen_cells(
    sequence: NestedSequence, view: str, dates: Any, most: int, smallest: float = -np.inf
) -> list[UtilityPolytope]:
    """Return U_t at the dates given, or else at some that are evenly spread in log diameter."""
    if not isinstance(sequence, NestedSequence):
        raise InputError(f"{view} draws the result of nest(), not {shorten(repr(sequence))}")
    require_drawable(sequence.n, view)
    if dates is not None:
        chosen = sorted({read_date(t, "a date") for t in listed(dates, "dates")})
        limits.require(len(chosen), limits.DRAWN_DATES, "the number of dates")
        if not chosen or chosen[-1] > sequence.up_to:
            raise InputError(f"dates must be from 1 to {shorten(sequence.up_to)}")
        return list(map(sequence.polytope, chosen))
    steps = sequence.steps
    changed = [
        steps[0],
        *(b for a, b in pairwise(steps) if a.polytope.vertices != b.polytope.vertices),
    ]
    cells = [step.polytope for step in changed]
    point = [U for U in cells if not U.dimension]
    sized = [U for U in cells if U.dimension and (U.log10_diameter or 0) > smallest]
    return _spread(sized, most - len(point)) + point


def _spread(cells: Sequence[UtilityPolytope], most: int) -> list[UtilityPolytope]:
    if len(cells) <= most:
        return list(cells)
    sizes = np.array([U.log10_diameter for U in cells])
    chosen = {0, len(cells) - 1}
    for target in np.linspace(sizes[0], sizes[-1], most)[1:-1]:
        chosen.add(
            next(int(i) for i in abs(sizes - target).argsort(kind="stable") if i not in chosen)
        )
    return [cells[i] for i in sorted(chosen)]


def drawn_limit(sequence: NestedSequence, cells: Sequence[UtilityPolytope]) -> Point:
    digits = max(-(U.log10_diameter or 0) for U in cells)
    return sequence.utility.approximate_limit(80 + int(4 * digits))
