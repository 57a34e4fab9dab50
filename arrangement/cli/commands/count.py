from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from arrangement import limits
from arrangement.cli import options, plotting
from arrangement.cli.output.formats import emit
from arrangement.errors import InputError
from arrangement.hyperplanes.counting.result import Count
from arrangement.orders.enumeration.multiset_arrangement import MultisetArrangement, MultisetCount

_COLUMNS = [
    *("t", "n", "hyperplanes", "regions", "sorted_regions", "faces", "sorted_faces"),
    *("whitney", "f_vector", "sorted_f_vector"),
]


@click.command("count")
@click.option("-t", metavar="T", help="The size of the multisets, or a range such as 1..10.")
@click.option("-n", metavar="N", help="The number of prizes, or a range.")
@options.source
@click.option("--weak", is_flag=True, help="Count the faces too: the orders with ties.")
@click.option("--consistent", is_flag=True, help="Count consistent orders, representable or not.")
@options.jobs
@click.option("--memory", metavar="SIZE", help="Shard to disk past this budget, such as 500MB.")
@click.option("--checkpoint", metavar="DIR", help="Save the run here, and resume it from here.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on the workers of a Dask scheduler.")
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
        from arrangement.cli.output.consistent import count_rows

        emit(
            count_rows(
                [(A.t, A.n) for A in sources if isinstance(A, MultisetArrangement)],
                weak,
                how["jobs"],
            ),
            format,
        )
        return
    for source in reversed(sources):
        if isinstance(source, MultisetArrangement):
            source.require_countable()
    if estimate:
        emit(({"name": A.name, **asdict(A.estimate(weak=weak))} for A in sources), format)
        return

    def folder(name: str) -> Path | str | None:
        return Path(checkpoint, name) if checkpoint and len(sources) > 1 else checkpoint

    counts: list[Count] = []

    def counted(A: Any) -> dict[str, Any]:
        counts.append(A.count(weak=weak, checkpoint=folder(A.name), **how))
        return _row(A.name, counts[-1])

    emit(map(counted, sources), format)
    if plot:
        plot.draw(counts, measure="faces" if weak else "regions")


def _row(name: str, count: Count) -> dict[str, Any]:
    row = {} if isinstance(count, MultisetCount) else {"name": name}
    keys = ["dimension", *_COLUMNS, "bounded_regions"] if row else _COLUMNS
    values = {key: value for key in keys if (value := getattr(count, key, None)) is not None}
    return row | values | {"characteristic_polynomial": str(count.characteristic_polynomial)}
