"""The closed face of A(t,n) around a real utility.

The cone is normalised by giving a worst prize the utility 0. The work is done for an integer
utility close to the real one, and the real one is then proved to lie in the same face.
"""

from collections.abc import Iterator
from typing import NamedTuple

from arrangement import progress
from arrangement.errors import shorten
from arrangement.exact.rationals import Vector, dot
from arrangement.orders.model.comparison import date_of
from arrangement.orders.model.utility import Utility
from arrangement.orders.polytopes.bisection import earliest
from arrangement.orders.polytopes.cutting import chamber, integer_face, require_reachable
from arrangement.polyhedra.cone import Cone


class Cell(NamedTuple):
    """The cone over U_t. Each of its inequalities and equations is a normal of date at most t."""

    utility: Utility
    t: int
    cone: Cone

    @classmethod
    def first(cls, utility: Utility) -> "Cell":
        """Return the cell of date 1."""
        require_reachable(1, utility.n)
        cone = chamber(utility.ranking)
        for wall in cone.inequalities:
            if not utility.sign(wall):
                cone = cone.cut(wall, equation=True)
        return cls(utility, 1, cone.pruned())

    def at(self, t: int) -> "Cell":
        """Return the cell of a later date."""
        if self.cone.dimension == 1 or t == self.t:
            return self._replace(t=t)
        progress.report(f"U_t at t = {shorten(t, 12)}")
        cones = (
            integer_face(self.cone, integers, t).pruned()
            for integers in self.utility.approximations(t)
            if all(dot(wall, integers) > 0 for wall in self.cone.inequalities)
        )
        return Cell(self.utility, t, next(filter(self._is_around_utility, cones)))

    def _is_around_utility(self, cone: Cone) -> bool:
        sign = self.utility.sign
        return not any(map(sign, cone.equations)) and all(sign(v) > 0 for v in cone.inequalities)

    def cuts(self, later: "Cell") -> list[Vector]:
        """Return the walls and ties of a later cell that cut this one."""
        rays = self.cone.rays
        ties = [v for v in later.cone.equations if any(dot(v, ray) for ray in rays)]
        return ties + [v for v in later.cone.inequalities if any(dot(v, ray) < 0 for ray in rays)]

    def changes(self, up_to: int) -> Iterator["Cell"]:
        """Yield the cell at each later date, as far as `up_to`, at which it gets smaller."""
        cell, stride = self, 1
        while cell.t < up_to and cell.cone.dimension > 1:
            later = cell.at(min(cell.t + stride, up_to))
            if not cell.cuts(later):
                cell, stride = later, 4 * stride
                continue
            start, cell = cell.t, cell._first_change(later)
            stride = max(stride // 2, cell.t - start)
            yield cell

    def _first_change(self, later: "Cell") -> "Cell":
        """Return the first cell that is smaller than this one, given some cell that is."""
        unchanged = self

        def first_cut(cell: Cell) -> int:
            return min(map(date_of, self.cuts(cell)))

        def smaller_at(t: int) -> Cell | None:
            nonlocal unchanged
            if self.cuts(probe := unchanged.at(t)):
                return probe
            unchanged = probe
            return None

        later = earliest(later, first_cut, smaller_at, after=self.t)
        return later if later.t == (t := first_cut(later)) else unchanged.at(t)
