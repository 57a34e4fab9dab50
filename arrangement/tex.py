"""Users' text in TeX, where it must stay text."""

import string
import unicodedata

from arrangement.errors import printable


def _table(pairs: str) -> dict[str, str]:
    """Read a list in which each word is a character and then the name of its command."""
    return {word[0]: "\\" + word[1:] for word in pairs.split()}


SYMBOLS = _table(
    """αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu
    νnu ξxi πpi ρrho σsigma τtau υupsilon φvarphi ϕphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta
    ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega ≻succ ≺prec ⪰succeq ⪯preceq ∼sim ≈approx ≤leq ≥geq
    ≠neq ≡equiv ∝propto ×times ±pm ·cdot ∞infty ∈in ⊂subset ⊃supset ⊆subseteq ⊇supseteq ∩cap ∪cup
    ∅emptyset →rightarrow ←leftarrow ∂partial ℓell …ldots ⋯cdots ∘circ •bullet ⋆star \\backslash"""
) | {"−": "-", "°": r"^\circ", "¹": "^1", "²": "^2", "³": "^3", "<": "<", ">": ">", "|": "|"}
ESCAPED = {c: "\\" + c for c in "$%&#_{}"}
_LETTERS = _table("ßss æae ÆAE œoe ŒOE øo ØO łl ŁL ıi ^textasciicircum ~textasciitilde")
_ACCENTS = _table(
    "\u0300` \u0301' \u0302^ \u0303~ \u0304= \u0306u \u0307. \u0308\" \u030ar \u030bH \u030cv "
    "\u0327c"
)
# Each of these has the same look in every font encoding, and forms no ligature.
_TEXT = (
    {c: c for c in string.ascii_letters + string.digits + " !()*+./:;=?@[]"}
    | {c: c + "{}" for c in ",-'`"}
    | {c: f"${tex}$" for c, tex in (SYMBOLS | ESCAPED).items()}
    | {c: ESCAPED[c] for c in "%&#"}
    | {c: tex + "{}" for c, tex in _LETTERS.items()}
    | {'"': r"\texttt{\char34}", "–": "--{}", "—": "---{}", "‘": "`{}", "’": "'{}", "\xa0": "~"}
    | {"“": "``{}", "”": "''{}"}
)


def tex_character(character: str) -> str | None:
    """Return ASCII that prints a character, or None if pdflatex has no way to print it."""
    parts = unicodedata.normalize("NFD", character)
    letter, accent = parts[0], parts[1:]
    if accent in _ACCENTS and letter in string.ascii_letters:
        return f"{_ACCENTS[accent]}{{{letter}}}"
    return _TEXT.get(character)


def tex_text(text: str) -> str:
    r"""Escape text. Letters that pdflatex lacks stay as they are, for XeTeX or LuaTeX.

    >>> print(tex_text("50% & Gödel"))
    50\% \& G\"{o}del
    """
    return "".join(tex_character(c) or c for c in unicodedata.normalize("NFC", printable(text)))
