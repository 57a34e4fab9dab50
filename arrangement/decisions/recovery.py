"""From a rule that satisfies the axioms to its orders on multisets and U_1, ..., U_T."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations

from arrangement import limits, progress
from arrangement.decisions.axioms import AxiomReport, Examination
from arrangement.decisions.history import History
from arrangement.decisions.questions import Interview, Witness
from arrangement.decisions.ranking import Rule
from arrangement.errors import VerificationError
from arrangement.exact.display import short_repr
from arrangement.exact.rationals import Vector, sign
from arrangement.orders.model.comparison import Comparison
from arrangement.orders.model.multiset import multiset_count, multisets
from arrangement.orders.model.order import Order
from arrangement.orders.polytopes.utility_polytope import UtilityPolytope, polytope_columns
from arrangement.orders.representability.cancellation import decide, refutation
from arrangement.orders.representability.certificates import Certificate
from arrangement.orders.representability.check import check
from arrangement.rows import Record


@short_repr
@dataclass(frozen=True)
class Recovery:
    """What `recover` found. If the rule broke an axiom, only `axioms` is filled in.

    Attributes
    ----------
    axioms : AxiomReport
        The test of Axioms 1 to 3.
    orders : tuple of Order
        The orders on P_1, P_2, ... that (4) defines, for as long as it defines one.
    polytopes : tuple of (UtilityPolytope or None)
        U_1, U_2, ... for as long as there is a utility; None where the rule is wholly indifferent.
    utility : tuple of int, or None
        Integers, not all equal, that represent the rule at every date up to the horizon, if there
        are any. As in the paper, a decision maker's utility is never constant.
    certificate : Certificate or None
        Otherwise, comparisons that the rule made and that cancel, up to the earliest date possible.
        Either one is strict, or together they force every prize to have the same utility.
    witnesses : tuple of Witness
        For each term of the certificate, a history at which the rule made that comparison.

    Examples
    --------
    >>> recovery = recover(rules.Maximiser([2, 1, 0]), actions=3, prizes=3, horizon=2)
    >>> recovery.utility, [U.dimension for U in recovery.polytopes]
    ((2, 1, 0), [1, 0])
    """

    axioms: AxiomReport
    orders: tuple[Order, ...] = field(default=(), repr=False)
    polytopes: tuple[UtilityPolytope | None, ...] = field(default=(), repr=False)
    utility: Vector | None = None
    certificate: Certificate | None = None
    witnesses: tuple[Witness, ...] = field(default=(), repr=False)

    @property
    def representable(self) -> bool:
        """Whether a utility represents the rule at every date up to the horizon.

        Examples
        --------
        >>> [recover(rules.ExampleOne(), 2, 3, horizon).representable for horizon in (1, 2)]
        [True, False]
        """
        return self.utility is not None

    def to_rows(self) -> list[Record]:
        """Return a row for each date that has a U_t, with the rule's order there.

        Returns
        -------
        list of dict
            The rows, with the date, the order, and the dimension, facets and vertices of U_t.

        Examples
        --------
        >>> recover(rules.lexicographic, actions=3, prizes=3, horizon=1).to_rows()[0]["order"]
        Order.parse('1 > 2 > 3')
        """
        pairs = zip(self.orders, self.polytopes, strict=False)
        return [{"t": order.t, "order": order} | polytope_columns(U) for order, U in pairs if U]


def recover(
    rule: Rule,
    actions: int,
    prizes: int,
    horizon: int,
    *,
    samples: int | None = None,
    seed: int = 0,
) -> Recovery:
    """Check the axioms as `check_axioms` does, and then find the representation of Theorem 1.

    Every answer that the rule gave is held against the utility.

    Parameters
    ----------
    rule : callable
        A function from a `History` to a `Ranking`, or to a score for each action.
    actions, prizes : int
        How many there are of each.
    horizon : int
        The length of the longest history.
    samples : int, optional
        Try this many random histories, not all of them. Passing is then evidence, not proof.
    seed : int, default 0
        The seed of the sample.

    Returns
    -------
    Recovery
        The broken axioms; or else the orders and polytopes, with a utility or a certificate that
        there is none.

    Raises
    ------
    LimitError
        If there are too many histories, prizes or multisets.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       Theorem 1, equation (4) and Example 1.

    Examples
    --------
    >>> recover(rules.lexicographic, actions=3, prizes=3, horizon=2).polytopes[-1]
    UtilityPolytope(t=2, dimension=1, vertices=[(2/3, 1/3, 0), (1, 0, 0)])
    >>> example = recover(rules.ExampleOne(), actions=2, prizes=3, horizon=2)
    >>> example.axioms.passed, example.certificate
    (True, Certificate(13 > 2^2, 2^2 > 13))
    """
    examination = Examination(rule, actions, prizes, horizon, samples, seed)
    n, horizon = examination.n, examination.horizon
    limits.require(n, limits.POLYTOPE_PRIZES, "the number of prizes in a polytope")
    what = "the number of multisets up to the horizon (elicit needs no list of them)"
    limits.require(multiset_count(horizon, n + 1), limits.RECOVERED_MULTISETS, what)
    if not (report := examination.report()).passed:
        return Recovery(report)
    examined: list[dict[Comparison, Witness]] = [{} for _ in range(horizon + 1)]
    for witness in _witnesses(examination):
        examined[witness.history.t].setdefault(witness.comparison, witness)
    orders: list[Order] = []
    polytopes: list[UtilityPolytope | None] = []
    evidence: dict[tuple[Vector, bool], Witness] = {}
    for t in range(1, horizon + 1):
        progress.report("Orders of the rule", t / horizon)
        interview = Interview(rule, examination.m)
        order = Order(interview.classes(multisets(t, n)))
        made = examined[t] | {answer.comparison: answer for answer in interview.answers.values()}
        if all(sign(order.rank(c.worse) - order.rank(c.better)) == c.strict for c in made):
            orders.append(order)
        for comparison, witness in made.items():
            evidence.setdefault((comparison.normal, comparison.strict), witness)
        comparisons = [witness.comparison for witness in evidence.values()]
        if isinstance(answer := decide(comparisons, n), Certificate):
            break
        polytopes.append(check(order).polytope)
    if not isinstance(answer, Certificate) and any(answer):
        return Recovery(report, tuple(orders), tuple(polytopes), answer)
    certificate = answer if isinstance(answer, Certificate) else refutation(comparisons, n)
    witnesses = tuple(_witness_of(c, evidence) for c, _ in certificate)
    return Recovery(report, tuple(orders), tuple(polytopes), None, certificate, witnesses)


def _witnesses(examination: Examination) -> Iterator[Witness]:
    """Yield the verdicts on each pair of actions, except after histories that add nothing."""
    seen = set()
    for rewards, ranking in examination.answers.items():
        history = History._unchecked(rewards, examination.n)
        if (history.multisets, ranking) not in seen:
            seen.add((history.multisets, ranking))
            progress.report("Comparisons of the rule")
            for a, b in combinations(range(1, examination.m + 1), 2):
                yield Witness.of(history, ranking, a, b)


def _witness_of(comparison: Comparison, evidence: dict[tuple[Vector, bool], Witness]) -> Witness:
    """Find the witness of a term, which may be a tie that is used the other way round."""
    for witness in evidence.values():
        turned = Witness(witness.history, witness.worse, witness.better, False)
        for candidate in [witness] if witness.strict else [witness, turned]:
            if candidate.comparison == comparison:
                return candidate
    raise VerificationError("a certificate uses a comparison that the rule did not make")
