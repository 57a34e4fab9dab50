"""Spelling the orders of many utilities at once, as `str(order)` does one by one."""

from collections.abc import Iterator

import numpy as np

from arrangement.errors import LimitError
from arrangement.orders.multisets import multisets

_ENTRIES = 2**16


class OrderSpeller:
    def __init__(self, t: int, n: int) -> None:
        listed = multisets(t, n)
        self.t, self.bits = t, len(listed).bit_length()
        self.counts = np.array(listed, np.int64).T
        # Word 2i follows a strict comparison and word 2i + 1 a tie.
        self.words = np.array([f" {sign} {m}" for m in listed for sign in ">~"], object)

    def spell(self, utilities: np.ndarray) -> Iterator[str]:
        """Yield the order of each row of non-negative int64 utilities."""
        if int(utilities.max()) * self.t << self.bits >= 2**63:
            raise LimitError("the utilities of a region do not fit in 64 bits")
        size = self.counts.shape[1]
        for rows in np.array_split(
            utilities, min(len(utilities), len(utilities) * size // _ENTRIES + 1)
        ):
            # Sorting the totals with each index in their low bits is quicker than argsort.
            keys = np.sort((rows << self.bits) @ -self.counts + np.arange(size))
            words = (keys & (1 << self.bits) - 1) * 2
            words[:, 1:] += np.diff(keys >> self.bits) == 0
            for row in self.words[words].tolist():
                yield "".join(row)[3:]
