from typing import Any

import click

from arrangement.cli import options, plotting
from arrangement.cli.output.formats import emit, summarise
from arrangement.cli.output.rows import rounded
from arrangement.orders.polytopes.shrinkage import shrinkage


@click.command("shrinkage")
@click.option("-n", metavar="N", required=True, help="The number of prizes.")
@options.up_to
@click.option("--samples", metavar="K", default="100", show_default=True, help="Random utilities.")
@click.option("--seed", metavar="S", default="0", show_default=True, help="Fixes the draw.")
@options.jobs
@options.output_format
@plotting.options("measure")
def command(
    n: Any, up_to: Any, samples: Any, seed: Any, jobs: Any, format: str, plot: plotting.Plot | None
) -> None:
    """Each row has quantiles of the diameter, and of the share of the facet."""
    plot = plot and plot.among(["shrinkage"], "a study", measure=("diameter", "volume"))
    study = shrinkage(n, up_to, samples=samples, seed=seed, jobs=jobs)
    tables = {"diameter": study.log10_diameter, "volume_share": study.log10_volume_share}
    rows: list[dict[str, Any]] = [{"t": t} for t in study.dates]
    for name, table in tables.items():
        for row, values in zip(rows, table, strict=True):
            for level, value in zip(study.quantiles, values, strict=True):
                if format != "table":
                    row[f"log10_{name}_q{level * 100:02.0f}"] = value
                elif level in (0.05, 0.5, 0.95):
                    row[f"{name} {level:.0%}"] = rounded(value)
    emit(rows, format)
    if plot:
        plot.draw(study)
    exponents = {
        "diameter_exponent": study.diameter_exponent,
        "volume_exponent": study.volume_exponent,
    }
    if format == "json":
        summary = {"n": study.n, "samples": study.samples, "seed": study.seed}
        emit([{"summary": summary | {key: vars(x) for key, x in exponents.items()}}], format)
        return
    lines = {
        key.replace("_", " "): f"{x.estimate:.3f} (95% interval {x.low:.3f} to {x.high:.3f})"
        for key, x in exponents.items()
    }
    summarise(lines, format)
