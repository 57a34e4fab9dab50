import pytest
from hypothesis import given
from hypothesis import strategies as st

from arrangement import Arrangement, InputError, MultisetArrangement, Polytope, utility_polytope
from arrangement.polyhedra.cdd_files import parse_matrix

ROWS = "begin\n3 3 rational\n0 1 0\n0 0 1\n2 -1 -1\nend\n"
POINTS = "begin\n3 3 integer\n1 0 0\n1 2 0\n1 0 2\nend\n"
TRIANGLE, SEGMENT = Polytope([(0, 0), (2, 0), (0, 2)]), Polytope([(2, 0), (0, 2)])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (ROWS.replace("\n", " "), TRIANGLE),
        (ROWS.replace("begin\n", "begin "), TRIANGLE),
        (ROWS.replace("begin\n", "begin\n* three rows\n"), TRIANGLE),
        ("Equality test, where we begin\nH-representation\n" + ROWS, TRIANGLE),
        ("convex hull\nH-representation\n*linearity 1 3\n" + ROWS + "maximize 0 1 1\n", TRIANGLE),
        (POINTS + "hull\n", TRIANGLE),
        ("triangle V-representation\n" + POINTS, TRIANGLE),
        ("nonnegative\nbegin\n1 3 rational\n2 -1 -1\nend", TRIANGLE),
        ("nonnegative\nbegin\n1 3 rational\n2 -1 -1\n0 1 0\n0 0 1\nend", TRIANGLE),
        ("H-representation linearity 1 3\n" + ROWS, SEGMENT),
        ("linearity 1 3 " + ROWS, SEGMENT),
        (ROWS + "equality 1 3\n", SEGMENT),
        (ROWS.replace("3 3", "5 3").replace("end", "1 0 0\n0 0 0\nend"), TRIANGLE),
    ],
)
def test_files_are_read_by_words(text, expected, tmp_path):
    (path := tmp_path / "a.ine").write_text(text)
    assert Polytope.read(path) == expected


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.ine", "a convex hull\n" + POINTS, "only lrs takes 'hull'"),
        ("a.ine", "a nonnegative example\n" + ROWS, "only lrs takes 'nonnegative'"),
        ("a.ine", "* from a V-representation\n" + ROWS, "only cddlib"),
        ("a.ine", "* linearity 1 3\n" + ROWS, "only cddlib takes 'linearity'"),
        ("a.ine", "linearity\n1 3\n" + ROWS, "count on its line"),
        ("a.ine", "linearity 2 3\n" + ROWS, "count on its line"),
        ("a.ine", "linearity 1 4\n" + ROWS, "not one of 1 to 3"),
        ("a.ine", POINTS + "V-representation", "before 'begin'"),
        ("a.ext", "V-representation\n" + POINTS + "voronoi", "'voronoi'"),
        ("a.ine", ROWS + "project 1 1", "'project'"),
        ("a.ext", POINTS, "put the line V-representation"),
    ],
)
def test_two_meanings_are_refused(name, text, cause, tmp_path):
    (path := tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=cause):
        Polytope.read(path)


def test_a_row_that_says_nothing_keeps_its_place(tmp_path):
    (path := tmp_path / "a.ine").write_text("begin\n3 3 rational\n1 0 0\n-1 1 0\n-1 0 1\nend")
    A = Arrangement.read(path)
    assert (len(A), A.count_hyperplanes(), A.count_regions()) == (3, 2, 4)
    assert {signs[0] for signs in A.sign_vectors()} == {1}
    assert A.region_containing([0, 2]).signs == (1, -1, 1)


@pytest.mark.parametrize("suffix", [".ine", ".ext"])
def test_long_numbers_read_back_with_a_word_of_warning(suffix, tmp_path, caplog):
    U = utility_polytope("sqrt(7),sqrt(5),sqrt(3),sqrt(2),1,0", 10**1000)
    U.write(path := tmp_path / f"a{suffix}")
    assert Polytope.read(path) == U
    assert suffix == ".ine" or "too long for cddlib" in caplog.text


def test_many_rows_read_back(tmp_path):
    A = MultisetArrangement(25, 4)
    A.write(path := tmp_path / "a.ine")
    assert path.stat().st_size > 100_000 and Arrangement.read(path).rows == A.rows


LINES = [
    "begin",
    "end",
    "2 2 rational",
    "1 2",
    "1/2 0.5",
    "x",
    "*",
    "linearity 1 1",
    "1 2 real",
    "",
]


@given(st.lists(st.sampled_from(LINES) | st.text(max_size=5), max_size=9))
def test_any_text_is_a_table_or_a_clear_error(lines):
    for text in ("\n".join(lines), "\n".join(["begin", *lines, "end"])):
        try:
            table = parse_matrix(text)
        except InputError as error:
            assert "\n" not in str(error)
        else:
            assert all(len(row) == table.width for row in table.rows)
