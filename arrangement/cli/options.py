"""The options that several commands share."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

import arrangement
from arrangement import limits
from arrangement.errors import InputError, blame
from arrangement.parsing.numbers import whole_number

if TYPE_CHECKING:
    from arrangement.hyperplanes.arrangement import Arrangement
    from arrangement.orders.enumeration.multiset_arrangement import MultisetArrangement
    from arrangement.orders.model.utility import Utility

Command = TypeVar("Command", bound=Callable[..., Any])


def together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


date = click.option("-t", metavar="T", help="The size of the multisets, such as 12, 1e30 or 10^30.")
prizes = click.option("-n", metavar="N", help="The number of prizes.")
up_to = click.option("--up-to", metavar="T", required=True, help="The last date.")
jobs = click.option("--jobs", metavar="J", help="Workers to use; all cores by default.")
output_format = click.option(
    "--format",
    type=click.Choice(["table", "json", "csv"], case_sensitive=False),
    default="table",
    help="json is one object a line.",
)
source = together(
    click.option("--family", metavar="NAME", help="A named arrangement, such as shi or E8."),
    click.option("--file", metavar="FILE", help="Hyperplanes in an .ine, .csv or .json file."),
)
utility = together(
    click.option("--utility", metavar="U", help="Such as 3,1,0 or sqrt(2),1,0; or lex, with -n."),
    click.option("--then", metavar="U", multiple=True, help="A utility that breaks the ties."),
    prizes,
)


def read_utility(utility: str | None, then: tuple[str, ...], n: Any) -> "Utility":
    if utility is None:
        raise InputError("--utility is needed, as in --utility 3,1,0")
    with blame("--utility or --then" if then else "--utility"):
        return arrangement.Utility.of(utility, then, n)


def read_source(
    t: Any, n: Any, family: str | None, file: str | None
) -> "Arrangement | MultisetArrangement":
    """Return the one arrangement that the options name."""
    if file is not None and (t, n, family) == (None, None, None):
        return arrangement.Arrangement.read(file)
    if family is not None and (t, file) == (None, None):
        return arrangement.family(family, n)
    if None not in (t, n) and (family, file) == (None, None):
        return arrangement.MultisetArrangement(t, n)
    raise InputError("give -t T -n N, or --family NAME -n N, or --file FILE, and only one of these")


def read_range(text: str | None, name: str) -> list[int | None]:
    """Read `5`, `1..10` or a list of these such as `2,5..7`."""
    if text is None:
        return [None]
    if re.fullmatch(r"\s*[0-9]+-[0-9]+\s*|.*,[0-9]{3}(,.*)?", text):
        raise InputError(
            f"{name} {text} is ambiguous; write a range as 1..10, and 1000 with no comma"
        )
    values: list[int | None] = []
    for part in text.split(","):
        first, dots, last = part.partition("..")
        low, high = (whole_number(end, name, least=1) for end in (first, last if dots else first))
        if high < low:
            raise InputError(f"{name}: the range {part} is empty")
        limits.require(len(values) + high - low + 1, limits.TABLE_ROWS, "the number of rows")
        values += range(low, high + 1)
    return values
