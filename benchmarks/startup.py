"""Time start-up, and the one-time compilation into an empty cache."""

import os
import sys
import tempfile

from measure import command, process, table

if __name__ == "__main__":
    small = "count", "-t", 2, "-n", 6
    first_row = "regions", "--family", "B", "-n", 18, "--limit", 1
    rows = [
        ["`python -c pass`", process([sys.executable, "-c", "pass"], 5).seconds],
        [
            "`python -c 'import arrangement'`",
            process([sys.executable, "-c", "import arrangement"], 5).seconds,
        ],
        ["`--help`", command("--help").seconds],
        ["`count -t 2 -n 6`", command(*small).seconds],
        ["the first row of `regions --family B -n 18`", command(*first_row).seconds],
    ]
    with tempfile.TemporaryDirectory() as os.environ["NUMBA_CACHE_DIR"]:
        rows.append(["the same, compiling", command(*small, repeats=1).seconds])
        rows.append(
            ["`regions -t 2 -n 3`, compiling", command("regions", "-t2", "-n3", repeats=1).seconds]
        )
    table(["case", "seconds"], rows)
