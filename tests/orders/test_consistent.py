import pickle
from itertools import islice, permutations, product

import pytest

from arrangement import (
    LimitError,
    MultisetArrangement,
    Order,
    consistent_orders,
    count_consistent_orders,
    multisets,
)
from arrangement.orders.representability import consistent_count
from tests.decisions.evidence import assert_refutes, assert_represents, is_consistent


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


def test_the_weak_orders_are_those_of_the_definition():
    listed = multisets(2, 3)
    places = (p for p in product(range(6), repeat=6) if len(set(p)) == max(p) + 1)
    every = (
        Order([[m for m, i in zip(listed, p, strict=True) if i == k] for k in range(max(p) + 1)])
        for p in places
    )
    expected = sorted(map(str, filter(is_consistent, every)))
    assert sorted(str(x.order) for x in consistent_orders(2, 3, weak=True)) == expected


def test_the_linear_orders_are_those_of_the_definition():
    first, second, *middle, next_to_last, last = multisets(3, 3)
    every = ([[m] for m in (first, second, *p, next_to_last, last)] for p in permutations(middle))
    expected = set(filter(is_consistent, map(Order, every)))
    assert {x.order for x in consistent_orders(3, 3, sorted=True)} == expected


@pytest.mark.parametrize(
    ("t", "n", "weak", "sorted"),
    [(2, 4, True, False), (3, 4, True, True), (2, 5, False, True), (1, 3, True, False)],
)
def test_every_order_has_evidence_and_the_faces_are_all_there(t, n, weak, sorted):
    found = list(consistent_orders(t, n, weak=weak, sorted=sorted))
    for x in found:
        assert is_consistent(x.order)
        if x.representable:
            assert_represents(x.utility, x.order)
        else:
            assert_refutes(x.certificate, x.order)
    A = MultisetArrangement(t, n)
    faces = {face.order: face.polytope for face in (A.faces if weak else A.regions)(sorted=sorted)}
    assert {x.order: x.polytope for x in found if x.representable} == faces
    count = count_consistent_orders(t, n, weak=weak)
    expected = count.sorted_consistent if sorted else count.consistent
    assert len({x.order for x in found}) == len(found) == expected
    assert len(faces) == (count.sorted_representable if sorted else count.representable)
    assert pickle.loads(pickle.dumps(found[-1])) == found[-1]


def test_other_processes_give_the_same_count(monkeypatch):
    monkeypatch.setattr(consistent_count, "_ORDERS_ALONE", 50)
    monkeypatch.setattr(consistent_count, "_BRANCHES", 10)
    assert count_consistent_orders(2, 5, jobs=2) == count_consistent_orders(2, 5, jobs=1)


def test_listing_is_lazy_and_limits_come_at_once():
    assert len(list(islice(consistent_orders(2, 12, sorted=True), 3))) == 3
    with pytest.raises(LimitError):
        consistent_orders(100, 4)
