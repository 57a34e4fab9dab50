import pytest

from arrangement import (
    Comparison,
    InputError,
    Order,
    check,
)


def test_an_order_may_run_over_lines_with_comments():
    text = "# the lexicographic order\n11 > 12 >\n13\n> 22 > 23 > 33  # worst\n\n"
    assert check(text).order == Order._of_integers([3, 1, 0], 2)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("", "no comparison"),
        ("1 > 2\n12", "line 2: 12 is compared with nothing"),
        ("1 > 22", "one size"),
        ([3], "neither a Comparison"),
        (["1 > 3", Comparison.of((1, -1))], "n is 3"),
    ],
)
def test_bad_input(given, message):
    with pytest.raises(InputError, match=message):
        check(given)
