import pytest

import viz
from arrangement import InputError, MultisetArrangement


def test_a_view_for_another_n_names_those_that_work():
    with pytest.raises(InputError, match="use chamber, facet"):
        viz.simplex(MultisetArrangement(2, 4))
