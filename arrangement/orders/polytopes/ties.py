"""The exact ties of a utility, and the dates at which they first matter.

A tie is an integer vector on which the coefficient of every atom vanishes. That no other tie
exists is a theorem for the atoms that `is_proved` accepts; for the rest it is assumed.
"""

from collections.abc import Iterable, Sequence

from arrangement.exact import linear_algebra
from arrangement.exact.rationals import Vector, dot
from arrangement.exact.reals.vectors import RealVector
from arrangement.orders.model.comparison import date_of
from arrangement.orders.model.utility import Utility
from arrangement.orders.polytopes.normal_search import earliest_normal, find_normal


def collapse_date(utility: Utility) -> int | None:
    """Return the first date at which U_t is a point: that of the (n-2)th independent tie."""
    forms = _forms(utility.rows)
    if linear_algebra.rank(forms) > 2:
        return None
    found: list[Vector] = []
    while len(found) < utility.n - 2:
        tests = linear_algebra.kernel([*forms, *found], utility.n)
        found.append(_earliest_tie(forms, tests, after=max(map(date_of, found), default=1) - 1))
    return max(map(date_of, found), default=1)


def broken_tie(utility: Utility) -> Vector | None:
    """Return the earliest tie of the first row that a later row breaks, better side positive."""
    first, every = _forms(utility.rows[:1]), _forms(utility.rows)
    independent = [every[i] for i in linear_algebra.independent_rows(every) if i >= len(first)]
    if not independent:
        return None
    tie = _earliest_tie(first, independent)
    return tuple(utility.sign(tie) * x for x in tie)


def is_proved(utility: Utility) -> bool:
    """Tell whether it is a theorem that the utility has no ties but those that were found."""
    if all(len(row.atoms) == 1 for row in utility.rows):
        return True
    from arrangement.exact.reals.symbolic import known_independent

    return all(len(row.atoms) == 1 or known_independent(row.atoms) for row in utility.rows)


def _forms(rows: Sequence[RealVector]) -> list[Vector]:
    """Return the linear forms that vanish exactly on the ties of `rows`."""
    return [(1,) * len(rows[0].entries), *(form for row in rows for form in row.coefficients)]


def _earliest_tie(forms: list[Vector], tests: Iterable[Vector], after: int = 0) -> Vector:
    """Return a vector of least date on which all `forms` vanish, but not all `tests`."""
    n, tests = len(forms[0]), list(tests)
    equations = [(0, *form) for form in forms]
    basis = linear_algebra.kernel(forms, n)
    best = min((v for v in basis if any(dot(test, v) for test in tests)), key=date_of)
    for test in tests:
        if date_of(best) == after + 1:
            break
        if found := find_normal(n, date_of(best) - 1, [(-1, *test)], equations):
            best = earliest_normal(found, [(-1, *test)], equations, after)
    return best
