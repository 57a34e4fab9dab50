from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arrangement import Choices, InputError, infer
from arrangement.decisions.observed import files

CLEAN = "A,B,choice\ngold,tin,B\nlead,gold,A\ntin,tin,A\n"
EXPECTED = Choices(("A", "B"), ("gold", "lead", "tin"), ((1, 3), (2, 1), (3, 3)), (2, 1, 1))


def parse_choices(text, **options):
    return Choices(**files.parse_choices(text, **options))


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", " ,\u00a0 "),
        CLEAN.replace("\n", ",,\n\n,,,,\n"),
        CLEAN.replace("choice", "Chosen Action").replace("tin,A", "TIN.,a"),
        CLEAN.replace("gold", '"gold"').rstrip(),
        "Choice, by subject 7; pilot\n\n" + CLEAN,
        "Choice, date, and prizes;;\n" + CLEAN.replace(",", ";"),
        "Date,choice,A,B\n2020-01-01,B,gold,tin\n2020-01-02,A,lead,gold\n2020-02-01,A,tin,tin\n",
        ",A,B,choice,Notes\n0,gold,tin,B,late\n1,lead,gold,A\n2,tin,tin,A,\n",
    ],
)
def test_spreadsheet_habits_change_nothing(tmp_path, text):
    (path := tmp_path / "choices.csv").write_bytes(text.encode())
    assert Choices.read(path) == EXPECTED


def test_whatever_is_not_used_is_noted():
    text = "Pilot\nA,B,C,picked\ngold,tin,x,B\nlead,gold,y,A\ntin,tin,z,A\n"
    choices = parse_choices(text, choice="Picked", actions=["a", "b"])
    assert choices == EXPECTED and choices.rows == (3, 4, 5)
    assert choices.notes == (
        "Row 1 is above the header, and is not used: Pilot",
        "Column 'C' is not used.",
    )


def test_numbers_are_sorted_by_value_unless_the_prizes_are_listed():
    text = "1;2;choice\n10;2,5;1.0\n-1;2.50;2\n"
    assert parse_choices(text).prizes == ("-1", "2,5", "10")
    assert parse_choices(text, prizes=["10", "7", "2.5", "-1"]).rewards == ((1, 3), (4, 3))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("lead", ""), "row 3, column 'A': the prize is missing"),
        (CLEAN.replace("lead,gold", "lead,N/A"), "row 3, column 'B': the prize is missing"),
        (CLEAN.replace("tin,A", "tin,C"), "row 4, column 'choice': 'C' is not one of the actions"),
        (CLEAN + "tin,tin\n", "row 5, column 'choice': the action is missing"),
        (CLEAN + "tin,tin,A,A\n", "row 5, column 4: 'A' has no name"),
        (CLEAN.replace("A,B", "A,a"), "named twice"),
        ("A,B,choice\n", "no row"),
        ("1,2,1\n2,1,2\n", "no header"),
        ("A,B,choice,action\n1,2,A,B\n", "two columns"),
        ("A,B,choice\n1,1,A\n", "only one prize"),
        ("t,A,B,choice\n7,1,2,A\n1,1,2,A\n", "row 3: the date 1 is before 7"),
        ("subject,A,B,choice\ns7,1,2,A\ns7,2,1,A\n", "'subject' is never chosen"),
    ],
)
def test_errors_name_their_cause(text, message):
    with pytest.raises(InputError, match=message):
        parse_choices(text)


def test_writing_keeps_names_from_being_formulas(tmp_path):
    choices = replace(EXPECTED, actions=("=1+1", 'b, "c"'), prizes=("-1", "@x", "é"))
    choices.write(path := tmp_path / "choices.csv")
    assert "'=1+1" in path.read_text() and Choices.read(path) == choices


@pytest.mark.parametrize(
    "prizes",
    [
        ("gold", "lead", "tin", "zinc"),
        ("tin", "gold", "lead"),
        ("bold", "gold", "tin"),
        ("x", "choice", "a;b", "=1"),
    ],
)
def test_writing_keeps_every_prize_in_its_place(tmp_path, prizes):
    choices = replace(EXPECTED, prizes=prizes)
    choices.write(path := tmp_path / "choices.csv")
    assert Choices.read(path) == choices and not Choices.read(path).notes
    EXPECTED.write(path)
    assert path.read_text().startswith("date,A,B,choice")


CELLS = st.sampled_from(["A", "B", "1", "2", "choice", "t", "", '"', "1,0", "\0"]) | st.text(
    max_size=3
)


@given(
    st.sampled_from(["", "A,B,choice\n", "t,A,B,choice\n", "A,B,choice\n1,2,A\n"]),
    st.lists(st.lists(CELLS, min_size=3, max_size=4).map(",".join), max_size=3).map("\n".join),
    st.none() | st.text("12>=<~;, ", max_size=7),
)
def test_any_text_is_a_result_or_an_input_error(header, body, ranking):
    with suppress(InputError):
        result = infer(parse_choices(header + body), ranking)
        assert result.explained != bool(result.certificate)
