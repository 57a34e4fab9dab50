import pickle

import numpy as np

from arrangement import History


def test_continuations_of_one_history_are_independent():
    start = History.empty(2, 3).then((1, 2))
    one, other = start.then((3, 3)), start.then((1, 1))
    assert (start.t, one.paid(1), other.paid(1)) == (1, (1, 3), (1, 1))
    assert one == History.of(np.array([(1, 2), (3, 3)]), 3) == pickle.loads(pickle.dumps(one))
    assert other.multisets == ((2, 0, 0), (1, 1, 0))
