from typing import Any

import click

from arrangement.cli import options, plotting
from arrangement.cli.options import option
from arrangement.cli.output.cells import About
from arrangement.cli.output.formats import FOR_PEOPLE, emit, summarise
from arrangement.orders.polytopes.shrinkage import shrinkage
from arrangement.rows import Record


@click.command("shrinkage")
@option("-n", metavar="N", required=True, help="The number of prizes.")
@options.up_to
@option("--samples", metavar="K", default="100", help="Random utilities; 100 by default.")
@option("--seed", metavar="S", default="0", help="Fixes the draw; 0 by default.")
@options.jobs
@options.output_format
@plotting.options("measure")
def command(
    n: Any, up_to: Any, samples: Any, seed: Any, jobs: Any, format: str, plot: plotting.Plot | None
) -> None:
    """Each row has quantiles of the diameter, and of the share of the facet."""
    plot = plot and plot.among(["shrinkage"], "a study", measure=("diameter", "volume"))
    study = shrinkage(n, up_to, samples=samples, seed=seed, jobs=jobs)
    rows = study.to_rows()
    emit(map(_for_people, rows) if format in FOR_PEOPLE else rows, format)
    if plot:
        plot.draw(study)
    summary = study.summary_row()
    exponents = {key: value for key, value in summary.items() if key.endswith("exponent")}
    summarise(summary if format == "json" else exponents, format)


def _for_people(row: Record) -> Record:
    return {"t": row["t"]} | {
        f"{name} {level}%": About(row[f"log10_{name}_q{level:02}"])
        for name in ("diameter", "volume_share")
        for level in (5, 50, 95)
    }
