"""From matplotlib's paths to outlines that stay within TeX's range of numbers."""

from collections.abc import Iterator

import numpy as np
from matplotlib.path import Path
from matplotlib.transforms import Bbox

from viz.export.tikz.marks import Outline

_STROKE_STEPS = 1000  # the time that TeX takes over one path is quadratic in its length
_STEPS = {int(Path.MOVETO): "M", int(Path.LINETO): "L"}


def enclosed(path: Path, window: Bbox) -> Outline:
    """Return an outline that encloses the same part of `window` as `path`."""
    if not is_inside(path, window):
        path = path.cleaned(remove_nans=True, curves=True).clip_to_bbox(window)
    return outline(path)


def stroked(path: Path, window: Bbox) -> Iterator[Outline]:
    """Yield the part of a line that is in `window`, in pieces of moderate length."""
    if not is_inside(path, window):
        path = path.cleaned(remove_nans=True).cleaned(clip=window.extents)
    if len(path) <= _STROKE_STEPS:
        yield outline(path)
        return
    lines = [np.asarray(line) for line in path.to_polygons(closed_only=False)]
    steps, coordinates = "", []
    for line in lines:
        for start in range(0, len(line) - 1, _STROKE_STEPS):
            piece = line[start : start + _STROKE_STEPS + 1]
            steps += "M" + "L" * (len(piece) - 1)
            coordinates += piece.ravel().tolist()
            if len(steps) >= _STROKE_STEPS:
                yield Outline(steps, tuple(coordinates))
                steps, coordinates = "", []
    yield Outline(steps, tuple(coordinates))


def is_inside(path: Path, window: Bbox) -> bool:
    """Whether every point of `path` is in `window`, and so none is NaN."""
    low, high = window.get_points()
    return bool(((low <= path.vertices) & (path.vertices <= high)).all())


def outline(path: Path) -> Outline:
    points = np.asarray(path.vertices).tolist()
    codes = [Path.MOVETO] + [Path.LINETO] * len(points) if path.codes is None else path.codes
    remaining = zip(np.asarray(codes).tolist(), points, strict=False)
    steps, coordinates = "", []
    for code, point in remaining:
        if code in _STEPS:
            steps += _STEPS[code]
            coordinates += point
        elif code == Path.CLOSEPOLY:
            steps += "Z"
        elif code == Path.CURVE4:
            steps += "C"
            coordinates += point + next(remaining)[1] + next(remaining)[1]
        elif code == Path.CURVE3:  # every quadratic curve is a cubic one
            steps += "C"
            ends = coordinates[-2:] + next(remaining)[1]
            coordinates += [(end + 2 * x) / 3 for end, x in zip(ends, point * 2, strict=True)]
            coordinates += ends[2:]
    return Outline(steps, tuple(coordinates))
