"""The sample file of choices, and altered copies of it."""

from pathlib import Path

from arrangement import Choices

SAMPLE = Path(__file__).parents[1] / "examples" / "simulated_choices.csv"
LINES, CLEAN = SAMPLE.read_text().splitlines(), Choices.read(SAMPLE)
ROWS = [line.split(",") for line in LINES[1:]]


def with_column(name, cells):
    return [f"{line},{cell}" for line, cell in zip(LINES, [name, *cells], strict=True)]


def with_cell(old, new):
    return [*LINES[:2], LINES[2].replace(old, new, 1), *LINES[3:]]
