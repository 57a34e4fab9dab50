"""Slow answers, straight from the definitions, that share no algorithm with the package."""

import itertools
import math
from fractions import Fraction

import cdd
import cdd.gmp
from flint import fmpz_mat


def rank(rows):
    return fmpz_mat(list(map(list, rows))).rank() if rows else 0


def all_multisets(t, n):
    picks = itertools.combinations_with_replacement(range(n), t)
    return [tuple(pick.count(i) for i in range(n)) for pick in picks]


def totals(rows, multiset):
    """The key by which a list of utilities, compared lexicographically, ranks a multiset."""
    return tuple(sum(a * b for a, b in zip(row, multiset, strict=True)) for row in rows)


def differences(t, n):
    """Every difference of two multisets of size t."""
    box = itertools.product(range(-t, t + 1), repeat=n - 1)
    vectors = ((*v, -sum(v)) for v in box)
    return [v for v in vectors if 0 < sum(map(abs, v)) <= 2 * t]


def cell_vertices(rows, t):
    """U_t from the ranking of all the multisets, by cddlib alone."""
    n = len(rows[0])
    ranked = sorted(all_multisets(t, n), key=lambda m: totals(rows, m), reverse=True)
    steps = {
        (totals(rows, a) == totals(rows, b), tuple(x - y for x, y in zip(a, b, strict=True)))
        for a, b in itertools.pairwise(ranked)
    }
    equations = [[-1] + [1] * n, [0, *ranked[-1]], *([0, *v] for tie, v in steps if tie)]
    matrix = cdd.gmp.matrix_from_array(
        equations + [[0, *v] for tie, v in steps if not tie],
        lin_set=range(len(equations)),
        rep_type=cdd.RepType.INEQUALITY,
    )
    generators = cdd.gmp.copy_generators(cdd.gmp.polyhedron_from_matrix(matrix))
    return tuple(sorted(tuple(row[1:]) for row in generators.array))


def whitney_numbers(rows):
    """Whitney's theorem: a signed count of the subsets of hyperplanes that meet."""
    signed = [0] * (rank([row[1:] for row in rows]) + 1)
    for size in range(len(rows) + 1):
        for subset in itertools.combinations(rows, size):
            if (k := rank([row[1:] for row in subset])) == rank(subset):
                signed[k] += (-1) ** size
    return tuple(map(abs, signed))


def farey(order):
    return sorted({Fraction(a, b) for b in range(1, order + 1) for a in range(b + 1)})


def totient_sum(t):
    return sum(math.gcd(a, b) == 1 for b in range(1, t + 1) for a in range(1, b + 1))


def normalised(utility):
    low = min(utility)
    return tuple(Fraction(x - low) / sum(y - low for y in utility) for x in utility)
