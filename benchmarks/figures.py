"""Whole commands that draw a figure, start-up included."""

import tempfile

from measure import command, table

CASES = [
    ("Example 2", "regions -t 2 -n 3", 2),
    ("n = 3 at t = 200", "regions -t 200 -n 3", 3),
    ("n = 3 at t = 200, by date, with its hyperplanes listed", "hyperplanes -t 200 -n 3", 3),
    ("sorted chamber of A(10,4), by volume", "regions -t 10 -n 4 --sorted --colour volume", 5),
]

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        rows = (
            (name, command(*words.split(), "--plot", f"{folder}/figure.png").seconds, target)
            for name, words, target in CASES
        )
        table(["case", "seconds", "target"], rows)
