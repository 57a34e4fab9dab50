"""From the inequalities of a cone to its generators. By polarity, also the way back.

Working on the cone over a polyhedron keeps apart three cases that are easily confused: no points,
one point, and all of space.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from arrangement.exact import linear_algebra
from arrangement.exact.rationals import dot
from arrangement.polyhedra import cddlib
from arrangement.polyhedra.cddlib import Form

_SMALL = 200_000  # cddlib cannot be interrupted, so it gets some milliseconds of work at most


class Conversion(NamedTuple):
    """A form of a cone, and irredundant generators of {y : row.y >= 0, linear.y = 0}.

    If known, `tight[i]` has the indices of the given rows that vanish on generator i.
    A row that follows from the others may be left out of them all.
    """

    given: Form
    dual: Form
    tight: Sequence[Sequence[int]] = ()

    @classmethod
    def of(cls, form: Form, size: int) -> "Conversion":
        m = len(form.rows)
        if (m + len(form.linear)) * size**2 * math.comb(m, min(size, m) // 2) > _SMALL:
            from arrangement.polyhedra.large_cones import extreme_rays

            return cls(form, *extreme_rays(form, size))
        return cls(form, cddlib.dual(form, size))

    def irredundant(self) -> Form:
        """Return the given form without its redundant rows. Converting back could cost far more."""
        rows, tight, everywhere = self.given.rows, self.tight, len(self.dual.rows)
        holders: defaultdict[int, list[int]] = defaultdict(list)
        if len(tight) <= 1:  # every row is looked at, since a lone ray's facet is on no ray
            tight = [[i for i, row in enumerate(rows) if not dot(row, x)] for x in self.dual.rows]
            holders.update({i: [] for i in range(len(rows))})
        for ray, indices in enumerate(tight):
            for i in indices:
                holders[i].append(ray)
        linear, facets = list(self.given.linear), []
        firsts: dict[tuple[int, ...], int] = {}
        for i in sorted(holders):
            if len(holders[i]) < everywhere:
                firsts.setdefault(tuple(holders[i]), i)
            else:
                linear.append(rows[i])
        proper = set(firsts.values())
        for rays, i in firsts.items():
            # A face is a facet unless its rays all lie in a larger proper face.
            containing = proper.intersection(tight[rays[0]]) if rays else proper
            for ray in rays:
                if len(containing := containing.intersection(tight[ray])) == 1:
                    break
            if len(containing) == 1:
                facets.append(rows[i])
        independent = linear_algebra.independent_rows(linear)
        return Form(tuple(sorted(facets)), tuple(linear[i] for i in independent))
