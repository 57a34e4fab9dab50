"""The options that several commands share."""

import os
import re
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

import arrangement
from arrangement import limits
from arrangement.errors import InputError, blame
from arrangement.files import check_writable, read_stream, read_text
from arrangement.parsing.numbers import whole_number
from arrangement.parsing.relations import has_relation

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


def option(*names: str, join: str | None = None, default: Any = None, **settings: Any) -> Any:
    """Declare an option that takes a value. If it is repeated, `join` goes between the values.

    With no `join` a repeat is refused, where click would keep the last value in silence.
    """

    def single(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> Any:
        if join is not None and values:
            return join.join(values)
        if len(set(values)) > 1:
            raise InputError(f"{names[0]} is given {len(values)} times; it takes one value")
        return values[0] if values else default

    return click.option(*names, multiple=True, callback=single, **settings)


date = option("-t", metavar="T", help="The size of the multisets, such as 12, 1e30 or 10^30.")
prizes = option("-n", metavar="N", help="The number of prizes.")
up_to = option("--up-to", metavar="T", required=True, help="The last date.")
jobs = option("--jobs", metavar="J", help="Workers to use; all cores by default.")
output_format = option(
    "--format",
    type=click.Choice(["table", "json", "csv", "latex"], case_sensitive=False),
    default="table",
    help="json is one object a line; latex is a table for booktabs.",
)
source = together(
    option("--family", metavar="NAME", help="A named arrangement, such as shi or E8."),
    option("--file", metavar="FILE", help="Hyperplanes in an .ine, .csv or .json file."),
)
utility = together(
    option("--utility", metavar="U", help="Such as 3,1,0 or sqrt(2),1,0; or lex, with -n."),
    click.option("--then", metavar="U", multiple=True, help="A utility that breaks the ties."),
    prizes,
)


def read_utility(utility: str | None, then: tuple[str, ...], n: Any) -> "Utility":
    if utility is None:
        raise InputError("--utility is needed, as in --utility 3,1,0")
    with blame("--utility or --then" if then else "--utility"):
        return arrangement.Utility(utility, then, n)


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


def read_order(given: str) -> str:
    """Return the text of an order: as typed, from the file that is named, or for - from stdin."""
    if has_relation(given) or not (
        given == "-" or os.path.lexists(given) or "." in given.strip(".")
    ):
        return given
    return read_text(given) if given != "-" else read_stream(sys.stdin.buffer, "stdin")


def check_output(output: str | None, source: str | None = None) -> None:
    """Refuse, before any work, a file that cannot be written or that is the input itself."""
    if output is None:
        return
    check_writable(output)
    require_not_input(output, source)


def require_not_input(output: str, *sources: str | None) -> None:
    """Refuse to write over a file that is read, by whatever name. `-` is stdin."""
    for source in filter(None, sources):
        paths = output, "/dev/stdin" if source == "-" else source
        if all(map(os.path.isfile, paths)) and os.path.samefile(*paths):
            raise InputError(f"{output} is the input, and would be overwritten; use another name")
