"""Mixing the bits of integers, the same way on every machine. Stored plans depend on it."""

from typing import Any

import numpy as np

ODD = np.uint64(0x9E3779B97F4A7C15)


def mix(x: Any) -> Any:
    """Mix a uint64, in an array or in a kernel. The products wrap modulo 2^64."""
    x = (x + np.uint64(1)) * ODD
    x = (x ^ (x >> np.uint64(29))) * np.uint64(0xBF58476D1CE4E5B9)
    return x ^ (x >> np.uint64(32))


def scramble(x: np.ndarray) -> np.ndarray:
    """Mix each integer of an array."""
    return mix(x.astype(np.uint64))
