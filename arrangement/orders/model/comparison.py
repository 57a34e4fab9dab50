"""Comparisons between two multisets of the same size."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from arrangement.exact.rationals import Vector
from arrangement.orders.model.multiset import Multiset


@dataclass(frozen=True, repr=False)
class Comparison:
    """The statement that `better` is above `worse` or, if not strict, tied with it.

    >>> Comparison.of((1, -2, 1))
    13 > 2^2
    """

    better: Multiset
    worse: Multiset
    strict: bool = True

    @classmethod
    def of(cls, normal: Sequence[int], strict: bool = True) -> "Comparison":
        """Return the comparison of the smallest multisets whose difference is `normal`."""
        better, worse = (Multiset(max(side * x, 0) for x in normal) for side in (1, -1))
        return cls(better, worse, strict)

    @property
    def normal(self) -> Vector:
        """The difference of the two multisets. A utility agrees if normal.u > 0, or = 0."""
        return tuple(a - b for a, b in zip(self.better, self.worse, strict=True))

    @property
    def date(self) -> int:
        """The size of the multisets."""
        return self.better.size

    def __repr__(self) -> str:
        return f"{self.better} {'>' if self.strict else '~'} {self.worse}"

    def _repr_latex_(self) -> str:
        relation = r"\succ" if self.strict else r"\sim"
        return f"${self.better.latex()} {relation} {self.worse.latex()}$"


def date_of(normal: Iterable[int]) -> int:
    """Return the sum of the positive part of a vector whose entries sum to zero."""
    return sum(map(abs, normal)) // 2


@dataclass(frozen=True, repr=False)
class WeakComparison(Comparison):
    """The statement that `better` is at least as good as `worse`, which is all a choice shows."""

    strict: bool = False

    def __repr__(self) -> str:
        return f"{self.better} >= {self.worse}"

    def _repr_latex_(self) -> str:
        return rf"${self.better.latex()} \succeq {self.worse.latex()}$"
