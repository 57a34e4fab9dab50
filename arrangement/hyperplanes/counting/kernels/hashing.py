"""The one way in which kernels mix bits. A hash only guides a choice, and never decides a count."""

from typing import Any

from arrangement.hyperplanes.mixing import ODD, mix
from arrangement.jit import step, uint64

step(mix)


@step
def extended(code: Any, value: Any) -> Any:
    """Return the hash of a list, from the hash of all but its last value. It wraps modulo 2^64."""
    return (code + uint64(value) + uint64(1)) * ODD


@step
def slot_of(code: Any, size: int) -> Any:
    """Return where a hash belongs in a table whose size is a power of two."""
    return ((code * ODD) >> uint64(32)) & uint64(size - 1)


@step
def next_slot(slot: Any, size: int) -> Any:
    return (slot + uint64(1)) & uint64(size - 1)
