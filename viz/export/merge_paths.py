"""Writing many cells to a vector file quickly.

The vector backends take their time over each path, however small. The cells of a view do not
overlap, so they can be drawn in any order, and those of one colour can be joined into one path.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from matplotlib.collections import PathCollection, PolyCollection
from matplotlib.figure import Figure
from matplotlib.path import Path

_MANY = 5000  # fewer cells stay separate, which is better for editing the file
_JOINED = 100  # cells in one path; viewers are slow over much longer ones


@contextmanager
def cells_merged(figure: Figure) -> Iterator[None]:
    """Within this block, each large collection with the gid "cells" is drawn merged."""
    large = [x for x in figure.findobj(PolyCollection) if _is_mergeable(x)]
    try:
        for cells in large:
            vars(cells)["draw"] = _merged(cells).draw
        yield
    finally:
        for cells in large:
            vars(cells).pop("draw", None)


def _is_mergeable(cells: PolyCollection) -> bool:
    return (
        cells.get_gid() == "cells"
        and len(cells.get_paths()) >= _MANY
        and len(np.atleast_1d(cells.get_linewidth())) == 1
    )


def _merged(cells: PolyCollection) -> PathCollection:
    cells.update_scalarmappable()
    paths = cells.get_paths()
    # With no colours at all, as for facecolor="none", this gives transparent ones.
    faces, edges = (
        np.resize(x, (len(paths), 4)) for x in (cells.get_facecolor(), cells.get_edgecolor())
    )
    _, shades = np.unique(np.hstack([faces, edges]), axis=0, return_inverse=True)
    alike = np.split(shades.argsort(kind="stable"), np.bincount(shades).cumsum()[:-1])
    groups = [same[i : i + _JOINED] for same in alike for i in range(0, len(same), _JOINED)]
    merged = PathCollection([Path.make_compound_path(*(paths[i] for i in x)) for x in groups])
    merged.update_from(cells)
    firsts = [group[0] for group in groups]
    merged.set(array=None, alpha=None, facecolor=faces[firsts], edgecolor=edges[firsts])
    merged.set(figure=cells.figure, gid=cells.get_gid(), joinstyle=cells.get_joinstyle() or "round")
    return merged
