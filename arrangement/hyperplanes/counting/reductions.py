"""The counts of an arrangement, from the Whitney numbers of the central arrangements behind it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from typing import TYPE_CHECKING

import numpy as np
from flint import fmpq, fmpq_mat

from arrangement import progress
from arrangement.exact import linear_algebra
from arrangement.exact.rationals import dot, primitive
from arrangement.hyperplanes.counting.result import Count
from arrangement.hyperplanes.counting.runtime.options import Options
from arrangement.hyperplanes.essential import Essential, components, distinct, gram, integer_array
from arrangement.hyperplanes.symmetry import Pattern, SignedPermutation, Symmetry

if TYPE_CHECKING:
    from arrangement.hyperplanes.counting.problem import Problem


def count_of_small_rank(d: int, m: int, faces: bool) -> Count:
    """Count m hyperplanes through the origin of R^d, of rank at most 2."""
    whitney, by_rank = {0: ((1,), (1,)), 1: ((1, 1), (2, 1))}.get(
        m, ((1, m, m - 1), (2 * m, 2 * m, 1))
    )
    return Count(d, m, whitney, _by_dimension(by_rank, d) if faces else None)


@dataclass(frozen=True)
class Central:
    """Distinct hyperplanes through the origin, with what is known of their symmetry."""

    normals: np.ndarray
    name: str
    symmetries: Sequence[SignedPermutation] = ()
    search: bool = True
    symmetric_form: np.ndarray | None = None  # the same normals, in better coordinates for that

    def symmetry(self) -> tuple[Pattern, Symmetry]:
        progress.report("Finding the orbits")
        pattern = Pattern(self.normals if self.symmetric_form is None else self.symmetric_form)
        return pattern, Symmetry.of(pattern, self.symmetries, self.search)

    def problem(self, essential: Essential, faces: bool) -> "Problem":
        from arrangement.hyperplanes.counting.problem import Problem

        return Problem.of(self.normals, essential, *self.symmetry(), faces)

    def count(self, faces: bool, options: Options) -> Count:
        m, d = self.normals.shape
        if m <= 2 or (essential := Essential.of(self.normals)).rank <= 2:
            return count_of_small_rank(d, m, faces)
        # The flats of a product multiply, so its factors are far quicker counted apart.
        if self.search and m <= 2000 and len(factors := components(essential.normals)) > 1:
            counts = [
                Central(self.normals[rows], f"factor {i} of {self.name}").count(
                    faces, options.within(f"factor-{i}")
                )
                for i, rows in enumerate(factors, start=1)
            ]
            whitney = _product([count.whitney for count in counts])
            by_rank = _product([(count.f_vector or (0,))[::-1] for count in counts])[: len(whitney)]
        else:
            from arrangement.hyperplanes.counting.whitney import whitney_matrix

            matrix = whitney_matrix(self.problem(essential, faces), options, self.name)
            whitney, by_rank = tuple(matrix[0]), tuple(map(sum, matrix))
        return Count(d, m, whitney, _by_dimension(by_rank, d) if faces else None)


def central_form(rows: np.ndarray, name: str, symmetries: Sequence[SignedPermutation]) -> Central:
    """Return the hyperplanes b + a.x = 0 themselves if every b is 0, and otherwise their cone."""
    if not rows[:, 0].any():
        return Central(rows[:, 1:], name, symmetries)
    infinity = np.eye(1, rows.shape[1], dtype=int)
    lifted = [(0, *(point + 2 for point in g)) for g in symmetries]
    centred = np.vstack([_centred(rows), infinity])
    return Central(np.vstack([rows, infinity]), name, lifted, symmetric_form=centred)


def count_affine(rows: np.ndarray, cone: Central, faces: bool, options: Options) -> Count:
    """Count an arrangement through its cone, which holds two copies of it, and its directions."""
    m, d = rows[:, 1:].shape
    whole = cone.count(faces, options)
    whitney = tuple(accumulate(whole.whitney[:-1], lambda previous, b: b - previous))
    if whole.f_vector is None:
        return Count(d, m, whitney, None)
    directions = Central(distinct(rows[:, 1:]), f"the directions of {cone.name}")
    at_infinity = directions.count(faces, options.within("directions")).f_vector or ()
    pairs = zip(whole.f_vector[1:], (*at_infinity[1:], 0), strict=True)
    return Count(d, m, whitney, tuple((both - far) // 2 for both, far in pairs))


def _centred(rows: np.ndarray) -> np.ndarray:
    """Move the origin to the least-squares point, which every symmetry of the arrangement fixes."""
    scales = abs(np.gcd.reduce(rows[:, 1:], axis=1))
    normals = rows[:, 1:] // scales[:, None]
    products = gram(normals)
    span = fmpq_mat([products[i] for i in linear_algebra.independent_rows(products)])
    offsets = fmpq_mat([[fmpq(int(b), int(s)) for b, s in zip(rows[:, 0], scales, strict=True)]])
    moment = span * (offsets * fmpq_mat(normals.tolist())).transpose()
    centre = span.transpose() * (span * fmpq_mat(products) * span.transpose()).solve(-moment)
    point = primitive([1, *(Fraction(int(x.p), int(x.q)) for x in centre.entries())])
    # One scale serves for the whole first column, since that only stretches the cone.
    moved = [primitive([dot(row, point), *row[1:]]) for row in rows.tolist()]
    return integer_array(moved, rows.shape[1])


def _by_dimension(by_rank: Sequence[int], d: int) -> tuple[int, ...]:
    return (0,) * (d + 1 - len(by_rank)) + tuple(reversed(by_rank))


def _product(polynomials: Sequence[Sequence[int]]) -> tuple[int, ...]:
    product = np.ones(1, object)
    for coefficients in polynomials:
        product = np.convolve(product, np.array(coefficients, object))
    return tuple(product.tolist())
