"""The result of a count."""

from dataclasses import dataclass, field, replace
from typing import Self

from arrangement.exact.display import short_repr
from arrangement.exact.polynomials import Polynomial
from arrangement.rows import Record


@short_repr
@dataclass(frozen=True)
class Count:
    """The numbers of an arrangement in R^dimension.

    Attributes
    ----------
    whitney
        The unsigned Whitney numbers of the first kind, from rank 0 to the rank.
    f_vector
        The numbers of faces of dimension 0, 1, ..., `dimension`, if faces were counted.
    """

    dimension: int
    hyperplanes: int
    whitney: tuple[int, ...]
    f_vector: tuple[int, ...] | None
    name: str = field(default="", compare=False, repr=False, kw_only=True)

    @property
    def regions(self) -> int:
        return sum(self.whitney)

    @property
    def bounded_regions(self) -> int:
        """The regions that are bounded once the lines in every hyperplane are factored out."""
        return abs(sum(self.whitney[::2]) - sum(self.whitney[1::2]))

    @property
    def faces(self) -> int | None:
        return None if self.f_vector is None else sum(self.f_vector)

    @property
    def characteristic_polynomial(self) -> Polynomial:
        signed = [(-1) ** k * b for k, b in enumerate(self.whitney)]
        return Polynomial((0,) * (self.dimension + 1 - len(signed)) + tuple(reversed(signed)))

    @property
    def poincare_polynomial(self) -> Polynomial:
        return Polynomial(self.whitney)

    def _without_faces(self) -> Self:
        return self if self.f_vector is None else replace(self, f_vector=None)

    def to_rows(self) -> list[Record]:
        """Return one row, as the command `count` prints it."""
        return self._row(
            "name dimension hyperplanes regions faces whitney f_vector bounded_regions"
        )

    def _row(self, columns: str) -> list[Record]:
        keys = [*columns.split(), "characteristic_polynomial"]
        return [{key: value for key in keys if (value := getattr(self, key)) is not None}]
