"""A plan, as the arrays that the kernels take, and the two tasks of a count."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple

import numpy as np

from arrangement.errors import VerificationError
from arrangement.hyperplanes.coefficients import Coefficients
from arrangement.hyperplanes.counting.kernels import canonical, last_ranks, masses
from arrangement.hyperplanes.counting.kernels.canonical import Group, Labelling
from arrangement.hyperplanes.counting.kernels.covers import (
    Covers,
    Scoring,
    Selection,
    list_covers,
    score_members,
)
from arrangement.hyperplanes.counting.kernels.flats import Block, Flats
from arrangement.hyperplanes.counting.kernels.last_ranks import Census, Part
from arrangement.hyperplanes.counting.kernels.masses import Bases, Moduli
from arrangement.hyperplanes.counting.kernels.modular import PRIME_CEILING, fill_inverses
from arrangement.hyperplanes.counting.kernels.plane import Lines
from arrangement.hyperplanes.counting.kernels.restriction import Matroid, Traces
from arrangement.hyperplanes.counting.plan import Plan, has_small_prime
from arrangement.hyperplanes.minors import Essential
from arrangement.hyperplanes.mixing import scramble
from arrangement.hyperplanes.symmetry.framed import Framed

_OUT_OF_PRIMES = "too many of the working primes divide minors of the normals"


class _Workspace(NamedTuple):
    traces: Traces
    labelling: Labelling
    lines: Lines
    census: Census


class Problem:
    """What the tasks of one count share. Any number of threads may run them at once."""

    def __init__(self, plan: Plan, essential: Essential) -> None:
        self.plan, self.m = plan, len(plan.order)
        self.matroid, self.group, self.moduli = (
            _matroid(plan, essential),
            _group(plan),
            _moduli(plan),
        )
        self._idle: list[_Workspace] = []

    def first_level(self) -> Block:
        """Return one hyperplane of each orbit, with the size of the orbit as its mass."""
        starts = self.plan.orbit_starts
        sizes = np.diff(starts).astype(np.uint32)
        flats = Flats(np.arange(len(starts)), starts[:-1].astype(np.int32))
        return Block(flats, np.repeat(sizes[:, None, None], len(self.plan.primes), axis=2))

    def settle(self, block: Block, bases: Bases, rank: int) -> np.ndarray:
        """Return the masses of flats of this rank, from what was pushed to them."""
        settled = np.zeros((block.flats.size, len(bases.ranks), len(self.plan.primes)), np.uint32)
        masses.settle(self.moduli, self.matroid.tier_start, bases, rank, *block, settled)
        return settled

    def candidates(self, flats: Flats) -> np.ndarray:
        """Count, for each flat, the hyperplanes in its top tier and above."""
        tops = flats.members[flats.offsets[1:] - 1]
        return self.m - self.matroid.tier_start[tops].astype(np.int64)

    @contextmanager
    def _workspace(self) -> Iterator[_Workspace]:
        try:
            workspace = self._idle.pop()
        except IndexError:
            m, p = self.m, len(self.matroid.inverses) // 2
            workspace = _Workspace(
                Traces.allocate(self.plan.rank, m),
                Labelling.allocate(self.plan.frame.shape[1]),
                Lines.allocate(m, p),
                Census.allocate(m, p, self.moduli.inverses.shape[1]),
            )
        yield workspace
        self._idle.append(workspace)

    def standard(self, members: np.ndarray) -> np.ndarray:
        """Return the standard image of one flat."""
        with self._workspace() as work:
            work.labelling.graph.fill(0)
            canonical.add_edges(self.group, members, work.labelling.graph)
            canonical.make_standard(self.group, work.labelling, image := members.copy())
        return image

    def _scoring(self, members: int) -> Scoring:
        return Scoring.allocate(self.m, members, self.plan.frame.shape[1])

    def pivots(self, members: np.ndarray) -> np.ndarray:
        """Return the pivots of one flat."""
        scores = np.zeros(len(members), np.uint64)
        if self.plan.by_score:
            score_members(self.group, members, scoring := self._scoring(len(members)))
            scores = scoring.parent_scores[: len(members)]
        top = members >= self.matroid.tier_start[members[-1]]
        return members[top & (scores == scores[top].max())]

    def covers(self, flats: Flats, rank: int, slice: int = 0, slices: int = 1) -> Covers:
        """The first task: list the covers in a slice to which some flats push their mass."""
        counts = self.candidates(flats)
        most = int(counts.sum())
        entries = int(counts @ np.diff(flats.offsets)) + self.m * flats.size
        listed = Flats(np.empty(most + 1, np.int64), np.empty(entries, np.int32))
        covers = Covers(listed, *(np.empty(most, kind) for kind in (np.int32, np.int64, np.int32)))
        scoring = self._scoring(int(np.diff(flats.offsets).max()))
        selection, d = Selection(self.plan.by_score, slice, slices), self.plan.rank - rank
        with self._workspace() as (traces, labelling, _, _):
            found = list_covers(
                self.matroid, self.group, flats, d, selection, traces, scoring, labelling, covers
            )
        if found < 0:
            raise VerificationError(_OUT_OF_PRIMES)
        return Covers(listed.between(0, found), *(column[:found] for column in covers[1:]))

    def finish(self, block: Block, bases: Bases, part: int, parts: int) -> np.ndarray:
        """The second task: sum the mass below settled flats, by rank of base, row and prime."""
        plan = self.plan
        d, lines_to_do = plan.rank - plan.last_rank, Part(part, parts, plan.run)
        rows = 1 if d == 2 else 3 if plan.faces else 2
        totals = np.zeros((plan.last_rank + 1, rows, len(plan.primes)), np.int64)
        with self._workspace() as (traces, _, lines, census):
            given = self.matroid, self.moduli, bases, block.flats, block.masses, d, lines_to_do
            if not last_ranks.finish(*given, traces, lines, census, totals):
                raise VerificationError(_OUT_OF_PRIMES)
        return totals


def _matroid(plan: Plan, essential: Essential) -> Matroid:
    normals, bound = essential.normals[plan.order], essential.minor_bound
    inverses = np.zeros(0, np.uint32)
    if has_small_prime(bound, len(normals)) or plan.rank - plan.last_rank == 3:
        p = normals.prime_above(max(bound, len(normals)))
        if p >= PRIME_CEILING:
            raise VerificationError("the plan needs one small prime, but the minors are too large")
        chosen, needed = [p], 1
        fill_inverses(p, inverses := np.empty(2 * p, np.uint32))
    else:
        needed = bound.bit_length() // 25 + 1
        chosen = list(islice(normals.primes_below(PRIME_CEILING), 2 * needed + 4))
    residues = np.array([normals.residues(p).T for p in chosen], order="C")
    starts = plan.tier_starts
    first, end = (np.repeat(x, np.diff(starts)).astype(np.int32) for x in (starts[:-1], starts[1:]))
    return Matroid(residues, np.array(chosen), needed, inverses, first, end)


def _group(plan: Plan) -> Group:
    starts, lookup = plan.orbit_starts, np.zeros(0, np.int32)
    weights = codes = np.zeros(0, np.uint64)
    if plan.last_rank > 1:  # or else no flat is ever moved
        framed = Framed(Coefficients(plan.frame))
        weights, codes = framed.weights, framed.codes
        canonical.fill_lookup(codes, lookup := np.full(4 << len(codes).bit_length(), -1, np.int32))
    columns = np.ascontiguousarray(plan.frame.T)
    orbit_weights = np.repeat(scramble(starts[:-1]), np.diff(starts))
    return Group(
        plan.frame, columns, orbit_weights, plan.transversals, plan.levels, weights, codes, lookup
    )


def _moduli(plan: Plan) -> Moduli:
    inverses = np.empty((len(plan.primes), np.diff(plan.tier_starts).max() + 1), np.uint32)
    for p, row in zip(plan.primes.tolist(), inverses, strict=True):
        fill_inverses(p, row)
    return Moduli(plan.primes, inverses)
