from fractions import Fraction

from arrangement import History, rules, simulate
from tests.decisions.evidence import value


def test_a_simulated_maximiser_takes_a_best_action():
    utility = (5, 2, 0)
    choices = simulate(rules.Maximiser(utility), 3, 3, 300, seed=1)
    totals = [0, 0, 0]
    for paid, action in zip(choices.rewards, choices.chosen, strict=True):
        assert totals[action - 1] == max(totals)
        totals = [total + utility[prize - 1] for total, prize in zip(totals, paid, strict=True)]
    assert totals == [value(utility, m) for m in History.of(choices.rewards, 3).multisets]


def test_the_seed_alone_fixes_the_rewards():
    odds = [[Fraction(9, 10), Fraction(1, 10)], [0, 1]]
    one = simulate(rules.maximin, 2, 2, 1000, odds=odds, seed=5)
    assert one == simulate(rules.maximin, 2, 2, 1000, odds=odds, seed=5)
    assert one.rewards == simulate(rules.borda, 2, 2, 1000, odds=odds, seed=5).rewards
    assert one.rewards != simulate(rules.maximin, 2, 2, 1000, odds=odds, seed=6).rewards
    first, second = History.of(one.rewards, 2).multisets
    assert 850 < first[0] < 950 and second == (0, 1000)
