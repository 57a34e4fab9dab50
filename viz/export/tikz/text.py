"""Spelling matplotlib's text in TeX. Only the commands listed here can reach the file."""

import re
import string
import unicodedata
from collections.abc import Iterable

from matplotlib.font_manager import FontProperties, weight_dict


def _table(pairs: str) -> dict[str, str]:
    """Read a list in which each word is a character and then the name of its command."""
    return {word[0]: "\\" + word[1:] for word in pairs.split()}


_SYMBOLS = _table(
    """αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu
    νnu ξxi πpi ρrho σsigma τtau υupsilon φvarphi ϕphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta
    ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega ≻succ ≺prec ⪰succeq ⪯preceq ∼sim ≈approx ≤leq ≥geq
    ≠neq ≡equiv ∝propto ×times ±pm ·cdot ∞infty ∈in ⊂subset ⊃supset ⊆subseteq ⊇supseteq ∩cap ∪cup
    ∅emptyset →rightarrow ←leftarrow ∂partial ℓell …ldots ⋯cdots ∘circ •bullet ⋆star \\backslash"""
) | {"−": "-", "°": r"^\circ", "¹": "^1", "²": "^2", "³": "^3", "<": "<", ">": ">", "|": "|"}
_ESCAPED = {c: "\\" + c for c in "$%&#_{}"}
_LETTERS = _table("ßss æae ÆAE œoe ŒOE øo ØO łl ŁL ıi ^textasciicircum ~textasciitilde")
_ACCENTS = _table(
    "\u0300` \u0301' \u0302^ \u0303~ \u0304= \u0306u \u0307. \u0308\" \u030ar \u030bH \u030cv "
    "\u0327c"
)
# Each of these has the same look in every font encoding, and forms no ligature.
_TEXT = (
    {c: c for c in string.ascii_letters + string.digits + " !()*+./:;=?@[]"}
    | {c: c + "{}" for c in ",-'`"}
    | {c: f"${tex}$" for c, tex in (_SYMBOLS | _ESCAPED).items()}
    | {c: _ESCAPED[c] for c in "%&#"}
    | {c: tex + "{}" for c, tex in _LETTERS.items()}
    | {'"': r"\texttt{\char34}", "–": "--{}", "—": "---{}", "‘": "`{}", "’": "'{}", "\xa0": "~"}
    | {"“": "``{}", "”": "''{}"}
)
_COMMANDS = """frac dfrac binom sqrt left right mathrm mathit mathbf mathsf mathtt mathcal mathbb
    mathfrak boldsymbol operatorname overline bar hat tilde vec dot ddot widehat widetilde sum prod
    int bigcap bigcup log ln exp sin cos tan min max lim sup inf dim det gcd quad qquad to le ge ne
    mid dots prime langle rangle lfloor rfloor lceil rceil ast , : ; !"""
_MATH = (
    {c: c for c in string.ascii_letters + string.digits + " !'()*+,-./:;=?@[]^_{}~"}
    | {c: f"{tex} " for c, tex in _SYMBOLS.items() if c not in "\\°¹²³"}
    | {tex: tex for tex in [*_SYMBOLS.values(), *_ESCAPED.values(), "\\ "]}
    | {"\\" + name: "\\" + name for name in _COMMANDS.split()}
    | {r"\mathdefault": "", r"\mathregular": r"\mathrm"}
)
# TeX reads ^^5c as a backslash, so ^^ is a token of its own, and is not in the table.
_MATH_TOKEN = re.compile(r"\\text\{[^\\{}]*\}|\\[a-zA-Z]+|\\.|\^\^|.", re.DOTALL)


def spell(line: str, font: FontProperties, has_math: bool) -> str | None:
    r"""Return ASCII TeX that prints `line`, or None if pdflatex has no way to print it.

    >>> print(spell(r"5% of $\Delta^3$", FontProperties(), has_math=True))
    5\% of $\Delta^3$
    >>> print(spell("Gödel_1", FontProperties(weight="bold"), has_math=False))
    \bfseries G\"{o}del$\_$1
    """
    if not has_math:
        return _joined([_switches(font), _plain(line)])
    parts = enumerate(re.split(r"(?<!\\)\$", line))
    spelled = (_math(part) if i % 2 else _plain(part.replace(r"\$", "$")) for i, part in parts)
    return _joined([_switches(font), *spelled])


def _plain(text: str) -> str | None:
    return _joined(map(_character, unicodedata.normalize("NFC", text)))


def _character(character: str) -> str | None:
    parts = unicodedata.normalize("NFD", character)
    letter, accent = parts[0], parts[1:]
    if accent in _ACCENTS and letter in string.ascii_letters:
        return f"{_ACCENTS[accent]}{{{letter}}}"
    return _TEXT.get(character)


def _math(formula: str) -> str | None:
    tokens = _MATH_TOKEN.findall(formula)
    return _joined(["$", *map(_math_token, tokens or [" "]), "$"])


def _math_token(token: str) -> str | None:
    if token.startswith(r"\text{"):
        return _joined([r"\text{", _plain(token.removeprefix(r"\text{")[:-1]), "}"])
    return _MATH.get(token)


def _switches(font: FontProperties) -> str:
    weight = font.get_weight()
    wanted = {
        r"\ttfamily ": "monospace" in font.get_family(),
        r"\bfseries ": (weight_dict[weight] if isinstance(weight, str) else weight) >= 600,
        r"\itshape ": font.get_style() != "normal",
    }
    return "".join(switch for switch, on in wanted.items() if on)


def _joined(parts: Iterable[str | None]) -> str | None:
    listed = list(parts)
    return None if None in listed else "".join(map(str, listed))
