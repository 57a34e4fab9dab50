from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

import arrangement
from arrangement import limits
from arrangement.cli import options, plotting
from arrangement.cli.options import option
from arrangement.cli.output.formats import emit
from arrangement.errors import InputError
from arrangement.hyperplanes.counting.result import Count
from arrangement.orders.enumeration.multiset_arrangement import MultisetArrangement
from arrangement.rows import Record, to_rows


@click.command("count")
@option("-t", metavar="T", join=",", help="The size of the multisets, or a range such as 1..10.")
@option("-n", metavar="N", join=",", help="The number of prizes, or a range.")
@options.source
@click.option("--weak", is_flag=True, help="Count the faces too: the orders with ties.")
@click.option("--consistent", is_flag=True, help="Count consistent orders, representable or not.")
@options.jobs
@option("--memory", metavar="SIZE", help="Shard to disk past this budget, such as 500MB.")
@option("--checkpoint", metavar="DIR", help="Save the run here, and resume it from here.")
@option("--scheduler", metavar="ADDRESS", help="Run on the workers of a Dask scheduler.")
@click.option("--estimate", is_flag=True, help="Only estimate the cost, by sampling.")
@options.output_format
@plotting.options("measure", "against")
def command(
    t: str | None,
    n: str | None,
    family: str | None,
    file: str | None,
    weak: bool,
    consistent: bool,
    checkpoint: str | None,
    estimate: bool,
    format: str,
    plot: plotting.Plot | None,
    **how: Any,
) -> None:
    """The regions of A(t,n) are the representable linear orders on P_t[n]."""
    dates, sizes = options.read_range(t, "t"), options.read_range(n, "n")
    limits.require(len(dates) * len(sizes), limits.TABLE_ROWS, "the number of rows")
    sources = [options.read_source(date, size, family, file) for size in sizes for date in dates]
    if plot:
        if len(sources) < 2 or consistent or estimate:
            raise InputError(
                "--plot draws the growth of counts over a range, such as -t 1..10, without "
                "--consistent or --estimate; regions --plot draws one arrangement"
            )
        kinds = ["regions", "faces"][: 1 + weak]
        measures = [*kinds, *(f"sorted_{kind}" for kind in kinds if t), "hyperplanes"]
        plot = plot.among(["growth"], "counts", measure=measures, against=["t", "n"][not t :])
    if consistent:
        if family or file or checkpoint or estimate or how["scheduler"] or how["memory"]:
            raise InputError("--consistent goes with -t, -n, --weak and --jobs only")
        emit(_consistent_rows(sources, weak, how["jobs"]), format)
        return
    for source in reversed(sources):
        if isinstance(source, MultisetArrangement):
            source._require_countable()
    if estimate:
        emit(({"name": A.name, **asdict(A.estimate(weak=weak))} for A in sources), format)
        return

    def folder(name: str) -> Path | str | None:
        return Path(checkpoint, name) if checkpoint and len(sources) > 1 else checkpoint

    counts: list[Count] = []

    def counted(A: Any) -> Count:
        counts.append(A.count(weak=weak, checkpoint=folder(A.name), **how))
        return counts[-1]

    emit(to_rows(map(counted, sources)), format)
    if plot:
        plot.draw(counts, measure="faces" if weak else "regions")


def _consistent_rows(sources: list[Any], weak: bool, jobs: Any) -> Iterator[Record]:
    from arrangement.orders.representability.consistent import read_sizes

    for t, n in [read_sizes(A.t, A.n) for A in sources]:
        row: Record = {}
        for with_ties in [False, True] if weak else [False]:
            row |= arrangement.count_consistent_orders(t, n, weak=with_ties, jobs=jobs).to_rows()[0]
        yield row
