"""Spelling matplotlib's text in TeX. Only the commands listed here can reach the file."""

import re
import string
import unicodedata
from collections.abc import Iterable

from matplotlib.font_manager import FontProperties, weight_dict

from arrangement.tex import ESCAPED, SYMBOLS, tex_character

_COMMANDS = """frac dfrac binom sqrt left right mathrm mathit mathbf mathsf mathtt mathcal mathbb
    mathfrak boldsymbol operatorname overline bar hat tilde vec dot ddot widehat widetilde sum prod
    int bigcap bigcup log ln exp sin cos tan min max lim sup inf dim det gcd quad qquad to le ge ne
    mid dots prime langle rangle lfloor rfloor lceil rceil ast , : ; !"""
_MATH = (
    {c: c for c in string.ascii_letters + string.digits + " !'()*+,-./:;=?@[]^_{}~"}
    | {c: f"{tex} " for c, tex in SYMBOLS.items() if c not in "\\°¹²³"}
    | {tex: tex for tex in [*SYMBOLS.values(), *ESCAPED.values(), "\\ "]}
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
    return _joined(map(tex_character, unicodedata.normalize("NFC", text)))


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
