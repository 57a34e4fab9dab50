import math
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any

import click

import arrangement
from arrangement.cli import options, plotting
from arrangement.cli.options import option
from arrangement.cli.output import terminal
from arrangement.cli.output.formats import FOR_PEOPLE, emit
from arrangement.errors import InputError
from arrangement.orders.enumeration.multiset_arrangement import MultisetArrangement
from arrangement.orders.model.multiset import multiset_count
from arrangement.parsing.numbers import whole_number
from arrangement.rows import Notation, Record, to_rows


@click.command("regions")
@options.date
@options.prizes
@options.source
@click.option("--sorted", is_flag=True, help="Only those inside u1 > u2 > ... > un.")
@click.option("--weak", is_flag=True, help="Every face: the orders with ties too.")
@click.option("--consistent", is_flag=True, help="Consistent orders, representable or not.")
@option("--limit", metavar="K", help="Stop after K rows.")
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
    rows: Iterator[Record]
    if not isinstance(source, MultisetArrangement):
        rows = to_rows((source.faces if weak else source.regions)(jobs=jobs))
    elif consistent:
        rows = to_rows(arrangement.consistent_orders(source.t, source.n, weak=weak, sorted=sorted))
        rows = map(_with_evidence, rows) if format in FOR_PEOPLE else rows
    else:
        how = {} if format == "latex" else {"vertex": partial(_spelled_vertex, format)}
        rows = source.region_rows(weak=weak, sorted=sorted, jobs=jobs, **how)
    emit(islice(rows, stop), format)


def _with_evidence(row: Record) -> Record:
    evidence = row["certificate"] or row["utility"]
    return {"order": row["order"], "representable": row["representable"], "evidence": evidence}


def _spelled_vertex(format: str, ray: tuple[int, ...]) -> Any:
    """Spell a vertex once, for all the regions that share it."""
    total = sum(ray)
    entries = [f"{x // (g := math.gcd(x, total))}/{total // g}".removesuffix("/1") for x in ray]
    return entries if format == "json" else Notation(f"({', '.join(entries)})")


def _readable(source: object) -> bool:
    """Tell whether a table beside a picture would be of use, and not gigabytes long."""
    return not isinstance(source, MultisetArrangement) or multiset_count(source.t, source.n) <= 200
