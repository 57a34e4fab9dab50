"""Comparisons between two multisets of the same size."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import sub

from arrangement.errors import InputError, shorten
from arrangement.exact.display import Spelled, Typeset
from arrangement.exact.rationals import Vector
from arrangement.orders.model.multiset import Multiset, unchecked_multiset
from arrangement.parsing.relations import LATEX
from arrangement.rows import Record


@dataclass(frozen=True, repr=False)
class Comparison(Spelled, Typeset):
    """The statement that `better` is above `worse` or, if not strict, tied with it.

    Parameters
    ----------
    better, worse : Multiset, str or sequence of int
        Two multisets of the same size.
    strict : bool, default True
        False for a tie.

    Examples
    --------
    >>> Comparison.of((1, -2, 1)), Comparison("13", "22", strict=False)
    (13 > 2^2, 13 ~ 2^2)
    """

    better: Multiset
    worse: Multiset
    strict: bool = True

    def __post_init__(self) -> None:
        better, worse = self.better, self.worse
        if not (type(better) is type(worse) is Multiset and len(better) == len(worse)):
            better, worse = Multiset(better), Multiset(worse)
            nothing = 0 * (better | worse)  # on all the prizes that either names
            vars(self).update(better=better + nothing, worse=worse + nothing)
        if sum(better) != sum(worse):
            raise InputError(
                f"{shorten(better)} has size {shorten(better.size)} but {shorten(worse)} has size "
                f"{shorten(worse.size)}; only multisets of one size are compared"
            )

    @classmethod
    def of(cls, normal: Sequence[int], strict: bool = True) -> "Comparison":
        """Return the comparison of the smallest multisets whose difference is `normal`.

        Parameters
        ----------
        normal : sequence of int
            An entry for each prize, with sum 0.
        strict : bool, default True
            False for a tie.

        Returns
        -------
        Comparison
            The positive part of `normal` against its negative part.

        Examples
        --------
        >>> Comparison.of((2, -3, 1))
        1^2 3 > 2^3
        """
        better = unchecked_multiset([int(x) if x > 0 else 0 for x in normal])
        worse = unchecked_multiset([-int(x) if x < 0 else 0 for x in normal])
        return cls(better, worse, strict)

    @property
    def normal(self) -> Vector:
        """The difference of the two multisets. A utility agrees if normal.u > 0, or = 0.

        Examples
        --------
        >>> Comparison("13", "22").normal
        (1, -2, 1)
        """
        return tuple(map(sub, self.better, self.worse))

    @property
    def date(self) -> int:
        """The size of the multisets.

        Examples
        --------
        >>> Comparison("113", "222").date
        3
        """
        return self.better.size

    @property
    def relation(self) -> str:
        """The symbol between the two multisets.

        Examples
        --------
        >>> Comparison("13", "22", strict=False).relation
        '~'
        """
        return ">" if self.strict else "~"

    def to_rows(self) -> list[Record]:
        """Return one row, as the command `hyperplanes` prints it.

        Returns
        -------
        list of dict
            The row, with the date, the normal, the comparison and its two sides.

        Examples
        --------
        >>> Comparison("1", "2").to_rows()
        [{'date': 1, 'normal': (1, -1), 'comparison': 1 > 2, 'better': 1, 'worse': 2}]
        """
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
    """The statement that `better` is at least as good as `worse`, which is all a choice shows.

    Parameters
    ----------
    better, worse : Multiset, str or sequence of int
        Two multisets of the same size.
    strict : bool, default False
        False, since a tie is allowed.

    Examples
    --------
    >>> result = infer(Choices.of([(1, 2), (1, 1)], chosen=[2, 1], prizes=2))
    >>> result.steps[1].cuts[0].comparison
    1 >= 2
    """

    strict: bool = False

    @property
    def relation(self) -> str:
        return ">="
