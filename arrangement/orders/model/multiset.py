"""Multisets of prizes, and the sets P_t[n] of them."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import zip_longest
from typing import Any

from arrangement import limits
from arrangement.errors import InputError, shorten
from arrangement.exact.display import Spelled, Typeset
from arrangement.exact.formatting import spell
from arrangement.orders.model.notation import read_chain
from arrangement.parsing.arguments import items
from arrangement.parsing.numbers import whole_number
from arrangement.parsing.relations import has_relation


class Multiset(Spelled, Typeset, tuple[int, ...]):
    """A multiset of the prizes 1..n, as the tuple of their multiplicities.

    `+` is the paper's union, which adds multiplicities; `-` takes a part away; `*` repeats; `|` and
    `&` take the larger and the smaller multiplicities; and `in` asks for a prize, or for a part.
    Indexing, `len` and sorting are those of the tuple, so `<` and `>` are lexicographic. `<=` and
    `>=` would pass for inclusion, and raise TypeError.

    It prints as a product. A prize above 9 is in parentheses, and an exponent ends at a space.

    Parameters
    ----------
    counts : iterable of int, or str
        A multiplicity for each prize, or text for `parse`.

    Examples
    --------
    >>> Multiset([1, 0, 2]), Multiset([2, 1, 0]), Multiset([1] + [0] * 8 + [3])
    (13^2, 1^2 2, 1(10)^3)
    >>> Multiset([1, 1, 0]) + Multiset([1, 0, 1]), 2 * Multiset([1, 1, 0]), 3 in Multiset([1, 1, 0])
    (1^2 23, 1^2 2^2, False)
    """

    __slots__ = ()

    def __new__(cls, counts: Iterable[object] | str) -> "Multiset":
        if isinstance(counts, Multiset):
            return counts
        if isinstance(counts, str):
            return cls.parse(counts)
        listed = items(counts, "a multiset, with a multiplicity for each prize,")
        return unchecked_multiset(
            x if type(x) is int and x >= 0 else whole_number(x, "a multiplicity") for x in listed
        )

    @staticmethod
    def parse(text: str, n: int | None = None) -> "Multiset":
        """Read a multiset as it is printed.

        Parameters
        ----------
        text : str
            Such as "1^2 3" or "113".
        n : int, optional
            The number of prizes. By default it is the largest prize named.

        Returns
        -------
        Multiset
            With a multiplicity for each of the n prizes.

        Examples
        --------
        >>> tuple(Multiset.parse("1^2 3", n=4))
        (2, 0, 1, 0)
        """
        if not isinstance(text, str) or has_relation(text):
            raise InputError(f"{shorten(text, spell=repr)} is not one multiset, such as '1^2 3'")
        chain = read_chain(text)
        return unchecked_multiset(
            chain.multiplicities(chain.prizes if n is None else read_prizes(n))[0]
        )

    @property
    def size(self) -> int:
        """The number of prizes in it, with repeats.

        Examples
        --------
        >>> Multiset([2, 0, 1]).size
        3
        """
        return sum(self)

    def _paired(self, other: Any) -> Iterator[tuple[int, int]]:
        """Pair the multiplicities. A prize that one of the two does not know has none there."""
        return zip_longest(self, Multiset(other), fillvalue=0)

    def __add__(self, other: Any) -> "Multiset":
        return unchecked_multiset(a + b for a, b in self._paired(other))

    def __radd__(self, other: Any) -> "Multiset":
        return self if type(other) is int and other == 0 else self + other  # `sum` starts at 0

    def __sub__(self, other: Any) -> "Multiset":
        if Multiset(other) not in self:
            raise InputError(
                f"{shorten(Multiset(other))} is not a part of {shorten(self)}; "
                "their difference as a vector is Comparison(a, b).normal"
            )
        return unchecked_multiset(a - b for a, b in self._paired(other))

    def __mul__(self, times: Any) -> "Multiset":
        factor = whole_number(times, "the factor of a multiset")
        return unchecked_multiset(factor * count for count in self)

    __rmul__ = __mul__

    def __or__(self, other: Any) -> "Multiset":
        return unchecked_multiset(map(max, self._paired(other)))

    def __and__(self, other: Any) -> "Multiset":
        return unchecked_multiset(map(min, self._paired(other)))

    def __contains__(self, item: Any) -> bool:
        if isinstance(item, Iterable):
            return all(a >= b for a, b in self._paired(item))
        return any(count and prize == item for prize, count in enumerate(self, start=1))

    def __le__(self, other: Any) -> bool:
        raise TypeError(
            "<= and >= are ambiguous for multisets; write `a in b` for inclusion, "
            "or `tuple(a) <= tuple(b)` for the lexicographic order"
        )

    __ge__ = __le__

    def _spell(self, power: str) -> str:
        text = ""
        for prize, count in enumerate(self, start=1):
            if count:
                text += str(prize) if prize < 10 else f"({prize})"
                text += power.format(count if count < 10**9 else spell(count)) if count > 1 else ""
        return text.rstrip()

    def __str__(self) -> str:
        return self._spell("^{} ") or "{}"

    def latex(self) -> str:
        return self._spell("^{{{}}}") or r"\emptyset"


# For multiplicities that the package has made itself.
unchecked_multiset: Callable[[Iterable[int]], Multiset] = partial(tuple.__new__, Multiset)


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

    Parameters
    ----------
    t, n : int
        The size of the multisets, and the number of prizes.

    Returns
    -------
    tuple of Multiset
        All C(t + n - 1, t) of them, from 1^t down to n^t.

    Raises
    ------
    LimitError
        If there are too many to list.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       Section 3.

    Examples
    --------
    >>> multisets(2, 3)
    (1^2, 12, 13, 2^2, 23, 3^2)
    """
    return all_multisets(read_date(t), read_prizes(n))


@lru_cache(maxsize=4)
def all_multisets(t: int, n: int) -> tuple[Multiset, ...]:
    require_listable(t, n)
    return tuple(lexicographic(t, n))


def lexicographic(t: int, n: int) -> Iterator[Multiset]:
    """Yield P_t[n] lazily, down the lexicographic order."""
    counts = [t] + [0] * (n - 1)
    yield unchecked_multiset(counts)
    while counts[-1] < t:
        i = next(i for i in range(n - 2, -1, -1) if counts[i])
        moved, counts[-1] = counts[-1] + 1, 0
        counts[i : i + 2] = counts[i] - 1, moved
        yield unchecked_multiset(counts)
