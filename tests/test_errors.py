import pytest
import sympy

from arrangement import (
    Arrangement,
    Choices,
    InputError,
    MultisetArrangement,
    Order,
    Polytope,
    Utility,
    graphic,
)

LONG = 10**5000


@pytest.mark.parametrize(
    "call",
    [
        lambda: Arrangement(LONG),
        lambda: Arrangement(sympy.pi),
        lambda: Arrangement.read(None),
        lambda: Arrangement([[1]]).write(3),
        lambda: Polytope.read("a\0.ine"),
        lambda: Polytope.from_inequalities([], ambient_dimension=1.5),
        lambda: Polytope.from_inequalities([], ambient_dimension=10**9),
        lambda: Choices.read("choices.csv", choice=3),
        lambda: MultisetArrangement([LONG], 3),
        lambda: Order.parse(12),
        lambda: Order([None]),
        lambda: graphic([([1], [2])]),
        lambda: Utility.of([3, 1, 0]).sign([1, -1]),
        lambda: Utility.of([3, 1, 0], then=[0, 1, 0]),
    ],
)
def test_a_wrong_argument_is_an_input_error(call):
    with pytest.raises(InputError):
        call()
