"""Comparisons between two multisets of the same size."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from arrangement.exact.display import Spelled, Typeset
from arrangement.exact.rationals import Vector
from arrangement.orders.model.multiset import Multiset, unchecked_multiset
from arrangement.parsing.relations import LATEX
from arrangement.rows import Record


@dataclass(frozen=True, repr=False)
class Comparison(Spelled, Typeset):
    """The statement that `better` is above `worse` or, if not strict, tied with it.

    >>> Comparison.of((1, -2, 1)), Comparison("13", "22", strict=False)
    (13 > 2^2, 13 ~ 2^2)
    """

    better: Multiset
    worse: Multiset
    strict: bool = True

    def __post_init__(self) -> None:
        if type(self.better) is not Multiset or type(self.worse) is not Multiset:
            better, worse = Multiset(self.better), Multiset(self.worse)
            nothing = 0 * (better | worse)  # on all the prizes that either names
            vars(self).update(better=better + nothing, worse=worse + nothing)

    @classmethod
    def of(cls, normal: Sequence[int], strict: bool = True) -> "Comparison":
        """Return the comparison of the smallest multisets whose difference is `normal`."""
        better = unchecked_multiset([int(x) if x > 0 else 0 for x in normal])
        worse = unchecked_multiset([-int(x) if x < 0 else 0 for x in normal])
        return cls(better, worse, strict)

    @property
    def normal(self) -> Vector:
        """The difference of the two multisets. A utility agrees if normal.u > 0, or = 0."""
        return tuple(a - b for a, b in zip(self.better, self.worse, strict=True))

    @property
    def date(self) -> int:
        """The size of the multisets."""
        return self.better.size

    @property
    def relation(self) -> str:
        """The symbol between the two multisets."""
        return ">" if self.strict else "~"

    def to_rows(self) -> list[Record]:
        """Return one row, as the command `hyperplanes` prints it."""
        row = {"date": self.date, "normal": self.normal, "comparison": self}
        return [row | {"better": self.better, "worse": self.worse}]

    def __str__(self) -> str:
        return f"{self.better} {self.relation} {self.worse}"

    def latex(self) -> str:
        return f"{self.better.latex()} {LATEX[self.relation]} {self.worse.latex()}"


def date_of(normal: Iterable[int]) -> int:
    """Return the sum of the positive part of a vector whose entries sum to zero."""
    return sum(map(abs, normal)) // 2


@dataclass(frozen=True, repr=False)
class WeakComparison(Comparison):
    """The statement that `better` is at least as good as `worse`, which is all a choice shows."""

    strict: bool = False

    @property
    def relation(self) -> str:
        return ">="
