import json
import math
import signal
import subprocess
import time
from pathlib import Path

import pytest

from arrangement.cli.main import run
from arrangement.hyperplanes.counting.problem import Problem
from arrangement.hyperplanes.counting.runtime import cluster
from tests.cli.running import COMMAND
from tests.hyperplanes.counting.watching import local_cluster
from tests.known import THRESHOLD, WHITNEY


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def refusal(capsys):
    def call(line, status=2):
        assert run(line.split()) == status
        return capsys.readouterr().err

    return call


@pytest.fixture
def write_slices(rows):
    def call(source):
        lines = [json.dumps(*rows(f"count {source} --slice {i}/3")) + "\n" for i in (1, 2, 3)]
        for name, text in {
            "1": lines[0],
            "2": lines[1],
            "3": lines[2],
            "all": "".join(lines),
        }.items():
            Path(name).write_text(text)

    return call


def test_count_takes_ranges(rows):
    table = rows("count -t 2..3 -n 3..5 --weak")
    assert {(r["t"], r["n"]): tuple(r["whitney"]) for r in table}.items() <= WHITNEY.items()
    assert len(table) == 6
    expected = {
        "hyperplanes": 6,
        "regions": 12,
        "sorted_regions": 2,
        "faces": 25,
        "sorted_faces": 3,
    }
    assert table[0].items() >= (expected | {"f_vector": [0, 1, 12, 12]}).items()
    (row,) = rows("count --family shi -n 3")
    assert row["regions"] == 16 and not {"t", "sorted_regions"} & row.keys()


@pytest.mark.parametrize("source", ["-t 2 -n 6", "-t 2 -n 5 --weak", "--family shi -n 5 --weak"])
def test_slices_merge_to_the_row_of_the_whole_count(source, rows, write_slices):
    write_slices(source)
    whole = rows(f"count {source}")
    assert rows("count --merge all") == rows("count --merge 3 --merge 1 --merge 2") == whole
    (row,) = rows(f"count {source} --merge all --verify")
    assert all(check["passed"] for check in row["checks"])


def test_slices_are_merged_from_a_pipe(write_slices):
    write_slices("-t 2 -n 6")
    command = [*COMMAND, "count", "--merge", "/dev/stdin", "--format", "json"]
    out = subprocess.check_output(command, input=Path("all").read_bytes())
    assert tuple(json.loads(out)["whitney"]) == WHITNEY[2, 6]


def test_a_merge_that_cannot_be_done_says_why(write_slices, refusal):
    write_slices("--family shi -n 5")
    assert "slice 2 of 3 is missing" in refusal("count --merge 1 --merge 3")
    assert "another problem, shi(5)" in refusal("count --merge all --family shi -n 4")
    assert "without --weak" in refusal("count --merge all --weak")
    assert "name the arrangement" in refusal("count --merge all --verify")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("-n 5 --slice 3", "I/K"),
        ("-n 5 --slice 4/3", "no slice 4 of 3"),
        ("-n 4..5 --slice 1/3", "not a range"),
        ("-n 5 --slice 1/3 --verify", "--verify does not go with --slice"),
        ("-n 5 --approximate --weak", "--weak does not go with --approximate"),
        ("-n 5 --seed 1", "--seed goes with"),
    ],
)
def test_options_that_do_not_fit(options, cause, refusal):
    assert cause in refusal(f"count -t 2 {options}")


def test_a_count_that_fails_verification_is_an_error(printed, refusal, monkeypatch):
    assert "second run" in printed("count", "--family", "shi", "-n", 4, "--verify", format="table")
    finish = Problem.finish

    def faulty(self, *arguments):
        totals = finish(self, *arguments)
        totals[0, -1] += self.plan.by_score  # which the second run is not
        return totals

    monkeypatch.setattr(Problem, "finish", faulty)
    assert "not to be trusted" in refusal("count --family threshold -n 4 --verify", status=1)


def test_estimates(rows, printed):
    (row,) = rows("count -t 2 -n 6 --approximate --samples 4000 --seed 1")
    assert abs(row["log10_regions"] - math.log10(sum(WHITNEY[2, 6]))) < 0.05
    assert "regions" not in row
    assert "estimated regions" in printed("count", "-t2", "-n4", "--approximate", format="table")
    (row,) = rows("count -t 2 -n 7 --estimate")
    assert row["orbits_low"] <= row["orbits"][-1] <= row["orbits_high"]


def test_a_support(rows):
    Path("half.ine").write_text("begin\n1 4 integer\n0 1 -1 0\nend\n")
    assert rows("count -t 2 -n 3 --support half.ine") == [{"name": "A(2,3)", "regions": 6}]


def test_up_to_symmetry(rows, refusal):
    count = "count --family threshold -n 3 --up-to-symmetry"
    expected = {"regions": THRESHOLD[2], "region_orbits": 3, "group": "found"}
    assert rows(count)[0].items() >= expected.items()
    Path("group.txt").write_text("1 3 4 2\n1 3 2 4\n1 -2 3 4\n")
    (row,) = rows(f"{count} --symmetries group.txt")
    assert (row["region_orbits"], row["group"]) == (10, "stated")  # OEIS A000617
    assert "group.txt: symmetry 3 does not" in refusal("count -t 2 -n 4 --symmetries group.txt")


def test_a_scheduler_that_runs_and_then_is_gone(rows, refusal, monkeypatch):
    with local_cluster(1) as workers:
        count = f"count -t 2 -n 6 --scheduler {workers.scheduler_address}"
        assert tuple(rows(count)[0]["whitney"]) == WHITNEY[2, 6]
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 0.2)
    assert "no Dask scheduler answers" in refusal(count)


def test_a_terminated_count_resumes(rows):
    count = "count -t 3 -n 7 --jobs 1 --checkpoint saved"
    manifest = Path("saved/checkpoint.json")
    with subprocess.Popen([*COMMAND, *count.split()], stderr=subprocess.PIPE, text=True) as child:
        while child.poll() is None:
            if manifest.exists() and json.loads(manifest.read_text())["state"]["rank"] >= 2:
                break
            time.sleep(0.005)
        child.send_signal(signal.SIGTERM)
        assert "interrupted" in child.communicate()[1]
    assert child.returncode == 130
    assert tuple(rows(count)[0]["whitney"]) == WHITNEY[3, 7]
