"""Watching a count, stopping it part-way, and giving it a cluster."""

import itertools
import logging

from arrangement import progress


class Stop(Exception):
    pass


def interrupted(count, tasks, **options):
    """Count, but stop after so many tasks or slices. Returns None if it did stop."""
    done = itertools.count()

    def listener(stage, fraction):
        if stage.startswith(("Rank", "Slices")) and next(done) == tasks:
            raise Stop

    try:
        with progress.listening(listener):
            return count(**options)
    except Stop:
        return None


def stages_of(count, **options):
    """Return a count, and the stages that it reported."""
    stages = []
    with progress.listening(lambda stage, fraction: stages.append(stage)):
        return count(**options), stages


def local_cluster(workers, processes=False):
    from distributed import LocalCluster

    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        processes=processes,
        protocol="tcp://",
        host="127.0.0.1",
        dashboard_address=None,
        silence_logs=logging.CRITICAL,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    )
