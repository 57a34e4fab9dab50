"""A seeded study of how fast U_t shrinks for random utilities."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from arrangement import limits, progress
from arrangement.exact.display import abridged
from arrangement.exact.formatting import spell
from arrangement.exact.rationals import log10
from arrangement.orders.model.multiset import read_date
from arrangement.orders.model.utility import Utility
from arrangement.orders.polytopes.cell import Cell
from arrangement.orders.polytopes.cutting import require_reachable
from arrangement.orders.polytopes.nest import fitted_exponent, reported_dates
from arrangement.orders.polytopes.utility_polytope import UtilityPolytope
from arrangement.parallel import process_map, worker_count
from arrangement.parsing.numbers import whole_number
from arrangement.rows import Nested, Record

QUANTILES = (0.05, 0.25, 0.5, 0.75, 0.95)
_RESAMPLES = 2000


@dataclass(frozen=True)
class Exponent:
    """The mean of the slopes fitted to each utility, with a 95% bootstrap interval.

    Attributes
    ----------
    estimate : float
        The mean slope of the logarithm of a measure of U_t against log t.
    low, high : float
        The ends of the interval.

    Examples
    --------
    >>> exponent = shrinkage(3, up_to=1000, samples=5, jobs=1).diameter_exponent
    >>> exponent.low < exponent.estimate < exponent.high < 0
    True
    """

    estimate: float
    low: float
    high: float


@dataclass(frozen=True, repr=False)
class ShrinkageStudy:
    """Statistics of exact polytopes. The tables have a row per date and a column per quantile.

    Attributes
    ----------
    n, samples, seed : int
        The arguments of `shrinkage`.
    dates : tuple of int
        The date of each row.
    quantiles : tuple of float
        The level of each column.
    log10_diameter, log10_volume_share : tuple of tuple of float
        The tables, for the diameter of U_t and for the share of its facet that it fills.
    diameter_exponent, volume_exponent : Exponent
        The powers of t fitted to those two measures.

    Examples
    --------
    >>> study = shrinkage(3, up_to=4, samples=5, jobs=1)
    >>> study.dates, study.quantiles
    ((1, 2, 3, 4), (0.05, 0.25, 0.5, 0.75, 0.95))
    """

    n: int
    samples: int
    seed: int
    dates: tuple[int, ...]
    quantiles: tuple[float, ...]
    log10_diameter: tuple[tuple[float, ...], ...]
    log10_volume_share: tuple[tuple[float, ...], ...]
    diameter_exponent: Exponent
    volume_exponent: Exponent

    def __repr__(self) -> str:
        return abridged(
            f"ShrinkageStudy(n={self.n}, up_to={spell(self.dates[-1])}, samples={self.samples}, "
            f"seed={spell(self.seed)}, diameter_exponent={self.diameter_exponent}, "
            f"volume_exponent={self.volume_exponent})"
        )

    def to_rows(self) -> list[Record]:
        """Return a row for each date, as the command `shrinkage` prints them.

        Returns
        -------
        list of dict
            The rows, with the date and each quantile of both tables.

        Examples
        --------
        >>> list(shrinkage(3, up_to=4, samples=5, jobs=1).to_rows()[0])[:3]
        ['t', 'log10_diameter_q05', 'log10_diameter_q25']
        """
        rows: list[Record] = [{"t": t} for t in self.dates]
        for name in ("log10_diameter", "log10_volume_share"):
            for row, values in zip(rows, getattr(self, name), strict=True):
                for level, value in zip(self.quantiles, values, strict=True):
                    row[f"{name}_q{level * 100:02.0f}"] = value
        return rows

    def summary_row(self) -> Record:
        """Return the fitted exponents, as the command `shrinkage` prints them.

        Returns
        -------
        dict
            The arguments of the study, and each exponent with its interval.

        Examples
        --------
        >>> list(shrinkage(3, up_to=4, samples=5, jobs=1).summary_row())
        ['n', 'samples', 'seed', 'diameter_exponent', 'volume_exponent']
        """
        row: Record = {"n": self.n, "samples": self.samples, "seed": self.seed}
        for name in ("diameter_exponent", "volume_exponent"):
            x = getattr(self, name)
            interval = f"{x.estimate:.3f} (95% interval {x.low:.3f} to {x.high:.3f})"
            row[name] = Nested(interval, **vars(x))
        return row


def shrinkage(
    n: int, up_to: int, *, samples: int = 100, seed: int = 0, jobs: int | None = None
) -> ShrinkageStudy:
    """Measure U_t at log-spaced dates, for utilities drawn uniformly from a facet.

    The result depends on the seed, and not on `jobs`.

    Parameters
    ----------
    n : int
        The number of prizes, at least 3.
    up_to : int
        The last date, at least 2. If it is at most 100, every date is measured.
    samples : int, default 100
        The number of utilities, at least 2.
    seed : int, default 0
        The seed of the draws.
    jobs : int, optional
        The number of cores to use; all by default.

    Returns
    -------
    ShrinkageStudy
        Quantiles of the diameter and the volume at each date, and the powers of t that fit them.

    Examples
    --------
    >>> round(shrinkage(3, up_to=10**9, samples=10, jobs=1).diameter_exponent.estimate)
    -2
    """
    n, seed = whole_number(n, "n", least=3), whole_number(seed, "seed")
    up_to = read_date(whole_number(up_to, "up_to", least=2), "up_to")
    samples = whole_number(samples, "samples", least=2)
    limits.require(samples, limits.SAMPLES, "samples")
    require_reachable(up_to, n)
    dates = reported_dates(up_to)
    tasks = ((n, dates, f"{seed:x}:{i}") for i in range(samples))
    measured = []
    for sample in process_map(_measure, tasks, worker_count(jobs)):
        measured.append(sample)
        progress.report("Random utilities", len(measured) / samples)
    diameters, volumes = np.array(measured).transpose(2, 0, 1)
    return ShrinkageStudy(
        *(n, samples, seed, tuple(dates), QUANTILES),
        *(_quantiles(diameters), _quantiles(volumes)),
        *(_exponent(dates, diameters, seed), _exponent(dates, volumes, seed)),
    )


def _measure(n: int, dates: Sequence[int], seed: str) -> list[tuple[float | None, float]]:
    """Draw one utility, and return the logarithms of its diameter and volume at each date."""
    draw = random.Random(seed)
    # There are fewer than (2T + 1)^(n-1) normals, so a tie by date T has chance below 2^-64.
    total = 1 << n * (dates[-1].bit_length() + 2) + 64
    while True:
        marks = [0, *sorted(draw.randrange(total) for _ in range(n - 2)), total]
        entries = [b - a for a, b in pairwise(marks)] + [0]
        cell = Cell.first(Utility._of_integers(entries))
        polytopes = []
        for t in dates:
            cell = cell.at(t)
            polytopes.append(UtilityPolytope._of_cone(t, cell.cone))
        if polytopes[-1].dimension == n - 2:
            return [(U.log10_diameter, log10(U.volume_share)) for U in polytopes]


def _quantiles(logarithms: np.ndarray) -> tuple[tuple[float, ...], ...]:
    return tuple(map(tuple, np.quantile(logarithms, QUANTILES, axis=0).T.tolist()))


def _exponent(dates: Sequence[int], logarithms: np.ndarray, seed: int) -> Exponent:
    slopes = np.array([fitted_exponent(dates, row) for row in logarithms.tolist()])
    draw = np.random.default_rng(seed)
    means = [draw.choice(slopes, len(slopes)).mean() for _ in range(_RESAMPLES)]
    return Exponent(float(slopes.mean()), *np.quantile(means, [0.025, 0.975]).tolist())
