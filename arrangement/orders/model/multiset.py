"""Multisets of prizes, and the sets P_t[n] of them."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

from arrangement import limits
from arrangement.exact.formatting import spell
from arrangement.parsing.arguments import items
from arrangement.parsing.numbers import whole_number


class Multiset(tuple[int, ...]):
    """A multiset of the prizes 1..n, as the tuple of their multiplicities.

    It prints as a product. A prize above 9 is in parentheses, and an exponent ends at a space.

    >>> Multiset([1, 0, 2]), Multiset([2, 1, 0]), Multiset([1] + [0] * 8 + [3])
    (13^2, 1^2 2, 1(10)^3)
    """

    __slots__ = ()

    @property
    def size(self) -> int:
        return sum(self)

    def _spell(self, power: str) -> str:
        text = ""
        for prize, count in enumerate(self, start=1):
            if count:
                text += str(prize) if prize < 10 else f"({prize})"
                text += power.format(spell(count)) if count > 1 else ""
        return text.rstrip() or "{}"

    def __repr__(self) -> str:
        return self._spell("^{} ")

    def latex(self) -> str:
        """Spell the multiset in TeX's math mode, without the dollars."""
        return self._spell("^{{{}}}")

    def _repr_latex_(self) -> str:
        return f"${self.latex()}$"


def read_date(t: object, name: str = "t") -> int:
    date = whole_number(t, name, least=1)
    limits.require(date, limits.DATE, name)
    return date


def read_prizes(n: object) -> int:
    prizes = whole_number(n, "n", least=2)
    limits.require(prizes, limits.PRIZES, "n")
    return prizes


def multiset_count(t: int, n: int) -> int:
    return math.comb(t + n - 1, n - 1)


def require_listable(t: int, n: int) -> None:
    """Refuse a P_t[n] that is too large to write out."""
    count = multiset_count(t, n)
    limits.require(count, limits.MULTISETS, "the number of multisets")
    limits.require(count * n, limits.MULTISET_ENTRIES, "the number of multisets times n")


def multisets(t: int, n: int) -> tuple[Multiset, ...]:
    """Return P_t[n], the multisets of size t over n prizes, in the lexicographic order.

    >>> multisets(2, 3)
    (1^2, 12, 13, 2^2, 23, 3^2)
    """
    t, n = read_date(t), read_prizes(n)
    require_listable(t, n)
    return _listed(t, n)


@lru_cache(maxsize=4)
def _listed(t: int, n: int) -> tuple[Multiset, ...]:
    return tuple(lexicographic(t, n))


def lexicographic(t: int, n: int) -> Iterator[Multiset]:
    """Yield P_t[n] lazily, down the lexicographic order."""
    counts = [t] + [0] * (n - 1)
    yield Multiset(counts)
    while counts[-1] < t:
        i = next(i for i in range(n - 2, -1, -1) if counts[i])
        moved, counts[-1] = counts[-1] + 1, 0
        counts[i : i + 2] = counts[i] - 1, moved
        yield Multiset(counts)


def as_multiset(counts: Iterable[object]) -> Multiset:
    """Check a user's list of multiplicities."""
    if isinstance(counts, Multiset):
        return counts
    listed = items(counts, "a multiset, with a multiplicity for each prize,")
    return Multiset(whole_number(count, "a multiplicity") for count in listed)
