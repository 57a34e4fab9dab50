from typing import Any

import click

from arrangement.cli import options
from arrangement.cli.output.formats import emit
from arrangement.orders.polytopes.separation import separate


# A utility may start with a minus sign.
@click.command("separate", context_settings={"ignore_unknown_options": True})
@click.argument("u")
@click.argument("v")
@options.prizes
@options.output_format
def command(u: str, v: str, n: Any, format: str) -> None:
    """U ranks the multiset `better` above `worse`, and V ranks it below (Proposition 1)."""
    emit(separate(u, v, n=n).to_rows(), format)
