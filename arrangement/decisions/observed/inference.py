"""The utilities that explain a record of choices.

Choosing a at date t says that mu(a, h_t).u >= mu(b, h_t).u for every action b. Constants always
pass, so the choices are refuted when no facet of the simplex holds a utility.
"""

import os
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from arrangement import limits, progress
from arrangement.decisions.observed import report
from arrangement.decisions.observed.choices import Choices
from arrangement.decisions.observed.names import read_ranking
from arrangement.decisions.observed.revelations import (
    Narrowing,
    Revelation,
    running_counts,
    suspects,
)
from arrangement.errors import InputError, shorten
from arrangement.exact.display import Spelled
from arrangement.exact.rationals import Vector, interior
from arrangement.files import PathLike
from arrangement.orders.representability.cancellation import refutation
from arrangement.orders.representability.certificates import Certificate
from arrangement.orders.representability.facet_cones import FacetCones, part_rows
from arrangement.parsing.numbers import whole_number
from arrangement.polyhedra.polytope import Polytope
from arrangement.rows import Nested, Record


@dataclass(frozen=True, repr=False)
class Inference(Spelled):
    """What `infer` found.

    Attributes
    ----------
    choices : Choices
        The record.
    steps : tuple of Narrowing
        Date 0, and each later date at which the set of utilities gets smaller.
    utility : tuple of int, or None
        Integers with minimum 0, not all equal, that explain every choice, if there are any.
    next_actions : tuple of int
        The actions that some such utility could choose after the last date.
    certificate : Certificate or None
        If there is none, comparisons that cancel. Either one is strict, or together they force
        every prize to have the same utility.
    sources : tuple of (Revelation or None)
        For each term of the certificate, the choice that revealed it; None if from the ranking.

    Examples
    --------
    >>> infer(Choices.of([(1, 2), (1, 2)], chosen=[2, 1], prizes=2))
    Inference(utility=(1, 0), next_actions=(1,))
    """

    choices: Choices
    steps: tuple[Narrowing, ...]
    utility: Vector | None = None
    next_actions: Vector = ()
    certificate: Certificate | None = None
    sources: tuple[Revelation | None, ...] = ()

    @property
    def explained(self) -> bool:
        """Whether some utility that is not constant explains every choice.

        Examples
        --------
        >>> infer(Choices.of([(1, 2)] * 3, chosen=[1, 1, 2], prizes=2)).explained
        False
        """
        return self.utility is not None

    @property
    def refuted_at(self) -> int | None:
        """The earliest date t at which no utility explains the choices so far, if any.

        Examples
        --------
        >>> infer(Choices.of([(1, 2)] * 3, chosen=[1, 1, 2], prizes=2)).refuted_at
        2
        """
        return None if self.explained else self.steps[-1].t

    @property
    def parts(self) -> dict[int, Polytope]:
        """The utilities that explain every choice, facet by facet.

        Examples
        --------
        >>> infer(Choices.of([(1, 2)] * 2, chosen=[2, 1], prizes=2)).parts
        {2: Polytope(dimension=0, vertices=[(1, 0)])}
        """
        return self.steps[-1].parts

    def at(self, t: int) -> dict[int, Polytope]:
        """Return the utilities that explain the choices up to date t, facet by facet.

        Parameters
        ----------
        t : int
            A date of the record, from 0.

        Returns
        -------
        dict of int to Polytope
            For each i whose facet u_i = 0 has any, the closure of those utilities.

        Raises
        ------
        InputError
            If t is past the last date.

        Examples
        --------
        >>> result = infer(Choices.of([(1, 2)] * 3, chosen=[1, 1, 2], prizes=2))
        >>> [list(result.at(t)) for t in range(3)]
        [[1, 2], [2], []]
        """
        if (t := whole_number(t, "t")) >= len(self.choices):
            raise InputError(f"t is {shorten(t)}, but the last date is {len(self.choices) - 1}")
        return self.steps[bisect(self.steps, t, key=lambda step: step.t) - 1].parts

    def to_rows(self, *, every_date: bool = False) -> Iterator[Record]:
        """Yield a row for each facet left at each step, as the command `infer` prints them.

        Parameters
        ----------
        every_date : bool, default False
            Include the dates at which nothing changed.

        Returns
        -------
        iterator of dict
            The date, the choice, and a facet with the dimension and vertices of what is left there.
            Those three are None at a date that leaves nothing.

        Examples
        --------
        >>> result = infer(Choices.of([(1, 2)] * 2, chosen=[2, 1], prizes=2))
        >>> [(row["t"], row["facet"]) for row in result.to_rows()]
        [(0, 1), (0, 2), (1, 2)]
        """
        return report.facet_rows(self.choices, self._steps(every_date))

    def step_rows(self, *, every_date: bool = False) -> Iterator[Record]:
        """Yield a row for each step, with its cuts and parts, as `infer --format json` does.

        Parameters
        ----------
        every_date : bool, default False
            Include the dates at which nothing changed.

        Returns
        -------
        iterator of dict
            The date, "cuts" and "parts".

        Examples
        --------
        >>> result = infer(Choices.of([(1, 2)] * 2, chosen=[2, 1], prizes=2))
        >>> [row["cuts"] for row in result.step_rows()]
        [[], [{'t': 1, 'chosen': 'a1', 'rival': 'a2', 'normal': (1, -1)}]]
        """
        return report.step_rows(self.choices, self._steps(every_date))

    def summary_row(self) -> Record:
        """Return the verdict and its evidence, as the command `infer` prints them.

        Returns
        -------
        dict
            The fields of the result, with the record's own names for the actions and the dates.

        Examples
        --------
        >>> infer(Choices.of([(1, 2)] * 2, chosen=[2, 1], prizes=2)).summary_row()["next_actions"]
        ['a1']
        """
        choices, terms = self.choices, self.certificate and self.certificate.to_rows()
        for term, source in zip(terms or (), self.sources, strict=True):
            term["source"] = source and report.source_row(choices, source)
        refuted_at = None
        if self.refuted_at is not None:
            when = report.when(choices, self.refuted_at)
            refuted_at = Nested(", ".join(f"{name} = {x}" for name, x in when.items()), **when)
        return {
            "dates": len(choices),
            "actions": choices.actions,
            "prizes": choices.prizes,
            "explained": self.explained,
            "utility": self.utility,
            "parts": part_rows(self.parts),
            "next_actions": [choices.actions[a - 1] for a in self.next_actions],
            "refuted_at": refuted_at,
            "certificate": terms,
        }

    def _steps(self, every_date: bool) -> Iterator[Narrowing]:
        end = len(self.choices) if self.refuted_at is None else self.refuted_at + 1
        for step, later in zip(self.steps, [*(s.t for s in self.steps[1:]), end], strict=True):
            yield step
            if every_date:
                yield from (replace(step, t=t, cuts=()) for t in range(step.t + 1, later))

    def __str__(self) -> str:
        if self.explained:
            return f"Inference(utility={self.utility}, next_actions={self.next_actions})"
        return f"Inference(refuted_at={self.refuted_at}, certificate={self.certificate})"


def infer(choices: Choices | PathLike, ranking: str | None = None) -> Inference:
    """Find the utilities under which each choice maximised the total utility paid so far.

    Choosing a at date t says that mu(a, h_t).u >= mu(b, h_t).u for every action b. Constant
    utilities always pass, and are left out.

    Parameters
    ----------
    choices : Choices, str or path-like
        A record, or the path of a file for `Choices.read`.
    ranking : str, optional
        What is known of the prizes, by name, such as "gold > silver >= bronze".

    Returns
    -------
    Inference
        The utilities left at each date, and a certificate if none is left at the end.

    Raises
    ------
    InputError
        If the ranking contradicts itself, or ties all the prizes.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       Section 3.

    Examples
    --------
    >>> choices = Choices.of([(1, 2), (3, 2), (1, 1)], chosen=[2, 1, 2], prizes=3)
    >>> infer(choices).parts
    {3: Polytope(dimension=1, vertices=[(1/2, 1/2, 0), (2/3, 1/3, 0)])}
    >>> infer(choices, ranking="3 > 1").refuted_at
    2
    """
    if not isinstance(choices, Choices):
        if not isinstance(choices, str | os.PathLike):
            raise InputError(f"infer needs Choices or a path, not {shorten(choices, spell=repr)}")
        choices = Choices.read(choices)
    n = len(choices.prizes)
    known = [] if ranking is None else read_ranking(ranking, choices.prizes)
    what = f"the number of prizes ({shorten(', '.join(choices.prizes), 80)})"
    limits.require(n, limits.INFERRED_PRIZES, what)
    cones = FacetCones.of(known, n)
    if not cones.cones:
        raise InputError("the ranking contradicts itself, or ties all the prizes")
    steps = [Narrowing(0, (), cones.parts)]
    for start, counts in running_counts(choices):
        progress.report("Choices", start / len(choices))
        for revealed in suspects(choices, start, counts, cones):
            cuts = []
            for revelation in revealed:
                if (narrower := cones.cut(revelation.comparison.normal)) is not cones:
                    cones = narrower
                    cuts.append(revelation)
            if cuts:
                steps.append(Narrowing(cuts[0].t, tuple(cuts), cones.parts))
            if not cones.cones:
                sources = {cut.comparison: cut for step in steps for cut in step.cuts}
                certificate = refutation([*known, *sources], n)
                used = tuple(sources.get(comparison) for comparison, _ in certificate)
                return Inference(choices, tuple(steps), certificate=certificate, sources=used)
    widest = max(cones.cones.values(), key=lambda cone: cone.dimension)
    return Inference(choices, tuple(steps), interior(widest.rays), _could_lead(counts[-1], cones))


def _could_lead(counts: np.ndarray, cones: FacetCones) -> Vector:
    """Return the actions whose multiset is the best for some utility in the cones."""
    leaders = []
    for action, own in enumerate(counts, start=1):
        progress.report("Next actions", action / len(counts))
        if reduce(FacetCones.cut, map(tuple, (own - counts).tolist()), cones).cones:
            leaders.append(action)
    return tuple(leaders)
