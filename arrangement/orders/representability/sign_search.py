"""A consistent order as a sign on each hyperplane of A(t,n), built up one choice at a time.

Giving a sign to a hyperplane ranks every pair of multisets that it separates, which is
Definition 2. Transitivity then gives signs to other hyperplanes.
"""

from functools import lru_cache
from itertools import combinations, groupby
from typing import NamedTuple

from arrangement.exact.rationals import Vector, primitive
from arrangement.orders.model.comparison import Comparison, date_of
from arrangement.orders.model.multiset import Multiset, multisets
from arrangement.orders.model.order import Order


class Pairs(NamedTuple):
    """The pairs of P_t[n], by hyperplane. Both multisets and hyperplanes are known by index."""

    multisets: tuple[Multiset, ...]
    normals: list[Vector]  # by date
    separated: list[list[tuple[int, int]]]  # for each hyperplane, positive side first
    between: list[list[tuple[int, int]]]  # at [a][b], a hyperplane and the sign that says a > b

    def comparison(self, hyperplane: int, sign: int) -> Comparison:
        """Return what a sign says about one pair of multisets."""
        a, b = self.separated[hyperplane][0][:: sign or 1]
        return Comparison(self.multisets[a], self.multisets[b], bool(sign))


@lru_cache(maxsize=1)
def pairs_of(t: int, n: int) -> Pairs:
    listed = multisets(t, n)
    separated: dict[Vector, list[tuple[int, int]]] = {}
    for a, b in combinations(range(len(listed)), 2):
        normal = primitive(Comparison(listed[a], listed[b]).normal)
        separated.setdefault(normal, []).append((a, b))
    normals = sorted(separated, key=date_of)
    between = [[(0, 0)] * len(listed) for _ in listed]
    for hyperplane, normal in enumerate(normals):
        for a, b in separated[normal]:
            between[a][b], between[b][a] = (hyperplane, 1), (hyperplane, -1)
    return Pairs(listed, normals, [separated[normal] for normal in normals], between)


class Signs(NamedTuple):
    """The signs known so far, and the multisets that they rank against each one, as bits."""

    signs: list[int | None]
    below: list[int]
    above: list[int]
    tied: list[int]

    @classmethod
    def blank(cls, pairs: Pairs) -> "Signs":
        size = len(pairs.multisets)
        return cls([None] * len(pairs.normals), [0] * size, [0] * size, [0] * size)

    def given(self, pairs: Pairs, hyperplane: int, sign: int) -> "Signs | None":
        """Add one sign and all that follows from it. Returns None on a contradiction."""
        signs, below, above, tied = self.signs[:], self.below[:], self.above[:], self.tied[:]
        signs[hyperplane] = sign
        pending = [(hyperplane, sign)]

        def rank(a: int, others: int, relation: int) -> bool:
            """Put multiset a above (1), with (0) or below (-1) each of `others`, if possible."""
            while others:
                others ^= 1 << (b := others.bit_length() - 1)
                hyperplane, side = pairs.between[a][b]
                if signs[hyperplane] is None:
                    signs[hyperplane] = side * relation
                    pending.append((hyperplane, side * relation))
                elif signs[hyperplane] != side * relation:
                    return False
            return True

        for hyperplane, sign in pending:  # the list grows as it is read
            for a, b in pairs.separated[hyperplane]:
                if sign < 0:
                    a, b = b, a
                if sign:
                    below[a] |= 1 << b
                    above[b] |= 1 << a
                    lower, higher = below[b] | tied[b], above[a] | tied[a]
                    possible = rank(a, lower & ~below[a], 1) and rank(b, higher & ~above[b], -1)
                else:
                    possible = all(
                        rank(x, sets[y] & ~sets[x], relation)
                        for x, y in ((a, b), (b, a))
                        for sets, relation in ((below, 1), (above, -1), (tied, 0))
                    )
                    tied[a] |= 1 << b
                    tied[b] |= 1 << a
                if not possible:
                    return None
        return Signs(signs, below, above, tied)

    def undecided(self) -> int | None:
        """Return the earliest hyperplane that has no sign yet."""
        return self.signs.index(None) if None in self.signs else None

    def order(self, pairs: Pairs) -> Order:
        """Return the order, once every hyperplane has a sign."""
        ranked = sorted(zip(map(int.bit_count, self.above), pairs.multisets, strict=True))
        classes = groupby(ranked, lambda pair: pair[0])
        return Order(tuple(tuple(multiset for _, multiset in tied) for _, tied in classes))
