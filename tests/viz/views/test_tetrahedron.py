from itertools import combinations

import numpy as np

import viz
from arrangement import MultisetArrangement
from tests.viz.artists import paths


def test_the_tetrahedron_turns_to_show_what_is_shaded():
    utilities = [np.roll([7, 3, 1, 0], k).tolist() for k in range(4)]
    for count in (1, 2, 3):
        for shade in combinations(utilities, count):
            assert len(paths(viz.tetrahedron(MultisetArrangement(1, 4), shade=shade), "U")) == count
