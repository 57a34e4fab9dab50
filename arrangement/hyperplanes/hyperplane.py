"""One hyperplane."""

from dataclasses import dataclass
from typing import Any

from arrangement.errors import InputError
from arrangement.exact.display import Spelled, Typeset
from arrangement.exact.formatting import Linear
from arrangement.exact.rationals import Vector, oriented, primitive
from arrangement.hyperplanes.rounding import robust_sign
from arrangement.parsing.arguments import Row, rational_row, require_exact, signs_at
from arrangement.rows import Record


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Hyperplane(Spelled, Typeset):
    """The points x with offset + normal.x = 0.

    It is scaled by a positive factor to coprime integers. Two are equal if they are the same set,
    even if their positive sides differ.

    Parameters
    ----------
    normal : sequence of rationals
        Not all zero.
    offset : rational
        The constant term.

    Examples
    --------
    >>> H = Hyperplane([2, -2], offset=-1)
    >>> H, (1, 0.5) in H, H == Hyperplane([-1, 1], "1/2")
    (2x1 - 2x2 - 1 = 0, True, True)
    """

    row: Vector  # (offset, normal...), as in cddlib
    _rounded: Row = ()  # the row as it was read, if its arrangement has a rounded number

    def __init__(self, normal: Any, offset: Any = 0) -> None:
        row = (*rational_row([offset], "the offset"), *rational_row(normal, "the normal"))
        require_exact([row], "the hyperplane")
        if not any(row[1:]):
            raise InputError("the normal is zero, so it is not a hyperplane")
        object.__setattr__(self, "row", primitive(row))

    @classmethod
    def _of(cls, row: Vector, rounded: Row = ()) -> "Hyperplane":
        hyperplane = object.__new__(cls)
        vars(hyperplane).update(row=row, _rounded=rounded)
        return hyperplane

    @property
    def offset(self) -> int:
        """The constant term.

        Examples
        --------
        >>> Hyperplane([2, -2], offset=-4).offset
        -2
        """
        return self.row[0]

    @property
    def normal(self) -> Vector:
        """The coefficients of the coordinates.

        Examples
        --------
        >>> Hyperplane(["1/2", "1/3"]).normal
        (3, 2)
        """
        return self.row[1:]

    def __contains__(self, point: Any) -> bool:
        return not robust_sign(self._rounded or self.row, signs_at(point, len(self.normal)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Hyperplane):
            return NotImplemented
        return oriented(self.row) == oriented(other.row)

    def __hash__(self) -> int:
        return hash(oriented(self.row))

    def to_rows(self) -> list[Record]:
        """Return one row, as the command `hyperplanes` prints it.

        Returns
        -------
        list of dict
            The row, with the offset, the normal and the equation.

        Examples
        --------
        >>> Hyperplane([1, 1], offset=-1).to_rows()
        [{'offset': -1, 'normal': (1, 1), 'equation': x1 + x2 - 1 = 0}]
        """
        return [{"offset": self.offset, "normal": self.normal, "equation": self}]

    def __str__(self) -> str:
        return str(Linear(self.row))

    def latex(self) -> str:
        return Linear(self.row).latex()
