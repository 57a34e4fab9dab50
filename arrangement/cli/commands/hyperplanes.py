import click

from arrangement.cli import options, plotting
from arrangement.cli.options import option
from arrangement.cli.output.formats import columns, emit


@click.command("hyperplanes")
@options.date
@options.prizes
@options.source
@option("-o", "--output", metavar="FILE", help="Write them to an .ine file instead.")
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
    options.check_output(output, file)
    source = options.read_source(t, n, family, file)
    if plot:
        plotting.draw_arrangement(plot, source, colour="date", labels="none")
    if output is not None:
        source.write(output)
    elif format == "json":
        emit(source.to_rows(), format)
    else:
        emit(
            columns(source.to_rows(), "date", "offset", "normal", "comparison", "equation"), format
        )
