from typing import Any

import click

from arrangement.cli import options, plotting
from arrangement.cli.output.formats import emit, summarise
from arrangement.cli.output.rows import comparison_row, polytope_row, rounded
from arrangement.exact.rationals import log10
from arrangement.orders.polytopes.nest import NestedSequence, Step, nest

_ASSUMPTION = "that the numbers in the utility have no rational relation beyond those found"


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
        views = ["shrinkage"] + ["nested", "zooms", "animation"] * (sequence.n in (3, 4, 5))
        plot.among(views, f"n = {sequence.n}", sequence.n).draw(sequence)
    emit(
        (_row(step, format, every_change) for step in (sequence.steps if plot else sequence)),
        format,
    )
    _summarise(sequence, format)


def _row(step: Step, format: str, every_change: bool) -> dict[str, Any]:
    U, cuts = step.polytope, "; ".join(map(str, step.cuts))
    if format == "table":
        return {
            "t": step.t,
            "dimension": U.dimension,
            "diameter": rounded(U.log10_diameter),
            "volume_share": rounded(log10(U.volume_share) if U.volume_share else None),
            "distance": rounded(step.log10_distance),
            **({"cuts": cuts or None} if every_change else {}),
            "vertices": U.vertices,
        }
    listed = [comparison_row(pair, format) for pair in step.cuts] if format == "json" else cuts
    return polytope_row(U, format) | {"log10_distance": step.log10_distance, "cuts": listed}


def _summarise(sequence: NestedSequence, format: str) -> None:
    summary = sequence.summary
    pair = summary.boundary_comparison
    fields = {
        "limit": summary.limit,
        "limit_decimal": tuple(map(float, sequence.utility.approximate_limit(80))),
        "collapse_date": summary.collapse_date,
        "global": summary.is_global,
        "boundary_date": summary.boundary_date,
        "boundary_comparison": str(pair) if pair else None,
        "exponent": summary.exponent,
        "proved": summary.proved,
        "assumes": None if summary.proved else _ASSUMPTION,
    }
    known = {key.replace("_", " "): value for key, value in fields.items() if value is not None}
    del known["proved"]  # in words, only the assumption is worth a line
    if format == "json":
        emit([{"summary": fields}], format)
    else:
        summarise(known, format)
