"""The rows of many regions at once, as `Region.to_rows` makes them one by one."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any

import numpy as np

from arrangement.errors import LimitError
from arrangement.exact.rationals import Vector
from arrangement.hyperplanes.listing.stream import ray_slices
from arrangement.jit import kernel, uint64
from arrangement.orders.enumeration.batches import RegionBatch
from arrangement.orders.model.multiset import multisets
from arrangement.orders.model.utility import normalised
from arrangement.rows import Notation, Record

_ENTRIES = 2**14  # multisets ranked in one pass, few enough to stay in cache
_ABOVE, _TIED = b">~"


def region_rows(
    t: int, n: int, batches: Iterable[RegionBatch], vertex: Callable[[Vector], Any] = normalised
) -> Iterator[Record]:
    """Yield a row for each face. `vertex` makes a vertex from its ray, in any form."""
    speller = OrderSpeller(t, n)
    made = lru_cache(maxsize=2**14)(lambda *ray: vertex(ray))  # neighbours share most of them
    for batch in batches:
        vertices, utilities = tuple(map(made, *batch.rays.T.tolist())), batch.reduced()
        for order, utility, dimension, own in zip(
            speller.spell(utilities),
            zip(*utilities.T.tolist(), strict=True),
            batch.dimensions.tolist(),
            ray_slices(batch.ends),
            strict=True,
        ):
            exists = dimension >= 0  # complete indifference has no U_t
            yield {
                "order": order,
                "utility": utility,
                "dimension": dimension if exists else None,
                "facets": tuple([i for i, u in enumerate(utility, start=1) if u == 0 and exists]),
                "vertices": vertices[own],
            }


class OrderSpeller:
    def __init__(self, t: int, n: int) -> None:
        listed = multisets(t, n)
        self.t, self.bits = t, len(listed).bit_length()
        self.counts = np.array(listed, np.int64).T.copy()
        words = np.array([f" > {multiset}" for multiset in listed], bytes)
        self.words = words.view(np.uint8).reshape(len(listed), -1)
        self.lengths = np.strings.str_len(words)

    def spell(self, utilities: np.ndarray) -> Iterator[Notation]:
        """Yield the order of each row of non-negative int64 utilities."""
        if int(utilities.max()) * self.t << self.bits >= 2**63:
            raise LimitError("the utilities of a region do not fit in 64 bits")
        size, width = len(self.words), int(self.lengths.sum())
        for start in range(0, len(utilities), count := _ENTRIES // size + 1):
            rows = np.ascontiguousarray(utilities[start : start + count])
            keys, text = (
                np.empty((len(rows), size), np.int64),
                np.empty((len(rows), width), np.uint8),
            )
            _fill_keys(rows, self.counts, self.bits, keys)
            keys.sort()
            _fill_text(keys, self.bits, self.words, self.lengths, text)
            for row in text:
                yield Notation(row.data[3:], "ascii")


@kernel
def _fill_keys(utilities: np.ndarray, counts: np.ndarray, bits: int, keys: np.ndarray) -> None:
    """Put minus each multiset's total above its index, so that a plain sort ranks them."""
    for row in range(len(keys)):
        for i in range(keys.shape[1]):
            keys[row, i] = i
        for prize in range(len(counts)):
            utility = utilities[row, prize] << bits
            for i in range(keys.shape[1]):
                keys[row, i] -= utility * counts[prize, i]


@kernel
def _fill_text(
    keys: np.ndarray, bits: int, words: np.ndarray, lengths: np.ndarray, text: np.ndarray
) -> None:
    for row in range(len(keys)):
        end, previous = uint64(0), 1
        for key in keys[row]:
            i = uint64(key & ((1 << bits) - 1))
            for c in range(uint64(lengths[i])):
                text[row, end + c] = words[i, c]
            text[row, end + uint64(1)] = _TIED if key >> bits == previous else _ABOVE
            end, previous = end + uint64(lengths[i]), key >> bits
