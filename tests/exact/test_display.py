import pickle

import pytest

from arrangement import (
    History,
    MultisetArrangement,
    Polynomial,
    family,
    induced_order,
    infer,
    nest,
    rules,
    separate,
    simulate,
    utility_polytope,
)

HUGE = 10**999 + 7
LARGE = {
    "order": lambda: induced_order("pi,e,1,0", 30),
    "polytope": lambda: utility_polytope("pi,e,1,0", HUGE),
    "sequence": lambda: nest([HUGE, 1, 0], HUGE),
    "step": lambda: nest("pi,e,1,0", 10**100).steps[-1],
    "arrangement": lambda: MultisetArrangement(HUGE, 3),
    "region": lambda: MultisetArrangement(HUGE, 3).region_containing("pi,1,0"),
    "face": lambda: family("threshold", 10).region_containing([3**k for k in range(11)]),
    "count": lambda: family("braid", 24).count(),
    "polynomial": lambda: Polynomial([HUGE, 1]) ** 9,
    "history": lambda: History([(1, 2)] * 1000, 2),
    "inference": lambda: infer(simulate(rules.lexicographic, 90, 2, 9)),
    "separation": lambda: separate([HUGE // 9, 1, 0], [HUGE // 9 + 1, 1, 0]),
    "rule": lambda: rules.Maximiser([HUGE, 1, 0]),
}


@pytest.mark.parametrize("name", LARGE)
def test_a_repr_stays_short(name):
    result = LARGE[name]()
    assert len(repr(result)) <= 420
    assert repr(pickle.loads(pickle.dumps(result))) == repr(result)
