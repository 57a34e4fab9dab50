from collections.abc import Iterable
from typing import Any

import click

from arrangement.cli import options, plotting
from arrangement.cli.output.cells import About
from arrangement.cli.output.formats import FOR_PEOPLE, emit, summarise
from arrangement.orders.polytopes.nest import nest
from arrangement.rows import Record


@click.command("nest")
@options.utility
@options.up_to
@click.option("--every-change", is_flag=True, help="One row for each date at which U_t shrinks.")
@options.output_format
@plotting.options(
    *("measure", "dates", "angles", "names"),
    views="shrinkage; for n = 3, 4 or 5 also nested, zooms, or animation for a .gif.",
)
def command(
    utility: str | None,
    then: tuple[str, ...],
    n: Any,
    up_to: Any,
    every_change: bool,
    format: str,
    plot: plotting.Plot | None,
) -> None:
    """There is a row for every date up to 100, and for log-spaced dates if T is larger."""
    sequence = nest(options.read_utility(utility, then, n), up_to, every_change=every_change)
    if plot:
        views = (
            ["shrinkage", "nested", "zooms", "animation"] if 3 <= sequence.n <= 5 else ["shrinkage"]
        )
        plot.among(views, f"n = {sequence.n}", sequence.n).draw(sequence)
    rows: Iterable[Record] = sequence.to_rows()
    if format in FOR_PEOPLE:
        rows = (_for_people(row, every_change) for row in rows)
    emit(rows, format)
    summary = sequence.summary_row()
    if format != "json":
        del summary["proved"]  # in words, only the assumption is worth a line
    summarise(summary, format)


def _for_people(row: Record, every_change: bool) -> Record:
    shown = {"t": row["t"], "dimension": row["dimension"]}
    shown |= {key: About(row[f"log10_{key}"]) for key in ("diameter", "volume_share", "distance")}
    if every_change:
        shown["cuts"] = row["cuts"]
    return shown | {"vertices": row["vertices"]}
