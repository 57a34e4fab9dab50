"""The explorer and large vector files, as whole commands."""

import tempfile
from pathlib import Path

from measure import command, table

PAGES = [(4, 6, "5 s, 5 MB"), (4, 10, ""), (4, 12, ""), (3, 100, ""), (3, 300, "")]
CHAMBER = ("hyperplanes", "-t", 10, "-n", 4, "--view", "chamber", "--colour", "volume", "--plot")


def measured(case: str, arguments: tuple[object, ...], file: Path, target: str) -> list[object]:
    seconds = command(*arguments, file, repeats=3 if target else 1).seconds
    return [case, seconds, file.stat().st_size / 1e6, target]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        page = Path(name, "page.html")
        cases = [
            (
                f"explore, n = {n} up to t = {t}",
                ("explore", "-n", n, "--up-to", t, "-o"),
                page,
                goal,
            )
            for n, t, goal in PAGES
        ]
        cases += [
            (f"sorted chamber of A(10,4) as {suffix}", CHAMBER, page.with_suffix(suffix), "5 s")
            for suffix in (".svg", ".pdf", ".tex")
        ]
        table(["case", "seconds", "file, MB", "target"], (measured(*case) for case in cases))


if __name__ == "__main__":
    main()
