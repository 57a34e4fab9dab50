from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any

import click

from arrangement.cli import options, plotting
from arrangement.cli.output import terminal
from arrangement.cli.output.formats import emit
from arrangement.errors import InputError
from arrangement.orders.enumeration.multiset_arrangement import MultisetArrangement
from arrangement.orders.model.multiset import multiset_count
from arrangement.parsing.numbers import whole_number

if TYPE_CHECKING:
    from arrangement.hyperplanes.faces import Face


@click.command("regions")
@options.date
@options.prizes
@options.source
@click.option("--sorted", is_flag=True, help="Only those inside u1 > u2 > ... > un.")
@click.option("--weak", is_flag=True, help="Every face: the orders with ties too.")
@click.option("--consistent", is_flag=True, help="Consistent orders, representable or not.")
@click.option("--limit", metavar="K", help="Stop after K rows.")
@options.jobs
@options.output_format
@plotting.arrangement_options
def command(
    t: str | None,
    n: str | None,
    family: str | None,
    file: str | None,
    sorted: bool,
    weak: bool,
    consistent: bool,
    limit: str | None,
    jobs: Any,
    format: str,
    plot: plotting.Plot | None,
) -> None:
    """They are streamed, in the same order on every run."""
    stop = None if limit is None else min(whole_number(limit, "--limit"), 2**62)
    source = options.read_source(t, n, family, file)
    if (sorted or consistent) and not isinstance(source, MultisetArrangement):
        raise InputError("--sorted and --consistent go with -t and -n only")
    if plot:
        if consistent:
            raise InputError("--plot draws the representable orders; leave out --consistent")
        example = isinstance(source, MultisetArrangement) and source.n == 3 and source.t <= 5
        plotting.draw_arrangement(plot, source, sorted, shade="lex" if example else None)
        if stop == 0:
            return
        if stop is None and format == "table" and not _readable(source):
            terminal.note(
                "These orders are too long for a table; list them with --limit or --format."
            )
            return
    if not isinstance(source, MultisetArrangement):
        rows: Iterator[Any] = map(_face_row, (source.faces if weak else source.regions)(jobs=jobs))
    elif consistent:
        from arrangement.cli.output.consistent import order_rows

        rows = order_rows(source.t, source.n, weak, sorted, format)
    else:
        from arrangement.cli.output.region_rows import region_rows

        rows = region_rows(source, weak, sorted, jobs, format)
    emit(islice(rows, stop), format)


def _readable(source: object) -> bool:
    """Tell whether a table beside a picture would be of use, and not gigabytes long."""
    return not isinstance(source, MultisetArrangement) or multiset_count(source.t, source.n) <= 200


def _face_row(face: "Face") -> dict[str, Any]:
    return {
        "signs": face.signs,
        "dimension": face.dimension,
        "point": face.point,
        "vertices": face.vertices,
        "rays": face.rays,
        "lines": face.lines,
    }
