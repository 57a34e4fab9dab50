import click

from arrangement.cli import options, plotting
from arrangement.cli.output.formats import emit
from arrangement.cli.output.rows import comparison_row
from arrangement.exact.formatting import spell_linear
from arrangement.orders.enumeration.multiset_arrangement import MultisetArrangement


@click.command("hyperplanes")
@options.date
@options.prizes
@options.source
@click.option("-o", "--output", metavar="FILE", help="Write them to an .ine file instead.")
@options.output_format
@plotting.arrangement_options
def command(
    t: str | None,
    n: str | None,
    family: str | None,
    file: str | None,
    output: str | None,
    format: str,
    plot: plotting.Plot | None,
) -> None:
    """Each hyperplane of A(t,n) comes with its date and the smallest pair that it separates."""
    source = options.read_source(t, n, family, file)
    if plot:
        plotting.draw_arrangement(plot, source, colour="date", labels="none")
    if isinstance(source, MultisetArrangement):
        if output:
            source.to_arrangement().write(output)
        else:
            emit((comparison_row(pair, format) for pair in source.hyperplanes()), format)
    elif output:
        source.write(output)
    else:
        rows = (
            {"offset": row[0], "normal": row[1:], "equation": f"{spell_linear(row)} = 0"}
            for row in source.rows
        )
        emit(rows, format)
