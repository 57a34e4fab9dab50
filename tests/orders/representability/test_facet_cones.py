import random

import pytest

from arrangement import (
    Comparison,
    Polytope,
    check,
    multisets,
)
from tests.decisions.evidence import (
    assert_cancels,
    parts_by_cddlib,
    value,
)


@pytest.mark.parametrize("seed", range(100))
def test_partial_lists_agree_with_cddlib(seed):
    generator = random.Random(seed)
    n = generator.randint(2, 5)
    pairs = [generator.sample(multisets(generator.randint(1, 4), n), 2) for _ in range(n + 1)]
    listed = [Comparison(a, b, generator.random() < 0.8) for a, b in pairs]
    turned = [Comparison(c.worse, c.better, False) for c in listed if not c.strict]
    strict = [c.normal for c in listed if c.strict]
    expected = parts_by_cddlib([c.normal for c in listed + turned], n, strict)
    verdict = check(listed)
    assert verdict.parts == expected
    for facet, part in verdict.parts.items():
        assert Polytope.from_inequalities(part.inequalities, part.equations) == part
        assert len(part.inequalities) == len(expected[facet].inequalities)
        assert len(part.equations) == len(expected[facet].equations)
    assert verdict.representable == bool(expected or not strict)
    if verdict.representable:
        margins = [value(verdict.utility, c.normal) for c in listed]
        assert all(x > 0 if c.strict else x == 0 for x, c in zip(margins, listed, strict=True))
    else:
        assert_cancels(verdict.certificate)
        assert any(c.strict for c, _ in verdict.certificate)
        assert all(c in listed + turned for c, _ in verdict.certificate)
