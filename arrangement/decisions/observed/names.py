"""The names of prizes and actions, as people type them."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from itertools import combinations

from arrangement import limits
from arrangement.errors import InputError, shorten
from arrangement.exact import linear_algebra
from arrangement.exact.formatting import spell
from arrangement.orders.model.comparison import Comparison, WeakComparison
from arrangement.orders.model.multiset import unchecked_multiset
from arrangement.parsing.arguments import items
from arrangement.parsing.cells import decimal_value
from arrangement.parsing.relations import has_relation, split_chain


def tidy(name: str) -> str:
    """Remove stray spaces, control characters, and the apostrophe that `inert` adds."""
    printable = "".join(filter(str.isprintable, " ".join(name.split())))
    return re.sub("^'(?=[-+=@0-9])", "", unicodedata.normalize("NFC", printable).strip())


def key(name: str) -> str:
    """Return what the spellings of a name share, such as `Gold` and `gold.`, or `1` and `1.0`."""
    value = decimal_value(name := unicodedata.normalize("NFKC", tidy(name)))
    return (name.casefold().rstrip(".") or name) if value is None else f" {spell(value)}"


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
        values = {name: decimal_value(name) for name in self.listed}
        return sorted(self.listed, key=lambda x: (values[x] is None, values[x] or 0, key(x)))


def near_pair(counts: Mapping[str, int]) -> tuple[str, str] | None:
    """Find two names, the rarer first, of which one may be a slip for the other.

    >>> near_pair({"gold": 9, "glod": 1}), near_pair({"$10": 9, "$100": 1, "cup A": 1, "cup B": 2})
    (('glod', 'gold'), None)
    """
    from rapidfuzz.distance import OSA

    for rare, common in combinations(sorted(counts, key=counts.__getitem__), 2):
        a, b = key(rare), key(common)
        if decimal_value(rare) is not None and decimal_value(common) is not None:
            continue
        if _bare(a) == _bare(b):  # such as 1,000 and 1000
            return rare, common
        if counts[rare] == 1 < counts[common] and a.startswith(f"{b} "):  # such as gold (late)
            return rare, common
        length = max(len(a), len(b))
        slips = 2 if length >= 6 and counts[rare] == 1 else 1
        if length >= 3 and not are_siblings(a, b) and OSA.distance(a, b) <= slips:
            return rare, common
    return None


def _bare(name: str) -> str:
    """Remove spacing, and what is left of HTML, Markdown or a terminal's colours."""
    return re.sub(r"[\s,'’_`]|\*\*|</?[a-z][^<>]*>|&nbsp;|\[[0-9;]*m", "", name)


def are_siblings(a: str, b: str) -> bool:
    """Tell whether two keys differ only in a number or a single letter that labels them."""
    label = r"[-+]?[0-9]+(?:[.,/][0-9]+)*|(?<![^\W_])[^\W\d_](?![^\W_])"
    return re.sub(label, "0", a) == re.sub(label, "0", b)


def read_ranking(text: str, prizes: Sequence[str]) -> list[Comparison]:
    """Read chains of prizes, separated by semicolons. Commas in place of relations stand for >.

    >>> read_ranking("gold > tin; lead <= tin", ["gold", "lead", "tin"])
    [1 > 3, 3 >= 2]
    """
    if not isinstance(text, str):
        raise InputError("a ranking is a string such as 'gold > silver > bronze'")
    names = Names("prize", prizes)
    units = list(map(unchecked_multiset, linear_algebra.identity(len(prizes))))
    comparisons = []
    for chain in filter(str.strip, text.split(";")):
        words, relations = split_chain(chain if has_relation(chain) else chain.replace(",", ">"))
        try:
            ranked = [units[names.number(word) - 1] for word in words]
        except InputError as error:
            raise InputError(f"the ranking: {error}; --prizes adds any that are not paid") from None
        for a, relation, b in zip(ranked, relations, ranked[1:], strict=False):
            kind = WeakComparison if len(relation) == 2 else Comparison
            better, worse = (b, a) if "<" in relation else (a, b)
            comparisons.append(kind(better, worse, relation in ("<", ">")))
        if len(ranked) < 2:
            raise InputError(f"'{shorten(chain)}' is compared with nothing; use >, >= or ~")
    return comparisons
