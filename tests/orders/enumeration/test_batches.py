import numpy as np

from arrangement import (
    MultisetArrangement,
)
from arrangement.orders.enumeration import batches


def test_the_order_of_listing_depends_on_nothing_else(monkeypatch):
    A = MultisetArrangement(6, 4)
    first = np.concatenate(list(A.region_points(jobs=1)))
    monkeypatch.setattr(batches, "_CACHED_BYTES", 0)
    assert np.array_equal(first, np.concatenate([b.utilities for b in A.batches(jobs=3)]))
    assert len(first) == A.count_regions()


def test_listing_is_lazy():
    assert next(MultisetArrangement(2, 12).regions()).order.is_linear
