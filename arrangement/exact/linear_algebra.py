"""Integer linear algebra, on lists of Python integers."""

from collections.abc import Sequence

from flint import fmpz_mat

from arrangement.exact.rationals import Vector, primitive

Rows = Sequence[Sequence[int]]


def rows_of(matrix: fmpz_mat) -> list[Vector]:
    return [tuple(map(int, row)) for row in matrix.tolist()]


def identity(size: int) -> list[Vector]:
    return [tuple(int(i == j) for j in range(size)) for i in range(size)]


def rank(rows: Rows) -> int:
    return int(fmpz_mat(list(rows)).rank()) if rows else 0


def independent_columns(rows: Rows) -> list[int]:
    """Return the indices of the first columns that span all the columns."""
    if not rows:
        return []
    echelon, _, count = fmpz_mat(list(rows)).rref()
    return [next(j for j in range(echelon.ncols()) if echelon[i, j]) for i in range(count)]


def independent_rows(rows: Rows) -> list[int]:
    """Return the indices of the first rows that span all the rows."""
    return independent_columns(list(zip(*rows, strict=True)))


def kernel(rows: Rows, size: int) -> list[Vector]:
    """Return a reduced basis of the integer vectors of length `size` orthogonal to `rows`.

    >>> kernel([(1, 1, 1), (2, 1, 0)], 3) in ([(1, -2, 1)], [(-1, 2, -1)])
    True
    """
    if not rows:
        return identity(size)
    hermite, transform = fmpz_mat(list(rows)).transpose().hnf(transform=True)
    basis = rows_of(transform)[hermite.rank() :]
    return rows_of(fmpz_mat(basis).lll()) if basis else []


def dual_basis(rows: Rows) -> list[Vector]:
    """Return the extreme rays of the cone {x : rows x >= 0} of an invertible matrix."""
    inverse, denominator = fmpz_mat(list(rows)).inv().numer_denom()
    return [primitive(column) for column in rows_of(inverse.transpose() * denominator)]
