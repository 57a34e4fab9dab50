"""Barycentric coordinates: where a utility lies among the corners of a simplex."""

import math
from typing import Any

import numpy as np

TRIANGLE = np.array([(0, 0), (1, 0), (0.5, math.sqrt(3) / 2)])


def on_facet(corners: np.ndarray, facet: int) -> np.ndarray:
    """Return a place for every prize, given those of the prizes other than `facet`."""
    return np.insert(corners, facet - 1, 0, axis=0)


def project(rays: Any, corners: np.ndarray) -> np.ndarray:
    """Scale integer utilities of any size to sum 1, and place them among the corners."""
    array = np.asarray(rays)
    return (array / array.sum(axis=-1, keepdims=True)).astype(float) @ corners
