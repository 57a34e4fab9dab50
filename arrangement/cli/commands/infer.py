import click

from arrangement.cli import options, plotting
from arrangement.cli.options import option
from arrangement.cli.output import terminal
from arrangement.cli.output.formats import FOR_PEOPLE, describe, emit, remark, summarise
from arrangement.cli.output.verdicts import show_certificate
from arrangement.decisions.observed.choices import Choices
from arrangement.decisions.observed.inference import Inference, infer


@click.command("infer")
@click.argument("file")
@option(
    "--ranking", metavar="PRIZES", join=";", help="What is known, such as 'gold > silver >= tin'."
)
@click.option(
    "--prizes", metavar="A,B,...", multiple=True, help="Every prize, in the order to number them."
)
@click.option(
    "--actions",
    metavar="A,B,...",
    multiple=True,
    help="The columns that are actions, if not all are.",
)
@option("--choice", metavar="COLUMN", help="The column of choices, if it is not 'choice'.")
@click.option("--in-order", is_flag=True, help="The rows run forwards, whatever their dates say.")
@click.option("--every-date", is_flag=True, help="Also list the dates at which nothing changes.")
@plotting.options("names")
@options.output_format
def command(
    file: str,
    ranking: str | None,
    prizes: tuple[str, ...],
    actions: tuple[str, ...],
    choice: str | None,
    in_order: bool,
    every_date: bool,
    plot: plotting.Plot | None,
    format: str,
) -> None:
    """FILE is a CSV file with a row for each date: the prize of each action, and the choice."""
    choices = Choices.read(
        file, choice=choice, actions=_names(actions), prizes=_names(prizes), in_order=in_order
    )
    for note in choices.notes:
        terminal.note(note)
    plot = plot and plot.among(["inference"], "infer", len(choices.prizes))
    result = infer(choices, ranking)
    if format == "json":
        emit(result.step_rows(every_date=every_date), format)
        summarise(result.summary_row(), format)
    else:
        _show(result, every_date, format)
    if (t := result.refuted_at) is not None:
        terminal.note(f"The choice at t = {t} is in row {choices.rows[t]} of the file.")
    if plot:
        plot.draw(result)


def _names(lists: tuple[str, ...]) -> list[str] | None:
    return [name for text in lists for name in text.split(";" if ";" in text else ",")] or None


def _show(result: Inference, every_date: bool, format: str) -> None:
    summary, certificate = result.summary_row(), result.certificate
    outline = {
        "dates": summary["dates"],
        "actions": ", ".join(summary["actions"]),
        "prizes": ", ".join(f"{i} = {name}" for i, name in enumerate(summary["prizes"], start=1)),
    }
    verdict = {
        "explained": summary["explained"],
        "utility": summary["utility"],
        "could be next": ", ".join(summary["next_actions"]) or None,
        "refuted at": summary["refuted_at"],
    }
    if format in FOR_PEOPLE:
        describe(outline, format)
        terminal.write("\n")
    emit(result.to_rows(every_date=every_date), format)
    if format not in FOR_PEOPLE:
        summarise(outline | verdict | {"certificate": certificate}, format)
        return
    summarise(verdict, format)
    if certificate:
        if any(comparison.strict for comparison, _ in certificate):
            reason = "yet one must be better"
        else:
            reason = "so each row is a tie, and only a constant utility ties them all"
        remark(f"Both sides have the same sum, {reason}.", format)
        sources = [term["source"] or "the ranking" for term in summary["certificate"]]
        show_certificate(certificate, format, sources)
