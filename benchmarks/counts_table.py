"""Make docs/counts.csv, and the tables of docs/counts.md. From nothing this takes hours.

    .venv/bin/python benchmarks/counts_table.py counts.jsonl

The file keeps the rows of `arrangement count --format json`, so the script can be stopped and run
again. Small entries are confirmed by listing their cells, a method that counting does not use.
"""

import csv
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from measure import COMMAND

from arrangement import MultisetArrangement

DOCS = Path(__file__).parents[1] / "docs"
MARK = "<!-- The tables below are written by benchmarks/counts_table.py. -->\n"
# For each n: the dates whose faces are counted too, and further dates with regions only.
EXTENT = {
    3: (range(1, 21), [100, 1000, 10**6, 10**9]),
    4: (range(1, 51), [*range(51, 71), 100]),
    5: (range(1, 12), range(12, 16)),
    6: (range(1, 6), [6]),
    7: (range(1, 4), []),
    8: (range(1, 3), []),
    9: (range(1, 3), []),
    10: (range(1, 3), []),
}
LISTED = 250_000_000  # the most cells listed to confirm an entry; a tenth of this for n <= 4
COLUMNS = [
    "t",
    "n",
    "hyperplanes",
    "regions",
    "sorted_regions",
    "faces",
    "sorted_faces",
    "f_vector",
]


def published(t: int, n: int, key: str) -> str | None:
    if t == 2 and n <= (9 if key == "regions" else 6):
        return "OEIS A237749" if key == "regions" else "OEIS A378609"
    return "OEIS A002088" if n == 3 and key == "regions" and t <= 1000 else None


def entry(t: int, n: int, faces: bool, cache: Path) -> dict[str, Any]:
    row: dict[str, Any] = {}
    for line in map(json.loads, cache.read_text().splitlines()):
        if (line["t"], line["n"]) == (t, n):
            row |= line
    known = dict(row)
    if ("faces" if faces else "regions") not in row:
        line = ["count", f"-t{t}", f"-n{n}", "--format", "json", *["--weak"] * faces]
        row |= json.loads(subprocess.check_output([*COMMAND, *line]))
    for key in ("regions", "faces"):
        if (
            key in row
            and f"listed_{key}" not in row
            and row[f"sorted_{key}"] <= LISTED / (10 if n <= 4 else 1)
        ):
            points = MultisetArrangement(t, n).region_points(weak=key == "faces", sorted=True)
            row[f"listed_{key}"] = sum(map(len, points))
        listed = row.get(f"listed_{key}")
        assert listed in (None, row.get(f"sorted_{key}")), (t, n, key)
        checks = [published(t, n, key), listed and "enumeration"]
        row[f"{key}_confirmed_by"] = ("; ".join(filter(None, checks)) or "one method") * (
            key in row
        )
    if row != known:
        with cache.open("a") as file:
            print(json.dumps(row), file=file)
    return row


def markdown(n: int, rows: list[dict[str, Any]]) -> str:
    lines = [
        f"\n### n = {n}\n",
        "| t | sorted regions | confirmed by | sorted faces | confirmed by | χ(q) |",
        "| --: | --: | --- | --: | --- | --- |",
    ]
    for row in rows:
        faces = f"{row['sorted_faces']:,}" if "faces" in row else ""
        lines.append(
            f"| {row['t']} | {row['sorted_regions']:,} | {row['regions_confirmed_by']} | {faces} "
            f"| {row['faces_confirmed_by']} | {row['characteristic_polynomial']} |"
        )
    return "\n".join(lines) + "\n"


def main(cache: Path) -> None:
    cache.touch()
    tables = {
        n: [entry(t, n, t in weak or n == 3, cache) for t in (*weak, *plain)]
        for n, (weak, plain) in EXTENT.items()
    }
    with (DOCS / "counts.csv").open("w", newline="") as file:
        names = [
            *COLUMNS,
            "characteristic_polynomial",
            "regions_confirmed_by",
            "faces_confirmed_by",
        ]
        writer = csv.DictWriter(file, names, extrasaction="ignore", lineterminator="\n")
        writer.writeheader()
        writer.writerows(row for rows in tables.values() for row in rows)
    page = DOCS / "counts.md"
    prose = page.read_text().partition(MARK)[0]
    page.write_text(prose + MARK + "".join(markdown(n, rows) for n, rows in tables.items()))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
