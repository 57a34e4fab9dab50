import pytest

from arrangement import (
    InputError,
    elicit,
    rules,
    utility_polytope,
)


@pytest.mark.parametrize(
    ("utility", "n", "then"),
    [
        ("1,0", 2, ()),
        ("1,sqrt(2),0", 3, ()),
        ("lex", 3, ()),
        ("700,301,0", 3, ()),
        ("sqrt(3),sqrt(2),1,0", 4, ()),
        ("lex", 4, ()),
        ("2,sqrt(2),1,0", 4, ()),
        ("1,0,0,5", 4, ()),
        ("3,2,1,0", 4, ["0,1,0,0"]),
    ],
)
def test_few_questions_give_the_polytope_at_date_1000(utility, n, then):
    rule, asked = rules.Maximiser(utility, then, n), []

    def counted(history):
        asked.append(history.t)
        return rule(history)

    found = elicit(counted, 3, n, 1000)
    assert found.polytope == utility_polytope(utility, 1000, then=then, n=n)
    assert asked == [1000] * found.questions and found.questions < 100


def test_eliciting_example_1_is_an_error():
    with pytest.raises(InputError, match="no utility"):
        elicit(rules.ExampleOne(), 2, 3, 1000)
