from collections.abc import Iterator
from typing import Any

import click

from arrangement.cli import options, terminal
from arrangement.cli.certificates import certificate_field, part_rows, show_certificate
from arrangement.cli.output import UserText, describe, emit, text
from arrangement.decisions.choices import Choices
from arrangement.decisions.inference import Inference, infer
from arrangement.decisions.revelations import Revelation


@click.command("infer")
@click.argument("file")
@click.option("--ranking", metavar="PRIZES", help="What is known, such as 'gold > silver >= tin'.")
@click.option("--prizes", metavar="A,B,...", help="Every prize, in the order to number them.")
@click.option("--actions", metavar="A,B,...", help="The columns that are actions, if not all are.")
@click.option("--choice", metavar="COLUMN", help="The column of choices, if it is not 'choice'.")
@options.output_format
def command(
    file: str,
    ranking: str | None,
    prizes: str | None,
    actions: str | None,
    choice: str | None,
    format: str,
) -> None:
    """FILE is a CSV file with a row for each date: the prize of each action, and the choice."""
    choices = Choices.read(file, choice=choice, actions=_names(actions), prizes=_names(prizes))
    for note in choices.notes:
        terminal.note(note)
    result = infer(choices, ranking)
    if format == "json":
        emit([*_steps(result), {"summary": _summary(result)}], format)
        return
    if format == "table":
        numbered = (f"{i} = {name}" for i, name in enumerate(choices.prizes, start=1))
        names = {"actions": ", ".join(choices.actions), "prizes": ", ".join(numbered)}
        describe({"dates": len(choices)} | names)
        terminal.write("\n")
    emit(_parts(result, format), format)
    _conclude(result, format)


def _names(listed: str | None) -> list[str] | None:
    return None if listed is None else listed.split(";" if ";" in listed else ",")


def _when(choices: Choices, t: int) -> dict[str, Any]:
    label = {"date": UserText(choices.labels[t])} if choices.labels else {}
    return {"t": t, "row": choices.rows[t]} | label


def _source(choices: Choices, cut: Revelation | None) -> dict[str, Any] | None:
    if cut is None:
        return None
    names = {"chosen": choices.actions[cut.chosen - 1], "rival": choices.actions[cut.rival - 1]}
    return _when(choices, cut.t) | names | {"normal": cut.comparison.normal}


def _steps(result: Inference) -> Iterator[dict[str, Any]]:
    for step in result.steps:
        yield _when(result.choices, step.t) | {
            "cut_by": [_source(result.choices, cut) for cut in step.cuts],
            "parts": part_rows(step.parts, "json"),
        }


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


def _parts(result: Inference, format: str) -> Iterator[dict[str, Any]]:
    """Yield a row for each facet at each step, and one row for the step that leaves none."""
    choices = result.choices
    for step in result.steps:
        chosen = {"chosen": UserText(choices.actions[choices.chosen[step.t] - 1])}
        for part in part_rows(step.parts, format) or [
            dict.fromkeys(["facet", "dimension", "vertices"])
        ]:
            yield _when(choices, step.t) | chosen | part


def _conclude(result: Inference, format: str) -> None:
    choices = result.choices
    fields: dict[str, Any] = {"explained": result.explained}
    if result.refuted_at is None:
        fields["utility"] = result.utility
        fields["could be next"] = ", ".join(choices.actions[a - 1] for a in result.next_actions)
    else:
        when = _when(choices, result.refuted_at).items()
        fields["refuted at"] = ", ".join(f"{name} {value}" for name, value in when)
    if format == "csv":  # stdout stays one table
        fields["certificate"] = certificate_field(result.certificate, format)
        terminal.note("; ".join(f"{k}: {text(v)}" for k, v in fields.items() if v is not None))
        return
    terminal.write("\n")
    describe(fields)
    if certificate := result.certificate:
        if any(comparison.strict for comparison, _ in certificate):
            reason = "yet one must be better"
        else:
            reason = "so each row is a tie, and only a constant utility ties them all"
        terminal.write(f"\nBoth sides have the same sum, {reason}.\n\n")
        sources = (_source(choices, source) for source in result.sources)
        spelled = "row {row}: {chosen} over {rival}"
        show_certificate(
            certificate, [spelled.format(**x) if x else "the ranking" for x in sources]
        )
