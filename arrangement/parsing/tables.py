"""The one reader of tables: CSV as spreadsheets and people save it, read strictly."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from arrangement.errors import InputError, shorten
from arrangement.parsing.cells import is_error_cell

SEPARATORS = ",;\t|"

_TOP_LINES, _TOP_CHARACTERS = 100, 200_000  # the header is sought among these

Records = Iterator[tuple[int, list[str]]]


class Table(NamedTuple):
    """A table, with its rows numbered as a spreadsheet numbers them."""

    separator: str
    titles: list[tuple[int, list[str]]]  # the rows above the header
    header_row: int
    header: list[str]
    records: Records  # the rows below it that are not empty


def find_table(
    text: str, is_header: Callable[[list[str]], bool], comments: bool = False
) -> Table | None:
    """Find the separator and the header. With `comments`, a line may start with #."""
    if comments and "#" in text:
        text = re.sub(r'(?m)^[ \t]*"?#.*', _unless_comment, text)
    top = io.StringIO(text[:_TOP_CHARACTERS]).readlines()[:_TOP_LINES]
    candidates = []
    for separator in SEPARATORS:
        # Reading starts afresh at each line, so that a stray quote in a title swallows nothing.
        rows = [(i, _first_row(top[i:], separator)) for i in range(len(top))]
        rows = [(i, cells) for i, cells in rows if "".join(cells).strip()]
        for k, (i, cells) in enumerate(rows):
            if is_header(cells):
                # A title may look like a header, but no row of its own shape follows it.
                width = sum(bool(cell.strip()) for cell in cells)
                below = rows[k + 1][1] if rows[k + 1 :] else []
                is_title = len(below) < min(width, 3) or is_header(below)
                candidates.append((is_title, -min(width, 3), i, separator, rows[:k]))
    if not candidates:
        return None
    *_, start, separator, titles = min(candidates)
    records = _records(text[sum(map(len, top[:start])) :], separator, start + 1)
    return Table(separator, [(i + 1, cells) for i, cells in titles], *next(records), records)


def _unless_comment(line: re.Match[str]) -> str:
    first, *others = re.split(f"[{SEPARATORS}]", line[0])
    # Alone on its line, a word such as #TODO is a comment too.
    is_row = is_error_cell(first.strip(' "')) and (others or " " not in first.strip())
    return line[0] if is_row else ""


def _first_row(lines: list[str], separator: str) -> list[str]:
    try:
        return next(csv.reader(islice(lines, 3), delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return []


def _records(text: str, separator: str, first: int) -> Records:
    """Yield the rows that are not empty, from the header on, which is row `first`."""
    if '" ' in text:  # spaces after a closing quote do no harm
        text = re.sub(f'(?m)" +(?=[{separator}]|$)', '"', text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    row, line, width = first - 1, 0, 0
    try:
        for row, cells in enumerate(reader, start=first):
            width = width or sum(map(bool, cells))
            if reader.line_num > line + 1:
                _require_no_hidden_row(row, cells, separator, width)
            line = reader.line_num
            if "".join(cells).strip():
                yield row, cells
    except csv.Error as error:
        raise InputError(
            f"row {row + 1} has a quote that is not closed at the end of its cell ({error}); "
            "close it or remove it"
        ) from None


def _require_no_hidden_row(row: int, cells: list[str], separator: str, width: int) -> None:
    """Refuse a cell of several lines that is really rows between two stray quotes."""
    for cell in cells:
        first, *later = cell.split("\n")
        if any(line.count(separator) >= max(1, width - 2) for line in later):
            raise InputError(
                f"row {row}: the quote before '{shorten(first)}' is not closed in that row, "
                "and would take in the next; close it or remove it"
            )
