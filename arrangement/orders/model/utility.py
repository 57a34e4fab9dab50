"""Utilities, with any tie-breakers: every consistent order on multisets of all sizes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, cmp_to_key
from numbers import Number
from operator import index
from typing import Any

from arrangement import limits
from arrangement.errors import InputError, UndecidableError, shorten
from arrangement.exact import linear_algebra
from arrangement.exact.formatting import spell
from arrangement.exact.rationals import Point, Vector, primitive
from arrangement.exact.reals.real import Real
from arrangement.exact.reals.vectors import RealVector
from arrangement.orders.model.multiset import read_date, read_prizes
from arrangement.orders.model.order import Order
from arrangement.parsing.arguments import items
from arrangement.parsing.numbers import real, split_entries

# What `Utility.of` reads: a Utility, "lex", a string such as "sqrt(2),1,0", or a list of numbers.
UtilityLike = Any


@dataclass(frozen=True, repr=False)
class Utility:
    """Real vectors that rank multisets by their totals, each breaking the ties of those before.

    Examples
    --------
    >>> Utility.of("2,1,0", then=["0,1,0"]).sign((1, -2, 1))
    -1
    >>> Utility.of("lex", n=3).limit
    (Fraction(1, 1), Fraction(0, 1), Fraction(0, 1))
    """

    rows: tuple[RealVector, ...]

    @classmethod
    def of(
        cls, utility: UtilityLike, then: Sequence[UtilityLike] = (), n: int | None = None
    ) -> "Utility":
        """Read a utility and its tie-breakers. "lex" needs `n`, unless another row gives it."""
        given = [utility, *items([then] if isinstance(then, str) else then, "then")]
        if any(isinstance(row, Number) for row in given[1:]):
            raise InputError("then is a list of utilities, as in then=[[0, 1, 0]]")
        limits.require(len(given), limits.PRIZES, "the number of tie-breakers")
        read = [None if _is_lex(row) else _read_rows(row) for row in given]
        lengths = [len(row.entries) for rows in read for row in rows or ()]
        if n is None and not lengths:
            raise InputError("the lexicographic order needs the number of prizes, n")
        n = lengths[0] if n is None else read_prizes(n)
        if wrong := [length for length in lengths if length != n]:
            raise InputError(f"a utility has {wrong[0]} entries, but there are {n} prizes")
        lex = tuple(map(RealVector.of, linear_algebra.identity(n)[:-1]))
        rows = [row for rows in read for row in rows or lex]
        varying = tuple(row for row in rows if any(min(c) < max(c) for c in row.coefficients))
        if not varying:
            raise InputError("the utility is constant: it ranks nothing, and has no U_t")
        return cls(varying)

    @property
    def n(self) -> int:
        return len(self.rows[0].entries)

    def sign(self, normal: Sequence[int]) -> int:
        """Return 1, 0 or -1 as mu is above, tied with or below nu, where normal = mu - nu."""
        if len(normal) != self.n:
            raise InputError(f"the normal has {len(normal)} entries, but there are {self.n} prizes")
        normal = list(map(index, normal))  # NumPy integers would overflow
        return next((side for row in self.rows if (side := row.sign(normal))), 0)

    def difference(self, i: int, j: int) -> Vector:
        """Return the normal that compares prize i + 1 with prize j + 1."""
        return tuple((k == i) - (k == j) for k in range(self.n))

    @cached_property
    def ranking(self) -> tuple[int, ...]:
        """The indices of the prizes, from best to worst."""

        def compare(i: int, j: int) -> int:
            return self.sign(self.difference(j, i))

        return tuple(sorted(range(self.n), key=cmp_to_key(compare)))

    def approximations(self, t: int) -> Iterator[Vector]:
        """Yield integer utilities of rising precision, each keeping every exact tie.

        One that is precise enough ranks P_t[n] just as this utility does; the caller checks.
        """
        bits = self.n * t.bit_length() + 64
        while bits <= limits.SIGN_BITS:
            total = [0] * self.n
            for row in self.rows:
                # Up to date t this row adds less than one unit of the rows before it.
                integers = row.approximate(bits)
                unit = t * (max(integers) - min(integers)) + 1
                total = [unit * a + b for a, b in zip(total, integers, strict=True)]
            yield primitive([x - min(total) for x in total])
            bits *= 2
        raise UndecidableError(f"cannot rank the multisets of size {shorten(t)} by this utility")

    @cached_property
    def limit(self) -> tuple[Real, ...]:
        """The one point in every U_t: the first row, with minimum 0 and sum 1.

        Its entries are Fractions if they are rational, and otherwise SymPy expressions.
        """
        first, worst = self.rows[0], self.ranking[-1]
        if linear_algebra.rank([[x - row[worst] for x in row] for row in first.coefficients]) == 1:
            return self.approximate_limit(64)
        gaps = [x - first.entries[worst] for x in first.entries]
        tied = [not first.sign(self.difference(i, worst)) for i in range(self.n)]
        total = sum(gaps)
        return tuple(Fraction(0) if tied[i] else gap / total for i, gap in enumerate(gaps))

    def approximate_limit(self, bits: int) -> Point:
        """Return rationals within about 2**-bits of the limit, or a rational limit itself."""
        integers = self.rows[0].approximate(bits)
        return normalised(integers)

    def __repr__(self) -> str:
        first, *later = (
            ", ".join(spell(x) if isinstance(x, int | Fraction) else str(x) for x in row.entries)
            for row in self.rows
        )
        return f"Utility.of({first!r}" + (f", then={later!r})" if later else ")")


def normalised(utility: Sequence[int]) -> Point:
    """Return the positive affine image with minimum 0 and sum 1."""
    low = min(utility)
    total = sum(utility) - low * len(utility)
    return tuple(Fraction(x - low, total) for x in utility)


def induced_order(
    utility: UtilityLike, t: int, *, then: Sequence[UtilityLike] = (), n: int | None = None
) -> Order:
    """Rank P_t[n] by total utility, breaking ties by each utility of `then` in turn.

    >>> print(induced_order([2, 1, 0], t=2))
    1^2 > 12 > 13 ~ 2^2 > 23 > 3^2
    """
    u, t = Utility.of(utility, then, n), read_date(t)
    exact = all(row.is_rational for row in u.rows)
    orders = (Order.of_integers(integers, t) for integers in u.approximations(t))
    return next(
        order
        for order in orders
        if exact or all(u.sign(c.normal) == c.strict for c in order.comparisons())
    )


def _is_lex(value: UtilityLike) -> bool:
    return isinstance(value, str) and value.strip().lower() in ("lex", "lexicographic")


def _read_rows(value: UtilityLike) -> tuple[RealVector, ...]:
    if isinstance(value, Utility):
        return value.rows
    entries = split_entries(value) if isinstance(value, str) else items(value, "a utility")
    if len(entries) < 2:
        raise InputError("a utility needs an entry for each of at least 2 prizes, as in 3,1,0")
    limits.require(len(entries), limits.PRIZES, "the number of prizes")
    return (RealVector.of([real(entry) for entry in entries]),)
