import itertools
import random

import pytest
from flint import fmpz_mat

from arrangement import (
    family,
    graphic,
)
from arrangement.hyperplanes import minors
from arrangement.hyperplanes.coefficients import Coefficients
from tests.hyperplanes.samples import in_other_coordinates


def dependent(rows, size):
    return [fmpz_mat(list(x)).rank() < size for x in itertools.combinations(rows, size)]


@pytest.mark.parametrize("seed", range(60))
def test_the_bound_holds_and_the_matroid_is_kept(seed):
    draw, size = random.Random(seed), (1, 3, 50, 10**12, 10**40)[seed % 5]
    r, m = draw.randint(2, 4), draw.randint(5, 9)
    small = fmpz_mat([[draw.randint(-2, 2) or 1 for _ in range(r)] for _ in range(m)])
    change = fmpz_mat([[draw.randint(-size, size) for _ in range(r + 1)] for _ in range(r)])
    scales = [draw.randint(1, size) for _ in range(m)]
    rows = [
        [k * int(x) for x in row] for k, row in zip(scales, (small * change).tolist(), strict=True)
    ]
    normals = Coefficients.of([row for row in rows if any(row)], r + 1)
    for own, bound in (minors.Essential.of(normals), minors.Essential.best(normals)):
        subsets = itertools.combinations(own.integers.tolist(), own.width)
        assert max(abs(fmpz_mat(list(subset)).det()) for subset in subsets) <= bound
        assert own.width == normals.rank
        assert dependent(own.tuples(), own.width) == dependent(normals.tuples(), own.width)


def test_the_bound_is_small_in_any_coordinates():
    for A in (family("resonance", 9), in_other_coordinates(family("resonance", 9), 0)):
        # The greatest determinant of a 0/1 matrix of size 9 is 144: OEIS A003432.
        assert 144 <= minors.Essential.best(A._central.normals).minor_bound < 2**12


def test_the_components_of_a_graph_are_its_blocks():
    bow_tie = graphic([(0, 1), (2, 3), (1, 2), (3, 4), (2, 0), (4, 2), (4, 5)])
    found = minors.components(bow_tie._central.normals)
    assert [rows.tolist() for rows in found] == [[0, 2, 4], [1, 3, 5], [6]]
