"""The sweep through the lattice of flats, rank by rank.

Weisner's theorem, averaged over the hyperplanes S(X) of top priority through a flat X, says

    |mu(X)| = sum over the flats Y covered by X of |mu(Y)| * |S(X) - Y| / |S(X)|.

Priorities are constant on orbits, so it is enough to keep one flat of each orbit with the mass
of the whole orbit. Most covers have no gain |S(X) - Y|, and are never relabelled or stored.
"""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from arrangement import progress
from arrangement.hyperplanes.counting.kernels.flat_table import Table
from arrangement.hyperplanes.counting.kernels.flats import Block, Flats
from arrangement.hyperplanes.counting.kernels.masses import Sources
from arrangement.hyperplanes.counting.problem import Problem
from arrangement.hyperplanes.counting.runtime.storage import State, Store
from arrangement.hyperplanes.counting.runtime.workers import Workers

SAVE_SECONDS = 20.0
# The work in a task, some hundredths of a second: covers in a push, and pairs of lines in a finish.
_COVERS, _PAIRS = 2**15, 2**24


class _Piece(NamedTuple):
    """The work of one task, and where the level stands once it is done."""

    block: Block  # with settled masses
    part: int
    parts: int
    next_row: int  # 0 at the end of a block


@dataclass
class Sweep:
    problem: Problem
    workers: Workers
    store: Store
    memory: int  # bytes: half for the level being read, half for the one being made
    on_task: Callable[[], None]

    def run(self) -> State:
        """Sweep to the end, from wherever the store left off."""
        problem, primes = self.problem, len(self.problem.moduli.primes)
        zeros = np.zeros((problem.rank, problem.rank + 1, primes), int).tolist()
        self.state = state = self.store.resume() or State(zeros)
        self.totals = np.array(state.totals, np.int64)
        self._save()
        if state.rank == 0:
            self._keep(problem.first_level(), spill=False)
            self._begin_level()
        while state.rank < problem.last_rank:
            self._push()
            self._begin_level()
        self._finish()
        self._save()
        return state

    def _push(self) -> None:
        state, table = self.state, self._table()
        jobs = (
            (piece, (piece.block.flats, state.rank)) for piece in self._pieces(self._push_costs)
        )
        for piece, covers in self.workers.map(Problem.covers, jobs):
            table.add(covers, piece.block.masses)
            self._advance(piece)
            if 2 * table.nbytes > self.memory or self._is_due():
                self._spill(table)
                table = self._table()
        if any(state.shards):
            self._spill(table)
            del table
            self._merge_shards()
        elif table.size:
            self._keep(table.block(), spill=False)

    def _table(self) -> Table:
        return Table(len(self.state.sources), self.problem.moduli.primes)

    def _spill(self, table: Table) -> None:
        for shard, block in table.shards():
            self.state.shards[shard].append(self.store.put(block, spill=True))
        self._save()

    def _merge_shards(self) -> None:
        for i, shard in enumerate(self.state.shards):
            # A shard too large for memory is merged in pieces; repeated flats only cost time.
            while shard:
                table = self._table()
                while shard and (not table.size or 2 * table.nbytes <= self.memory):
                    table.merge(self.store.get(shard.pop()))
                self._keep(table.block(), spill=True)
                self._save()
                progress.report(f"Rank {self.state.rank + 1}: merging", i / len(self.state.shards))

    def _keep(self, block: Block, spill: bool) -> None:
        """Add a finished block to the next level."""
        state = self.state
        state.merged.append(self.store.put(block, spill))
        state.merged_flats += block.flats.size
        if self.problem.faces:
            sizes = np.flatnonzero(np.bincount(np.diff(block.flats.offsets))).tolist()
            state.merged_sizes = sorted({*state.merged_sizes, *sizes})

    def _begin_level(self) -> None:
        state = self.state
        state.rank += 1
        state.sources += [[state.rank, size] for size in state.merged_sizes]
        state.level, state.flats, state.flats_left = state.merged, *[state.merged_flats] * 2
        state.merged, state.merged_flats, state.merged_sizes = [], 0, []
        self._save()

    def _finish(self) -> None:
        sources, rank = self._sources(), self.state.rank
        pieces = self._pieces(self._finish_costs)
        jobs = ((piece, (piece.block, sources, piece.part, piece.parts)) for piece in pieces)
        for piece, totals in self.workers.map(Problem.finish, jobs):
            # The census rows are the next two ranks; the incidences use the spare last column.
            self.totals[: rank + 1, rank + 1 : rank + 1 + totals.shape[1]] += totals
            self._advance(piece)
            if self._is_due():
                self._save()

    def _push_costs(self, flats: Flats) -> tuple[np.ndarray, np.ndarray]:
        costs = self.problem.candidates(flats) + self.problem.m // 8 + 8
        return costs * (_PAIRS // _COVERS), np.ones_like(costs)

    def _finish_costs(self, flats: Flats) -> tuple[np.ndarray, np.ndarray]:
        """Return the pairs of lines in each flat, at most, and the parts to cut it into.

        A part has under 2^30 pairs, which keeps the sums of its census within 64 bits.
        """
        lines = self.problem.candidates(flats)
        planes = self.problem.rank - self.state.rank == 3
        pairs = lines * lines // 2 if planes else 0 * lines
        parts = pairs // np.maximum(4 * _PAIRS, 128 * lines) + 1
        return pairs + 8 * lines * (1 if len(self.problem.matroid.inverses) else 8) + 2000, parts

    def _pieces(
        self, costs_of: Callable[[Flats], tuple[np.ndarray, np.ndarray]]
    ) -> Iterator[_Piece]:
        """Cut what is left of the level into tasks."""
        state, sources = self.state, self._sources()
        row, first_part = state.row, state.part
        for name in list(state.level):
            flats, pushed = self.store.get(name)
            while row < flats.size:
                costs, parts = costs_of(flats.between(row, row + 2048 * self.workers.grain))
                # A flat in several parts is a task by itself.
                costs[parts > 1] = _PAIRS * self.workers.grain
                stop = row + max(
                    1, int(np.searchsorted(costs.cumsum(), _PAIRS * self.workers.grain))
                )
                block = Block(flats.between(row, stop), pushed[row:stop])
                block = block._replace(masses=self.problem.settle(block, sources, state.rank))
                for part in range(first_part, parts[0]):
                    yield _Piece(block, part, int(parts[0]), stop % flats.size)
                row, first_part = stop, 0
            row = 0

    def _advance(self, piece: _Piece) -> None:
        """Record that a piece is done, with the mass of its own flats."""
        state = self.state
        state.part = (piece.part + 1) % piece.parts
        if state.part == 0:
            masses = piece.block.masses.sum(axis=0, dtype=np.int64)
            np.add.at(self.totals[:, state.rank], self._sources().ranks, masses)
            state.row, state.flats_left = piece.next_row, state.flats_left - len(piece.block.masses)
            state.level = state.level if state.row else state.level[1:]
        self.totals %= self.problem.moduli.primes
        done = state.flats - state.flats_left + state.part / piece.parts
        stage = f"Rank {state.rank} of {self.problem.last_rank}: {state.flats:,} orbits"
        progress.report(stage, done / state.flats)
        self.on_task()

    def _sources(self) -> Sources:
        return Sources(*np.array(self.state.sources).T.copy())

    def _is_due(self) -> bool:
        return self.store.durable and time.monotonic() - self._saved > SAVE_SECONDS

    def _save(self) -> None:
        self.state.totals = self.totals.tolist()
        self.store.commit(self.state)
        self._saved = time.monotonic()
