import pickle
from fractions import Fraction

import pytest

from arrangement import (
    Arrangement,
    History,
    Multiset,
    MultisetArrangement,
    Polynomial,
    Verdict,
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
    "face": lambda: Arrangement([[1, k] for k in range(1024)]).region_containing([1, 0]),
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


LONG = 10**5000


def test_results_with_long_integers_print_and_pickle():
    summary = nest([1 + Fraction(1, 10**3000 + 1), Fraction(1, 10**3000), 0], 3).summary
    for result in (summary, Verdict(True, (LONG, 0), None, ()), Multiset([LONG, 1])):
        assert "..." in repr(result) and len(repr(result)) <= 400
        assert pickle.loads(pickle.dumps(result)) == result
