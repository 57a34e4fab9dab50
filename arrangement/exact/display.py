"""How results show themselves: `str` is complete, and `repr` stays short at any size."""

import re
import reprlib
from dataclasses import fields
from fractions import Fraction
from typing import Any, TypeVar

from arrangement.exact.formatting import spell

Result = TypeVar("Result")

_WIDTH = 400
_LATEX_WIDTH = 2000
_LONG_NUMBER = re.compile(r"(\d{12})\d{17,}(\d{12})")


def abridged(text: str) -> str:
    """Leave out the middle of long numbers, and then of the text if that is still long."""
    if len(text) > _WIDTH:
        text = _LONG_NUMBER.sub(r"\1...\2", text)
    if len(text) > _WIDTH:
        text = f"{text[: _WIDTH - 85]} ... {text[-80:]}"
    return text


class Spelled:
    """A result whose `str` spells all of it."""

    __slots__ = ()

    def __repr__(self) -> str:
        return abridged(str(self))


class Typeset:
    """A result that a notebook shows as mathematics, unless that would fill the page."""

    __slots__ = ()

    def latex(self) -> str:
        """Spell this in TeX's math mode, without the dollars.

        Returns
        -------
        str
            All of it, however long.

        Examples
        --------
        >>> Multiset([2, 1, 0]).latex()
        '1^{2}2'
        """
        raise NotImplementedError

    def _repr_latex_(self) -> str | None:
        source = self.latex()
        return f"${source}$" if len(source) <= _LATEX_WIDTH else None


class _Fields(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxtuple = self.maxlist = self.maxdict = 16
        self.maxstring = self.maxother = _WIDTH

    def repr_int(self, x: int, level: int) -> str:
        return spell(x)

    def repr_Fraction(self, x: Fraction, level: int) -> str:
        return f"Fraction({spell(x.numerator)}, {spell(x.denominator)})"


brief = _Fields().repr


def short_repr(cls: type[Result]) -> type[Result]:
    """Keep the repr of a dataclass short, even if it holds more digits than Python will print."""

    def describe(self: Any) -> str:
        shown = (f"{f.name}={brief(getattr(self, f.name))}" for f in fields(self) if f.repr)
        return abridged(f"{type(self).__name__}({', '.join(shown)})")

    cls.__repr__ = describe  # type: ignore[method-assign]
    return cls
