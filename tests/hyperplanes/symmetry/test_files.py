import pytest

from arrangement import InputError, family
from arrangement.hyperplanes.symmetry.files import read_symmetries


@pytest.mark.parametrize(
    "text",
    [
        "2 3 1\n2 1 3\n",
        "\ufeff# a cycle\r\n2;3;1;\r\n\r\n2, 1, 3  # a swap\r\n",
        "[2, 3, 1]\n[2, 1, 3]\n",
        "[[2, 3, 1], [[0, 1, 0], [1, 0, 0], [0, 0, 1]]]",
        '{"Symmetries": [[2, 3, 1], [2, 1, 3]]}',
    ],
)
def test_files_as_people_write_them(text, tmp_path):
    (tmp_path / "group").write_bytes(text.encode())
    assert family("B", 3).count_orbits(**read_symmetries(tmp_path / "group")).symmetry_order == 6


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# nothing\n", "no symmetry"),
        ('{"symmetries": null}', "no symmetry"),
        ('{"symetries": [[2, 1]]}', "the keys"),
        ("[[2, 1]", "not JSON"),
    ],
)
def test_bad_files_name_the_cause(text, cause, tmp_path):
    (tmp_path / "group").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_symmetries(tmp_path / "group")
