from tests.known import WHITNEY


def test_count_takes_ranges(rows):
    table = rows("count -t 2..3 -n 3..5 --weak")
    assert {(r["t"], r["n"]): tuple(r["whitney"]) for r in table}.items() <= WHITNEY.items()
    assert len(table) == 6
    expected = {
        "hyperplanes": 6,
        "regions": 12,
        "sorted_regions": 2,
        "faces": 25,
        "sorted_faces": 3,
    }
    assert table[0].items() >= (expected | {"f_vector": [0, 1, 12, 12]}).items()
    (row,) = rows("count --family shi -n 3")
    assert row["regions"] == 16 and not {"t", "sorted_regions"} & row.keys()
