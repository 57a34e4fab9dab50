import random

import pytest

from arrangement import Arrangement, family, graphic


@pytest.mark.parametrize("seed", range(25))
def test_symmetric_arrangements_agree_with_a_skewed_copy(seed):
    draw, d = random.Random(seed), 5 + seed % 2
    maps = [
        [(j, draw.choice((1, 1, -1))) for j in draw.sample(range(d), d)]
        for _ in range(1 + seed % 2)
    ]
    rows = {(1, draw.randint(0, 1), *[0] * (d - 2))}
    rows |= {tuple(draw.randint(-1, 1) or 1 for _ in range(d))}
    while more := {tuple(s * row[j] for j, s in g) for row in rows for g in maps} - rows:
        rows |= more
    A = Arrangement(sorted(rows))
    skewed = Arrangement(
        [[x + (i + 1) * sum(row[:i]) for i, x in enumerate(row)] for row in A.normals()]
    )
    assert A._central._as_typed.order > skewed._central._as_typed.order or A.rank < 3
    assert A.count(weak=True) == skewed.count(weak=True)
    assert A.whitney_numbers() == skewed.count(weak=True).whitney


def test_symmetry_is_found():
    assert family("B", 5).symmetry_order() == 2**5 * 120
    assert family("threshold", 5).symmetry_order() == 2**6 * 720
    assert family("resonance", 5).symmetry_order() == 2 * 720
    assert family("shi", 5).symmetry_order() % 5 == 0  # a rotation about a point off the origin
    petersen = [(i, (i + 1) % 5) for i in range(5)] + [(i, i + 5) for i in range(5)]
    petersen = graphic(petersen + [(i + 5, (i + 2) % 5 + 5) for i in range(5)])
    assert petersen.symmetry_order() == 2 * 120
    assert petersen.characteristic_polynomial()(3) == 120  # its 3-colourings
