"""An integer point of a polytope in few dimensions, by Lenstra's method.

A polytope with no integer point is flat in some integer direction. Lattice reduction finds such
a direction, and the search goes through the few slices across it, from the middle outwards.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import Any

from arrangement.exact import lattices
from arrangement.exact.rationals import Vector, dot
from arrangement.polyhedra.cone import Cone


def integer_point(
    polytope: Cone, directions: Sequence[Vector], cost: Callable[[Vector], Any] | None = None
) -> Vector | None:
    """Find a point of a polytope at which each of `directions` is an integer, if there is one.

    The polytope is the cone on the rays (1, x), and so is the answer. The directions are linear
    forms in (1, x). Where there is room, the search starts near the vertex of least `cost`, so the
    point is often nearly the cheapest.
    """
    if not polytope.table:
        return None
    if not directions:
        return polytope.rays[0]
    flattest, *others = _flattest_first(polytope, directions)
    heights = [(dot(flattest, row), row[0]) for row in polytope.table]
    low = min(-(-height // scale) for height, scale in heights)
    high = max(height // scale for height, scale in heights)
    middle = sum(height // scale for height, scale in heights) // len(heights)
    levels = _outwards(low, middle, high)
    if cost and high - low > 4:
        best = min(polytope.rays, key=cost)
        levels = chain(_inwards(dot(flattest, best) // best[0], middle), levels)
    for level in levels:
        section = polytope.cut((flattest[0] - level, *flattest[1:]), equation=True)
        if point := integer_point(section, others, cost):
            return point
    return None


def _flattest_first(polytope: Cone, directions: Sequence[Vector]) -> Sequence[Vector]:
    """Change the basis of directions so that each varies little over the vertices.

    The rounding here can make the search slower, but any basis gives the right answer.
    """
    if len(directions) == 1:
        return directions
    table = polytope.table
    extent = max(abs(dot(form, row)) // row[0] for form in directions for row in table)
    size = max(abs(x) for form in directions for x in form)
    shift = len(directions) * extent.bit_length() + size.bit_length() + 16
    basis = []
    for form in directions:
        heights = [(dot(form, row) << shift) // row[0] for row in table]
        mean = sum(heights) // len(heights)
        basis.append([height - mean for height in heights] + list(form))
    return [row[len(table) :] for row in lattices.reduced(basis)]


def _inwards(start: int, middle: int) -> Iterator[int]:
    step = 0
    while step < abs(middle - start):
        yield start + (step if start < middle else -step)
        step = step * step + 1


def _outwards(low: int, middle: int, high: int) -> Iterator[int]:
    if low > high:
        return
    middle = min(max(middle, low), high)
    for step in range(max(middle - low + 1, high - middle)):
        if middle - step >= low:
            yield middle - step
        if middle + step < high:
            yield middle + step + 1
