"""What a count would cost, estimated by sampling. Nothing here touches an answer.

After Knuth, a random sample of flats is carried down the ranks. An orbit has many parents, so a
sampled cover is kept only if it came from one distinguished parent, as in reverse search.
"""

import logging
import math
import random
import time
from dataclasses import dataclass

import numpy as np
from flint import nmod_mat

from arrangement.hyperplanes.counting.kernels.covers import Covers
from arrangement.hyperplanes.counting.kernels.flats import Block, Flats
from arrangement.hyperplanes.counting.kernels.masses import Sources
from arrangement.hyperplanes.counting.problem import Problem
from arrangement.hyperplanes.counting.runtime.options import Options

_WARN_AFTER_SECONDS = 3.0
_LONG_HOURS = 1.0


@dataclass(frozen=True)
class Estimate:
    """The rough cost of a count on this machine.

    Attributes
    ----------
    orbits
        The number of flats stored at each rank from 1.
    core_hours
        The time on one core.
    level_bytes
        The memory that would hold the largest rank without spilling.
    disk_bytes
        The most disk that spilling can take: every cover of that rank, unmerged.
    """

    orbits: tuple[int, ...]
    core_hours: float
    level_bytes: int
    disk_bytes: int


def estimate(problem: Problem, samples: int, seed: int = 0) -> Estimate:
    draw = random.Random(seed)
    first = problem.first_level().flats
    flats = first.take(np.array(draw.choices(range(first.size), k=samples)))
    orbits, seconds, level, disk, sources = [float(first.size)], 0.0, 0.0, 0.0, 1
    for rank in range(1, problem.last_rank):
        sources += len(set(np.diff(flats.offsets))) * problem.faces
        # Many hyperplanes mean many covers each, so fewer flats tell as much.
        flats = flats.between(0, max(2, 4000 * samples // problem.m))
        problem.covers(flats.between(0, 1), rank)  # compiled before it is timed
        start = time.thread_time()
        covers = problem.covers(flats, rank)
        seconds += 1.3 * (time.thread_time() - start) * orbits[-1] / flats.size  # with merging
        pushes = orbits[-1] * covers.flats.size / flats.size
        if not pushes:
            break
        flats, kept = _sample_orbits(problem, flats, covers, rank, samples, draw)
        orbits.append(pushes * kept)
        row = 4 * len(flats.members) / flats.size + 4 * sources * len(problem.moduli.primes) + 8
        level, disk = max(level, orbits[-1] * (row + 16)), max(disk, pushes * row)
    else:
        seconds += orbits[-1] * _finish_seconds(problem, flats, draw)
    return Estimate(tuple(map(round, orbits)), seconds / 3600, round(level), round(disk))


def _sample_orbits(
    problem: Problem, parents: Flats, covers: Covers, rank: int, samples: int, draw: random.Random
) -> tuple[Flats, float]:
    """Sample the orbits that `covers` reach evenly. Also returns the orbits for each push."""
    rows = draw.choices(range(covers.flats.size), k=4 * samples)
    weights = []
    for row in rows:
        parent, members = covers.parents[row], covers.flats.row(row)
        chosen = problem.relabelled(_distinguished_parent(problem, members, rank))
        if np.array_equal(chosen, problem.relabelled(parents.row(parent))):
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


def _distinguished_parent(problem: Problem, members: np.ndarray, rank: int) -> np.ndarray:
    """Return the flat spanned by the first members that are independent of the last one."""
    normals = problem.matroid.residues[0][:, np.roll(members, 1)]
    echelon, _ = nmod_mat(normals.tolist(), int(problem.matroid.primes[0])).rref()
    return members[[i - 1 for i in range(1, len(members)) if not int(echelon[0, i])]]


def _finish_seconds(problem: Problem, flats: Flats, draw: random.Random) -> float:
    """Time a small part of the finish of each sampled flat, and return the mean for a whole one."""
    sources = Sources(np.zeros(1, np.int64), np.zeros(1, np.int64))
    masses = np.ones((1, 1, len(problem.moduli.primes)), np.uint32)
    planes = problem.rank - problem.last_rank == 3
    times: list[float] = []
    for row, lines in enumerate(problem.candidates(flats).tolist()):
        parts = max(1, lines // 2000, lines * lines // 10**8) if planes else 1
        repeats = max(1, 10**6 // (lines * lines + 5000))
        block = Block(flats.take(np.full(repeats, row)), masses.repeat(repeats, axis=0))
        start = time.thread_time()
        problem.finish(block, sources, draw.randrange(parts), parts)
        times.append((time.thread_time() - start) * parts / repeats)
        if row > 8 and lines > 20_000:
            break
    return sum(times[1:]) / len(times[1:])  # the first may have been compiling


class Forewarning:
    """Says once, a few seconds into a count, that it will take hours, if it will."""

    def __init__(self, problem: Problem, options: Options, name: str) -> None:
        self.problem, self.options, self.name = problem, options, name
        order = math.prod(np.diff(problem.group.levels).tolist())
        chains = math.comb(problem.m, min(problem.rank - 1, problem.m // 2))
        self.due = time.monotonic() + _WARN_AFTER_SECONDS if chains > 10**11 * order else math.inf

    def check(self) -> None:
        if time.monotonic() < self.due:
            return
        self.due, cost = math.inf, estimate(self.problem, samples=60)
        if cost.core_hours >= _LONG_HOURS * self.options.jobs:
            advice = " Use a checkpoint (--checkpoint DIR) so that the run can resume."
            logging.getLogger("arrangement").warning(
                f"{self.name} will take roughly {_rough(cost.core_hours)} core-hours, and up to "
                f"{_rough(cost.disk_bytes / 1e9)} GB of disk."
                + advice
                * (not self.options.checkpoint)
            )


def _rough(x: float) -> str:
    return f"{float(f'{x:.2g}'):,.10g}"
