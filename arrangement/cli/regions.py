from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any

import click

from arrangement.cli import options
from arrangement.cli.output import emit
from arrangement.errors import InputError
from arrangement.exact.expressions import whole_number
from arrangement.orders.arrangement import MultisetArrangement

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
) -> None:
    """They are streamed, in the same order on every run."""
    stop = None if limit is None else min(whole_number(limit, "--limit"), 2**62)
    source = options.read_source(t, n, family, file)
    if not isinstance(source, MultisetArrangement):
        if sorted or consistent:
            raise InputError("--sorted and --consistent go with -t and -n only")
        rows: Iterator[Any] = map(_face_row, (source.faces if weak else source.regions)(jobs=jobs))
    elif consistent:
        from arrangement.cli.consistent import order_rows

        rows = order_rows(source.t, source.n, weak, sorted, format)
    else:
        from arrangement.cli.region_rows import region_rows

        rows = region_rows(source, weak, sorted, jobs, format)
    emit(islice(rows, stop), format)


def _face_row(face: "Face") -> dict[str, Any]:
    return {
        "signs": face.signs,
        "dimension": face.dimension,
        "point": face.point,
        "vertices": face.vertices,
        "rays": face.rays,
        "lines": face.lines,
    }
