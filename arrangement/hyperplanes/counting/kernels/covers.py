"""Listing the covers to which each flat pushes mass.

Weisner's theorem holds for any one hyperplane through a flat X, and so on average over any set of
them: the *pivots* of X. They are those of its top tier that have the greatest *score*, a hash of
their angles with the others through X, which no symmetry changes. A flat pushes mass to a cover
only if it lacks one of the cover's pivots, so most covers are never moved or stored.
"""

from typing import Any, NamedTuple

import numpy as np

from arrangement.hyperplanes.counting.kernels.canonical import (
    Group,
    Labelling,
    add_edges,
    make_standard,
    unsigned,
)
from arrangement.hyperplanes.counting.kernels.flats import Flats
from arrangement.hyperplanes.counting.kernels.restriction import (
    MEMBER,
    Matroid,
    Traces,
    parallel_classes,
)
from arrangement.hyperplanes.mixing import mix
from arrangement.jit import int32, int64, kernel, step, uint64


class Covers(NamedTuple):
    """Each cover gets the share lacking / pivots of its parent's mass, times its top count."""

    flats: Flats  # in their standard places
    parents: np.ndarray  # int32: the flat that each one covers
    numerators: np.ndarray  # int64: the pivots that the parent lacks, times the top count
    pivots: np.ndarray  # int32: the number of pivots


class Selection(NamedTuple):
    """Which covers are wanted."""

    by_score: bool  # if not, the whole top tier of a flat are its pivots
    slice: int  # from 0; the flats are dealt to the slices by the sum of their mixed scores
    slices: int


class Scoring(NamedTuple):
    """Workspace."""

    following: np.ndarray  # int32: for each hyperplane, the next of its parallel class, or -1
    last: np.ndarray  # int32: for the first of each class, the last
    parent_scores: np.ndarray  # uint64: of the parent's members, among themselves
    scores: np.ndarray  # uint64: of the cover's members
    pairs: np.ndarray  # uint64 (members, hyperplanes): what each adds to the other's score
    parent_graph: np.ndarray  # uint64 (n, n)

    @staticmethod
    def allocate(m: int, members: int, n: int) -> "Scoring":
        following, last, before, after = (np.empty(m, x) for x in (int32, int32, uint64, uint64))
        return Scoring(
            following, last, before, after, np.empty((members, m), uint64), np.empty((n, n), uint64)
        )


@step
def _pair_score(angle: Any, orbit_weights: Any) -> Any:
    """Hash an angle. It wraps modulo 2^64, which commutes with every symmetry."""
    return mix(unsigned(angle) + orbit_weights)


@kernel
def score_members(group: Group, members: np.ndarray, scoring: Scoring) -> None:
    """Score the members of a flat against every hyperplane, and then among themselves."""
    weights = group.orbit_weights
    for i in range(len(members)):
        g, pairs = members[i], scoring.pairs[i]
        for h in range(len(pairs)):
            pairs[h] = 0
        for c in range(len(group.columns)):
            factor, column = int64(group.rows[g, c]), group.columns[c]
            if factor:
                for h in range(len(pairs)):
                    pairs[h] += uint64(factor * int64(column[h]))
        own = weights[g]
        for h in range(len(pairs)):
            pairs[h] = _pair_score(pairs[h], own + weights[h])
        pairs[g], scoring.parent_scores[i] = 0, 0
        for h in members:
            scoring.parent_scores[i] += pairs[h]


@step
def _score_cover(group: Group, cover: np.ndarray, known: int, scoring: Scoring) -> None:
    """Extend the scores of the parent's members, which are the first `known`, to the cover's."""
    scores, weights = scoring.scores, group.orbit_weights
    for i in range(known, len(cover)):
        h, own = uint64(cover[i]), uint64(0)
        for j in range(i):
            if j < known:
                pair = scoring.pairs[j, h]
            else:
                g, angle = uint64(cover[j]), uint64(0)
                for c in range(len(group.columns)):
                    angle += uint64(int64(group.rows[h, c]) * int64(group.rows[g, c]))
                pair = _pair_score(angle, weights[g] + weights[h])
            own += pair
            scores[j] += pair
        scores[i] = own


@step
def _draw_parent(group: Group, members: np.ndarray, graph: np.ndarray) -> None:
    for i in range(graph.size):
        graph.flat[i] = 0
    add_edges(group, members, graph)


@step
def _move_cover(
    group: Group, cover: np.ndarray, known: int, scoring: Scoring, work: Labelling
) -> None:
    for i in range(work.graph.size):
        work.graph.flat[i] = scoring.parent_graph.flat[i]
    add_edges(group, cover[known:], work.graph)
    make_standard(group, work, cover)


@step
def _link_classes(classes: np.ndarray, scoring: Scoring) -> None:
    following, last = scoring.following, scoring.last
    for h in range(len(classes)):
        if classes[h] != MEMBER:
            following[h if classes[h] == h else last[classes[h]]] = h
            following[h], last[classes[h]] = -1, h


@step
def _write_cover(parent: np.ndarray, first: int, scoring: Scoring, cover: np.ndarray) -> int:
    """List a parent's members and then one parallel class, with the scores so far."""
    for i in range(len(parent)):
        cover[i], scoring.scores[i] = parent[i], scoring.parent_scores[i]
    size, h = len(parent), first
    while h >= 0:
        cover[size] = h
        size, h = size + 1, scoring.following[h]
    return size


@step
def _slice_of(scores: np.ndarray, slices: int) -> int:
    total = uint64(0)
    for score in scores:
        total += mix(score)
    return int64((total >> uint64(32)) * uint64(slices) >> uint64(32))


@step
def _count_pivots(
    members: np.ndarray, scores: np.ndarray, known: int, top_tier: int, mask: Any
) -> tuple[int, int, int]:
    """Count the members in the top tier, the pivots, and the pivots past the first `known`."""
    best = uint64(0)
    for i in range(len(members)):
        best = max(best, scores[i] & mask if members[i] >= top_tier else uint64(0))
    top = pivots = lacking = 0
    for i in range(len(members)):
        is_pivot = (members[i] >= top_tier) & (scores[i] & mask == best)
        top += members[i] >= top_tier
        pivots += is_pivot
        lacking += is_pivot & (i >= known)
    return top, pivots, lacking


@kernel
def list_covers(
    matroid: Matroid,
    group: Group,
    flats: Flats,
    d: int,
    selection: Selection,
    traces: Traces,
    scoring: Scoring,
    labelling: Labelling,
    covers: Covers,
) -> int:
    """List the covers that get mass from flats of dimension d. Counts them; -1 on failure."""
    offsets, listed = covers.flats
    is_scored = selection.by_score or selection.slices > 1
    mask = uint64(0) - uint64(selection.by_score)  # of the bits of a score that count
    found = offsets[0] = 0
    for parent in range(len(flats.offsets) - 1):
        members = flats.members[flats.offsets[parent] : flats.offsets[parent + 1]]
        if not parallel_classes(matroid, members, d, 0, traces):
            return -1
        _link_classes(traces.classes, scoring)
        if is_scored:
            score_members(group, members, scoring)
        _draw_parent(group, members, scoring.parent_graph)
        for first in range(len(traces.classes)):
            last = scoring.last[first]
            if traces.classes[first] != first or last < matroid.tier_start[members[-1]]:
                continue
            size = _write_cover(members, first, scoring, listed[offsets[found] :])
            cover, scores = listed[offsets[found] : offsets[found] + size], scoring.scores[:size]
            if is_scored:
                _score_cover(group, cover, len(members), scoring)
            top_tier = matroid.tier_start[last]
            top, pivots, lacking = _count_pivots(cover, scores, len(members), top_tier, mask)
            if lacking and _slice_of(scores, selection.slices) == selection.slice:
                _move_cover(group, cover, len(members), scoring, labelling)
                covers.parents[found] = parent
                covers.numerators[found], covers.pivots[found] = lacking * top, pivots
                offsets[found + 1] = offsets[found] + size
                found += 1
    return found
