import pytest

from arrangement import (
    Certificate,
    Comparison,
    VerificationError,
)
from arrangement.orders.model.comparison import WeakComparison


def test_a_false_certificate_cannot_be_made():
    with pytest.raises(VerificationError):
        Certificate(((Comparison.of((1, -1)), 1),))


def test_rows_tell_the_relations_apart():
    terms = Comparison("1", "2"), Comparison("2", "3", strict=False), WeakComparison("3", "1")
    rows = Certificate.of(dict.fromkeys(terms, 1)).to_rows()
    assert [row["relation"] for row in rows] == [">", "~", ">="]
