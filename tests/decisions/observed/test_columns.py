"""A file that could be read in two ways is refused, by name, with the option that settles it."""

import pytest

from arrangement import InputError
from tests.choice_sample import CLEAN, LINES, ROWS, with_column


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
def test_a_column_of_unclear_use(read_choices, name, cells):
    with pytest.raises(InputError, match=f"'{name}'.*--actions"):
        read_choices(with_column(name, cells))
    assert read_choices(with_column(name, cells), actions=CLEAN.actions) == CLEAN


def test_an_action_named_like_a_date(read_choices):
    lines = [line.replace("risky", "day") for line in LINES]
    with pytest.raises(InputError, match=r"'day' is chosen.*--actions"):
        read_choices(lines)
    assert read_choices(lines, actions=["day", "safe", "mixed"]).rewards == CLEAN.rewards


DAYS = [f"{1 + i % 20}.{1 + i // 20}.2024" for i in range(40)]


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("Datum", DAYS),
        ("päivä", DAYS),
        ("trial_no", [i // 2 for i in range(40)]),
        ("Trial #", [f"T{i}" for i in range(40)]),
        ("k", range(100, 140)),
    ],
)
def test_an_unused_column_of_dates_must_run_forwards(read_choices, name, cells):
    assert read_choices(with_column(name, cells), actions=CLEAN.actions) == CLEAN
    backwards = with_column(name, cells[::-1])
    with pytest.raises(InputError, match=f"column '{name}'.*backwards.*--in-order"):
        read_choices(backwards, actions=CLEAN.actions)
    assert read_choices(backwards, actions=CLEAN.actions, in_order=True) == CLEAN


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("reaction time", [300 + 37 * i % 101 for i in range(40)]),
        ("trial_type", [2, 1] * 20),
        ("trial_no,Datum", [f"{i % 10},{DAYS[i // 10]}" for i in range(40)]),
    ],
)
def test_other_unused_columns_may_fall(read_choices, name, cells):
    assert read_choices(with_column(name, cells), actions=CLEAN.actions) == CLEAN
