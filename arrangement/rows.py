"""Results as rows: dictionaries that `pandas.DataFrame` takes, and that the command prints."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from arrangement.errors import InputError, shorten

Record = dict[str, Any]


class Nested(dict[str, Any]):
    """A row inside a cell. A flat table shows only its `headline`."""

    def __init__(self, headline: Any, /, **fields: Any) -> None:
        super().__init__(fields)
        self.headline = headline

    def __reduce__(self) -> tuple[Any, ...]:
        return Nested, (self.headline,), None, None, iter(self.items())


def to_rows(results: Any) -> Iterator[Record]:
    """Yield the rows of a result, or of many results in turn.

    Parameters
    ----------
    results : object or iterable
        Anything with a method `to_rows`, such as a count, a region or a nested sequence; or an
        iterable of such things.

    Yields
    ------
    dict
        A row, with the keys that the command prints. `pandas.DataFrame` takes them as they come.

    Examples
    --------
    >>> [row["utility"] for row in to_rows(MultisetArrangement(2, 3).regions(sorted=True))]
    [(3, 1, 0), (3, 2, 0)]
    """
    is_many = isinstance(results, Iterable) and not hasattr(results, "to_rows")
    for result in results if is_many else [results]:
        if not hasattr(result, "to_rows"):
            raise InputError(f"{shorten(result, spell=repr)} is not a result that has rows")
        yield from result.to_rows()


class Notation(str):
    """Text in the package's own notation for orders, which has nothing to escape."""

    __slots__ = ()

    def latex(self) -> str:
        text = re.sub(r"\^([0-9]+) ?(?![>~])", r"^{\1}", self)
        return text.replace(">", r"\succ").replace("~", r"\sim")
