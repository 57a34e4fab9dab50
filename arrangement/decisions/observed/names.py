"""The names of prizes and actions, as people type them."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal

from arrangement import limits
from arrangement.errors import InputError, shorten
from arrangement.exact import linear_algebra
from arrangement.orders.model.comparison import Comparison, WeakComparison
from arrangement.orders.model.multiset import Multiset
from arrangement.parsing.arguments import items

# A comma before three digits may mark thousands, so such a name is not taken for a number.
_NUMBER = re.compile(r"[-+]?([0-9]{1,15}([.][0-9]{0,9}|,(?![0-9]{3}$)[0-9]{1,9})?|[.][0-9]{1,9})")
_RELATION = re.compile("(>=|<=|[><~=])")
_SYMBOLS = str.maketrans({"≻": ">", "≺": "<", "∼": "~", "≥": ">=", "≤": "<="})


def tidy(name: str) -> str:
    """Remove stray spaces, control characters, and the apostrophe that `inert` adds."""
    printable = "".join(filter(str.isprintable, " ".join(name.split())))
    return re.sub("^'(?=[-+=@0-9])", "", unicodedata.normalize("NFC", printable).strip())


def inert(name: str) -> str:
    """Keep a spreadsheet from taking a name for a formula."""
    return f"'{name}" if name.startswith(tuple("=+-@")) and _value(name) is None else name


def _value(name: str) -> Decimal | None:
    name = name.replace("−", "-")
    return Decimal(name.replace(",", ".")) if _NUMBER.fullmatch(name) else None


def key(name: str) -> str:
    """Return what the spellings of a name share, such as `Gold` and `gold.`, or `1` and `1.0`."""
    value = _value(name := unicodedata.normalize("NFKC", tidy(name)))
    return (name.casefold().rstrip(".") or name) if value is None else f"{value.normalize() + 0:f}"


class Names:
    """Names numbered from 1: those given, or else each as it is met."""

    def __init__(self, what: str, given: Sequence[str] | None) -> None:
        self.what, self.fixed = what, False
        self.listed: list[str] = []
        self._seen: dict[str, int] = {}
        self._numbers: dict[str, int] = {}
        for name in map(str, items([] if given is None else given, f"the {what}s")):
            if not tidy(name) or self.knows(name):
                raise InputError(f"the {what} '{shorten(name)}' is blank, or is named twice")
            self.number(name)
        self.fixed = given is not None

    def knows(self, name: str) -> bool:
        return name in self._seen or key(name) in self._numbers

    def number(self, name: str) -> int:
        if name not in self._seen:
            if not self.knows(name):
                if self.fixed:
                    known = shorten(", ".join(self.listed), 80)
                    raise InputError(f"'{shorten(name)}' is not one of the {self.what}s {known}")
                limits.require(len(self.listed) + 1, limits.PRIZES, f"the number of {self.what}s")
                self.listed.append(tidy(name))
                self._numbers[key(name)] = len(self.listed)
            self._seen[name] = self._numbers[key(name)]
        return self._seen[name]

    def sorted(self) -> list[str]:
        """Return the numbers in rising order, and then the words in alphabetical order."""
        return sorted(self.listed, key=lambda x: (_value(x) is None, _value(x) or 0, key(x)))


def read_ranking(text: str, prizes: Sequence[str]) -> list[Comparison]:
    """Read chains of prizes, separated by semicolons. Commas in place of relations stand for >.

    >>> read_ranking("gold > tin; lead <= tin", ["gold", "lead", "tin"])
    [1 > 3, 3 >= 2]
    """
    if not isinstance(text, str):
        raise InputError("a ranking is a string such as 'gold > silver > bronze'")
    names, units = Names("prize", prizes), list(map(Multiset, linear_algebra.identity(len(prizes))))
    comparisons = []
    for chain in filter(str.strip, text.translate(_SYMBOLS).split(";")):
        parts = _RELATION.split(chain if _RELATION.search(chain) else chain.replace(",", ">"))
        try:
            ranked = [units[names.number(name) - 1] for name in parts[::2]]
        except InputError as error:
            raise InputError(f"the ranking: {error}; --prizes adds any that are not paid") from None
        for a, relation, b in zip(ranked, parts[1::2], ranked[1:], strict=False):
            kind = WeakComparison if len(relation) == 2 else Comparison
            better, worse = (b, a) if "<" in relation else (a, b)
            comparisons.append(kind(better, worse, relation in ("<", ">")))
        if len(ranked) < 2:
            raise InputError(f"'{shorten(chain)}' is compared with nothing; use >, >= or ~")
    return comparisons
