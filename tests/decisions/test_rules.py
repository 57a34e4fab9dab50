import pytest

from arrangement import History, InputError, Ranking, rules, simulate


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
