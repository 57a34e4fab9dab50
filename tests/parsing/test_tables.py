import pytest

from arrangement import (
    Arrangement,
    InputError,
)
from tests.choice_sample import CLEAN, with_column


@pytest.mark.parametrize("notes", [{3: '"hesitated'}, {3: '"slow', 9: 'a 5"'}, {39: '"last'}])
def test_a_stray_quote_swallows_no_row(read_choices, notes):
    with pytest.raises(InputError, match=f"row {min(notes) + 2}.*quote"):
        read_choices(with_column("notes", [notes.get(i, "") for i in range(40)]))


def test_a_remark_may_have_several_lines(read_choices):
    assert read_choices(with_column("notes", ['"slow,\nthen ""sure"""', *[""] * 39])) == CLEAN


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.csv", "x,y\n2024-01-02,2\n", "row 1.*a date"),
        ("a.csv", "x,y\n1/2/2024,2\n", "row 1.*a date"),
        ("a.csv", "x;y\n1.000;2,5\n", "row 1.*thousands"),
        ("a.json", '{"normals": [[1]], "Normals": [[2]]}', "twice"),
        ("a.ine", "begin\n1 2 integer\n1 1\nend\n" * 2, "second 'begin'"),
    ],
)
def test_an_ambiguous_file_is_refused(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=cause):
        Arrangement.read(tmp_path / name)
