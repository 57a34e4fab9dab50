from typing import Any

import click

from arrangement.cli import options
from arrangement.cli.output.verdicts import show_verdict
from arrangement.errors import InputError, blame
from arrangement.files import read_text
from arrangement.orders.representability.check import check


@click.command("check")
@click.option(
    "--order",
    metavar="ORDER",
    multiple=True,
    help="An order, or comparisons such as '13 > 22; 2 > 3'; or a file of them, or - for stdin.",
)
@click.option("--file", metavar="FILE", multiple=True, help="The same, from a text file.")
@options.prizes
@options.output_format
def command(order: tuple[str, ...], file: tuple[str, ...], n: Any, format: str) -> None:
    """The answer is a utility, or comparisons whose two sides add up to the same multiset."""
    if bool(order) == bool(file):
        raise InputError("give either --order ORDER or --file FILE")
    given = [*map(read_text, file), *map(options.read_order, order)]
    with blame(", ".join(file) or "--order"):
        verdict = check(given, n)
    show_verdict(verdict, format)
