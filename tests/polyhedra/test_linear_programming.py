import pytest
from hypothesis import given
from hypothesis import strategies as st

from arrangement import (
    Polytope,
)
from arrangement.polyhedra import linear_programming


@pytest.mark.parametrize("rehearsed", [False, True])
@given(rows=st.lists(st.tuples(*[st.integers(-3, 3)] * 4), max_size=7))
def test_the_simplex_method_agrees_with_cddlib(rehearsed, rows):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(linear_programming, "_REHEARSED_DIMENSION", 0 if rehearsed else 99)
        answer = linear_programming.feasible_point(rows, 3)
    region = Polytope.from_inequalities([*rows, (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1)])
    if region.is_empty:
        b, *a = (sum(x * rows[i][k] for i, x in answer.weights.items()) for k in range(4))
        assert b < 0 and max(a) <= 0 and min(answer.weights.values()) > 0
    else:
        assert answer in region.vertices
        assert sum(answer) == min(map(sum, region.vertices))
