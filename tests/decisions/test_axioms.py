import pickle
import random
from itertools import combinations, product

import pytest

from arrangement import History, LimitError, Ranking, check_axioms, rules

BREAKERS = [(rules.borda, 1), (rules.Discounter([3, 1, 0]), 2), (rules.maximin, 3)]


def assert_violates(rule, violation):
    (a, b), first, last = violation.actions, violation.histories[0], violation.histories[-1]
    assert violation.rankings == tuple(map(rule, violation.histories))
    before, after = rule(first).compare(a, b), rule(last).compare(a, b)
    if violation.axiom == 1:
        assert (first.paid(a), first.paid(b)) == (last.paid(a), last.paid(b)) and before != after
    elif violation.axiom == 2:
        assert sorted(first.paid(a)) == sorted(first.paid(b)) and before != 0
    else:
        assert last == first.then([last.rewards[-1][0]] * last.actions) and before != after


def shortest_by_definition(rule, m, n, horizon):
    found = {}
    for t in range(1, horizon + 1):
        rows = product(range(1, n + 1), repeat=m)
        histories = [History.of(rewards, n) for rewards in product(rows, repeat=t)]
        for a, b in combinations(range(1, m + 1), 2):
            verdicts = {}
            for h in histories:
                side = rule(h).compare(a, b)
                if verdicts.setdefault((h.paid(a), h.paid(b)), side) != side:
                    found.setdefault(1, t)
                if side and h.multisets[a - 1] == h.multisets[b - 1]:
                    found.setdefault(2, t)
                if t < horizon and any(rule(h.then([r + 1] * m)) != rule(h) for r in range(n)):
                    found.setdefault(3, t + 1)
    return found


@pytest.mark.parametrize(("rule", "axiom"), BREAKERS)
@pytest.mark.parametrize(("horizon", "samples"), [(3, None), (12, 500)])
def test_each_rule_breaks_its_own_axiom_only(rule, axiom, horizon, samples):
    report = check_axioms(rule, 3, 3, horizon, samples=samples)
    assert (report.broken, report.exhaustive) == ((axiom,), samples is None)
    assert report.violations[0].t == 2
    assert_violates(rule, report.violations[0])
    assert pickle.loads(pickle.dumps(report)) == report


@pytest.mark.parametrize(
    "rule",
    [
        rules.Maximiser("sqrt(2),1,0"),
        rules.SequenceMaximiser([[2, 1, 0], [3, 1, 0], [4, 1, 0]]),
        rules.lexicographic,
        lambda history: [2 * m[0] + m[1] for m in history.multisets],
    ],
)
def test_maximisers_pass(rule):
    report = check_axioms(rule, 3, 3, 3)
    assert report.passed and report.histories == 27 + 27**2 + 27**3


def test_utilities_that_disagree_about_the_past_break_axiom_3():
    assert check_axioms(rules.SequenceMaximiser([[1, 0], [0, 1]]), 3, 2, 2).broken == (3,)


@pytest.mark.parametrize("seed", range(15))
def test_one_wrong_answer_is_found_as_the_definitions_find_it(seed):
    generator = random.Random(seed)
    odd = tuple(tuple(generator.choices([1, 2], k=3)) for _ in range(generator.randint(1, 3)))
    answer = Ranking.of_scores(generator.choices(range(3), k=3))

    def rule(history):
        return answer if history.rewards == odd else rules.lexicographic(history)

    report = check_axioms(rule, 3, 2, 3)
    assert {v.axiom: v.t for v in report.violations} == shortest_by_definition(rule, 3, 2, 3)
    for violation in report.violations:
        assert_violates(rule, violation)


def test_a_sample_is_seeded_and_reaches_late_dates():
    def rule(history):
        return rules.maximin(history) if history.t >= 30 else rules.lexicographic(history)

    report = check_axioms(rule, 3, 3, 40, samples=500, seed=2)
    assert report == check_axioms(rule, 3, 3, 40, samples=500, seed=2)
    assert [(v.axiom, v.t) for v in report.violations] == [(3, 30)]


def test_too_many_histories_are_refused_at_once():
    with pytest.raises(LimitError, match="samples"):
        check_axioms(rules.lexicographic, 3, 3, 10**30)
