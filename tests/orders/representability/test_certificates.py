import pytest

from arrangement import (
    Certificate,
    Comparison,
    VerificationError,
)


def test_a_false_certificate_cannot_be_made():
    with pytest.raises(VerificationError):
        Certificate(((Comparison.of((1, -1)), 1),))
