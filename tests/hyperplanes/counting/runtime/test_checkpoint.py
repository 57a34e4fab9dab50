import errno
import json
import signal
import subprocess
import sys
import time

import pytest

from arrangement import (
    InputError,
    MultisetArrangement,
    StorageError,
)
from arrangement.hyperplanes.counting.runtime.checkpoint import MANIFEST
from tests import known
from tests.hyperplanes.counting.watching import interrupted
from tests.hyperplanes.samples import (
    zero_one_threshold,
)
from tests.known import SORTED_FACES, WHITNEY


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def half_done(tmp_path):
    assert interrupted(MultisetArrangement(2, 8).count, 3, checkpoint=tmp_path) is None
    return tmp_path


@pytest.mark.parametrize(("t", "n", "faces"), [(2, 7, True), (8, 5, False), (30, 4, False)])
def test_a_count_resumes_from_any_task(t, n, faces, tmp_path, saving_often):
    A = MultisetArrangement(t, n)
    runs = (interrupted(A.count, 10, weak=faces, checkpoint=tmp_path) for _ in range(200))
    assert next(runs) is None and next(runs) is None
    count = next(filter(None, runs))
    assert count.whitney == WHITNEY[t, n]
    assert count.sorted_f_vector == (SORTED_FACES[t, n] if faces else None)
    assert not list(tmp_path.rglob("*.npz"))


def test_a_count_resumes_by_its_stored_plan(tmp_path, monkeypatch):
    assert interrupted(zero_one_threshold(7).count, 2, checkpoint=tmp_path) is None
    monkeypatch.setattr("arrangement.hyperplanes.counting.plan.Plan.of", None)
    assert zero_one_threshold(7).count_regions(checkpoint=tmp_path) == known.THRESHOLD[6]


def test_a_killed_count_resumes(tmp_path):
    program = (
        "from arrangement.hyperplanes.counting import sweep; sweep.SAVE_SECONDS = 0.1\n"
        "from arrangement.cli.main import main; main()"
    )
    command = [sys.executable, "-c", program, "count", "-t3", "-n7", "--format", "json"]
    command += ["--checkpoint", tmp_path, "--memory", "2MB"]
    manifest, kills = tmp_path / MANIFEST, 0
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


def test_a_foreign_checkpoint_is_left_alone(half_done):
    before = contents(half_done)
    for A, faces in ((MultisetArrangement(2, 7), False), (MultisetArrangement(2, 8), True)):
        with pytest.raises(InputError, match=r"another problem, A\(2,8\)"):
            A.count(weak=faces, checkpoint=half_done)
    assert contents(half_done) == before


@pytest.mark.parametrize("pattern", ["*.json", "*.npz", "*.plan"])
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
