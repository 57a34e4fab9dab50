from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import click

from arrangement.cli import options, plotting
from arrangement.cli.output import terminal
from arrangement.cli.output.certificates import certificate_field, part_rows, show_certificate
from arrangement.cli.output.formats import UserText, describe, emit, summarise
from arrangement.decisions.observed.choices import Choices
from arrangement.decisions.observed.inference import Inference, Narrowing, infer
from arrangement.decisions.observed.revelations import Revelation


@click.command("infer")
@click.argument("file")
@click.option("--ranking", metavar="PRIZES", help="What is known, such as 'gold > silver >= tin'.")
@click.option("--prizes", metavar="A,B,...", help="Every prize, in the order to number them.")
@click.option("--actions", metavar="A,B,...", help="The columns that are actions, if not all are.")
@click.option("--choice", metavar="COLUMN", help="The column of choices, if it is not 'choice'.")
@click.option("--every-date", is_flag=True, help="Also list the dates at which nothing changes.")
@plotting.options("names")
@options.output_format
def command(
    file: str,
    ranking: str | None,
    prizes: str | None,
    actions: str | None,
    choice: str | None,
    every_date: bool,
    plot: plotting.Plot | None,
    format: str,
) -> None:
    """FILE is a CSV file with a row for each date: the prize of each action, and the choice."""
    choices = Choices.read(file, choice=choice, actions=_names(actions), prizes=_names(prizes))
    for note in choices.notes:
        terminal.note(note)
    plot = plot and plot.among(["inference"], "infer", len(choices.prizes))
    result = infer(choices, ranking)
    _show(result, _every_date(result) if every_date else result.steps, format)
    if (t := result.refuted_at) is not None:
        terminal.note(f"The choice at t = {t} is in row {choices.rows[t]} of the file.")
    if plot:
        plot.draw(result)


def _every_date(result: Inference) -> Iterator[Narrowing]:
    end = len(result.choices) if result.refuted_at is None else result.refuted_at + 1
    for step, later in zip(result.steps, [*(s.t for s in result.steps[1:]), end], strict=True):
        yield step
        yield from (replace(step, t=t, cuts=()) for t in range(step.t + 1, later))


def _show(result: Inference, steps: Iterable[Narrowing], format: str) -> None:
    choices = result.choices
    if format == "json":
        emit((_step(choices, step) for step in steps), format)
        emit([{"summary": _summary(result)}], format)
        return
    if format == "table":
        describe(_outline(choices))
        terminal.write("\n")
    emit((row for step in steps for row in _parts(choices, step, format)), format)
    _conclude(result, format)


def _names(listed: str | None) -> list[str] | None:
    return None if listed is None else listed.split(";" if ";" in listed else ",")


def _outline(choices: Choices) -> dict[str, Any]:
    prizes = ", ".join(f"{i} = {name}" for i, name in enumerate(choices.prizes, start=1))
    return {"dates": len(choices), "actions": ", ".join(choices.actions), "prizes": prizes}


def _when(choices: Choices, t: int) -> dict[str, Any]:
    label = {"date": UserText(choices.labels[t])} if choices.labels else {}
    return {"t": t} | label


def _source(choices: Choices, cut: Revelation | None) -> dict[str, Any] | None:
    if cut is None:
        return None
    names = {"chosen": choices.actions[cut.chosen - 1], "rival": choices.actions[cut.rival - 1]}
    return _when(choices, cut.t) | names | {"normal": cut.comparison.normal}


def _step(choices: Choices, step: Narrowing) -> dict[str, Any]:
    cuts = [_source(choices, cut) for cut in step.cuts]
    return _when(choices, step.t) | {"cuts": cuts, "parts": part_rows(step.parts, "json")}


def _summary(result: Inference) -> dict[str, Any]:
    choices, t = result.choices, result.refuted_at
    certificate = certificate_field(result.certificate, "json")
    for term, source in zip(certificate or (), result.sources, strict=True):
        term["source"] = _source(choices, source)
    return {
        "dates": len(choices),
        "actions": choices.actions,
        "prizes": choices.prizes,
        "explained": result.explained,
        "utility": result.utility,
        "parts": part_rows(result.parts, "json"),
        "next_actions": [choices.actions[a - 1] for a in result.next_actions],
        "refuted_at": None if t is None else _when(choices, t),
        "certificate": certificate,
    }


def _parts(choices: Choices, step: Narrowing, format: str) -> list[dict[str, Any]]:
    """Return a row for each facet, or one row if the step leaves none."""
    chosen = {"chosen": UserText(choices.actions[choices.chosen[step.t] - 1])}
    parts = part_rows(step.parts, format) or [dict.fromkeys(["facet", "dimension", "vertices"])]
    return [_when(choices, step.t) | chosen | part for part in parts]


def _conclude(result: Inference, format: str) -> None:
    choices = result.choices
    fields: dict[str, Any] = {"explained": result.explained}
    if result.refuted_at is None:
        fields["utility"] = result.utility
        fields["could be next"] = ", ".join(choices.actions[a - 1] for a in result.next_actions)
    else:
        when = _when(choices, result.refuted_at).items()
        fields["refuted at"] = ", ".join(f"{name} = {value}" for name, value in when)
    if format == "csv":
        fields = _outline(choices) | fields
        fields["certificate"] = certificate_field(result.certificate, format)
        summarise({label: value for label, value in fields.items() if value is not None}, format)
        return
    summarise(fields, format)
    if certificate := result.certificate:
        if any(comparison.strict for comparison, _ in certificate):
            reason = "yet one must be better"
        else:
            reason = "so each row is a tie, and only a constant utility ties them all"
        terminal.write(f"\nBoth sides have the same sum, {reason}.\n\n")
        sources = (_source(choices, source) for source in result.sources)
        spelled = "t = {t}: {chosen} over {rival}"
        show_certificate(
            certificate, [spelled.format(**x) if x else "the ranking" for x in sources]
        )
