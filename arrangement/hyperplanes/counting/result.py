"""The result of a count."""

from dataclasses import dataclass

from arrangement.exact.polynomials import Polynomial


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
