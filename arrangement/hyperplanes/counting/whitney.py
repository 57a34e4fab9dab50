"""The Whitney numbers of a central arrangement, of the first kind and doubly indexed."""

from collections.abc import Sequence
from contextlib import ExitStack

from arrangement.errors import VerificationError
from arrangement.exact.primes import reconstruct
from arrangement.hyperplanes.counting.estimate import Forewarning
from arrangement.hyperplanes.counting.problem import Problem
from arrangement.hyperplanes.counting.runtime import workers
from arrangement.hyperplanes.counting.runtime.options import Options
from arrangement.hyperplanes.counting.runtime.storage import Checkpoint, Store
from arrangement.hyperplanes.counting.sweep import Sweep


def whitney_matrix(problem: Problem, options: Options, name: str) -> list[list[int]]:
    """Return w, where w[i][j] sums |mu(X, Y)| over the flats X of rank i and Y of rank j.

    Row 0 is the Whitney numbers. The other rows are there only if the problem asks for faces.
    """
    with ExitStack() as cleanup:
        if options.checkpoint:
            store: Store = Checkpoint(cleanup, options.checkpoint, name, problem.identity)
        else:
            store = Store(cleanup)
        if options.scheduler is None:
            pool = cleanup.enter_context(workers.threads(problem, options.jobs))
        else:
            pool = cleanup.enter_context(workers.cluster(problem, options.scheduler))
        warning = Forewarning(problem, options, name)
        state = Sweep(problem, pool, store, options.memory, warning.check).run()
    primes, r, k = problem.moduli.primes.tolist(), problem.rank, problem.last_rank
    w = [[reconstruct(residues, primes) for residues in row] for row in state.totals]
    w[0][0] = 1
    if problem.faces:
        # Below the last stored rank, the number of flats makes the signed column sum vanish.
        if k == r - 3:
            w[r - 2][r - 2] = _balance([w[i][r - 2] for i in range(r - 2)])
            w[r - 2][r - 1] = _balance([w[i][r] for i in range(r - 2)])  # the incidences
        w[r - 1][r - 1] = _balance([w[i][r - 1] for i in range(r - 1)])
        w.append([0] * r + [1])
    else:
        del w[1:]
    for row in w[:r]:
        row[r] = _balance(row[:r])
    if w[0][1] != problem.m or any(x <= 0 for i, row in enumerate(w) for x in row[i:]):
        raise VerificationError("the Whitney numbers are not those of an arrangement")
    return w


def _balance(terms: Sequence[int]) -> int:
    """Return the next term that makes the alternating sum zero."""
    return sum(terms[::-2]) - sum(terms[-2::-2])
