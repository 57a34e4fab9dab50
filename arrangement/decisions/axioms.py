"""Testing a decision rule against Axioms 1 to 3.

Each axiom says that two verdicts on a pair of actions agree, or that one is a tie. A *trial* is one
such instance. At date 0 the decision maker is indifferent, and the rule is not asked.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product
from typing import NamedTuple

from arrangement import limits, progress
from arrangement.decisions.history import History, Rewards, read_actions
from arrangement.decisions.ranking import Ranking, Rule, ranking_after
from arrangement.errors import LimitError
from arrangement.exact.display import short_repr
from arrangement.orders.model.multiset import read_date, read_prizes
from arrangement.parsing.numbers import whole_number
from arrangement.rows import Record


@short_repr
@dataclass(frozen=True)
class Violation:
    """Histories on which a rule breaks an axiom for a pair of actions, and its ranking after each.

    For Axiom 1 the two histories differ only in other actions. For Axiom 2 there is one, in which
    the pair paid the same multiset. For Axiom 3 the second is the first and a date on which every
    action paid the same prize.

    Attributes
    ----------
    axiom : int
        The number of the axiom: 1, 2 or 3.
    actions : (int, int)
        The pair, counted from 1.
    histories : tuple of History
        The one or two histories.
    rankings : tuple of Ranking
        The rule's answer to each.

    Examples
    --------
    >>> (violation,) = check_axioms(rules.maximin, actions=2, prizes=2, horizon=2).violations
    >>> violation.axiom, violation.histories[-1].rewards, violation.rankings
    (3, ((1, 2), (2, 2)), (a1 > a2, a1 ~ a2))
    """

    axiom: int
    actions: tuple[int, int]
    histories: tuple[History, ...]
    rankings: tuple[Ranking, ...]

    @property
    def t(self) -> int:
        """The length of the last history.

        Examples
        --------
        >>> check_axioms(rules.maximin, actions=2, prizes=2, horizon=3).violations[0].t
        2
        """
        return self.histories[-1].t


@short_repr
@dataclass(frozen=True)
class AxiomReport:
    """The outcome of `check_axioms`.

    Attributes
    ----------
    horizon : int
        The greatest length allowed for a history.
    exhaustive : bool
        True if every history up to the horizon was tried, and False for a sample.
    histories : int
        How many different histories the rule was asked about.
    violations : tuple of Violation
        The shortest that was found for each broken axiom.

    Examples
    --------
    >>> check_axioms(rules.lexicographic, actions=2, prizes=2, horizon=2)
    AxiomReport(horizon=2, exhaustive=True, histories=20, violations=())
    """

    horizon: int
    exhaustive: bool
    histories: int
    violations: tuple[Violation, ...]

    @property
    def passed(self) -> bool:
        """Whether no violation was found.

        Examples
        --------
        >>> check_axioms(rules.lexicographic, actions=3, prizes=2, horizon=2).passed
        True
        """
        return not self.violations

    @property
    def broken(self) -> tuple[int, ...]:
        """The numbers of the axioms that were broken.

        Examples
        --------
        >>> check_axioms(rules.Discounter([1, 0]), actions=2, prizes=2, horizon=2).broken
        (2,)
        """
        return tuple(violation.axiom for violation in self.violations)

    def to_rows(self) -> list[Record]:
        """Return a row for each violation.

        Returns
        -------
        list of dict
            The rows, with the date and the fields of each `Violation`.

        Examples
        --------
        >>> list(check_axioms(rules.maximin, actions=2, prizes=2, horizon=2).to_rows()[0])
        ['t', 'axiom', 'actions', 'histories', 'rankings']
        """
        return [{"t": violation.t, **vars(violation)} for violation in self.violations]


class _Trial(NamedTuple):
    axiom: int
    pair: tuple[int, int]
    rewards: tuple[Rewards, ...]

    def without(self, date: int) -> "_Trial":
        """Drop a date. For Axiom 2, the second action loses the same prize as the first."""
        if self.axiom != 2:
            return self._replace(rewards=tuple(r[:date] + r[date + 1 :] for r in self.rewards))
        (a, b), paid = self.pair, [list(column) for column in zip(*self.rewards[0], strict=True)]
        paid[b - 1].remove(paid[a - 1][date])
        for column in paid[: b - 1] + paid[b:]:
            del column[date]
        return self._replace(rewards=(tuple(zip(*paid, strict=True)),))


class Examination:
    """The trials of one rule, which is asked about each history once."""

    def __init__(
        self, rule: Rule, actions: int, prizes: int, horizon: int, samples: int | None, seed: int
    ) -> None:
        self.rule, self.m, self.n = rule, read_actions(actions), read_prizes(prizes)
        self.horizon, self.seed = read_date(horizon, "the horizon"), whole_number(seed, "the seed")
        self.samples = None if samples is None else whole_number(samples, "samples", least=1)
        self.answers: dict[Rewards, Ranking] = {}
        if self.samples is not None:
            limits.require(self.samples, limits.SAMPLES, "samples")
            entries = self.samples * self.horizon * self.m
            limits.require(entries, limits.HISTORY_ENTRIES, "samples times horizon times actions")
        elif self.n ** min(self.m * self.horizon, 64) > limits.HISTORIES:
            raise LimitError(
                f"there are over {limits.HISTORIES:,} histories of the horizon's length; "
                "lower it, or give a number of samples"
            )

    def ranking(self, rewards: Rewards) -> Ranking:
        if (answer := self.answers.get(rewards)) is None:
            answer = ranking_after(self.rule, History._unchecked(rewards, self.n))
            self.answers[rewards] = answer
        return answer

    def report(self) -> AxiomReport:
        shortest: dict[int, _Trial] = {}
        for trial in self._sampled(self.samples) if self.samples else self._every():
            known = shortest.get(trial.axiom)
            if self._fails(trial) and (not known or len(trial.rewards[0]) < len(known.rewards[0])):
                shortest[trial.axiom] = trial
        violations = tuple(self._violation(self._shrunk(shortest[k])) for k in sorted(shortest))
        return AxiomReport(self.horizon, not self.samples, len(self.answers), violations)

    def _fails(self, trial: _Trial) -> bool:
        (a, b), first, last = trial.pair, trial.rewards[0], trial.rewards[-1]
        if trial.axiom == 2:
            same = sorted(row[a - 1] for row in first) == sorted(row[b - 1] for row in first)
            return same and self.ranking(first).compare(a, b) != 0
        one, other = self.ranking(first), self.ranking(last)
        return one is not other and one.compare(a, b) != other.compare(a, b)

    def _every(self) -> Iterator[_Trial]:
        """Yield enough trials to imply all the others, shortest first."""
        rows = list(product(range(1, self.n + 1), repeat=self.m))
        pairs = list(combinations(range(1, self.m + 1), 2))
        # Axiom 1 holds if nothing changes when all the other actions pay prize 1.
        masks = [
            {row: tuple(x if a in pair else 1 for a, x in enumerate(row, start=1)) for row in rows}
            for pair in pairs
        ]
        for t in range(1, self.horizon + 1):
            for done, rewards in enumerate(product(rows, repeat=t)):
                if not done % 256:
                    progress.report(f"Histories of length {t}", done / len(rows) ** t)
                ends_level = t > 1 and len(set(rewards[-1])) == 1
                for pair, mask in zip(pairs, masks, strict=True):
                    yield _Trial(1, pair, (tuple(map(mask.__getitem__, rewards)), rewards))
                    yield _Trial(2, pair, (rewards,))
                    if ends_level:
                        yield _Trial(3, pair, (rewards[:-1], rewards))

    def _sampled(self, samples: int) -> Iterator[_Trial]:
        """Make a trial of each axiom from each random history; chance alone would give few."""
        generator, prizes = random.Random(self.seed), range(1, self.n + 1)
        for done in range(samples):
            progress.report("Sampled histories", done / samples)
            t = generator.randint(1, self.horizon)
            a, b = sorted(generator.sample(range(self.m), 2))
            paid, other = ([generator.choices(prizes, k=t) for _ in range(self.m)] for _ in "12")
            rewards, pair = tuple(zip(*paid, strict=True)), (a + 1, b + 1)
            other[a], other[b] = paid[a], paid[b]
            yield _Trial(1, pair, (rewards, tuple(zip(*other, strict=True))))
            paid[b] = generator.sample(paid[a], t)
            yield _Trial(2, pair, (tuple(zip(*paid, strict=True)),))
            if before := rewards[:-1]:
                yield _Trial(3, pair, (before, (*before, (generator.choice(prizes),) * self.m)))

    def _shrunk(self, trial: _Trial) -> _Trial:
        """Drop dates from a failed trial for as long as it still fails."""
        while (t := len(trial.rewards[0])) > 1:
            progress.report(f"Shortening a history of {t} dates")
            if (found := next(filter(self._fails, map(trial.without, range(t))), None)) is None:
                break
            trial = found
        return trial

    def _violation(self, trial: _Trial) -> Violation:
        histories = tuple(History._unchecked(rewards, self.n) for rewards in trial.rewards)
        rankings = tuple(map(self.ranking, trial.rewards))
        return Violation(trial.axiom, trial.pair, histories, rankings)


def check_axioms(
    rule: Rule,
    actions: int,
    prizes: int,
    horizon: int,
    *,
    samples: int | None = None,
    seed: int = 0,
) -> AxiomReport:
    """Test a rule against Axioms 1 to 3, on the histories of up to `horizon` dates.

    Axiom 1 says that how two actions compare depends only on what those two paid; Axiom 2, that two
    actions that paid the same multiset are tied; and Axiom 3, that a date on which all pay the same
    prize changes nothing.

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
    AxiomReport
        The shortest violation found of each axiom.

    Raises
    ------
    LimitError
        If there are too many histories to try.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       Axioms 1 to 3.

    Examples
    --------
    >>> report = check_axioms(rules.maximin, actions=2, prizes=2, horizon=3)
    >>> report.exhaustive, report.broken
    (True, (3,))
    >>> report.violations[0].rankings
    (a1 > a2, a1 ~ a2)
    """
    return Examination(rule, actions, prizes, horizon, samples, seed).report()
