import pickle
from fractions import Fraction

import numpy as np
import pytest

from arrangement import History, InputError, Ranking, rules, simulate
from tests.decisions.evidence import value


def test_continuations_of_one_history_are_independent():
    start = History.empty(2, 3).then((1, 2))
    one, other = start.then((3, 3)), start.then((1, 1))
    assert (start.t, one.paid(1), other.paid(1)) == (1, (1, 3), (1, 1))
    assert one == History.of(np.array([(1, 2), (3, 3)]), 3) == pickle.loads(pickle.dumps(one))
    assert other.multisets == ((2, 0, 0), (1, 1, 0))


@pytest.mark.parametrize(
    "make",
    [
        lambda: History.of([], 3),
        lambda: History.of([(1, 4)], 3),
        lambda: History.of([(0, 1)], 3),
        lambda: History.of([(1, 2), (1,)], 3),
        lambda: History.of([(1, 2)], 3).paid(0),
        lambda: Ranking([[1], [1]]),
        lambda: Ranking([[0], [1]]),
        lambda: Ranking.of_scores([1, float("nan"), 0]),
        lambda: Ranking.of_scores([{1}, {2}]),
        lambda: Ranking.of_scores([1, "a"]),
        lambda: rules.Maximiser([1, 0])(History.of([(1, 2)], 3)),
        lambda: rules.ExampleOne()(History.of([(1, 2, 3)], 3)),
        lambda: rules.SequenceMaximiser([[1, 0]])(History.of([(1, 2), (1, 2)], 2)),
        lambda: rules.Discounter([1, 0], 0),
        lambda: simulate(lambda history: [1], 2, 2, 3),
        lambda: simulate(lambda history: None, 2, 2, 3),
        lambda: simulate("lex", 2, 2, 3),
        lambda: simulate(rules.maximin, 2, 2, 3, odds=[[1, 1], [0, 0]]),
    ],
)
def test_bad_input(make):
    with pytest.raises(InputError):
        make()


def test_irrational_utilities_tie_exactly():
    history = History.of([(1, 2), (3, 2)], 3)
    assert rules.Maximiser("log(4),log(2),0")(history).best == (1, 2)
    assert rules.Maximiser("log(4),log(2),0", then=["0,1,0"])(history).best == (2,)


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
