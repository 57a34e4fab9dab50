import pytest

from arrangement import Choices
from arrangement.decisions.observed.revelations import running_counts, suspects
from arrangement.orders.model.comparison import Comparison
from arrangement.orders.representability.facet_cones import FacetCones


@pytest.mark.parametrize(("excess", "cuts"), [(-1, False), (1, True)])
def test_screening_misses_no_cut_of_a_ray_beyond_64_bits(excess, cuts):
    # The second date says 2^2 >= 13, which passes within 10^-30 of a ray.
    big = 10**30
    known = [(0, 1, -1), (1, -1, 0), (-big, 2 * big + excess, -big - excess)]
    cones = FacetCones.of(map(Comparison.of, known), 3)
    choices = Choices.of([(1, 2), (3, 2), (1, 1)], [1, 1, 2], 3)
    batches = (suspects(choices, t, counts, cones) for t, counts in running_counts(choices))
    normals = [x.comparison.normal for batch in batches for date in batch for x in date]
    assert any(cones.cut(normal) is not cones for normal in normals) == cuts
