"""U_t for a rule at a late date, from few questions.

Keep the cone of the utilities that agree with the answers so far. A wall of the cell around its
centre passes close to that centre, so the answer about it removes a good share of the cone.
"""

from dataclasses import dataclass, field
from fractions import Fraction

from arrangement import limits, progress
from arrangement.decisions.history import read_actions
from arrangement.decisions.questions import Interview
from arrangement.decisions.ranking import Rule
from arrangement.errors import InputError, shorten
from arrangement.exact import linear_algebra
from arrangement.exact.display import short_repr
from arrangement.exact.rationals import Vector, dot, negated, primitive, sign
from arrangement.orders.model.comparison import Comparison
from arrangement.orders.model.multiset import read_date, read_prizes, unchecked_multiset
from arrangement.orders.model.utility import Utility
from arrangement.orders.polytopes.cell import Cell
from arrangement.orders.polytopes.cutting import require_reachable
from arrangement.orders.polytopes.utility_polytope import UtilityPolytope
from arrangement.orders.representability.facet_cones import prize_cone
from arrangement.polyhedra.cone import Cone
from arrangement.rows import Record


@short_repr
@dataclass(frozen=True)
class Elicitation:
    """What `elicit` found: U_t, and the answers that pin it down.

    Attributes
    ----------
    polytope : UtilityPolytope or None
        U_t; None if the rule is wholly indifferent.
    answers : tuple of Comparison
        What the rule said to each question, in turn.

    Examples
    --------
    >>> elicit(rules.lexicographic, actions=3, prizes=3, t=9).polytope
    UtilityPolytope(t=9, dimension=1, vertices=[(9/10, 1/10, 0), (1, 0, 0)])
    """

    polytope: UtilityPolytope | None
    answers: tuple[Comparison, ...] = field(repr=False)

    @property
    def questions(self) -> int:
        """The number of histories that the rule was asked about.

        Examples
        --------
        >>> elicit(rules.lexicographic, actions=3, prizes=3, t=1000).questions < 40
        True
        """
        return len(self.answers)

    def to_rows(self) -> list[Record]:
        """Return a row for each answer.

        Returns
        -------
        list of dict
            The row of each `Comparison`.

        Examples
        --------
        >>> found = elicit(rules.lexicographic, actions=3, prizes=2, t=5)
        >>> found.to_rows()[0]["comparison"]
        1^5 > 2^5
        """
        return [row for answer in self.answers for row in answer.to_rows()]


def elicit(rule: Rule, actions: int, prizes: int, t: int) -> Elicitation:
    """Find U_t by asking a rule about a few histories of t dates: some multiple of log t.

    This takes on trust that the rule has a representation, which `recover` tests.

    Parameters
    ----------
    rule : callable
        A function from a `History` to a `Ranking`, or to a score for each action.
    actions, prizes : int
        How many there are of each.
    t : int
        The date.

    Returns
    -------
    Elicitation
        U_t, and the answers that pin it down.

    Raises
    ------
    InputError
        If the answers show that the rule has no representation.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       Theorem 1 and equation (4).

    Examples
    --------
    >>> found = elicit(rules.Maximiser("sqrt(2),1,0"), actions=3, prizes=3, t=1000)
    >>> found.polytope
    UtilityPolytope(t=1000, dimension=1, vertices=[(816/1393, 577/1393, 0), (577/985, 408/985, 0)])
    >>> found.questions < 40
    True
    """
    m, n, t = read_actions(actions), read_prizes(prizes), read_date(t)
    limits.require(t, limits.ELICITED_DATE, "t, for asking a rule,")
    require_reachable(t, n)
    interview = Interview(rule, m)
    classes = interview.classes(
        unchecked_multiset(t * x for x in unit) for unit in linear_algebra.identity(n)
    )
    level = {multiset.index(t): -i for i, tied in enumerate(classes) for multiset in tied}
    cone = prize_cone(tuple(level[i] for i in range(n)))

    def ask(normal: Vector) -> int:
        pair = Comparison.of(normal)
        first, second = (
            unchecked_multiset((x[0] + t - pair.date, *x[1:])) for x in (pair.better, pair.worse)
        )
        return interview.compare(first, second)

    polytope = None
    while cone.table and polytope is None:
        progress.report(f"Question {len(interview.answers)}")
        cell = Cell.first(Utility._of_integers(_centre(cone))).at(t).cone
        bounds = (*cell.equations, *cell.inequalities)
        if normal := next((v for v in bounds if _crosses(v, cone)), None):
            side = ask(normal)
            cone = cone.cut(tuple((side or 1) * x for x in normal), equation=not side).pruned()
        else:
            polytope = UtilityPolytope._of_cone(t, cell)
            for pair in (*polytope.comparisons, *polytope.ties):  # asked the other way round too
                ask(pair.normal)
                ask(negated(pair.normal))
    answers = tuple(answer.comparison for answer in interview.answers.values())
    utility = polytope.utility if polytope else (0,) * n
    if wrong := [c for c in answers if sign(dot(c.normal, utility)) != c.strict]:
        raise InputError(
            f"the rule has no utility: {shorten(wrong[0], 80)} contradicts its other answers"
        )
    return Elicitation(polytope, answers)


def _centre(cone: Cone) -> Vector:
    vertices = [[Fraction(x, sum(ray)) for x in ray] for ray in cone.rays]
    return primitive([sum(column, Fraction(0)) for column in zip(*vertices, strict=True)])


def _crosses(normal: Vector, cone: Cone) -> bool:
    values = [dot(normal, ray) for ray in cone.rays]
    return min(values) < 0 < max(values)
