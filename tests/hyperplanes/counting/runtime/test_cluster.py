import os
import signal

import pytest

from arrangement import MultisetArrangement, progress
from arrangement.hyperplanes.counting.runtime import cluster
from tests.hyperplanes.counting.watching import Stop, local_cluster, stages_of
from tests.known import SORTED_FACES, WHITNEY


def test_a_cluster_that_loses_a_worker_gives_the_same_answer():
    with local_cluster(2, processes=True) as workers, workers.get_client() as client:
        victims = list(client.run(os.getpid).values())[:1]

        def kill_one(stage, fraction):
            if stage.startswith("Slices: 2") and victims:
                os.kill(victims.pop(), signal.SIGKILL)

        with progress.listening(kill_one):
            assert MultisetArrangement(3, 7).count(scheduler=client).whitney == WHITNEY[3, 7]
        assert not victims
        count = MultisetArrangement(2, 6).count(weak=True, scheduler=workers.scheduler_address)
        assert count.sorted_f_vector == SORTED_FACES[2, 6]


def test_slices_that_a_cluster_began_are_finished_without_it(tmp_path):
    def stop(stage, fraction):
        if stage == "Slices: 3 of 8":
            raise Stop

    with local_cluster(1) as workers, progress.listening(stop), pytest.raises(Stop):
        MultisetArrangement(2, 7).count(scheduler=workers.scheduler_address, checkpoint=tmp_path)
    count, stages = stages_of(MultisetArrangement(2, 7).count, checkpoint=tmp_path)
    assert count.whitney == WHITNEY[2, 7]
    assert next(stage for stage in stages if stage.startswith("Slices")) == "Slices: 3 of 8"


def test_a_cluster_with_no_workers_is_waited_for_aloud(monkeypatch, caplog):
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 0.5)
    with local_cluster(0) as workers, workers.get_client() as client:

        def hire(stage, fraction):
            if stage.startswith("Waiting for a worker"):
                workers.scale(1)

        with progress.listening(hire):
            assert MultisetArrangement(2, 6).count(scheduler=client).whitney == WHITNEY[2, 6]
    assert "Waiting for a worker to join" in caplog.text
