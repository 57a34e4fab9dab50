"""Atoms are called independent only where that is proved."""

import pytest

from arrangement import (
    LimitError,
    Utility,
    induced_order,
    nest,
)

N, M, P = "(10^40+121)", "(10^41+109)", 100003  # past what is factored


@pytest.mark.parametrize(
    ("utility", "date"),
    [
        (f"20*{P}*sqrt({N}), sqrt({P}^2*{N}), 0", 20),
        (f"7*{P}*cbrt({N}), cbrt({P}^3*{N}), 0", 7),
        (f"5*sqrt({N})*sqrt({M}), sqrt({N}*{M}), 0", 5),
        (f"9*{N}*sqrt({M}), sqrt({N}^2*{M}), 0", 9),
        (f"11*(log({N}) + log({M})), log({N}*{M}), 0", 11),
        (f"13*(2*log({P}) + log({N})), log({P}^2*{N}), 0", 13),
        (f"sqrt({N}), sqrt({N}*{M}), 0", None),
        (f"log({N}), log({N}*{M}), 0", None),
    ],
)
def test_unfactored_numbers_hide_no_tie(utility, date):
    summary = nest(utility, up_to=3).summary
    assert (summary.collapse_date, summary.proved) == (date, True)


def test_deep_expressions_are_quick_or_refused():
    def nested(step, depth):
        return f"{step * depth}2{')' * depth}"

    # These tend to sqrt(2) / 2 + sqrt(6) / 2 - sqrt(2) and to phi.
    for step, depth, near in [("1/(sqrt(2)+", 28, "0.517638"), ("sqrt(1+", 8, "1.618")]:
        assert induced_order([nested(step, depth), 1, 0], 9) == induced_order([near, 1, 0], 9)
    with pytest.raises(LimitError, match="depth of the roots"):
        Utility.of([nested("cbrt(1+", 28), 1, 0])
