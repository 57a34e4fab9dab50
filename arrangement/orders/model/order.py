"""Linear and weak orders on P_t[n]."""

import re
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from operator import itemgetter

from arrangement.errors import InputError, shorten
from arrangement.exact.display import Typeset, abridged
from arrangement.exact.rationals import dot
from arrangement.orders.model.comparison import Comparison
from arrangement.orders.model.multiset import (
    Multiset,
    all_multisets,
    lexicographic,
    multiset_count,
    read_prizes,
    unchecked_multiset,
)
from arrangement.orders.model.notation import read_chain
from arrangement.parsing.arguments import items
from arrangement.rows import Record


@dataclass(frozen=True, repr=False)
class Order(Typeset):
    """A ranking of all of P_t[n], as its classes of tied multisets from best to worst.

    Parameters
    ----------
    classes : sequence of collections of Multiset, or str
        The classes, best first; or text for `parse`.

    Raises
    ------
    InputError
        Unless every multiset of P_t[n] is ranked exactly once.

    Examples
    --------
    >>> order = Order.parse("11 > 12 > 13 = 22 > 23 > 33")
    >>> print(order)
    1^2 > 12 > 13 ~ 2^2 > 23 > 3^2
    >>> order.t, order.n, order.is_linear
    (2, 3, False)
    """

    classes: tuple[tuple[Multiset, ...], ...]

    def __post_init__(self) -> None:
        if isinstance(self.classes, str):
            vars(self).update(vars(Order.parse(self.classes)))
            return
        # A class has no order of its own, so it may be a set.
        given = [
            tied if isinstance(tied, Set) else items(tied, "a class of tied multisets")
            for tied in items(self.classes, "classes")
        ]
        classes = tuple(tuple(sorted(map(Multiset, tied), reverse=True)) for tied in given)
        object.__setattr__(self, "classes", classes)
        if not classes or not all(classes):
            raise InputError("an order needs classes, and each needs a multiset")
        _require_complete([multiset for tied in classes for multiset in tied])

    @classmethod
    def parse(cls, text: str, n: int | None = None) -> "Order":
        """Read an order as it is printed.

        Parameters
        ----------
        text : str
            All of P_t[n], best first, joined by ">" or, for a tie, by "~" or "=". A "#" starts a
            comment.
        n : int, optional
            The number of prizes. By default it is the largest prize named.

        Returns
        -------
        Order
            The order that the text spells.

        Raises
        ------
        InputError
            If the text is malformed, or a multiset is missing or repeated.

        Examples
        --------
        >>> Order.parse("2 > 1 ~ 3").classes
        ((2,), (1, 3))
        """
        if not isinstance(text, str):
            raise InputError(f"an order is read from a string, not {shorten(text, spell=repr)}")
        chain = read_chain(re.sub("#.*", "", text))
        classes: list[list[Multiset]] = []
        counts = chain.multiplicities(read_prizes(chain.prizes if n is None else n))
        terms = map(unchecked_multiset, counts)
        for multiset, below in zip(terms, [True, *chain.strict], strict=True):
            if below:
                classes.append([])
            classes[-1].append(multiset)
        return cls(tuple(map(tuple, classes)))

    @classmethod
    def _of_integers(cls, utility: Sequence[int], t: int) -> "Order":
        """Rank P_t[n] by total utility. `induced_order` does this for any utility."""
        valued = [(dot(multiset, utility), multiset) for multiset in all_multisets(t, len(utility))]
        valued.sort(key=itemgetter(0), reverse=True)  # ties stay in the lexicographic order
        order = object.__new__(cls)  # complete by construction
        classes = (tuple(m for _, m in tied) for _, tied in groupby(valued, itemgetter(0)))
        object.__setattr__(order, "classes", tuple(classes))
        return order

    @property
    def t(self) -> int:
        """The size of the multisets.

        Examples
        --------
        >>> Order("11 > 12 > 22").t
        2
        """
        return self.classes[0][0].size

    @property
    def n(self) -> int:
        """The number of prizes.

        Examples
        --------
        >>> Order("2 > 1 > 3").n
        3
        """
        return len(self.classes[0][0])

    @property
    def is_linear(self) -> bool:
        """Whether there is no tie.

        Examples
        --------
        >>> Order("1 > 2 > 3").is_linear, Order("1 > 2 ~ 3").is_linear
        (True, False)
        """
        return all(len(tied) == 1 for tied in self.classes)

    @cached_property
    def _ranks(self) -> dict[Multiset, int]:
        return {multiset: i for i, tied in enumerate(self.classes) for multiset in tied}

    def rank(self, multiset: Iterable[int] | str) -> int:
        """Return how many classes are above a multiset.

        Parameters
        ----------
        multiset : Multiset, str or iterable of int
            Such as "12", or a multiplicity for each of the n prizes.

        Returns
        -------
        int
            The place of its class, from 0 for the best.

        Raises
        ------
        InputError
            If the multiset is not in P_t[n].

        Examples
        --------
        >>> Order("1 ~ 2 > 3").rank([0, 0, 1])
        1
        """
        if type(multiset) is Multiset and (found := self._ranks.get(multiset)) is not None:
            return found
        key = Multiset(multiset)
        if len(key) != self.n:
            if not isinstance(multiset, str | Multiset):
                raise InputError(f"there are {len(key)} multiplicities, but {self.n} prizes")
            if not any(key[self.n :]):
                key = unchecked_multiset((*key, *[0] * self.n)[: self.n])
        if key not in self._ranks:
            raise InputError(f"{shorten(key)} is not in P_{self.t}[{self.n}]")
        return self._ranks[key]

    def comparisons(self) -> list[Comparison]:
        """Return the comparisons between neighbours, which imply all the others.

        Returns
        -------
        list of Comparison
            One fewer than there are multisets, from the top down.

        References
        ----------
        .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
           equation (10).

        Examples
        --------
        >>> Order("1 ~ 2 > 3").comparisons()
        [1 ~ 2, 2 > 3]
        """
        ranked = [(multiset, i) for i, tied in enumerate(self.classes) for multiset in tied]
        return [Comparison(a, b, i != j) for (a, i), (b, j) in pairwise(ranked)]

    def __str__(self) -> str:
        return " > ".join(" ~ ".join(map(str, tied)) for tied in self.classes)

    def __repr__(self) -> str:
        return abridged(f"Order.parse('{self}')")

    def latex(self) -> str:
        return r" \succ ".join(r" \sim ".join(m.latex() for m in tied) for tied in self.classes)

    def to_rows(self) -> list[Record]:
        """Return a row for each multiset, best first, with the number of classes above it.

        Returns
        -------
        list of dict
            The rows, with the keys "rank" and "multiset".

        Examples
        --------
        >>> Order("2 > 1").to_rows()
        [{'rank': 0, 'multiset': 2}, {'rank': 1, 'multiset': 1}]
        """
        return [{"rank": rank, "multiset": multiset} for multiset, rank in self._ranks.items()]


def as_order(order: Order | str) -> Order:
    return order if isinstance(order, Order) else Order.parse(order)


def _require_complete(ranked: list[Multiset]) -> None:
    t, n = ranked[0].size, len(ranked[0])
    seen = set()
    for multiset in ranked:
        if (multiset.size, len(multiset)) != (t, n):
            raise InputError(f"{shorten(multiset)} is not in P_{shorten(t)}[{n}]")
        if multiset in seen:
            raise InputError(f"{shorten(multiset)} is ranked twice")
        seen.add(multiset)
    if t < 1 or n < 2:
        raise InputError("an order needs t >= 1 and n >= 2")
    if len(seen) < (count := multiset_count(t, n)):
        missing = next(m for m in lexicographic(t, n) if m not in seen)
        raise InputError(
            f"{shorten(missing)} is missing; an order on P_{shorten(t)}[{n}] ranks all "
            f"{shorten(count)} multisets"
        )
