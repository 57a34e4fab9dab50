from datetime import datetime, timedelta

import pytest

from arrangement import InputError
from arrangement.parsing.dates import require_chronological
from tests.choice_sample import CLEAN, LINES, ROWS

TIMES = [datetime(2023, 12, 20, 9) + timedelta(hours=29 * k) for k in range(40)]
SPELLINGS = [
    *("%Y-%m-%d", "%m/%d/%Y", "%d/%m/%Y", "%d.%m.%Y", "%d.%m.%y", "%Y/%m/%d", "%Y%m%d"),
    *("%d %B %Y", "%b %d, %Y", "%d-%b-%y", "%m/%d/%y %I:%M %p", "%a, %d %b %Y %H:%M:%S +0100"),
]
COLUMNS = [
    *([time.strftime(spelling) for time in TIMES] for spelling in SPELLINGS),
    ["9:30 AM", "11:00 AM", "1:15 PM"],
    ["9:59", "10:00", "10:01:30"],
    ["0.5", "2", "10,25"],
    ["trial 9", "Trial 10", "trial 11"],
    ["Q3 2023", "Q4 2023", "Q1 2024"],
    ["Nov 2023", "Dec 2023", "Jan 2024"],
    ["12.2023", "01.2024"],
    ["9.2023", "12.2023", "1.2024"],
    ["12/2023", "01/2024"],
    ["2023.9", "2023.10"],
    ["2023.09", "2023.1", "2023.11"],
    ["2023.25", "2023.5", "2024"],
    ["Nov", "Dec", "Jan"],
    ["Fri", "Mon", "Tue"],
    ["1/2/2024", "", "1/13/2024", ""],
]


def check(*columns):
    return require_chronological(columns, range(2, len(columns[0]) + 2))


@pytest.mark.parametrize("column", COLUMNS, ids=lambda column: column[0])
def test_order_is_checked(column):
    assert check(column)
    with pytest.raises(InputError, match="backwards"):
        check(column[::-1])


def test_finer_columns_may_start_again():
    assert check(["2023", "2024", "2024"], ["12", "1", "2"])
    with pytest.raises(InputError, match="row 4"):
        check(["2023", "2024", "2024"], ["12", "2", "1"])


def test_what_cannot_be_checked_is_said():
    assert not check(["before", "after"])
    with pytest.raises(InputError, match=r"day or the month.*--in-order"):
        check(["01/02/2024", "02/01/2024"])
    with pytest.raises(InputError, match=r"cannot be checked.*--in-order"):
        check(["3 février 2024", "1 mars 2024"])


def test_midnight_is_named():
    with pytest.raises(InputError, match=r"row 4: the time 00:00 .* midnight.*--in-order"):
        check(["23:58", "23:59", "00:00"])
    assert check(["2024-01-01", "2024-01-02"], ["23:59", "00:00"])


@pytest.mark.parametrize("spelling", ["{}", "10{}.5", "trial {}", "2024-01-1{}", "1{}.1.2024"])
def test_a_missing_date_is_blamed(spelling):
    with pytest.raises(InputError, match=r"row 3: .*'NA'"):
        check([spelling.format(0), "NA", spelling.format(2), spelling.format(3)])


def test_rows_that_run_backwards(read_choices):
    lines = [LINES[0], *(f"3/{31 - i}/2024,{','.join(row[1:])}" for i, row in enumerate(ROWS[:30]))]
    with pytest.raises(InputError, match="backwards"):
        read_choices(lines)
    assert read_choices(lines, in_order=True).chosen == CLEAN.chosen[:30]
