import numpy as np
import pytest

from arrangement import MultisetArrangement, VerificationError
from arrangement.hyperplanes.counting.problem import Problem


def test_a_corrupted_task_fails_loudly(monkeypatch):
    finish = Problem.finish
    for error in (lambda totals: np.eye(1, totals.shape[2], dtype=int), lambda totals: 1):

        def corrupted(*arguments, error=error):
            totals = finish(*arguments)
            totals[0, 1] += np.ravel(error(totals))
            return totals

        monkeypatch.setattr(Problem, "finish", corrupted)
        with pytest.raises(VerificationError, match=r"spare prime|multiple of n!"):
            MultisetArrangement(2, 7).count()
