"""Reading chains of comparisons such as `1^2 > 12 > 13 ~ 2^2`."""

import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from arrangement import limits
from arrangement.errors import InputError, shorten
from arrangement.exact.rationals import Vector
from arrangement.parsing.relations import split_chain

_SUPERSCRIPT = re.compile("[⁰¹²³⁴-⁹]+")
_FACTOR = r"[\s*·]*(?:([0-9])|\(\s*([0-9]{1,9})\s*\))(?:\s*\^\s*(?:\{([0-9]{1,1001})\}|([0-9]%s)))?"
_FACTOR_WITH_LONG_EXPONENT = re.compile(_FACTOR % "{1,1001}")
_FACTOR_WITH_ONE_DIGIT = re.compile(_FACTOR % "")


class Chain(NamedTuple):
    """Multisets of one size from best to worst, and whether each is strictly above the next."""

    terms: list[Counter[int]]  # from prize to multiplicity
    strict: list[bool]

    @property
    def prizes(self) -> int:
        """The largest prize named."""
        return max(max(term) for term in self.terms)

    def multiplicities(self, n: int) -> list[Vector]:
        if self.prizes > n:
            raise InputError(f"prize {self.prizes} is named, but n is {n}")
        limits.require(len(self.terms) * n, limits.MULTISET_ENTRIES, "the multisets times n")
        return [tuple(term.get(prize, 0) for prize in range(1, n + 1)) for term in self.terms]


def read_chain(text: str) -> Chain:
    """Read multisets joined by > and ~, or by < and ~.

    An exponent takes every digit that follows it. Only where that makes the sizes differ is
    `1^23` read as `1^2 3`.

    >>> read_chain("3² < 23 = 11").multiplicities(3)
    [(2, 0, 0), (0, 1, 1), (0, 0, 2)]
    """
    text = _SUPERSCRIPT.sub(lambda m: f"^{{{unicodedata.normalize('NFKC', m[0])}}}", text)
    words, relations = split_chain(text.strip().strip("$\"'").rstrip("."))
    limits.require(len(words), limits.MULTISETS, "the number of multisets")
    if weak := {">=", "<="}.intersection(relations):
        raise InputError(f"'{min(weak)}' is neither strict nor a tie; use > or ~")
    if "<" in relations and ">" in relations:
        raise InputError("a chain runs one way; it cannot have both < and >")
    terms = _read_terms(words)
    strict = [relation != "~" for relation in relations]
    return Chain(terms[::-1], strict[::-1]) if "<" in relations else Chain(terms, strict)


def _read_terms(words: list[str]) -> list[Counter[int]]:
    terms = [_read_term(word, _FACTOR_WITH_LONG_EXPONENT) for word in words]
    size = terms[0].total()
    odd = next((i for i, term in enumerate(terms) if term.total() != size), None)
    if odd is None:
        return terms
    if not any(re.search(r"\^\s*[0-9]+0|\^\s*0", word) for word in words):
        short = [_read_term(word, _FACTOR_WITH_ONE_DIGIT) for word in words]
        if len({term.total() for term in short}) == 1:
            return short
    raise InputError(
        f"{shorten(words[0])} has size {shorten(size)} but {shorten(words[odd])} has size "
        f"{shorten(terms[odd].total())}; only multisets of one size are compared"
    )


def _read_term(word: str, factor: re.Pattern[str]) -> Counter[int]:
    if not word:
        raise InputError("a multiset is missing; write a chain such as '1^2 > 12 ~ 3^2'")
    term: Counter[int] = Counter()
    position = 0
    while position < len(word):
        match = factor.match(word, position)
        if not match:
            raise InputError(f"'{shorten(word)}' is not a multiset such as 12, 1^2 3 or 1(10)^2")
        prize, count = int(match[1] or match[2]), int(match[3] or match[4] or 1)
        if prize == 0 or count == 0:
            raise InputError(
                f"'{shorten(word)}': prizes and exponents count from 1; write prize 10 as (10)"
            )
        limits.require(prize, limits.PRIZES, "the number of prizes")
        term[prize] += count
        position = match.end()
    return term
