def test_hyperplanes_written_are_counted_again(rows, tmp_path):
    assert rows(f"hyperplanes -t 2 -n 4 -o {tmp_path}/a.ine") == []
    assert rows(f"count --file {tmp_path}/a.ine")[0]["regions"] == 240
    assert len(rows(f"regions --file {tmp_path}/a.ine")) == 240
