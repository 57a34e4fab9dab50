"""Reducing a count to that of one central arrangement, by the method that suits it."""

from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from arrangement.hyperplanes.counting import low_width
from arrangement.hyperplanes.counting.central import Central
from arrangement.hyperplanes.counting.result import Count
from arrangement.hyperplanes.counting.runtime.options import Options, Slice
from arrangement.hyperplanes.counting.whitney import Numbers, of_small_rank
from arrangement.hyperplanes.minors import components

_FACTORED = 2000  # hyperplanes


@dataclass(frozen=True)
class Recipe:
    """How the count of an arrangement follows from that of its core. It holds only plain data.

    Attributes
    ----------
    others
        The counts of the other factors of the arrangement, or of its cone.
    at_infinity
        For a cone, the faces of the hyperplanes moved to the origin, by rank.
    """

    name: str
    dimension: int
    hyperplanes: int
    faces: bool
    others: Numbers
    at_infinity: tuple[int, ...] | None = None

    def count(self, core: Numbers) -> Count:
        whitney, faces = core.times(self.others)
        if self.at_infinity is not None:
            # The cone holds two copies of the arrangement, and its directions.
            whitney = tuple(accumulate(whitney[:-1], lambda previous, b: b - previous))
            pairs = zip(faces, (0, *self.at_infinity), strict=False)
            faces = tuple((both - far) // 2 for both, far in pairs)[: len(whitney)]
        f_vector = (0,) * (self.dimension + 1 - len(faces)) + faces[::-1] if self.faces else None
        return Count(self.dimension, self.hyperplanes, whitney, f_vector, name=self.name)


class Reduction(NamedTuple):
    recipe: Recipe
    core: Central | None  # the largest factor that needs a sweep
    options: Options  # for the core

    def finish(self) -> Count:
        return self.recipe.count(_swept(self.core, self.recipe.faces, self.options))


def reduction(central: Central, faces: bool, options: Options) -> Reduction:
    """Count everything but the core."""
    others, core, own = _all_but_core(central, faces, options)
    d, m, at_infinity = central.normals.width, central.m, None
    if central.is_cone:
        directions = Central(
            central.normals[:-1, 1:].distinct(), f"the directions of {central.name}"
        )
        d, m = d - 1, m - 1
        at_infinity = (
            _numbers(directions, True, options.within("directions")).faces if faces else ()
        )
    return Reduction(Recipe(central.name, d, m, faces, others, at_infinity), core, own)


def count(central: Central, faces: bool, options: Options) -> Count:
    return reduction(central, faces, options).finish()


def _numbers(central: Central, faces: bool, options: Options) -> Numbers:
    others, core, own = _all_but_core(central, faces, options)
    return others.times(_swept(core, faces, own))


def _swept(core: Central | None, faces: bool, options: Options) -> Numbers:
    if core is None:
        return Numbers()
    from arrangement.hyperplanes.counting.driver import count_totals

    return count_totals(core, faces, options, Slice())[1].numbers(faces)


def _all_but_core(
    central: Central, faces: bool, options: Options
) -> tuple[Numbers, Central | None, Options]:
    others, hard = Numbers(), []
    for factor, folder in _factors(central):
        if _is_small(factor):
            others = others.times(of_small_rank(factor.m))
        elif order := low_width.order_if_narrow(factor, faces):
            others = others.times(low_width.count_in_order(factor.normals[order], faces))
        else:
            hard.append((factor, options.within(folder)))
    hard.sort(key=lambda pair: pair[0].flats_at_most())
    for factor, own in hard[:-1]:
        others = others.times(_swept(factor, faces, own))
    return (others, *hard[-1]) if hard else (others, None, options)


def _factors(central: Central) -> list[tuple[Central, str]]:
    """Split a product, whose factors are far quicker counted apart. Each gets a subfolder."""
    is_whole = central.group is not None or central.m > _FACTORED or _is_small(central)
    if is_whole or len(found := components(central.normals)) == 1:
        return [(central, "")]
    return [
        (Central(central.normals[rows], f"factor {i} of {central.name}"), f"factor-{i}")
        for i, rows in enumerate(found, start=1)
    ]


def core_of(central: Central, faces: bool) -> Central | None:
    """Return the core, without counting anything."""
    large = (factor for factor, _ in _factors(central) if not _is_small(factor))
    hard = [factor for factor in large if not low_width.order_if_narrow(factor, faces)]
    return max(hard, key=Central.flats_at_most, default=None)


def _is_small(central: Central) -> bool:
    return central.m <= 2 or central.rank <= 2
