"""Checks of utilities and certificates by plain arithmetic, with no solver."""

from fractions import Fraction

from arrangement import Polytope


def value(utility, multiset):
    return sum(u * count for u, count in zip(utility, multiset, strict=True))


def assert_cancels(certificate):
    n = len(certificate.terms[0][0].better)
    assert all(type(times) is int and times > 0 for _, times in certificate)
    for i in range(n):
        better = sum(times * c.better[i] for c, times in certificate)
        assert better == sum(times * c.worse[i] for c, times in certificate)


def assert_refutes(certificate, order):
    assert_cancels(certificate)
    assert any(c.strict for c, _ in certificate)
    for c, _ in certificate:
        above, below = order.rank(c.better), order.rank(c.worse)
        assert above < below if c.strict else above == below


def assert_represents(utility, order):
    levels = [{value(utility, multiset) for multiset in tied} for tied in order.classes]
    assert all(len(level) == 1 for level in levels)
    values = [level.pop() for level in levels]
    assert values == sorted(set(values), reverse=True)


def is_consistent(order):
    """Definition 2 itself: pairs with the same difference are ranked in the same way."""
    ranked = [(multiset, i) for i, tied in enumerate(order.classes) for multiset in tied]
    verdicts = {}
    for a, i in ranked:
        for b, j in ranked:
            difference = tuple(x - y for x, y in zip(a, b, strict=True))
            if verdicts.setdefault(difference, (i < j) - (i > j)) != (i < j) - (i > j):
                return False
    return True


def parts_by_cddlib(normals, n, strict=()):
    """The closed set of the utilities with normal.u >= 0 in each facet that has one."""
    units = [tuple(int(i == j) for j in range(n + 1)) for i in range(1, n + 1)]
    rows = [*units, *((0, *normal) for normal in {*normals, *strict})]
    parts = {}
    for facet, unit in enumerate(units, start=1):
        part = Polytope.from_inequalities(rows, [unit, (-1,) + (1,) * n])
        if part.vertices and all(any(value(x, v) > 0 for x in part.vertices) for v in strict):
            parts[facet] = part
    return parts


def in_simplex(utility):
    low = min(utility)
    return [Fraction(u - low, sum(utility) - low * len(utility)) for u in utility]
