import pickle

import pytest

from arrangement import (
    Order,
    Ranking,
    elicit,
    induced_order,
    recover,
    rules,
    utility_polytope,
)
from tests.decisions.evidence import assert_cancels, assert_represents


def assert_witnessed(rule, found):
    assert_cancels(found.certificate)
    assert any(c.strict for c, _ in found.certificate)
    for (c, _), witness in zip(found.certificate, found.witnesses, strict=True):
        multisets = witness.history.multisets
        assert (multisets[witness.better - 1], multisets[witness.worse - 1]) == (c.better, c.worse)
        assert rule(witness.history).compare(witness.better, witness.worse) == c.strict


@pytest.mark.parametrize("utility", ["2,1,0", "0,sqrt(2),1", "1,1,0"])
@pytest.mark.parametrize(("horizon", "samples"), [(2, None), (7, 50)])
def test_a_maximiser_gives_back_its_orders_and_polytopes(utility, horizon, samples):
    found = recover(rules.Maximiser(utility), 3, 3, horizon, samples=samples)
    dates = range(1, horizon + 1)
    assert found.orders == tuple(induced_order(utility, t) for t in dates)
    assert found.polytopes == tuple(utility_polytope(utility, t) for t in dates)
    for order in found.orders:
        assert_represents(found.utility, order)
    assert pickle.loads(pickle.dumps(found)) == found


@pytest.mark.parametrize("samples", [None, 1])
@pytest.mark.parametrize(("utility", "date"), [((2, 1, 0), 2), ((3, 1, 0), 3)])
def test_example_1_passes_the_axioms_and_has_no_representation(utility, date, samples):
    rule = rules.ExampleOne(utility)
    found = recover(rule, 2, 3, 4, samples=samples)
    assert found.axioms.passed and not found.representable
    assert len(found.orders) == len(found.polytopes) == date - 1
    assert_witnessed(rule, found)


@pytest.mark.parametrize(
    "text",
    [
        "11 > 12 > 13 > 22 > 23 > 14 > 24 > 33 > 34 > 44",
        "11 < 12 < 13 < 22 < 14 ~ 23 < 24 ~ 33 < 34 < 44",
    ],
)
def test_the_axioms_up_to_a_horizon_do_not_give_a_utility(text):
    order = Order.parse(text)

    def rule(history):
        padded = ([m[0] + 2 - history.t, *m[1:]] for m in history.multisets)
        return Ranking.of_scores(-order.rank(multiset) for multiset in padded)

    found = recover(rule, 3, 4, 2)
    assert found.axioms.passed and found.orders[-1] == order and len(found.polytopes) == 1
    assert_witnessed(rule, found)


def test_a_rule_that_breaks_an_axiom_has_no_orders():
    found = recover(rules.maximin, 3, 3, 2)
    assert (found.axioms.broken, found.orders, found.representable) == ((3,), (), False)


def test_indifference_has_no_polytope():
    def rule(history):
        return [0] * history.actions

    found = recover(rule, 3, 2, 2)
    assert found.polytopes == (None, None) and not found.representable
    assert not any(c.strict for c, _ in found.certificate)
    assert [w.comparison for w in found.witnesses] == [c for c, _ in found.certificate]
    assert elicit(rule, 3, 3, 10).polytope is None
