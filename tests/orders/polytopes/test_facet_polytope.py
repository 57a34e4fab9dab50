import math

import pytest

from arrangement import (
    UtilityPolytope,
    check,
    utility_polytope,
)


@pytest.mark.parametrize("utility", ["sqrt(2),1,0", "lex", "0,3,1", "5,5,1", [0.7, 0.2, math.e]])
def test_membership_takes_any_utility(utility):
    U = utility_polytope(utility, 10, n=3)
    assert U.relative_interior_contains(U.utility) and U.relative_interior_contains(utility)
    assert [3 * x - 7 for x in U.utility] in U and all(vertex in U for vertex in U.vertices)
    assert [-x for x in U.utility] not in U and (1, 1, 1) not in U
    assert U.relative_interior_contains(U.vertices[0]) == (U.dimension == 0)
    assert UtilityPolytope(utility, 10, n=3) == U


def test_the_parts_of_a_partial_list_take_any_utility():
    verdict = check("1 > 2; 223 > 133")
    assert verdict.utility in verdict.parts[3] and (1, 2, 0) not in verdict.parts[3]
