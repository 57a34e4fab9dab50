"""Asking a rule which of two multisets it prefers, as in the paper's (4)."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cmp_to_key
from itertools import pairwise

from arrangement.decisions.history import History
from arrangement.decisions.ranking import Ranking, Rule, ranking_after
from arrangement.exact.display import short_repr
from arrangement.orders.model.comparison import Comparison
from arrangement.orders.model.multiset import Multiset


@short_repr
@dataclass(frozen=True)
class Witness:
    """A history after which a rule ranked one action above another, or tied them.

    Attributes
    ----------
    history : History
        What the rule was asked about.
    better, worse : int
        The two actions, counted from 1.
    strict : bool
        False for a tie.

    Examples
    --------
    >>> witness = recover(rules.ExampleOne(), actions=2, prizes=3, horizon=2).witnesses[0]
    >>> witness.history.multisets, witness.better, witness.worse
    ((13, 2^2), 1, 2)
    """

    history: History
    better: int
    worse: int
    strict: bool

    @classmethod
    def of(cls, history: History, ranking: Ranking, a: int, b: int) -> "Witness":
        """Record how a ranking compares two actions after a history.

        Parameters
        ----------
        history : History
            What each action has paid.
        ranking : Ranking
            A rule's answer to that history.
        a, b : int
            Two actions, counted from 1.

        Returns
        -------
        Witness
            With the higher action as `better`, or with `a` if they are tied.

        Examples
        --------
        >>> from arrangement.decisions.questions import Witness
        >>> Witness.of(History([(2, 1)], prizes=2), Ranking([[2], [1]]), 1, 2).better
        2
        """
        side = ranking.compare(a, b)
        return cls(history, *((b, a) if side < 0 else (a, b)), strict=bool(side))

    @property
    def comparison(self) -> Comparison:
        """The comparison of the multisets that the two actions paid, as in the paper's (4).

        Examples
        --------
        >>> recovery = recover(rules.ExampleOne(), actions=2, prizes=3, horizon=2)
        >>> [witness.comparison for witness in recovery.witnesses]
        [13 > 2^2, 2^2 > 13]
        """
        multisets = self.history.multisets
        return Comparison(multisets[self.better - 1], multisets[self.worse - 1], self.strict)


class Interview:
    """The questions put to a rule so far, with its answers."""

    def __init__(self, rule: Rule, actions: int) -> None:
        self.rule, self.actions = rule, actions
        self.answers: dict[tuple[Multiset, Multiset], Witness] = {}

    def compare(self, first: Multiset, second: Multiset) -> int:
        """Let a1 pay one multiset and the others another, and return 1, 0 or -1 for a1 over a2."""
        if (first, second) not in self.answers:
            paid = [_in_sequence(first), *[_in_sequence(second)] * (self.actions - 1)]
            history = History._unchecked(list(zip(*paid, strict=True)), len(first))
            self.answers[first, second] = Witness.of(
                history, ranking_after(self.rule, history), 1, 2
            )
        answer = self.answers[first, second]
        return answer.strict * (1 if answer.better == 1 else -1)

    def classes(self, multisets: Iterable[Multiset]) -> tuple[tuple[Multiset, ...], ...]:
        """Sort multisets into tied classes, best first, asking about neighbours both ways round."""
        ranked = sorted(multisets, key=cmp_to_key(self.compare), reverse=True)
        classes = [[ranked[0]]]
        for above, below in pairwise(ranked):
            if any([self.compare(above, below), self.compare(below, above)]):
                classes.append([])
            classes[-1].append(below)
        return tuple(map(tuple, classes))


def _in_sequence(multiset: Multiset) -> list[int]:
    return [prize for prize, count in enumerate(multiset, start=1) for _ in range(count)]
