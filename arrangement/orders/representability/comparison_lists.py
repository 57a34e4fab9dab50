"""Reading a list of comparisons: chains such as `13 > 2^2 ~ 14`, of any sizes."""

import re
from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import replace
from itertools import pairwise

from arrangement import limits
from arrangement.errors import InputError, blame, shorten
from arrangement.orders.model.comparison import Comparison
from arrangement.orders.model.multiset import multiset_count, read_prizes, unchecked_multiset
from arrangement.orders.model.notation import Chain, read_chain
from arrangement.orders.model.order import Order
from arrangement.parsing.arguments import items
from arrangement.parsing.relations import runs_on


def read_comparisons(
    given: str | Iterable[Comparison | str], n: int | None
) -> Order | list[Comparison]:
    """Return an order if one chain ranks all of some P_t[n], and otherwise the comparisons."""
    entries = [given] if isinstance(given, str) else items(given, "the comparisons")
    if odd := [x for x in entries if not isinstance(x, str | Comparison)]:
        raise InputError(f"{shorten(odd[0], spell=repr)} is neither a Comparison nor a string")
    chains = [chain for text in entries if isinstance(text, str) for chain in _chains(text)]
    listed = [replace(c, strict=bool(c.strict)) for c in entries if isinstance(c, Comparison)]
    if not chains and not listed:
        raise InputError("there is no comparison; write one such as '13 > 2^2'")
    named = [chain.prizes for chain in chains] + [len(c.better) for c in listed]
    n = read_prizes(max(2, *named) if n is None else n)
    if wrong := [c for c in listed if len(c.better) != n]:
        raise InputError(f"{shorten(wrong[0])} has {len(wrong[0].better)} prizes, but n is {n}")
    count = len(listed) + sum(len(chain.terms) for chain in chains)
    limits.require(count * n, limits.MULTISET_ENTRIES, "the number of multisets times n")
    for chain in chains:
        terms = list(map(unchecked_multiset, chain.multiplicities(n)))
        if count == len(terms) == len(set(terms)) == multiset_count(terms[0].size, n):
            starts = [0, *(i for i, strict in enumerate(chain.strict, start=1) if strict), count]
            return Order(tuple(tuple(terms[i:j]) for i, j in pairwise(starts)))
        listed += map(Comparison, terms, terms[1:], chain.strict)
    return listed


def _chains(text: str) -> list[Chain]:
    """Split at line ends, commas and semicolons. A line break beside a relation splits nothing."""
    pieces: list[tuple[int, list[str]]] = []
    lines = text.splitlines()
    for number, line in enumerate(lines, start=1):
        for position, cell in enumerate(re.split("[,;]", line.partition("#")[0])):
            if not (cell := cell.strip().strip('"')):
                continue
            if pieces and not position and runs_on(pieces[-1][1][-1], cell):
                pieces[-1][1].append(cell)
            else:
                pieces.append((number, [cell]))
    chains = []
    for number, cells in pieces:
        with blame(f"line {number}") if len(lines) > 1 else nullcontext():
            chains.append(read_chain(" ".join(cells)))
            if not chains[-1].strict:
                raise InputError(f"{shorten(cells[0])} is compared with nothing; use > or ~")
    return chains
