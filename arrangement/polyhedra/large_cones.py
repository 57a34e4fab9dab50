"""The double description method, for cones with many rays or many inequalities.

`Cone` looks at every pair of rays, which is quickest for a few. Here each inequality keeps the set
of its rays as the bits of one integer, so all the neighbours of a ray are found at once.
"""

import math
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from arrangement import progress
from arrangement.exact import linear_algebra
from arrangement.exact.rationals import Vector
from arrangement.polyhedra.cddlib import Form

_LOW_DIMENSION = 6
_BLOCK = 500_000  # multiplications between two chances to stop


def extreme_rays(form: Form, size: int) -> tuple[Form, list[tuple[int, ...]]]:
    """Return generators of {y : row.y >= 0, linear.y = 0}, and the rows tight on each ray."""
    order = _insertion_order(form.rows, size)
    forms = [*form.linear, *(form.rows[i] for i in order)]
    basis = linear_algebra.independent_rows(forms)
    spanning = [forms[i] for i in basis]
    lines = tuple(linear_algebra.kernel(spanning, size)) if len(basis) < size else ()
    first = [order[i - len(form.linear)] for i in basis if i >= len(form.linear)]
    if not first:
        return Form((), lines), []
    cone = _Description(linear_algebra.dual_basis([*lines, *spanning])[-len(first) :], first)
    rows, done = np.array([form.rows[i] for i in order], object), 0
    while done < len(order):
        block = _narrowed(rows[done : done + 1 + min(done, _BLOCK // (cone.rays.size + 1))])
        for k in np.flatnonzero((_products(cone.rays, block.T) < 0).any(axis=0)).tolist():
            progress.report("Converting a polytope", (done + k) / len(order))
            cone.cut(block[k], order[done + k])
        done += len(block)
    tight = map(cone.tight.__getitem__, cone.names.tolist())
    found = sorted(zip(map(tuple, cone.rays.tolist()), tight, strict=True))
    return Form(tuple(ray for ray, _ in found), lines), [rows for _, rows in found]


def _insertion_order(rows: Sequence[Vector], size: int) -> list[int]:
    """Choose an order in which the cones on the way have few rays. It changes no answer.

    A random order suits a low dimension, and rows in general position. Rows with a pattern repeat
    a few entries, and for them the lexicographic order finishes one face at a time.
    """
    order = sorted(range(len(rows)), key=rows.__getitem__)
    if size <= _LOW_DIMENSION or len({x for row in rows for x in row}) > 2 * len(rows):
        random.Random(0).shuffle(order)
    return order


class _Description:
    """A pointed cone. Each ray has a name, which is its bit in the sets of rays."""

    def __init__(self, rays: list[Vector], inequalities: list[int]) -> None:
        """Start with a simplicial cone: ray i is tight on every inequality but the i-th."""
        self.dimension, self.rays = len(rays), _narrowed(np.array(rays, object))
        self._rename([tuple(k for k in inequalities if k != loose) for loose in inequalities])

    def _rename(self, tight: list[tuple[int, ...]]) -> None:
        self.names, self.holders = np.arange(0), defaultdict[int, int](int)
        self.tight: list[tuple[int, ...]] = []
        self._name(tight)

    def _name(self, tight: list[tuple[int, ...]]) -> None:
        """Give names to the last rays, which are tight on these inequalities."""
        start, holders = len(self.tight), defaultdict(list)
        for name, inequalities in enumerate(tight):
            for k in inequalities:
                holders[k].append(name)
        for k, names in holders.items():
            self.holders[k] |= _as_bits(names) << start
        self.names = np.concatenate([self.names, np.arange(len(tight)) + start])
        self.tight += tight

    def cut(self, row: np.ndarray, label: int) -> None:
        """Keep the part where row.y >= 0."""
        values = _products(self.rays, row)
        if (kept := values >= 0).all():
            return
        edges = list(self._edges(*sorted([self.names[values > 0], self.names[~kept]], key=len)))
        i, j = (np.searchsorted(self.names, [edge[end] for edge in edges]) for end in (0, 1))
        weights = abs(np.stack([values[j], values[i]], axis=1))[:, None]
        crossings = _products(weights, np.stack([self.rays[i], self.rays[j]], axis=1))[:, 0]
        # NumPy's own gcd of Python integers would swallow a Ctrl-C.
        crossings //= np.array([math.gcd(*x) for x in crossings.tolist()], crossings.dtype)[:, None]
        touching = self.names[values == 0].tolist()
        for name in touching:
            self.tight[name] += (label,)
        self.holders[label] = _as_bits(touching)
        self.rays = np.concatenate([self.rays[kept], _narrowed(crossings)])
        self.names, tight = self.names[kept], [(*shared, label) for _, _, shared in edges]
        if len(self.tight) > 3 * len(self.names) + 2000:  # most bits are of rays that are gone
            self._rename([self.tight[name] for name in self.names.tolist()] + tight)
        else:
            self._name(tight)

    def _edges(
        self, few: np.ndarray, many: np.ndarray
    ) -> Iterator[tuple[int, int, tuple[int, ...]]]:
        """Yield the adjacent pairs from two sets of rays, with the inequalities that they share."""
        holders, tight, least = self.holders, self.tight, self.dimension - 2
        targets, alive = _as_bits(many), _as_bits(self.names)
        for p in few.tolist():
            own = set(tight[p])
            candidates = _in_at_least(least, [holders[k] for k in own], targets)
            while candidates:
                candidates ^= 1 << (q := candidates.bit_length() - 1)
                shared = tuple(own.intersection(tight[q]))
                # At a ray with no inequality to spare, any `least` of them make an edge.
                if len(own) > least + 1 < len(tight[q]):
                    face = alive
                    for k in shared:
                        face &= holders[k]
                    if face.bit_count() > 2:
                        continue
                yield p, q, shared


def _in_at_least(least: int, sets: list[int], among: int) -> int:
    """Return the members of `among` that are in at least so many of the sets, all as bits."""
    if len(sets) == least + 1:
        in_all = in_all_but_one = among
        for members in sets:
            in_all, in_all_but_one = in_all & members, in_all_but_one & members | in_all
        return in_all_but_one
    # A binary counter for each member, all side by side, set to overflow at `least`.
    digits = [among * (-least >> place & 1) for place in range(least.bit_length())]
    found = 0 if least else among
    for carry in sets:
        for place, digit in enumerate(digits):
            digits[place], carry = digit ^ carry, digit & carry
        found |= carry
    return found & among


def _as_bits(members: Sequence[int] | np.ndarray) -> int:
    if isinstance(members, list) and len(members) < 50:
        return sum(1 << member for member in members)
    return int.from_bytes(np.packbits(np.bincount(members) > 0, bitorder="little"), "little")


def _height(matrix: np.ndarray) -> int:
    return max(int(matrix.max(initial=0)), -int(matrix.min(initial=0)))


def _narrowed(matrix: np.ndarray) -> np.ndarray:
    return matrix.astype(np.int64) if _height(matrix) < 2**62 else matrix


def _products(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """Multiply matrices, in int64 only where no sum can overflow."""
    wide = left.dtype.hasobject or _height(left) * _height(right) * left.shape[-1] >= 2**63
    return np.asarray(left.astype(object) @ right.astype(object) if wide else left @ right)
