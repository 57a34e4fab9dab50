import pytest

from arrangement import (
    check,
    limits,
)
from tests.decisions.evidence import (
    assert_cancels,
)


@pytest.mark.parametrize(
    ("text", "consistent"),
    [
        ("1 > 2, 2 > 3, 3 > 1", False),
        ("1 > 2; 2 > 3; 33 > 11", False),
        ("1 > 2; 3 > 4; 24 > 13", False),
        ("13 > 22; 2222 ~ 1133", False),
        ("12 > 12", False),
        ("13 > 22; 24 > 33; 23 > 14", True),
        ("13 > 22; 24 > 33; 23 > 14; 1111 > 1112", False),
    ],
)
def test_a_list_clashes_only_within_its_largest_size(text, consistent):
    verdict = check(text)
    assert (verdict.consistent, verdict.representable) == (consistent, False)
    assert_cancels(verdict.certificate)


def test_an_unfinished_search_is_not_a_yes(monkeypatch):
    monkeypatch.setattr(limits, "CHAINING_EFFORT", 0)
    assert check("1 > 2, 2 > 3, 3 > 1").consistent is None
