"""A file that could be read in two ways is refused, by name, with the option that settles it."""

from pathlib import Path

import pytest

from arrangement import Choices, InputError

SAMPLE = Path(__file__).parents[3] / "examples" / "simulated_choices.csv"
LINES, CLEAN = SAMPLE.read_text().splitlines(), Choices.read(SAMPLE)
ROWS = [line.split(",") for line in LINES[1:]]


@pytest.fixture
def read(tmp_path):
    def call(lines, **options):
        (path := tmp_path / "choices.csv").write_text("\n".join(lines))
        return Choices.read(path, **options)

    return call


def with_column(name, cells):
    return [f"{line},{cell}" for line, cell in zip(LINES, [name, *cells], strict=True)]


def with_cell(old, new):
    return [*LINES[:2], LINES[2].replace(old, new, 1), *LINES[3:]]


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("subject", ["gold", "tin"] * 20),
        ("animal", ["gold"] * 40),
        ("half", ["gold"] * 20 + ["tin"] * 20),
        ("got", [row[1 if row[4] == "risky" else 3] for row in ROWS]),
        ("speed", range(300, 340)),
        ("week", ["gold", "tin"] * 20),
        ("notes", ["gold", "tin"] * 20),
    ],
)
def test_a_column_of_unclear_use(read, name, cells):
    with pytest.raises(InputError, match=f"'{name}'.*--actions"):
        read(with_column(name, cells))
    assert read(with_column(name, cells), actions=CLEAN.actions) == CLEAN


def test_an_action_named_like_a_date(read):
    lines = [line.replace("risky", "day") for line in LINES]
    with pytest.raises(InputError, match=r"'day' is chosen.*--actions"):
        read(lines)
    assert read(lines, actions=["day", "safe", "mixed"]).rewards == CLEAN.rewards


@pytest.mark.parametrize("notes", [{3: '"hesitated'}, {3: '"slow', 9: 'a 5"'}, {39: '"last'}])
def test_a_stray_quote_swallows_no_row(read, notes):
    with pytest.raises(InputError, match=f"row {min(notes) + 2}.*quote"):
        read(with_column("notes", [notes.get(i, "") for i in range(40)]))


def test_a_remark_may_have_several_lines(read):
    assert read(with_column("notes", ['"slow,\nthen ""sure"""', *[""] * 39])) == CLEAN


@pytest.mark.parametrize(
    "error", ["#VALUE!", "#NV", "#¡REF!", "#ЗНАЧ!", "#DIV/0!", "Err:502", "####"]
)
def test_an_error_cell_is_no_prize(read, error):
    with pytest.raises(InputError, match=r"row 3, column 'risky'.*error value"):
        read(with_cell("gold", error))


@pytest.mark.parametrize(
    ("prize", "slip"), [("gold", "glod"), ("silver", "sliver"), ("gold", "gol")]
)
def test_a_slip_is_named_until_it_is_confirmed(read, prize, slip):
    with pytest.raises(InputError, match=f"row 3: '{slip}' may be a slip for '{prize}'.*--prizes"):
        read(with_cell(prize, slip))
    assert len(read(with_cell(prize, slip), prizes=[*CLEAN.prizes, slip]).prizes) == 4


@pytest.mark.parametrize(
    "names", [("100", "101", "110"), ("$10", "$100", "$0"), ("cup A", "cup B", "x")]
)
def test_numbers_and_labels_are_no_slips(read, names):
    text = "\n".join(LINES)
    for old, new in zip(CLEAN.prizes, names, strict=True):
        text = text.replace(old, new)
    assert sorted(read([text]).prizes) == sorted(names)


def test_a_point_among_semicolons(read):
    with pytest.raises(InputError, match="thousands"):
        read(["A;B;choice", "1.000;1;A", "0;1;B"])


def test_rows_that_run_backwards(read):
    lines = [LINES[0], *(f"3/{31 - i}/2024,{','.join(row[1:])}" for i, row in enumerate(ROWS[:30]))]
    with pytest.raises(InputError, match="backwards"):
        read(lines)
    assert read(lines, in_order=True).chosen == CLEAN.chosen[:30]
