"""Frames in which every linear symmetry of the normals is a signed permutation.

Let L be the lattice that the normals generate, and Q the sum of x^T x over them. A linear map that
permutes the normals up to sign keeps both, so it permutes the vectors of each length in L, and
those in its dual. Any spanning set of whole shells is therefore a frame, in any coordinates.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import islice
from typing import Any

import numpy as np
from flint import fmpq, fmpq_mat, fmpz, fmpz_mat

from arrangement import limits
from arrangement.exact import lattices, linear_algebra
from arrangement.exact.linear_algebra import rows_of
from arrangement.exact.rationals import Vector, as_fraction, dot, primitive
from arrangement.hyperplanes.coefficients import Coefficients
from arrangement.hyperplanes.minors import in_own_lattice
from arrangement.hyperplanes.symmetry.framed import Framed
from arrangement.hyperplanes.symmetry.search import least_in_orbit

_WIDEST = 256  # moving one flat costs the square of this
_SHORT_VECTORS = 3000
_ENUMERATED_RANK = 32


def invariant_frame(rows: Coefficients) -> Framed | None:
    """Take normals in their own lattice to the smallest frame that is found, unless it is wide."""
    form = fmpz_mat(rows.gram)
    inverse, _ = form.inv().numer_denom()
    frames = [_shells(_short_vectors(form), form)]
    # The normals are vectors of the other lattice, which the inverse form pairs with this one.
    for vectors in (_short_vectors(inverse), rows.tuples() if len(rows) <= _SHORT_VECTORS else ()):
        if shells := _shells(vectors, inverse):
            frames.append(rows_of(fmpz_mat(shells) * inverse))
    if not (frame := min(filter(None, frames), key=len, default=None)) or len(frame) > _WIDEST:
        return None
    basis = linear_algebra.independent_rows(frame)
    frame = [frame[i] for i in basis] + [v for i, v in enumerate(frame) if i not in basis]
    values = rows.times(list(zip(*frame, strict=True)), len(frame)).integers
    return Framed(
        Coefficients.of(values // np.gcd.reduce(values, axis=None), len(frame)), len(basis)
    )


def _short_vectors(form: fmpz_mat) -> list[Vector]:
    """Return, up to sign, all the vectors within the length of a reduced basis, if they are few."""
    if form.nrows() > _ENUMERATED_RANK:
        return []
    products, basis = map(rows_of, form.lll(transform=True, rep="gram", gram="exact"))
    bound = max(row[i] for i, row in enumerate(products))
    found = list(islice(lattices.Ball(products, bound).vectors(basis), _SHORT_VECTORS))
    if len(found) == _SHORT_VECTORS:
        return []
    return [v for v, length in zip(found, _lengths(found, form), strict=True) if length <= bound]


def lengths(rows: Coefficients, form: fmpz_mat) -> list[int]:
    """Return the value of a quadratic form on each row."""
    images = rows.times(rows_of(form), rows.width)
    kind = np.int64 if images.height * rows.height * rows.width < 2**63 else object
    return list((images.integers.astype(kind) * rows.integers.astype(kind)).sum(axis=1).tolist())


def _lengths(vectors: Sequence[Vector], form: fmpz_mat) -> list[int]:
    return lengths(Coefficients.of(vectors, form.nrows()), form) if vectors else []


def _shells(vectors: Sequence[Vector], form: fmpz_mat) -> list[Vector]:
    """Choose few whole shells that span, or return nothing."""
    shells, rank = defaultdict(list), form.nrows()
    for v, length in zip(vectors, _lengths(vectors, form), strict=True):
        shells[length].append(v)
    chosen: list[Vector] = []
    options, spanned = [], 0
    for _, shell in sorted(shells.items(), key=lambda item: (len(item[1]), item[0])):
        if rank <= len(shell) <= _WIDEST and linear_algebra.rank(shell) == rank:
            options.append(shell)
            break
        if spanned < rank and (more := linear_algebra.rank(chosen + shell)) > spanned:
            chosen, spanned = chosen + shell, more
    return min([*options, chosen] if spanned == rank else options, key=len, default=[])


def without_repeats(normals: Coefficients) -> Coefficients:
    """Drop the columns that are zero, or equal up to sign to another, so the action is faithful."""
    columns = normals.integers.T
    leads = columns[np.arange(len(columns)), (columns != 0).argmax(axis=1)]
    firsts: dict[Any, int] = {}
    for j in np.flatnonzero(leads != 0).tolist():
        column = columns[j] * np.sign(leads[j])
        firsts.setdefault(tuple(column) if column.dtype.hasobject else column.tobytes(), j)
    return normals[:, list(firsts.values())]


def centred(cone: Coefficients) -> Coefficients:
    """Move the origin to the least-squares point, which every symmetry of the arrangement fixes.

    The rows are those of a cone: (b, a...) for each hyperplane, and last the one at infinity.
    """
    rows = cone[:-1].primitive().integers
    scales = abs(np.gcd.reduce(rows[:, 1:], axis=1))
    normals = Coefficients(rows[:, 1:] // scales[:, None])
    span = fmpq_mat([normals.gram[i] for i in normals.pivots])
    offsets = fmpq_mat([[fmpq(int(b), int(s)) for b, s in zip(rows[:, 0], scales, strict=True)]])
    moment = span * (offsets * fmpq_mat(normals.integers.tolist())).transpose()
    centre = span.transpose() * (span * fmpq_mat(normals.gram) * span.transpose()).solve(-moment)
    point = primitive([1, *map(as_fraction, centre.entries())])
    # One scale serves for the whole first column, since that only stretches the cone.
    moved = [primitive([dot(row, point), *row[1:]]) for row in rows.tolist()]
    return Coefficients.of(moved, cone.width).stacked(cone[-1:].primitive())


def frame_of_orbits(normals: Coefficients, maps: Sequence[Sequence[int]]) -> Framed:
    """Take for a frame the smallest orbits of the normals themselves, under a known group."""
    rows, chosen = in_own_lattice(normals), np.zeros(len(normals), bool)
    orbits = least_in_orbit(list(map(np.array, maps)), len(rows))
    for first in sorted(np.unique(orbits), key=np.bincount(orbits).__getitem__):
        if rows[more := chosen | (orbits == first)].rank > rows[chosen].rank:
            chosen = more
    limits.require(int(chosen.sum()), limits.FRAME, "the size of the orbits that span the normals")
    inverse, _ = fmpz_mat(rows.gram).inv().numer_denom()
    frame = rows[chosen].times(rows_of(inverse), rows.width)
    return Framed(rows.times(frame.integers.T.tolist(), len(frame)))


def leverages(rows: Coefficients) -> list[int]:
    """Return the length of each row in the invariant form, which tells their scales apart."""
    inverse, _ = fmpz_mat(rows.gram).inv().numer_denom()
    return list(primitive(lengths(rows, inverse)))


def levelled(rows: Coefficients) -> Coefficients:
    """Give the same length to rows for which a rational factor can, as in a root system."""
    own, factors = leverages(rows), dict[int, Fraction]()
    if len(distinct := sorted(set(own))) > _WIDEST:
        return rows
    for length in distinct:
        least = next(x for x in distinct if fmpz(x * length).is_square())
        factors[length] = Fraction(math.isqrt(least * length), length)
    return scaled(rows, [factors[length] for length in own])


def with_primitive_normals(cone: Coefficients) -> Coefficients:
    """Scale the rows (b, a...) of a cone by a alone, so that the unit of length plays no part."""
    divisors = abs(np.gcd.reduce(cone.integers[:, 1:], axis=1)).tolist()
    return scaled(cone, [Fraction(1, x or 1) for x in divisors])


def scaled(rows: Coefficients, factors: Sequence[Fraction]) -> Coefficients:
    """Multiply each row by its factor, and all by one more that keeps them whole."""
    return Coefficients.of(
        rows.integers * np.array(primitive(factors), object)[:, None], rows.width
    )
