"""Rigorous enclosures of real expressions, and the signs that they prove."""

import math
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction

from flint import arb, ctx, fmpq

from arrangement import limits
from arrangement.errors import UndecidableError, shorten
from arrangement.exact.reals.real import Real

# flint has one precision for all threads.
_PRECISION_LOCK = threading.RLock()


@contextmanager
def _precision(bits: int) -> Iterator[None]:
    with _PRECISION_LOCK, ctx.workprec(bits):
        yield


def rough(x: Real) -> arb:
    """Return a ball that contains `x`, at a low precision."""
    with _precision(64):
        return enclose(x)


def enclose(x: Real) -> arb:
    """Return a ball that contains `x`, at flint's working precision."""
    if isinstance(x, int | Fraction) or x.is_Rational:
        return arb(fmpq(int(x.numerator), int(x.denominator)))
    parts = [enclose(part) for part in x.args]
    match type(x).__name__:
        case "Add":
            return sum(parts)
        case "Mul":
            return math.prod(parts)
        case "Pow":
            return parts[0] ** (int(x.exp) if x.exp.is_Integer else parts[1])
        case "log":
            return parts[0].log()
        case "exp":
            return parts[0].exp()
        case "Pi":
            return arb.pi()
        case "Exp1":
            return arb.const_e()
    raise UndecidableError(f"cannot evaluate {shorten(x)}")


def refine(
    ball: Callable[[], arb], enough: Callable[[arb], bool], what: str, bits: int = 64
) -> arb:
    """Evaluate `ball` at rising precision until it is good `enough` to give `what`."""
    while True:
        with _precision(bits):
            if enough(value := ball()):
                return value
        if bits >= limits.SIGN_BITS:
            raise UndecidableError(
                f"cannot decide {what} with {bits * 3 // 10:,} digits; "
                "if two expressions are equal, write them in the same form"
            )
        bits *= 4


def nonzero_sign(x: Real) -> int:
    """Return the sign of `x`, which is not known to be zero."""
    ball = refine(lambda: enclose(x), lambda b: b > 0 or b < 0, f"the sign of {shorten(x)}")
    return 1 if ball > 0 else -1


def scaled(x: Real, bits: int) -> int:
    """Return an integer within 2 of x * 2**bits."""
    ball = refine(lambda: enclose(x) * 2**bits, lambda b: b.rad() < 1, shorten(x), bits + 64)
    mantissa, exponent = map(int, ball.mid().man_exp())
    return mantissa << exponent if exponent >= 0 else mantissa >> -exponent


def size(x: Real) -> float:
    """Bound the absolute value of `x`, roughly."""
    with _precision(64):
        return float(abs(enclose(x)).upper())
