import errno
import json
import logging
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

from arrangement import InputError, MultisetArrangement, StorageError, VerificationError, progress
from arrangement.hyperplanes.counting import estimate, sweep
from arrangement.hyperplanes.counting.problem import Problem
from arrangement.hyperplanes.counting.runtime import storage
from tests.known import SORTED_FACES, WHITNEY


class Stop(Exception):
    pass


def interrupted(A, reports, **options):
    """Count, but stop after so many reports of progress. Returns None if it did stop."""
    left = iter(range(reports))

    def listener(stage, fraction):
        if next(left, None) is None:
            raise Stop

    try:
        with progress.listening(listener):
            return A.count(**options)
    except Stop:
        return None


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def saving_always(monkeypatch):
    monkeypatch.setattr(sweep, "SAVE_SECONDS", 0)


@pytest.fixture
def half_done(tmp_path):
    assert interrupted(MultisetArrangement(2, 8), 6, checkpoint=tmp_path) is None
    return tmp_path


@pytest.mark.parametrize(("t", "n", "faces"), [(2, 7, True), (8, 5, False), (30, 4, False)])
def test_a_count_resumes_from_any_task(t, n, faces, tmp_path, saving_always, monkeypatch):
    monkeypatch.setattr(sweep, "_PAIRS", 2**21)
    monkeypatch.setattr(sweep, "_COVERS", 2**12)
    A = MultisetArrangement(t, n)
    runs = (interrupted(A, 11, weak=faces, checkpoint=tmp_path) for _ in range(100))
    assert next(runs) is None and next(runs) is None
    count = next(filter(None, runs))
    assert count.whitney == WHITNEY[t, n]
    assert count.sorted_f_vector == (SORTED_FACES[t, n] if faces else None)
    assert not list(tmp_path.rglob("*.npz"))


def test_a_killed_count_resumes(tmp_path):
    program = (
        "from arrangement.hyperplanes.counting import sweep; sweep.SAVE_SECONDS = 0.1\n"
        "from arrangement.cli.main import main; main()"
    )
    command = [sys.executable, "-c", program, "count", "-t3", "-n7", "--format", "json"]
    command += ["--checkpoint", tmp_path, "--memory", "2MB"]
    manifest, kills = tmp_path / storage.MANIFEST, 0
    for rank, rows in ((2, 1), (3, 0), (3, 100)):
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as child:
            while child.poll() is None:
                state = json.loads(manifest.read_text())["state"] if manifest.exists() else {}
                if (state.get("rank", 0), state.get("row", 0)) >= (rank, rows):
                    child.kill()
                time.sleep(0.005)
        kills += child.returncode == -signal.SIGKILL
    assert kills == 3
    assert tuple(json.loads(subprocess.check_output(command))["whitney"]) == WHITNEY[3, 7]


def test_a_checkpoint_of_format_1_opens(tmp_path):
    shutil.copytree(Path(__file__).with_name("checkpoint-1"), tmp_path, dirs_exist_ok=True)
    stages = []
    with progress.listening(lambda stage, fraction: stages.append(stage)):
        assert MultisetArrangement(2, 8).count(checkpoint=tmp_path).whitney == WHITNEY[2, 8]
    assert not any(stage.startswith("Rank 1") for stage in stages)


def test_a_foreign_checkpoint_is_left_alone(half_done):
    before = contents(half_done)
    for A, faces in ((MultisetArrangement(2, 7), False), (MultisetArrangement(2, 8), True)):
        with pytest.raises(InputError, match=r"another problem, A\(2,8\)"):
            A.count(weak=faces, checkpoint=half_done)
    assert contents(half_done) == before


@pytest.mark.parametrize("pattern", ["*.json", "*.npz"])
@pytest.mark.parametrize("damage", ["truncate", "alter", "delete"])
def test_a_damaged_checkpoint_is_named_and_left_alone(half_done, pattern, damage):
    path = next(half_done.glob(pattern))
    data = path.read_bytes()
    path.write_bytes(
        data[:100] if damage == "truncate" else data.replace(b"0, ", b"1, ", 1)[:-1] + b"}"
    )
    if damage == "delete":
        path.unlink()
    before = contents(half_done)
    with pytest.raises(InputError, match=path.name):
        MultisetArrangement(2, 8).count(checkpoint=half_done)
    assert contents(half_done) == before


def test_a_full_disk_is_a_clear_error_and_loses_nothing(half_done, monkeypatch):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(StorageError, match="No space left"):
        patch.setattr("os.fsync", full)
        MultisetArrangement(2, 8).count(checkpoint=half_done)
    assert MultisetArrangement(2, 8).count(checkpoint=half_done).whitney == WHITNEY[2, 8]


def test_a_small_budget_shards_the_levels_to_disk():
    stages = set()
    with progress.listening(lambda stage, fraction: stages.add(stage)):
        assert MultisetArrangement(2, 9).count(memory="4MB").whitney == WHITNEY[2, 9]
    assert "Rank 5: merging" in stages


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


def test_a_cluster_that_loses_a_worker_gives_the_same_answer():
    from distributed import Client, LocalCluster

    options = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": logging.CRITICAL}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster,
        Client(cluster) as client,
    ):
        victims = list(client.run(os.getpid).values())[:1]

        def kill_one(stage, fraction):
            if stage.startswith("Rank 3") and victims:
                os.kill(victims.pop(), signal.SIGKILL)

        with progress.listening(kill_one):
            assert MultisetArrangement(3, 7).count(scheduler=client).whitney == WHITNEY[3, 7]
        assert not victims
        count = MultisetArrangement(2, 6).count(weak=True, scheduler=cluster.scheduler_address)
        assert count.sorted_f_vector == SORTED_FACES[2, 6]


def test_the_estimate_is_near_the_true_number_of_orbits():
    stages = []
    with progress.listening(lambda stage, fraction: stages.append(stage)):
        MultisetArrangement(2, 8).count()
    orbits = int(stages[-1].split()[-2].replace(",", ""))
    assert 0.6 < MultisetArrangement(2, 8).estimate().orbits[-1] / orbits < 1.6


def test_a_count_of_many_hours_says_so_early(monkeypatch, caplog):
    monkeypatch.setattr(estimate, "_WARN_AFTER_SECONDS", 0)
    assert interrupted(MultisetArrangement(2, 12), 3, jobs=1) is None
    assert "core-hours" in caplog.text and "--checkpoint" in caplog.text
