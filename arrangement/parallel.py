"""How many workers to use, and running a function in other processes."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from typing import Any, TypeVar

from arrangement import limits
from arrangement.errors import ArrangementError
from arrangement.parsing.numbers import whole_number

Result = TypeVar("Result")


def worker_count(jobs: int | None) -> int:
    """Return `jobs`, checked, or else the number of cores that this process may use."""
    if jobs is None:  # joblib.cpu_count would add a tenth to the start-up of a small count
        return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    count = whole_number(jobs, "jobs", least=1)
    limits.require(count, limits.JOBS, "jobs")
    return count


def process_map(
    function: Callable[..., Result], arguments: Iterable[tuple[Any, ...]], jobs: int
) -> Iterator[Result]:
    """Yield `function(*a)` for each a of `arguments`, in order, computed in `jobs` processes."""
    from joblib import Parallel, delayed

    pool = Parallel(jobs, return_as="generator", max_nbytes=None)
    try:
        yield from pool(delayed(function)(*a) for a in arguments)
    except BrokenExecutor:
        raise ArrangementError(
            "a worker process was killed, perhaps for want of memory; try fewer jobs"
        ) from None
