"""The comparisons that choices reveal, screened in bulk for the few that say anything more."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from arrangement.decisions.observed.choices import Choices
from arrangement.exact.display import short_repr
from arrangement.orders.model.comparison import Comparison, WeakComparison
from arrangement.orders.model.multiset import unchecked_multiset
from arrangement.orders.representability.facet_cones import FacetCones
from arrangement.polyhedra.polytope import Polytope

_BATCH_ENTRIES = 2**20


@dataclass(frozen=True)
class Revelation:
    """At date t action `chosen` was taken, so its multiset is at least as good as `rival`'s.

    Attributes
    ----------
    t : int
        The date, counted from 0.
    chosen, rival : int
        The two actions, counted from 1.
    comparison : WeakComparison
        What the two had paid before date t, with the chosen action's multiset as `better`.

    Examples
    --------
    >>> infer(Choices.of([(1, 2)] * 2, chosen=[2, 1], prizes=2)).steps[1].cuts
    (Revelation(t=1, chosen=1, rival=2, comparison=1 >= 2),)
    """

    t: int
    chosen: int
    rival: int
    comparison: Comparison


def running_counts(choices: Choices) -> Iterator[tuple[int, np.ndarray]]:
    """Yield (t, counts), where counts[k, a] is the multiset of action a + 1 at date t + k.

    Each batch ends on the date that starts the next. Batches grow as cuts get rarer.
    """
    m, n = len(choices.actions), len(choices.prizes)
    start, counts = 0, np.zeros((1, m, n), np.int64)
    while start < len(choices):
        size = min(start // 8, _BATCH_ENTRIES // (m * n * n)) + 1
        paid = np.array(choices.rewards[start : start + size])[:, :, None] == np.arange(1, n + 1)
        counts = np.concatenate([counts[-1:], paid]).cumsum(axis=0)
        yield start, counts
        start += size


def suspects(
    choices: Choices, start: int, counts: np.ndarray, cones: FacetCones
) -> Iterator[list[Revelation]]:
    """Yield, date by date, the comparisons of a batch that might cut the cones."""
    dates = np.arange(len(counts) - 1)
    chosen = np.array(choices.chosen[start : start + len(dates)]) - 1
    normals = counts[dates, chosen, None] - counts[:-1]
    normal_dates = np.maximum(-normals, 0).sum(axis=2)
    # A normal's entries have absolute sum at most 2t, so rays of this many bits cannot overflow.
    bits = 61 - len(choices).bit_length()
    suspect = np.zeros(normal_dates.shape, bool)
    for ray in {ray for cone in cones.cones.values() for ray in cone.rays}:
        # The low bits that are dropped would lower the product by at most the normal's date.
        shift = max(max(ray).bit_length() - bits, 0)
        suspect |= normals @ np.array([x >> shift for x in ray]) < (normal_dates if shift else 0)
    for k in np.flatnonzero(suspect.any(axis=1)).tolist():
        multisets, a = list(map(unchecked_multiset, counts[k].tolist())), int(chosen[k])
        yield [
            Revelation(start + k, a + 1, b + 1, WeakComparison(multisets[a], multisets[b]))
            for b in np.flatnonzero(suspect[k]).tolist()
        ]


@short_repr
@dataclass(frozen=True)
class Narrowing:
    """The utilities that are left after the choice at date t.

    Attributes
    ----------
    t : int
        The date, counted from 0.
    cuts : tuple of Revelation
        The comparisons by which that choice ruled some out.
    parts : dict of int to Polytope
        For each facet of the simplex that has any left, their closure.

    Examples
    --------
    >>> result = infer(Choices.of([(1, 2)] * 2, chosen=[2, 1], prizes=2))
    >>> [(step.t, list(step.parts)) for step in result.steps]
    [(0, [1, 2]), (1, [2])]
    """

    t: int
    cuts: tuple[Revelation, ...]
    parts: dict[int, Polytope] = field(hash=False)
