"""Everything that the page shows, as plain data. page/atlas.js reads it."""

from itertools import permutations
from typing import Any

import matplotlib
import numpy as np
from matplotlib.colors import to_hex

from arrangement import progress
from arrangement.exact.formatting import spell
from arrangement.orders.model.utility import normalised
from viz.arguments import read_names
from viz.explorer.tree import Node, grow
from viz.geometry.barycentric import TRIANGLE, project

_FIRST_SHOWN = {3: 5, 4: 3}  # dates at which the whole picture can still be taken in


def atlas(n: int, up_to: int, names: Any) -> dict[str, Any]:
    words = read_names(names, n)
    tree, counts = grow(n, up_to)
    return {
        "n": n,
        "upTo": up_to,
        "firstShown": min(up_to, _FIRST_SHOWN[n]),
        "counts": counts,
        "palette": [to_hex(c) for c in matplotlib.colormaps["Blues"](np.linspace(1, 0.22, 64))],
        **_layout(n, words),
        **_cells(tree, _corners(n, n - 1)),
    }


def _corners(n: int, lowest: int) -> np.ndarray:
    """Return the place of each prize when the facet without `lowest` is drawn.

    For n = 4, the facet without prize 4 is the triangle, and the others fold out from its edges.
    """
    if n == 3:
        return TRIANGLE
    fourth = (0, 0) if lowest == 3 else TRIANGLE.sum(axis=0) - 2 * TRIANGLE[lowest]
    return np.vstack([TRIANGLE, fourth])


def _chamber(levels: tuple[int, ...]) -> np.ndarray:
    """Return the triangle that shows the chamber in which prize i has the rank levels[i]."""
    n = len(levels)
    rays = np.less_equal.outer(levels, range(3)).T.astype(int)
    return project(rays, _corners(n, levels.index(n - 1)))


def _layout(n: int, words: list[str] | None) -> dict[str, Any]:
    sorted_chamber = _chamber(tuple(range(n)))
    homogeneous = np.column_stack([sorted_chamber, np.ones(3)])
    chambers = [
        {
            "levels": levels,
            "matrix": np.linalg.solve(homogeneous, _chamber(levels)).ravel().tolist(),
        }
        for levels in permutations(range(n))
    ]
    corners = list(enumerate(TRIANGLE))
    facets, outline = [TRIANGLE], TRIANGLE
    if n == 4:
        facets = [np.delete(_corners(n, i), i, axis=0) for i in range(n)]
        outline = np.array([_corners(n, i)[3] for i in range(3)])
        corners += [(3, point) for point in outline]
    outward = [point - TRIANGLE.mean(axis=0) for _, point in corners]
    labels = [
        {
            "text": f"{i + 1}: {words[i]}" if words else "e" + "₁₂₃₄"[i],
            "point": point.tolist(),
            "outward": (direction / np.hypot(*direction)).tolist(),
        }
        for (i, point), direction in zip(corners, outward, strict=True)
    ]
    views = {"Whole": outline, **({"Facet": TRIANGLE} if n == 4 else {}), "Sorted": sorted_chamber}
    return {
        "chambers": chambers,
        "labels": labels,
        "facets": [facet.tolist() for facet in facets],
        "outline": outline.tolist(),
        "views": {name: polygon.tolist() for name, polygon in views.items()},
        "apex": sorted_chamber[2:].tolist() if n == 3 else [],
        "unit": 0.5**0.5,  # the length on the page of a distance of 1 between utilities
    }


def _cells(tree: list[Node], corners: np.ndarray) -> dict[str, Any]:
    progress.report("Writing the page")
    rays = sorted({ray for node in tree for ray in node.rays})
    index = {ray: i for i, ray in enumerate(rays)}
    return {
        "vertices": {
            "exact": [" ".join(map(spell, normalised(ray))) for ray in rays],
            "position": project(rays, corners).round(11).tolist(),
        },
        "cells": {
            "parent": [node.parent for node in tree],
            "born": [node.born for node in tree],
            "utility": [node.utility for node in tree],
            "vertices": [[index[ray] for ray in node.rays] for node in tree],
            "share": [float(f"{node.share:.7g}") for node in tree],
            "diameter": [float(f"{node.diameter:.7g}") for node in tree],
        },
    }
