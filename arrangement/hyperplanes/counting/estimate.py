"""What a count would cost, estimated by sampling. Nothing here touches an answer.

After Knuth, a random sample of flats is carried down the ranks. An orbit has several parents, so a
sampled cover is kept only if it came from one distinguished parent, as in reverse search.
"""

import math
import random
import statistics
import time
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

import numpy as np
from flint import nmod_mat

from arrangement import progress
from arrangement.errors import warn
from arrangement.hyperplanes.counting.central import Central
from arrangement.hyperplanes.counting.kernels.covers import Covers
from arrangement.hyperplanes.counting.kernels.flats import Block, Flats
from arrangement.hyperplanes.counting.kernels.masses import Bases
from arrangement.hyperplanes.counting.plan import Plan
from arrangement.hyperplanes.counting.problem import Problem
from arrangement.hyperplanes.counting.result import Estimate
from arrangement.hyperplanes.counting.runtime.options import Options, Slice

_WARN_AFTER_SECONDS = 3.0
_LONG_HOURS = 1.0
_REPLICAS = 5
# A range is this many standard errors of the replicas each way, and then this factor wider for
# what they all miss: rare heavy branches, and a machine's changing speed.
_ERRORS, _SLACK, _SLACK_IN_TIME = 3, 1.25, 1.5
_PIECES = 1.3  # the sampling sees an orbit once, where the count may store it in pieces


class _Trial(NamedTuple):
    orbits: list[float]
    seconds: float
    level_bytes: float
    disk_bytes: float


def estimate(central: Central, faces: bool, samples: int, seed: int) -> Estimate:
    problem, draw = Problem(Plan.of(central, faces), central.essential), random.Random(seed)
    trials = [_trial(problem, max(10, samples // 2), draw) for _ in range(_REPLICAS)]
    ranks = zip_longest(*(trial.orbits for trial in trials), fillvalue=0.0)
    *earlier, last = ranks
    orbits, low, high = _with_range(last, _SLACK if earlier else 1)
    hours = _with_range([trial.seconds / 3600 for trial in trials], _SLACK_IN_TIME)
    return Estimate(
        (*(round(statistics.fmean(rank)) for rank in earlier), round(orbits)),
        math.floor(low),
        math.ceil(high * (_PIECES if earlier else 1)),
        *hours,
        round(statistics.fmean(trial.level_bytes for trial in trials)),
        round(statistics.fmean(trial.disk_bytes for trial in trials)),
    )


def _with_range(values: Sequence[float], slack: float) -> tuple[float, float, float]:
    mean = statistics.fmean(values)
    error = statistics.stdev(values) / math.sqrt(len(values))
    factor = slack * (1 + _ERRORS * error / (mean or 1))
    return mean, mean / factor, mean * factor


def _trial(problem: Problem, samples: int, draw: random.Random) -> _Trial:
    plan, first = problem.plan, problem.first_level().flats
    flats = first.take(np.array(draw.choices(range(first.size), k=samples)))
    orbits, seconds, level, disk, bases = [float(first.size)], 0.0, 0.0, 0.0, 1
    for rank in range(1, plan.last_rank):
        progress.report("Estimating", rank / plan.last_rank)
        bases += len(set(np.diff(flats.offsets))) if plan.faces else 0
        # Many hyperplanes mean many covers each, so fewer flats tell as much.
        flats = flats.between(0, max(2, 4000 * samples // problem.m))
        problem.covers(flats.between(0, 1), rank)  # compiled before it is timed
        start = time.thread_time()
        covers = problem.covers(flats, rank)
        seconds += 1.3 * (time.thread_time() - start) * orbits[-1] / flats.size  # with merging
        pushes = orbits[-1] * covers.flats.size / flats.size
        if not pushes:
            return _Trial(orbits, seconds, level, disk)
        flats, kept = _sample_orbits(problem, flats, covers, samples, draw)
        orbits.append(pushes * kept)
        row = 4 * len(flats.members) / flats.size + 4 * bases * len(plan.primes) + 8
        level, disk = max(level, orbits[-1] * (row + 16)), max(disk, pushes * row)
    return _Trial(orbits, seconds + orbits[-1] * _finish_seconds(problem, flats, draw), level, disk)


def _sample_orbits(
    problem: Problem, parents: Flats, covers: Covers, samples: int, draw: random.Random
) -> tuple[Flats, float]:
    """Sample the orbits that `covers` reach evenly. Also returns the orbits for each push."""
    rows = draw.choices(range(covers.flats.size), k=3 * samples)
    weights = []
    for row in rows:
        parent, members = covers.parents[row], covers.flats.row(row)
        chosen = problem.standard(_distinguished_parent(problem, members))
        if np.array_equal(chosen, problem.standard(parents.row(parent))):
            siblings = range(*np.searchsorted(covers.parents, [parent, parent + 1]))
            weights.append(1 / _repeats(covers.flats, siblings, members))
        else:
            weights.append(0.0)
    if not any(weights):
        weights = [1 / len(rows)] * len(rows)
    kept = draw.choices(rows, weights, k=samples)
    return covers.flats.take(np.array(kept)), sum(weights) / len(rows)


def _repeats(flats: Flats, rows: range, members: np.ndarray) -> int:
    starts = flats.offsets[rows.start : rows.stop + 1]
    starts = starts[:-1][np.diff(starts) == len(members)]
    for i, h in enumerate(members):
        starts = starts[flats.members[starts + i] == h]
    return len(starts)


def _distinguished_parent(problem: Problem, members: np.ndarray) -> np.ndarray:
    """Return the flat spanned by the first members that are independent of the last pivot."""
    normals = problem.matroid.residues[0][:, [problem.pivots(members)[-1], *members]]
    echelon, _ = nmod_mat(normals.tolist(), int(problem.matroid.primes[0])).rref()
    return members[[i for i in range(len(members)) if not int(echelon[0, i + 1])]]


def _finish_seconds(problem: Problem, flats: Flats, draw: random.Random) -> float:
    """Time a small part of the finish of each sampled flat, and return the mean for a whole one."""
    plan, bases = problem.plan, Bases(np.zeros(1, np.int64), np.zeros(1, np.int64))
    masses = np.ones((1, 1, len(plan.primes)), np.uint32)
    planes = plan.rank - plan.last_rank == 3
    times: list[float] = []
    for row, lines in enumerate(problem.candidates(flats).tolist()):
        parts = max(1, lines * lines // 10**8) if planes else 1
        repeats = max(1, 10**6 // (lines * lines + 5000))
        block = Block(flats.take(np.full(repeats, row)), masses.repeat(repeats, axis=0))
        start = time.thread_time()
        problem.finish(block, bases, draw.randrange(parts), parts)
        times.append((time.thread_time() - start) * parts / repeats)
        if row > 20 and sum(times[1:]) > 0.3:
            break
    return statistics.fmean(times[1:])  # the first may have been compiling


class Forewarning:
    """Says once, a few seconds into a count, that it will take hours, if it will."""

    def __init__(self, problem: Problem, options: Options, name: str, slice: Slice) -> None:
        self.problem, self.options, self.slices = problem, options, slice.total
        self.name = f"Slice {slice} of {name}" if slice.total > 1 else name
        order = math.prod(np.diff(problem.plan.levels).tolist())
        chains = math.comb(problem.m, min(problem.plan.rank - 1, problem.m // 2))
        self.due = time.monotonic() + _WARN_AFTER_SECONDS if chains > 10**11 * order else math.inf

    def check(self) -> None:
        if time.monotonic() < self.due:
            return
        self.due, cost = math.inf, _trial(self.problem, 60, random.Random(0))
        hours, gigabytes = cost.seconds / 3600 / self.slices, cost.disk_bytes / 1e9 / self.slices
        if hours >= _LONG_HOURS * self.options.jobs:
            message = f"{self.name} will take roughly {_rough(hours)} core-hours"
            message += f", and up to {_rough(gigabytes)} GB of disk."
            if not self.options.checkpoint:
                message += " Use a checkpoint (--checkpoint DIR) so that the run can resume."
            warn(message)


def _rough(x: float) -> str:
    return f"{float(f'{x:.2g}'):,.10g}"
