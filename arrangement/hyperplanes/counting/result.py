"""The results of counting."""

import math
from dataclasses import dataclass, field, replace
from typing import Self

from arrangement.exact.display import short_repr
from arrangement.exact.polynomials import Polynomial
from arrangement.exact.rationals import log10
from arrangement.rows import Nested, Record


@short_repr
@dataclass(frozen=True)
class Count:
    """The exact numbers of an arrangement in R^dimension.

    Attributes
    ----------
    dimension : int
        That of the space.
    hyperplanes : int
        The number of different hyperplanes.
    whitney : tuple of int
        The unsigned Whitney numbers of the first kind, from rank 0 to the rank.
    f_vector : tuple of int or None
        The numbers of faces of dimension 0, 1, ..., `dimension`, if faces were counted.
    name : str
        The arrangement. It is ignored by `==`.

    References
    ----------
    .. [1] T. Zaslavsky, "Facing up to arrangements: face-count formulas for partitions of
       space by hyperplanes", Memoirs of the AMS 154, 1975.

    Examples
    --------
    >>> family("braid", 3).count()
    Count(dimension=3, hyperplanes=3, whitney=(1, 3, 2), f_vector=None)
    """

    dimension: int
    hyperplanes: int
    whitney: tuple[int, ...]
    f_vector: tuple[int, ...] | None
    name: str = field(default="", compare=False, repr=False, kw_only=True)

    @property
    def regions(self) -> int:
        """The number of regions, which is the sum of the Whitney numbers.

        Examples
        --------
        >>> family("braid", 3).count().regions
        6
        """
        return sum(self.whitney)

    @property
    def bounded_regions(self) -> int:
        """The regions that are bounded once the lines in every hyperplane are factored out.

        Examples
        --------
        >>> Arrangement([[1, 0], [1, 0]], offsets=[0, 1]).count().bounded_regions  # a strip
        1
        """
        return abs(sum(self.whitney[::2]) - sum(self.whitney[1::2]))

    @property
    def faces(self) -> int | None:
        """The number of faces of every dimension, or None if they were not counted.

        Examples
        --------
        >>> family("braid", 3).count(weak=True).faces, family("braid", 3).count().faces
        (13, None)
        """
        return None if self.f_vector is None else sum(self.f_vector)

    @property
    def characteristic_polynomial(self) -> Polynomial:
        """The sum of mu(X) q^(dim X) over the flats.

        Examples
        --------
        >>> family("braid", 3).count().characteristic_polynomial
        q^3 - 3q^2 + 2q
        """
        signed = [(-1) ** k * b for k, b in enumerate(self.whitney)]
        return Polynomial((0,) * (self.dimension + 1 - len(signed)) + tuple(reversed(signed)))

    @property
    def poincare_polynomial(self) -> Polynomial:
        """The sum of |mu(X)| q^(rank X) over the flats.

        Examples
        --------
        >>> family("braid", 3).count().poincare_polynomial
        2q^2 + 3q + 1
        """
        return Polynomial(self.whitney)

    def _without_faces(self) -> Self:
        return self if self.f_vector is None else replace(self, f_vector=None)

    def to_rows(self) -> list[Record]:
        """Return one row, as the command `count` prints it.

        Returns
        -------
        list of dict
            The row. It has the faces only if they were counted.

        Examples
        --------
        >>> family("braid", 3).count().to_rows()[0]["regions"]
        6
        """
        return self._row(
            "name dimension hyperplanes regions faces whitney f_vector bounded_regions"
        )

    def _row(self, columns: str) -> list[Record]:
        keys = [*columns.split(), "characteristic_polynomial"]
        return [{key: value for key in keys if (value := getattr(self, key)) is not None}]


@short_repr
@dataclass(frozen=True)
class Estimate:
    """The rough cost of a count on this machine. It is found by sampling, and is not exact.

    Attributes
    ----------
    orbits : tuple of int
        The number of flats stored at each rank from 1.
    orbits_low, orbits_high : int
        A range for the last of those.
    core_hours : float
        The time on one core.
    core_hours_low, core_hours_high : float
        A range for it.
    level_bytes : int
        The memory that would hold the largest rank without spilling.
    disk_bytes : int
        The most disk that spilling can take: every cover of that rank, unmerged.
    name : str
        The arrangement.

    Examples
    --------
    >>> cost = MultisetArrangement(2, 7).estimate()
    >>> cost.orbits_low <= cost.orbits[-1] <= cost.orbits_high, cost.core_hours < 0.01
    (True, True)
    """

    orbits: tuple[int, ...] = ()
    orbits_low: int = 0
    orbits_high: int = 0
    core_hours: float = 0.0
    core_hours_low: float = 0.0
    core_hours_high: float = 0.0
    level_bytes: int = 0
    disk_bytes: int = 0
    name: str = ""

    def to_rows(self) -> list[Record]:
        """Return one row, as the command `count --estimate` prints it.

        Returns
        -------
        list of dict
            The row, with a key for each attribute.

        Examples
        --------
        >>> family("braid", 3).estimate().to_rows()[0]["name"]
        'braid(3)'
        """
        return [{"name": self.name} | vars(self)]


@dataclass(frozen=True)
class ApproximateCount:
    """An estimate of the number of regions, by sampling. It is not exact.

    The estimate itself, 10 to the power `log10_regions`, is unbiased.

    Attributes
    ----------
    name : str
        The arrangement.
    log10_regions : float
        The logarithm of the estimate.
    log10_regions_low, log10_regions_high : float
        The ends of a 95% confidence interval for it.
    samples : int
        The number of random chains of flats.
    dimension : int
        That of the space, which is n for A(t,n).
    t : int or None
        The date, for A(t,n).

    Examples
    --------
    >>> round(family("braid", 6).approximate_count(samples=10_000).log10_regions, 1)  # of 720
    2.9
    """

    name: str
    log10_regions: float
    log10_regions_low: float
    log10_regions_high: float
    samples: int
    dimension: int
    t: int | None = None

    def to_rows(self) -> list[Record]:
        """Return one row, as the command `count --approximate` prints it.

        Returns
        -------
        list of dict
            The row. For A(t,n) it has the estimate of the sorted regions too.

        Examples
        --------
        >>> family("braid", 4).approximate_count(samples=1000).to_rows()[0]["samples"]
        1000
        """
        row: Record = {"name": self.name} if self.t is None else {"t": self.t, "n": self.dimension}
        row |= {key: x for key, x in vars(self).items() if key.startswith("log10")}
        if self.t is not None:
            row["log10_sorted_regions"] = self.log10_regions - log10(math.factorial(self.dimension))
        return [row | {"samples": self.samples}]


@short_repr
@dataclass(frozen=True)
class OrbitCount:
    """The regions of an arrangement, up to a group of symmetries.

    Attributes
    ----------
    region_orbits : int
        The number of orbits of regions.
    symmetry_order : int
        The order of the group, as it acts on the space modulo the lines in every hyperplane.
    group : str
        Which group it is: "stated", "permutations of the prizes", or "found".

    Examples
    --------
    >>> family("threshold", 4).count_orbits()
    OrbitCount(region_orbits=7, symmetry_order=3840, group='found')
    """

    region_orbits: int
    symmetry_order: int
    group: str

    def to_rows(self) -> list[Record]:
        """Return one row, with the columns that `count --up-to-symmetry` adds.

        Returns
        -------
        list of dict
            The row, with a key for each attribute.

        Examples
        --------
        >>> MultisetArrangement(2, 4).count_orbits().to_rows()[0]["region_orbits"]
        10
        """
        return [dict(vars(self))]


@dataclass(frozen=True)
class Check:
    """One check of a count.

    Attributes
    ----------
    check : str
        What was tested.
    passed : bool
        Its result.
    detail : str
        What was found.

    Examples
    --------
    >>> family("braid", 4).verify()[1]
    Check(check='first Whitney numbers', passed=True, detail='b_1 = 6, b_2 = 11')
    """

    check: str
    passed: bool
    detail: str

    def to_rows(self) -> list[Nested]:
        """Return one row, as the command `count --verify` lists it.

        Returns
        -------
        list of dict
            The row, with a key for each attribute.

        Examples
        --------
        >>> family("braid", 3).verify()[0].to_rows()[0]["passed"]
        True
        """
        return [Nested(f"{self.check}: {'passed' if self.passed else 'FAILED'}", **vars(self))]
