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
    """A history after which a rule ranked one action above another, or tied them."""

    history: History
    better: int
    worse: int
    strict: bool

    @classmethod
    def of(cls, history: History, ranking: Ranking, a: int, b: int) -> "Witness":
        side = ranking.compare(a, b)
        return cls(history, *((b, a) if side < 0 else (a, b)), strict=bool(side))

    @property
    def comparison(self) -> Comparison:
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
