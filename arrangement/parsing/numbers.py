"""Numbers as people type them, read without `eval`.

Rational arithmetic is done as it is read. SymPy is imported only when an irrational appears.
"""

import numbers
import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from typing import Any

from flint import fmpq

from arrangement import limits
from arrangement.errors import InputError, blame, shorten
from arrangement.exact.rationals import as_fraction
from arrangement.exact.reals.real import Real
from arrangement.exact.reals.rounded import DOUBLE, Precision, Rounded, rounded, rounded_among

CONSTANTS = ("pi", "e", "phi")
FUNCTIONS = ("sqrt", "cbrt", "log", "exp", "log2", "log10")

_SYNONYMS = {
    **{"π": "pi", "φ": "phi", "ϕ": "phi", "golden": "phi", "goldenratio": "phi"},
    **{"golden_ratio": "phi", "ln": "log", "√": "sqrt", "∛": "cbrt", "**": "^"},
    **{"×": "*", "·": "*", "÷": "/", "⁄": "/", "−": "-", "–": "-"},
}
_UNSIGNED = r"(?:[0-9]+(?:_[0-9]+)*\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
DECIMAL = re.compile(f"[-+]?{_UNSIGNED}")
_TOKEN = re.compile(rf"{_UNSIGNED}|log(?:10|2)(?=\s*\()|[a-z_]+|\*\*|\S")
_SUPERSCRIPT = re.compile("⁻?[⁰¹²³⁴-⁹]+")
_BITS = limits.DIGITS * 10 // 3


def real(value: object) -> Real:
    """Return the number that a string, or a Python, NumPy or SymPy number, stands for.

    A float stands for the decimal that it prints as, which is a `Rounded` if it is long.

    >>> real(0.1), real("1/2 + 2^-2"), real("sqrt(8)"), real(1 / 3)
    (Fraction(1, 10), Fraction(3, 4), 2*sqrt(2), 0.3333333333333333)
    """
    if type(value) is Rounded:
        return value
    if isinstance(value, numbers.Rational):
        return _bounded(as_fraction(value))
    if not (isinstance(value, str | numbers.Real | Decimal) or _is_sympy_number(value)):
        raise InputError(f"{shorten(value, spell=repr)} is not a real number")
    text = str(value)
    if isinstance(value, numbers.Real):
        text, precision = _float_digits(value)
        if DECIMAL.fullmatch(text) and (inexact := rounded(text, precision)):
            return inexact
    with blame(f"'{shorten(text)}'"):
        return _Parser(text).read()


def _is_sympy_number(value: Any) -> bool:
    """Tell whether `value` is from SymPy, and means what its spelling means to the parser."""
    if not hasattr(value, "free_symbols"):
        return False
    from sympy import Float, Pow

    if inexact := rounded_among(map(real, value.atoms(Float))):
        raise inexact.refusal()
    # To SymPy (-8)**(1/3) is not -2, but complex.
    roots = (power for power in value.atoms(Pow) if not power.exp.is_integer)
    return not value.free_symbols and not any(root.base.is_negative for root in roots)


def rational(value: object) -> Fraction:
    """Read a number as `real` does, and insist that it is rational."""
    number = real(value)
    if not isinstance(number, Fraction):
        raise InputError(f"{shorten(value)} is not rational")
    return number


def whole_number(value: object, name: str, least: int = 0) -> int:
    """Read the argument `name`, an integer that may be typed as `1e30` or `10^30`."""
    with blame(name):
        number = real(value)
    if not isinstance(number, Fraction) or number.denominator != 1:
        raise InputError(f"{name} must be a whole number, not {shorten(value)}")
    if type(number) is Rounded:
        raise InputError(f"{name} is {number.text}, which has been rounded; give an integer")
    if number < least:
        raise InputError(f"{name} must be at least {least}, not {shorten(int(number))}")
    return int(number)


def split_entries(text: str) -> list[str]:
    """Split a typed vector at its semicolons, or else its commas, or else its spaces.

    >>> split_entries("(1/2, sqrt(2), 0)"), split_entries("3 1 0")
    (['1/2', 'sqrt(2)', '0'], ['3', '1', '0'])
    """
    text = text.strip()
    if text[:1] + text[-1:] in ("[]", "{}") or re.fullmatch(r"\((?:[^()]|\(.*\))*\)", text):
        inner = text[1:-1]
        if ")" not in inner.partition("(")[0]:
            text = inner
    if ";" in text:
        # Semicolons leave the comma free to be a decimal mark.
        return [decimal_point(entry.strip()) for entry in text.rstrip("; ").split(";")]
    entries = [entry.strip() for entry in text.rstrip(", ").split("," if "," in text else None)]
    # As in "1,000,500,0", in "1,5, 2,5, 0" and in "1 +pi 1 0".
    padded = any(re.match("0[0-9]", entry) for entry in entries[1:])
    spaced = re.split(r",\s+", text.rstrip(", "))
    decimal = r"[^,.]*[0-9],[0-9][^,.]*"
    uneven = len(spaced) > 1 and any(re.fullmatch(decimal, part) for part in spaced)
    if padded or uneven or ("," not in text and re.search(r"\s\+", text)):
        raise InputError(
            f"'{shorten(text)}' can be split in two ways; write it like 1000, 2.5, 1+pi, 0"
        )
    return entries


def decimal_point(entry: str) -> str:
    """Replace the decimal commas of one entry, unless a comma may mean something else."""
    if re.search(r"(?<![0-9.,])[1-9][0-9]{0,2},[0-9]{3}(?![0-9])", entry):
        raise InputError(f"the comma in {shorten(entry)} may mark decimals or thousands")
    if re.search(r"log\s*\([^()]*,", entry.lower()):
        raise InputError(f"the comma in {shorten(entry)} may mark decimals or a base")
    return entry.replace(",", ".")


def _bits(x: Fraction) -> int:
    return max(x.numerator.bit_length(), x.denominator.bit_length())


def _bounded(x: Real) -> Real:
    if isinstance(x, Fraction) and _bits(x) > _BITS:
        limits.require(_bits(x) * 3 // 10 + 1, limits.DIGITS, "the number of digits")
    return x


def _apply(operation: str, *operands: Real) -> Real:
    """Do one operation, in Fractions where the result is plainly rational."""
    if all(isinstance(x, Fraction) for x in operands):
        match operation, operands:
            case "+", (a, b):
                return _bounded(a + b)
            case "*", (a, b):
                return _bounded(a * b)
            case "^", (a, b) if a == 0 and b < 0:
                raise InputError("division by zero")
            case "^", (a, b) if b.denominator == 1:
                digits = (_bits(a) - 1) * abs(int(b)) * 3 // 10
                limits.require(digits, limits.DIGITS, "the number of digits")
                return _bounded(a ** int(b))
    from arrangement.exact.reals import symbolic

    return _bounded(symbolic.apply(operation, *operands))


class _Parser:
    """Recursive descent over sums, products, signs, powers and atoms."""

    def __init__(self, text: str) -> None:
        limits.require(len(text), limits.EXPRESSION_LENGTH, "the length of the expression")
        text = _SUPERSCRIPT.sub(lambda m: f"^({unicodedata.normalize('NFKC', m[0])})", text)
        self.tokens = [_SYNONYMS.get(token, token) for token in _TOKEN.findall(text.lower())]
        self.tokens.reverse()
        self.depth = 0

    def read(self) -> Real:
        value = self.sum()
        if self.tokens:
            raise InputError(f"unexpected '{shorten(self.tokens[-1])}'")
        return value

    def take(self, *choices: str) -> str | None:
        return self.tokens.pop() if self.tokens and self.tokens[-1] in choices else None

    def is_at_factor(self) -> bool:
        """Tell whether a factor comes next with no sign before it, as the pi of 2pi does."""
        return bool(self.tokens) and (self.tokens[-1] == "(" or self.tokens[-1].isidentifier())

    def sum(self) -> Real:
        value = self.product()
        while symbol := self.take("+", "-"):
            term = self.product()
            value = _apply("+", value, term if symbol == "+" else -term)
        return value

    def product(self) -> Real:
        value, divided = self.signed(), False
        while self.tokens:
            if self.take("/"):
                factor, divided = _apply("^", self.signed(), Fraction(-1)), True
            elif self.take("*"):
                factor, divided = self.signed(), False
            elif self.is_at_factor():
                factor = self.signed()
                if divided:
                    raise InputError("a/b c can be read in two ways; add * or parentheses")
            else:
                break
            value = _apply("*", value, factor)
        return value

    def signed(self) -> Real:
        self.depth += 1
        limits.require(self.depth, limits.EXPRESSION_DEPTH, "the depth of the expression")
        if symbol := self.take("+", "-"):
            value = self.signed() if symbol == "+" else -self.signed()
        elif function := self.take(*FUNCTIONS):
            value = self.power(_apply(function, self.argument()))
        else:
            value = self.power(self.atom())
        self.depth -= 1
        return value

    def argument(self) -> Real:
        if self.tokens[-1:] == ["("]:
            return self.atom()
        value = self.signed()
        if self.take("(", *CONSTANTS):  # as in log 2pi, or in log3(9)
            raise InputError(
                "f a b can be read in two ways; write f(a*b), f(a)*b, or log(b)/log(a) for a base"
            )
        return value

    def power(self, base: Real) -> Real:
        return _apply("^", base, self.signed()) if self.take("^") else base

    def atom(self) -> Real:
        if not self.tokens:
            raise InputError("a number is missing")
        token = self.tokens.pop()
        if token == "(":
            value = self.sum()
            if not self.take(")"):
                raise InputError("a closing parenthesis is missing")
            return value
        if token in CONSTANTS:
            return _apply(token)
        if DECIMAL.fullmatch(token):
            mantissa, _, exponent = token.partition("e")
            if exponent[:1] in ("+", "-") and self.is_at_factor():
                raise InputError(
                    f"the e of {token} may be an exponent or Euler's number; "
                    f"write {token} * ... or {mantissa}*e {exponent[0]} {exponent[1:]} ..."
                )
            scale = _apply("^", Fraction(10), Fraction(Decimal(exponent or 0)))
            return _bounded(Fraction(Decimal(mantissa)) * scale)
        if token in ("inf", "infinity", "nan", "oo", "zoo", "∞"):
            raise InputError("the number is not finite")
        if token.isidentifier():
            known = ", ".join(CONSTANTS + FUNCTIONS)
            raise InputError(f"unknown name '{shorten(token)}'; the names are {known}")
        raise InputError(f"unexpected '{token}'")


def _float_digits(value: Any) -> tuple[str, Precision]:
    """Return the shortest decimal that tells a float from its neighbours, and its format."""
    if isinstance(value, float):
        return float.__repr__(value), DOUBLE
    if not hasattr(value, "dtype"):  # from SymPy or mpmath
        return str(value), DOUBLE
    import numpy as np

    info = np.finfo(value.dtype)
    if info.bits > 64 and float(value) == value:  # a long double that was widened from a float
        return repr(float(value)), DOUBLE
    # Unlike str, this does not depend on NumPy's print options.
    text = np.format_float_scientific(value, trim="-")
    return text, Precision(min(info.precision, DOUBLE.digits), info.nmant + 1)


def stored_number(word: str) -> int | Fraction:
    """Read a number in a file, where a plain one may be as long as any that the package writes."""
    if not re.fullmatch(r"-?[0-9]+(/0*[1-9][0-9]*)?", word):
        return rational(word)
    limits.require(len(word), limits.FILE_DIGITS, "the length of a number")
    value = fmpq(word)
    return int(value.p) if value.q == 1 else as_fraction(value)
