import math

import pytest

from arrangement import family, graphic
from tests import known


@pytest.mark.parametrize(
    ("name", "values"),
    [("resonance", known.RESONANCE[:8]), ("threshold", known.THRESHOLD), ("linial", known.LINIAL)],
)
def test_published_families(name, values):
    assert [family(name, n).count_regions() for n in range(1, len(values) + 1)] == values


@pytest.mark.parametrize("n", range(2, 7))
def test_families_with_formulas(n):
    for q in range(20, 22 + n):
        assert family("shi", n).characteristic_polynomial()(q) == q * (q - n) ** (n - 1)
        assert family("Catalan", n).characteristic_polynomial()(q) == q * math.perm(
            q - n - 1, n - 1
        )
    assert family("B", n).count_regions() == 2**n * math.factorial(n)
    assert family(f"d{n}").count_regions() == 2 ** (n - 1) * math.factorial(n)


def test_exceptional_types_and_counts_past_64_bits():
    counts = [family(name).count_regions() for name in ("F4", "E6", "E7", "E8")]
    assert counts == [1152, 51840, 2903040, 696729600]
    assert family("braid", 24).count_regions() == math.factorial(24)
    assert family("braid", 8).count_faces() == 545835  # the ordered Bell number
    assert graphic([(i, i // 2) for i in range(1, 60)]).count_faces() == 3**59


def test_comparative_probability_orders():
    orders = [1, 1, 2, 14, 516, 124187]  # OEIS A009997
    for n, expected in enumerate(orders, start=1):
        assert family("comparative", n).count_regions() == expected * 2**n * math.factorial(n)


def test_mid_hyperplanes_outer_sums_and_the_demicube():
    counts = [family("mid-hyperplane", n).count_regions() for n in range(4, 8)]
    assert counts == [2 * 24, 12 * 120, 168 * 720, 4680 * 5040]  # OEIS A231085, times n!
    assert family("outer sums", 4).count_regions() == 6660 * 24**2  # OEIS A211400
    # From the notebook of CountingChambers.jl.
    assert family("demicube", 5).whitney_numbers() == (1, 16, 120, 500, 1160, 1362, 597)
