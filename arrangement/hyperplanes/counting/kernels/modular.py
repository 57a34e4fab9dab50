"""Arithmetic modulo a prime below 2^26, without division, so that loops of it are vectorised."""

from typing import Any, NamedTuple

import numpy as np

from arrangement.jit import int64, kernel, step, uint32, uint64

PRIME_CEILING = 2**26  # so a dot product in 64 coordinates is below 2^32 p


class Field(NamedTuple):
    """A prime, with the constant that Montgomery's reduction needs."""

    p: Any  # uint32
    minus_inverse: Any  # uint32: -1/p modulo 2^32


@step
def field_of(p: int) -> Field:
    inverse = uint32(p)
    for _ in range(4):  # Newton's iteration doubles the correct bits
        inverse = uint32(inverse * (uint32(2) - uint32(uint32(p) * inverse)))
    return Field(uint32(p), uint32(uint32(0) - inverse))


@step
def below(x: Any, p: Any) -> Any:
    """Reduce x < 2p. Where x < p, the difference wraps round and loses."""
    return min(uint32(x), uint32(x - p))


@step
def reduced(x: Any, field: Field) -> Any:
    """Return x / 2^32 modulo p, for x < 2^32 p. The factor is harmless in homogeneous work."""
    multiple = uint64(uint32(uint64(uint32(x)) * uint64(field.minus_inverse)))
    return below((uint64(x) + multiple * uint64(field.p)) >> uint64(32), field.p)


@step
def wide_product(a: Any, b: Any) -> Any:
    """Multiply two residues, without reducing."""
    return uint64(uint32(a)) * uint64(uint32(b))


@step
def inverse_of(x: int, p: int) -> int:
    result, exponent = 1, p - 2
    while exponent:
        result = result * x % p if exponent & 1 else result
        x, exponent = x * x % p, exponent >> 1
    return result


@kernel
def fill_inverses(p: int, inverses: np.ndarray) -> None:
    """Tabulate 1/x modulo a prime below 2^31, with 0 for x = 0, for as far as the table goes."""
    inverses[0] = 0
    for x in range(1, len(inverses)):
        if x >= p:
            inverses[x] = inverses[x - p]
        else:
            inverses[x] = 1 if x == 1 else (p - p // x) * int64(inverses[p % x]) % p


@step
def with_quotient(factor: int, p: int) -> tuple[Any, Any]:
    """Prepare a residue for `times`, after Shoup."""
    return uint32(factor), uint32((int64(factor) << 32) // int64(p))


@step
def times(x: Any, factor: tuple[Any, Any], p: Any) -> Any:
    """Multiply by a prepared residue. The products wrap, but their difference is below 2p."""
    quotient = uint32(wide_product(x, factor[1]) >> uint64(32))
    return below(uint32(uint32(x * factor[0]) - uint32(quotient * p)), p)
