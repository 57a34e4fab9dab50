import random

import pytest

from arrangement.hyperplanes.symmetry.classes import SignedGroup
from arrangement.hyperplanes.symmetry.framed import compose
from tests.hyperplanes.samples import signed_permutations


@pytest.mark.parametrize("seed", range(40))
def test_classes_agree_with_conjugating_every_element(seed):
    draw, n = random.Random(seed), 2 + seed % 3
    maps = signed_permutations(draw, n, draw.randint(1, 3))
    generators = [tuple(2 * abs(j) - 2 + (j < 0) for j in g) for g in maps]
    group = SignedGroup(generators, n)
    elements = {group.identity}
    while more := {compose(g, u) for g in elements for u in generators} - elements:
        elements |= more
    inverse = {g: next(u for u in elements if compose(g, u) == group.identity) for g in elements}
    left = set(elements)
    for g, size in group.classes():
        conjugates = {compose(compose(u, g), inverse[u]) for u in elements}
        assert len(conjugates) == size and conjugates <= left
        left -= conjugates
    assert not left and group.order == len(elements)
