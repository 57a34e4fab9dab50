import pytest

from arrangement import Order
from arrangement.cli.main import run
from tests.cli.running import NO_UTILITY


def test_a_certificate_adds_up(printed):
    (row,) = printed("check", "--order", NO_UTILITY)
    assert (row["consistent"], row["representable"]) == (True, False)
    better, worse = (
        [sum(term["times"] * term[side][i] for term in row["certificate"]) for i in range(4)]
        for side in ("better", "worse")
    )
    assert better == worse == [1, 2, 2, 1]
    table = printed("check", "--order", NO_UTILITY, format="table")
    assert table.split("sum")[-1].split() == ["12^2", "3^2", "4", "=", "12^2", "3^2", "4"]


def test_an_order_from_a_file(printed, tmp_path):
    (file := tmp_path / "order.txt").write_text("1² ≻ 12 ≻ 13 ≻\n2² ≻ 23 ≻ 3²\n", "utf-8-sig")
    (row,) = printed("check", "--file", file)
    assert row["complete"] and row["utility"] == [3, 1, 0]
    assert row["vertices"] == [["2/3", "1/3", "0"], ["1", "0", "0"]]


def test_a_partial_list_has_a_part_in_each_facet(printed):
    (row,) = printed("check", "--order", "1 > 2", "-n", 3)
    assert not row["complete"] and [part["facet"] for part in row["parts"]] == [2, 3]
    assert "2: (0, 0, 1) (1, 0, 0)" in printed("check", "--order", "1>2", "-n", 3, format="csv")


def test_many_prizes_have_a_utility_but_no_vertices(capsys, caplog):
    assert run(["check", "--order", str(Order._of_integers(range(13), 1))]) == 0
    assert str(tuple(range(13))) in capsys.readouterr().out
    assert "vertices are not listed" in caplog.text


@pytest.mark.parametrize(
    "arguments",
    [
        ["check"],
        ["check", "--order", "1 > x"],
        ["check", "--file", "absent.txt"],
        ["polytope", "--order", "1 ~ 2"],
        ["count", "-t", "99", "-n", "5", "--consistent"],
    ],
)
def test_bad_input_is_one_line(capsys, arguments):
    assert run(arguments) == 2
    out, err = capsys.readouterr()
    assert not out and len(err.splitlines()) == 1
