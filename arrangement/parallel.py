"""How many workers to use."""

import os

from arrangement import limits
from arrangement.parsing.numbers import whole_number


def worker_count(jobs: int | None) -> int:
    """Return `jobs`, checked, or else the number of cores that this process may use."""
    if jobs is not None:
        count = whole_number(jobs, "jobs", least=1)
        limits.require(count, limits.JOBS, "jobs")
        return count
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
