"""The sweep through the lattice of flats, rank by rank.

Weisner's theorem, averaged over the pivots S(X) of a flat X, says

    |mu(X)| = sum over the flats Y covered by X of |mu(Y)| * |S(X) - Y| / |S(X)|.

No symmetry changes which hyperplanes are pivots, so it is enough to keep one flat of each orbit
with the mass of the whole orbit. The totals are linear in the masses, so the last stored rank can
be cut into slices that share nothing.
"""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from arrangement import progress
from arrangement.hyperplanes.counting.kernels.flat_table import FlatTable
from arrangement.hyperplanes.counting.kernels.flats import Block, Flats
from arrangement.hyperplanes.counting.kernels.masses import Bases
from arrangement.hyperplanes.counting.problem import Problem
from arrangement.hyperplanes.counting.runtime.options import Slice
from arrangement.hyperplanes.counting.runtime.storage import State, Store
from arrangement.hyperplanes.counting.runtime.workers import Workers

SAVE_SECONDS = 20.0
# The work in a task, some hundredths of a second: covers in a push, and pairs of lines in a finish.
_COVERS, _PAIRS = 2**17, 2**24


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
    slice: Slice
    on_task: Callable[[], None]

    def run(self) -> State:
        """Sweep to the end, from wherever the store left off."""
        problem, primes = self.problem, len(self.problem.plan.primes)
        zeros = np.zeros((problem.plan.rank, problem.plan.rank + 1, primes), int).tolist()
        self.state = state = self.store.resume() or State(zeros)
        self.totals = np.array(state.totals, np.int64)
        self._save()
        if state.rank == 0:
            self._keep(self._first_level(), spill=False)
            self._begin_level()
        while state.rank < problem.plan.last_rank:
            self._push()
            self._begin_level()
        self._finish()
        self._save()
        return state

    def _first_level(self) -> Block:
        flats, masses = self.problem.first_level()
        number, count = self._slice_at(1)
        rows = np.arange(number, flats.size, count)
        return Block(flats.take(rows), masses[rows])

    def _slice_at(self, rank: int) -> tuple[int, int]:
        """Return which slice of a rank to keep, from 0, and of how many."""
        is_cut = rank == self.problem.plan.last_rank
        return (self.slice.number - 1, self.slice.total) if is_cut else (0, 1)

    def _push(self) -> None:
        state, table = self.state, self._table()
        how = state.rank, *self._slice_at(state.rank + 1)
        jobs = ((piece, (piece.block.flats, *how)) for piece in self._pieces(self._push_costs))
        for piece, covers in self.workers.map(self.problem.covers, jobs):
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

    def _table(self) -> FlatTable:
        return FlatTable(len(self.state.bases), self.problem.moduli)

    def _spill(self, table: FlatTable) -> None:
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
        if not block.flats.size:
            return
        state.merged.append(self.store.put(block, spill))
        state.merged_flats += block.flats.size
        if self.problem.plan.faces:
            sizes = np.flatnonzero(np.bincount(np.diff(block.flats.offsets))).tolist()
            state.merged_sizes = sorted({*state.merged_sizes, *sizes})

    def _begin_level(self) -> None:
        state = self.state
        state.rank += 1
        state.bases += [[state.rank, size] for size in state.merged_sizes]
        state.level, state.flats = state.merged, state.merged_flats
        state.flats_left = state.flats
        state.merged, state.merged_flats, state.merged_sizes = [], 0, []
        self._save()

    def _finish(self) -> None:
        bases, rank = self._bases(), self.state.rank
        pieces = self._pieces(self._finish_costs)
        jobs = ((piece, (piece.block, bases, piece.part, piece.parts)) for piece in pieces)
        for piece, totals in self.workers.map(self.problem.finish, jobs):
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
        planes = self.problem.plan.rank - self.state.rank == 3
        pairs = lines * lines // 2 if planes else np.zeros_like(lines)
        parts = pairs // np.maximum(4 * _PAIRS, 128 * lines) + 1
        return pairs + 8 * lines * (1 if len(self.problem.matroid.inverses) else 8) + 2000, parts

    def _pieces(
        self, costs_of: Callable[[Flats], tuple[np.ndarray, np.ndarray]]
    ) -> Iterator[_Piece]:
        """Cut what is left of the level into tasks."""
        state, bases = self.state, self._bases()
        row, first_part = state.row, state.part
        for name in list(state.level):
            flats, pushed = self.store.get(name)
            while row < flats.size:
                costs, parts = costs_of(flats.between(row, row + 2048))
                # A flat in several parts is a task by itself.
                costs[parts > 1] = _PAIRS
                stop = row + max(1, int(np.searchsorted(costs.cumsum(), _PAIRS)))
                block = Block(flats.between(row, stop), pushed[row:stop])
                block = block._replace(masses=self.problem.settle(block, bases, state.rank))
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
            np.add.at(self.totals[:, state.rank], self._bases().ranks, masses)
            state.row, state.flats_left = piece.next_row, state.flats_left - len(piece.block.masses)
            state.level = state.level if state.row else state.level[1:]
        self.totals %= self.problem.plan.primes
        done = state.flats - state.flats_left + state.part / piece.parts
        stage = f"Rank {state.rank} of {self.problem.plan.last_rank}: {state.flats:,} orbits"
        progress.report(stage, done / state.flats)
        self.on_task()

    def _bases(self) -> Bases:
        return Bases(*np.array(self.state.bases).T.copy())

    def _is_due(self) -> bool:
        return self.store.durable and time.monotonic() - self._saved > SAVE_SECONDS

    def _save(self) -> None:
        self.state.totals = self.totals.tolist()
        self.store.commit(self.state)
        self._saved = time.monotonic()
