"""The cells of an arrangement inside given cones, in batches, in one fixed order, on all cores."""

import math
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from itertools import chain, islice, repeat, takewhile

import numpy as np

from arrangement import limits
from arrangement.hyperplanes.listing import split
from arrangement.hyperplanes.listing.split import (
    BITS,
    LIST_FROM,
    LIST_TO,
    RAYS_FROM,
    RAYS_TO,
    Leaves,
    Scratch,
    Stack,
)
from arrangement.hyperplanes.mixing import scramble
from arrangement.polyhedra.cone import Cone

# Cells in a batch: few enough to come within moments, even on Python integers.
_BATCH, _BATCH_WITH_RAYS, _BATCH_OF_BIG_INTEGERS = 2**15, 2**11, 2**7
_MOST_RAYS = 2**18


def split_cones(
    normals: np.ndarray, cones: Iterable[Cone], *, faces: bool, rays: bool, jobs: int
) -> Iterator[Leaves]:
    """Yield the regions, or all the faces, into which hyperplanes cut the interiors of cones.

    The order depends on `normals` and `cones` alone, not on `jobs` or on the sizes of batches.
    """
    splitter = _Splitter.of(normals, faces, rays)
    cones = iter(cones)
    sizes = chain([1, 1, 2, 4, 16, 64], repeat(256))  # few at first, so that a cell comes soon
    stacks = map(splitter.stack, takewhile(bool, (list(islice(cones, size)) for size in sizes)))
    queue: list[Stack | Future[list[Leaves | Stack]] | Leaves] = []
    pool, window = ThreadPoolExecutor(jobs), 4 * jobs
    try:
        while True:
            queue += islice(stacks, max(0, window - len(queue)))
            # Work runs ahead only near the front of the queue, which bounds what waits in memory.
            for i, item in enumerate(queue[:window]):
                if isinstance(item, Stack):
                    queue[i] = pool.submit(splitter.run, item)
            if not queue:
                return
            if isinstance(front := queue[0], Leaves):
                del queue[0]
                yield front
                continue
            wait([item for item in queue if isinstance(item, Future)], return_when=FIRST_COMPLETED)
            queue = [
                part
                for item in queue
                for part in (item.result() if isinstance(item, Future) and item.done() else [item])
            ]
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def ray_slices(ends: np.ndarray) -> Iterator[slice]:
    """Yield the rows of a batch's rays that belong to each of its cells."""
    stops = ends.tolist()
    return map(slice, [0, *stops], stops)


@dataclass(frozen=True)
class _Splitter:
    normals: np.ndarray
    limit: int  # on the entries of int64 rays, so that their dot products and sums fit
    narrow: int  # below this a dot product times an entry fits too, which is quicker
    faces: bool
    rays: bool

    @classmethod
    def of(cls, normals: np.ndarray, faces: bool, rays: bool) -> "_Splitter":
        # A scrambled order keeps the tree of splits balanced.
        normals = normals[np.argsort(scramble(np.arange(len(normals))))]
        norm = int(abs(normals).max(initial=1)) * max(1, normals.shape[1])
        limit = (2**62 - 1) // max(norm, _MOST_RAYS)
        narrow = min(limit, math.isqrt((2**62 - 1) // norm))
        exact = normals.astype(np.int64 if limit else object, order="C")
        return cls(exact, limit, narrow, faces, rays)

    def stack(self, cones: list[Cone]) -> Stack:
        """Put cones on a stack, the first on top, each with every hyperplane in its list."""
        cells: list[list[int]] = []
        rows: list[list[int]] = []
        words = max(len(cone.inequalities) for cone in cones) // BITS + 1
        for cone in reversed(cones):
            start = len(rows)
            for *ray, tight in cone.table:
                rows.append(ray + [tight >> (BITS * w) & (2**BITS - 1) for w in range(words)])
            cells.append([start, len(rows), cone.dimension, 0, len(self.normals), 0, 0])
        largest = max((abs(x) for row in rows for x in row[:-words]), default=1)
        return Stack(
            np.array(cells, np.int64),
            np.array(rows, np.int64 if largest <= self.limit else object).reshape(
                len(rows), self.normals.shape[1] + words
            ),
            np.zeros((len(rows), 2), np.int64),
            np.arange(len(self.normals), dtype=np.int32),
        )

    def run(self, stack: Stack) -> list[Leaves | Stack]:
        """Split off one batch. Returns it, and then what is left to do."""
        size, room = len(stack.cells), 64
        wide = bool(abs(stack.rays[:, : self.normals.shape[1]]).max(initial=0) > self.narrow)
        while True:
            # Each pass has more room, words or digits than the one before, until it gets on.
            stack, scratch, leaves = self._workspace(stack, room)
            work = stack, size, scratch, leaves, self.faces
            if stack.rays.dtype.hasobject:
                uncompiled = split.split.py_func  # type: ignore[attr-defined]
                status, size, found = uncompiled(self.normals.astype(object), *work, 0, False)
            else:
                limit = self.limit if wide else self.narrow
                status, size, found = split.split(self.normals, *work, limit, wide)
            stack = _slice(stack, 0, size)
            if status == split.NEEDS_WORDS:
                stack = stack._replace(rays=np.hstack([stack.rays, 0 * stack.rays[:, :1]]))
            elif status == split.NEEDS_DIGITS and wide:
                stack = stack._replace(rays=stack.rays.astype(object))
            wide |= status == split.NEEDS_DIGITS
            if found or status == split.PAUSED:
                break
            room *= 1 + (status == split.NEEDS_ROOM)
        used = leaves.ends[found - 1] if self.rays and found else 0
        leaves = Leaves(*(part[:found] for part in leaves))._replace(rays=leaves.rays[:used])
        # The bottom cell is the largest piece of work, so it becomes a task of its own.
        rest = [_slice(stack, a, b) for a, b in ((1, size), (0, min(1, size))) if a < b]
        return [leaves, *rest] if found else [*rest]

    def _workspace(self, stack: Stack, room: int) -> tuple[Stack, Scratch, Leaves]:
        d, dtype = self.normals.shape[1], stack.rays.dtype
        room = max(room, 8 * d * d, 8 * int(np.diff(stack.cells[:, :2]).max()))
        limits.require(room, _MOST_RAYS, "the room needed for the rays of one cell")
        extra = (4 * room, 32 * room, 32 * room, 3 * len(stack.lists) + 64 * room)
        stack = Stack(*(_padded(part, more) for part, more in zip(stack, extra, strict=True)))
        scratch = Scratch(
            np.empty_like(stack.rays[:room]), np.empty((room, 2), np.int64), np.empty(room, dtype)
        )
        batch = _BATCH_WITH_RAYS if self.rays else _BATCH
        batch = _BATCH_OF_BIG_INTEGERS if dtype.hasobject else max(1, batch * 512 // max(512, room))
        leaves = Leaves(
            np.empty((batch, d), dtype),
            np.empty(batch, np.int64),
            np.empty(batch, np.int64),
            np.empty((2 * d * batch + room if self.rays else 0, d), dtype),
        )
        return stack, scratch, leaves


def _padded(array: np.ndarray, rows: int) -> np.ndarray:
    padded = np.empty((len(array) + rows, *array.shape[1:]), array.dtype)
    padded[: len(array)] = array
    return padded


def _slice(stack: Stack, start: int, stop: int) -> Stack:
    """Return some neighbouring cells of a stack as a stack of their own."""
    cells = stack.cells[start:stop].copy()
    if start == stop:
        return stack._replace(cells=cells)
    rays = slice(cells[0, RAYS_FROM], cells[-1, RAYS_TO])
    lists = slice(cells[0, LIST_FROM], cells[-1, LIST_TO])
    cells[:, [RAYS_FROM, RAYS_TO]] -= rays.start
    cells[:, [LIST_FROM, LIST_TO]] -= lists.start
    return Stack(cells, stack.rays[rays], stack.signs[rays], stack.lists[lists])
