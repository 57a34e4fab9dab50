import pytest

from arrangement import (
    count_consistent_orders,
)
from arrangement.orders.representability import consistent_count


@pytest.mark.parametrize(
    ("n", "weak", "consistent", "representable"),
    [
        # OEIS A003121 and A237749
        *[(3, False, 2, 2), (4, False, 12, 10), (5, False, 286, 114), (6, False, 33592, 2608)],
        # OEIS A376162 and A378609
        *[(3, True, 3, 3), (4, True, 39, 25), (5, True, 2905, 477)],
    ],
)
def test_published_counts(n, weak, consistent, representable):
    count = count_consistent_orders(2, n, weak=weak, jobs=1)
    assert (count.sorted_consistent, count.sorted_representable) == (consistent, representable)


def test_other_processes_give_the_same_count(monkeypatch):
    monkeypatch.setattr(consistent_count, "_ORDERS_ALONE", 50)
    monkeypatch.setattr(consistent_count, "_BRANCHES", 10)
    assert count_consistent_orders(2, 5, jobs=2) == count_consistent_orders(2, 5, jobs=1)
