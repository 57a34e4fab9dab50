"""Normals in a frame, and the signed permutations that act on it.

A *frame* is a list of vectors that spans the space. A normal is written as its values on them, so
the coordinates as typed are one frame. A signed permutation is a tuple g of signed coordinates, 2j
for +x_j and 2j + 1 for -x_j. It maps a row h to the row whose entry i is h at g[i].
"""

from itertools import count

import numpy as np

from arrangement.hyperplanes.coefficients import Coefficients
from arrangement.hyperplanes.mixing import scramble

SignedPermutation = tuple[int, ...]


def unsigned_codes(codes: np.ndarray) -> np.ndarray:
    return np.minimum(codes, -codes)


def compose(g: SignedPermutation, u: SignedPermutation) -> SignedPermutation:
    """Return the map that applies g to a vector, and then u."""
    return tuple(g[point >> 1] ^ (point & 1) for point in u)


def transpositions(n: int) -> list[SignedPermutation]:
    """Return the adjacent transpositions, which generate all the permutations of n coordinates."""
    return [tuple(2 * (j + (j == i) - (j == i + 1)) for j in range(n)) for i in range(n - 1)]


class Framed:
    """The normals in a frame, each with a code that tells it from all the others.

    Attributes
    ----------
    exact
        The values of the normals on the frame.
    rows
        The same as int32. A signed permutation sees only which entries are equal up to sign, so
        large entries are replaced by their ranks.
    depth
        So many of the first columns determine all the others.
    """

    def __init__(self, exact: Coefficients, depth: int | None = None) -> None:
        values = exact.integers
        if values.dtype.hasobject:
            sizes = np.unique(np.append(abs(values), 0))
            values = np.searchsorted(sizes, abs(values)) * np.sign(values)
        self.exact, self.rows = exact, values.astype(np.int32)
        n = exact.width
        self.depth = n if depth is None else depth
        for attempt in count():
            self.weights = scramble(np.arange(n) + attempt * n)
            self.codes = self._encode(self.rows)
            self._by_code = np.argsort(self.codes)
            if np.diff(self.codes[self._by_code]).all():
                return

    def _encode(self, rows: np.ndarray) -> np.ndarray:
        return unsigned_codes(rows.astype(np.uint64) @ self.weights)

    def images(self, g: SignedPermutation) -> np.ndarray | None:
        """Return where g sends each hyperplane, or None if it is not a symmetry."""
        points = np.array(g)
        moved = self.rows[:, points >> 1] * (1 - 2 * (points & 1)).astype(np.int32)
        images = np.empty_like(self._by_code)
        images[np.argsort(self._encode(moved))] = self._by_code
        found = self.rows[images]
        same = (found == moved).all(axis=1) | (found == -moved).all(axis=1)
        return images if same.all() else None

    def moving_to(self, moved: np.ndarray) -> SignedPermutation | None:
        """Return the signed permutation that takes `rows` to `moved`, if there is one."""
        points: dict[bytes, int] = {}
        for j, column in enumerate(self.rows.T):
            points |= {column.tobytes(): 2 * j, (-column).tobytes(): 2 * j + 1}
        g = tuple(points.get(column.tobytes(), -1) for column in moved.astype(np.int32).T)
        return g if sorted(point >> 1 for point in g) == list(range(len(g))) else None
