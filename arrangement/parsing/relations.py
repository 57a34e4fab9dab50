"""The one grammar of chains such as `a > b ~ c`, whatever they compare."""

import re

# Each relation, and the ways to write it.
_SPELLINGS = {
    ">": r"> ≻ \succ",
    "<": r"< ≺ \prec",
    "~": r"~ ∼ ≈ = == \sim",
    ">=": r">= ≥ ⩾ ⪰ ≽ ≿ \succeq \succsim \geq \ge",
    "<=": r"<= ≤ ⩽ ⪯ ≼ ≾ \preceq \precsim \leq \le",
}
_MEANINGS = {symbol: plain for plain, symbols in _SPELLINGS.items() for symbol in symbols.split()}
LATEX = {">": r"\succ", "~": r"\sim", ">=": r"\succeq", "=": "="}
_SYMBOLS = tuple(sorted(_MEANINGS, key=len, reverse=True))
_RELATION = re.compile(f"({'|'.join(map(re.escape, _SYMBOLS))})")


def split_chain(text: str) -> tuple[list[str], list[str]]:
    """Return the terms of a chain, and the relations between them as >, <, ~, >= or <=.

    >>> split_chain("gold ≻ tin = lead")
    (['gold', 'tin', 'lead'], ['>', '~'])
    """
    parts = _RELATION.split(text)
    return [term.strip() for term in parts[::2]], [_MEANINGS[symbol] for symbol in parts[1::2]]


def has_relation(text: str) -> bool:
    return bool(_RELATION.search(text))


def runs_on(before: str, after: str) -> bool:
    """Tell whether a relation stands at the break between two lines, and so joins them."""
    return before.endswith(_SYMBOLS) or after.startswith(_SYMBOLS)
