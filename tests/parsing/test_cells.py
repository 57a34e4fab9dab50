import pytest

from arrangement import InputError
from tests.choice_sample import with_cell


@pytest.mark.parametrize(
    "error", ["#VALUE!", "#NV", "#¡REF!", "#ЗНАЧ!", "#DIV/0!", "Err:502", "####"]
)
def test_an_error_cell_is_no_prize(read_choices, error):
    with pytest.raises(InputError, match=r"row 3, column 'risky'.*error value"):
        read_choices(with_cell("gold", error))


def test_a_point_among_semicolons(read_choices):
    with pytest.raises(InputError, match="thousands"):
        read_choices(["A;B;choice", "1.000;1;A", "0;1;B"])
