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
from tests.decisions.evidence import assert_refutes, assert_represents, is_consistent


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


def test_listing_is_lazy_and_limits_come_at_once():
    assert len(list(islice(consistent_orders(2, 12, sorted=True), 3))) == 3
    with pytest.raises(LimitError):
        consistent_orders(100, 4)
