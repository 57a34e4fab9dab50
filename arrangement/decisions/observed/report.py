"""An inference as rows, with the user's own names for the dates and the actions."""

from collections.abc import Iterable, Iterator

from arrangement.decisions.observed.choices import Choices
from arrangement.decisions.observed.revelations import Narrowing, Revelation
from arrangement.orders.representability.facet_cones import part_rows
from arrangement.rows import Nested, Record


def facet_rows(choices: Choices, steps: Iterable[Narrowing]) -> Iterator[Record]:
    for step in steps:
        row = when(choices, step.t) | {"chosen": choices.actions[choices.chosen[step.t] - 1]}
        for facet, part in step.parts.items():
            yield row | {"facet": facet, "dimension": part.dimension, "vertices": part.vertices}
        if not step.parts:
            yield row | dict.fromkeys(["facet", "dimension", "vertices"])


def step_rows(choices: Choices, steps: Iterable[Narrowing]) -> Iterator[Record]:
    for step in steps:
        cuts = [source_row(choices, cut) for cut in step.cuts]
        yield when(choices, step.t) | {"cuts": cuts, "parts": part_rows(step.parts)}


def when(choices: Choices, t: int) -> Record:
    return {"t": t, "date": choices.labels[t]} if choices.labels else {"t": t}


def source_row(choices: Choices, cut: Revelation) -> Nested:
    chosen, rival = choices.actions[cut.chosen - 1], choices.actions[cut.rival - 1]
    row = when(choices, cut.t) | {"chosen": chosen, "rival": rival}
    return Nested(f"t = {cut.t}: {chosen} over {rival}", **row, normal=cut.comparison.normal)
