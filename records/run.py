"""Count the slices that a record still lacks, with the code of this checkout.

    python records/run.py FOLDER SLICES ARGUMENTS...

ARGUMENTS are those of `arrangement count`. Each slice adds its line to FOLDER/slices.jsonl, and
its command, commit and cost to FOLDER/runs.jsonl.
"""

import json
import resource
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).parent.parent


def output_of(*command: str) -> str:
    return subprocess.check_output(command, cwd=CHECKOUT, text=True).strip()


def core_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(folder: Path, total: int, arguments: list[str]) -> None:
    folder.mkdir(exist_ok=True)
    with open(folder / "slices.jsonl", "a+") as slices, open(folder / "runs.jsonl", "a") as runs:
        slices.seek(0)
        done = {json.loads(line)["slice"] for line in slices}
        for number in sorted(set(range(1, total + 1)) - done):
            command = ["arrangement", "count", *arguments, "--slice", f"{number}/{total}"]
            commit, start = output_of("git", "describe", "--always", "--dirty"), core_seconds()
            print(output_of(sys.executable, "-m", *command), file=slices, flush=True)
            hours = round((core_seconds() - start) / 3600, 4)
            entry = {"command": " ".join(command), "commit": commit, "core_hours": hours}
            print(json.dumps(entry), file=runs, flush=True)


if __name__ == "__main__":
    run(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3:])
