from typing import Any

import click

from arrangement.cli import options
from arrangement.cli.options import option
from arrangement.cli.output import terminal
from viz.explorer import explore


@click.command("explore")
@option("-n", metavar="N", required=True, help="The number of prizes: 3 or 4.")
@options.up_to
@option("-o", "--output", metavar="PAGE.html", required=True, help="The file to write.")
@option("--names", metavar="A,B,...", help="Names for the prizes.")
def command(n: Any, up_to: Any, output: str, names: str | None) -> None:
    """The page is one file, and works offline. T is at most 300 for n = 3, and 12 for n = 4."""
    explore(n, up_to, output, names=names)
    terminal.note(f"Wrote {output}; open it in a browser.")
