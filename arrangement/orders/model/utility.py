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
from arrangement.exact.display import Spelled, Typeset
from arrangement.exact.formatting import latex_real, spell
from arrangement.exact.rationals import Point, Vector, oriented, primitive
from arrangement.exact.reals.real import Real
from arrangement.exact.reals.rounded import Rounded
from arrangement.exact.reals.vectors import RealVector
from arrangement.orders.model.comparison import Comparison
from arrangement.orders.model.multiset import read_date, read_prizes
from arrangement.orders.model.order import Order
from arrangement.parsing.arguments import items
from arrangement.parsing.numbers import real, split_entries

# What `Utility` reads: a Utility, "lex", a string such as "sqrt(2),1,0", or a list of numbers.
UtilityLike = Any


class ConstantUtility(InputError):
    """All the prizes have the same utility, which the paper rules out."""


@dataclass(frozen=True, repr=False, init=False)
class Utility(Spelled, Typeset):
    """Real vectors that rank multisets by their totals, each breaking the ties of those before.

    The total of a multiset mu under a vector u is mu.u.

    Parameters
    ----------
    utility : utility-like
        Numbers or strings, one for each prize; one string such as "sqrt(2),1,0"; "lex"; or a
        `Utility`.
    then : sequence of utility-like, optional
        Further utilities, which break ties in turn.
    n : int, optional
        The number of prizes, for "lex".

    Attributes
    ----------
    rows : tuple
        The vectors in turn, without any that are constant.

    Raises
    ------
    InputError
        If every vector is constant, or their lengths differ.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       equation (14).

    Examples
    --------
    >>> Utility("2,1,0", then=["0,1,0"]).sign((1, -2, 1))
    -1
    >>> Utility("lex", n=3).limit
    (Fraction(1, 1), Fraction(0, 1), Fraction(0, 1))
    """

    rows: tuple[RealVector, ...]

    def __init__(
        self, utility: UtilityLike, then: Sequence[UtilityLike] = (), n: int | None = None
    ) -> None:
        object.__setattr__(self, "rows", _read_all(utility, then, n))

    @classmethod
    def of(
        cls, utility: UtilityLike, then: Sequence[UtilityLike] = (), n: int | None = None
    ) -> "Utility":
        """Read a utility and its tie-breakers, as the constructor does.

        Parameters
        ----------
        utility : utility-like
            Numbers or strings, one for each prize; one string such as "sqrt(2),1,0"; "lex"; or a
            `Utility`.
        then : sequence of utility-like, optional
            Further utilities, which break ties in turn.
        n : int, optional
            The number of prizes, for "lex".

        Returns
        -------
        Utility
            The same as ``Utility(utility, then, n)``.

        Examples
        --------
        >>> Utility.of("lex", n=3) == Utility([1, 0, 0], then=[[0, 1, 0]])
        True
        """
        return cls(utility, then, n)

    @classmethod
    def _of_integers(cls, integers: Sequence[int]) -> "Utility":
        """Take integers of the package's own making, which are not all equal, at any length."""
        utility = object.__new__(cls)
        object.__setattr__(utility, "rows", (RealVector.of(integers),))
        return utility

    @property
    def n(self) -> int:
        """The number of prizes.

        Examples
        --------
        >>> Utility("sqrt(2),1,0").n
        3
        """
        return len(self.rows[0].entries)

    @property
    def is_rounded(self) -> bool:
        """Whether an entry is a float that has been rounded, such as 1/3.

        Examples
        --------
        >>> Utility([1, 1 / 3, 0]).is_rounded, Utility([1, "1/3", 0]).is_rounded
        (True, False)
        """
        return any(row.errors for row in self.rows)

    @property
    def is_rational(self) -> bool:
        """Whether each row is exactly a multiple of a vector of integers.

        Examples
        --------
        >>> Utility("1,1/3,0").is_rational, Utility("sqrt(2),1,0").is_rational
        (True, False)
        """
        return all(row.is_rational for row in self.rows) and not self.is_rounded

    def sign(self, normal: Sequence[int]) -> int:
        """Compare two multisets mu and nu of the same size, given their difference.

        Parameters
        ----------
        normal : sequence of int
            The vector mu - nu.

        Returns
        -------
        int
            1, 0 or -1 as mu is above, tied with or below nu.

        Raises
        ------
        InputError
            If the entries do not sum to 0, or the answer depends on how a float was rounded.

        Examples
        --------
        >>> [Utility([x, 1, 0]).sign((1, -2, 1)) for x in (3, 2, "sqrt(2)")]
        [1, 0, -1]
        """
        if len(normal) != self.n:
            raise InputError(f"the normal has {len(normal)} entries, but there are {self.n} prizes")
        normal = list(map(index, normal))  # NumPy integers would overflow
        if total := sum(normal):
            raise InputError(
                f"the normal sums to {shorten(total)}, not 0; "
                "only multisets of one size are compared"
            )
        for row in self.rows:
            if row.errors and (inexact := row.in_doubt(normal)):
                tie = Comparison.of(oriented(primitive(normal)), strict=False)
                raise inexact.near_tie(shorten(tie, 100))
            if side := row.sign(normal):
                return side
        return 0

    def difference(self, i: int, j: int) -> Vector:
        """Return the normal that compares prize i + 1 with prize j + 1.

        Parameters
        ----------
        i, j : int
            Indices of prizes, from 0.

        Returns
        -------
        tuple of int
            The vector e_i - e_j.

        Examples
        --------
        >>> Utility([3, 1, 0]).difference(0, 2)
        (1, 0, -1)
        """
        return tuple((k == i) - (k == j) for k in range(self.n))

    @cached_property
    def ranking(self) -> tuple[int, ...]:
        """The indices of the prizes, counted from 0, from best to worst.

        Examples
        --------
        >>> Utility([1, 0, 3]).ranking
        (2, 0, 1)
        """

        def compare(i: int, j: int) -> int:
            return self.sign(self.difference(j, i))

        return tuple(sorted(range(self.n), key=cmp_to_key(compare)))

    def approximations(self, t: int) -> Iterator[Vector]:
        """Yield integer utilities of rising precision, each keeping every exact tie.

        One that is precise enough ranks P_t[n] just as this utility does; the caller checks.

        Parameters
        ----------
        t : int
            The date: the size of the multisets.

        Yields
        ------
        tuple of int
            Coprime integers with minimum 0, which take in the tie-breakers.

        Raises
        ------
        UndecidableError
            If more are asked for than `limits.SIGN_BITS` allows.

        Examples
        --------
        >>> next(Utility("lex", n=3).approximations(t=9))
        (10, 1, 0)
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

        Examples
        --------
        >>> Utility([5, 3, 2]).limit
        (Fraction(3, 4), Fraction(1, 4), Fraction(0, 1))
        """
        first, worst = self.rows[0], self.ranking[-1]
        if linear_algebra.rank([[x - row[worst] for x in row] for row in first.coefficients]) == 1:
            return self.approximate_limit(64)
        gaps = [x - first.entries[worst] for x in first.entries]
        tied = [not first.sign(self.difference(i, worst)) for i in range(self.n)]
        total = sum(gaps)
        return tuple(Fraction(0) if tied[i] else gap / total for i, gap in enumerate(gaps))

    def approximate_limit(self, bits: int) -> Point:
        """Return rationals within about 2**-bits of the limit, or a rational limit itself.

        Parameters
        ----------
        bits : int
            The precision, in binary digits.

        Returns
        -------
        tuple of Fraction
            A point with minimum 0 and sum 1.

        Examples
        --------
        >>> [round(float(x), 4) for x in Utility("sqrt(2),1,0").approximate_limit(30)]
        [0.5858, 0.4142, 0.0]
        """
        integers = self.rows[0].approximate(bits)
        return normalised(integers)

    def _as_printed(self) -> "Utility":
        """Return the utility with each rounded entry taken for the decimal that it prints as."""
        if not self.is_rounded:
            return self
        first, *later = ([x + 0 for x in row.entries] for row in self.rows)
        return Utility(first, later)

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        import numpy as np

        rows = [[int(x) if x == int(x) else x for x in row.entries] for row in self.rows]
        array = np.array(rows[0] if len(rows) == 1 else rows, object)
        # Past this bound a product of two entries may overflow, and NumPy would not say so.
        fits = all(type(x) is int and abs(x) < 2**31 for x in array.flat)
        return array.astype(dtype or (np.int64 if fits else object))

    def latex(self) -> str:
        rows = (f"({', '.join(map(latex_real, row.entries))})" for row in self.rows)
        return r" \text{ then } ".join(rows)

    def __str__(self) -> str:
        first, *later = map(_spelled, self.rows)
        return f"Utility({first}, then=[{', '.join(later)}])" if later else f"Utility({first})"


def normalised(utility: Sequence[int]) -> Point:
    """Return the positive affine image with minimum 0 and sum 1."""
    low = min(utility)
    total = sum(utility) - low * len(utility)
    return tuple(Fraction(x - low, total) for x in utility)


def induced_order(
    utility: UtilityLike, t: int, *, then: Sequence[UtilityLike] = (), n: int | None = None
) -> Order:
    """Rank P_t[n] by total utility, breaking ties by each utility of `then` in turn.

    Parameters
    ----------
    utility : utility-like
        Numbers or strings, one for each prize; one string such as "sqrt(2),1,0"; "lex"; or a
        `Utility`.
    t : int
        The date: the size of the multisets.
    then : sequence of utility-like, optional
        Further utilities, which break ties in turn.
    n : int, optional
        The number of prizes, for "lex".

    Returns
    -------
    Order
        The order in which mu is above nu if mu.u > nu.u.

    Raises
    ------
    LimitError
        If there are too many multisets to list.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       equation (14).

    Examples
    --------
    >>> print(induced_order([2, 1, 0], t=2))
    1^2 > 12 > 13 ~ 2^2 > 23 > 3^2
    """
    u, t = Utility(utility, then, n), read_date(t)
    orders = (Order._of_integers(integers, t) for integers in u.approximations(t))
    return next(
        order
        for order in orders
        if u.is_rational or all(u.sign(c.normal) == c.strict for c in order.comparisons())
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


def _read_all(
    utility: UtilityLike, then: Sequence[UtilityLike], n: int | None
) -> tuple[RealVector, ...]:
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
        raise ConstantUtility("the utility is constant: it ranks nothing, and has no U_t")
    return varying


def _spelled(row: RealVector) -> str:
    """Spell a row as it could be typed. Rounded entries are so only as floats, outside quotes."""
    words = [spell(x) if isinstance(x, int | Fraction) else str(x) for x in row.entries]
    if not row.errors:
        return repr(", ".join(words))
    pairs = zip(row.entries, words, strict=True)
    return f"[{', '.join(repr(x if type(x) is Rounded else word) for x, word in pairs)}]"
