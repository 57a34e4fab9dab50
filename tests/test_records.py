"""The slices in records/ add up to what the manual says."""

import json
from pathlib import Path

import pytest

from arrangement import merge_slices

ROOT = Path(__file__).parents[1]
FINISHED = sorted(path.parent for path in ROOT.glob("records/*/checks.json"))


@pytest.mark.parametrize("folder", FINISHED, ids=lambda folder: folder.name)
def test_the_slices_add_up_to_the_checked_and_documented_count(folder):
    count = merge_slices(folder / "slices.jsonl")
    checked = json.loads((folder / "checks.json").read_text())
    assert count.whitney == tuple(map(int, checked["whitney"]))
    assert all(check["passed"] for check in checked["checks"])
    page = (ROOT / "docs" / "records.md").read_text()
    assert [x for x in (count.regions, *count.whitney) if f"{x:,}" not in page] == []
