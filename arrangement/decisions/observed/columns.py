"""Finding the header of a file of choices, and what each of its columns holds."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from arrangement.decisions.history import read_actions
from arrangement.decisions.observed.names import Names, key, tidy
from arrangement.errors import InputError, shorten

_CHOICE = re.compile(r"(choices?|chosen|chose|action|decision)([ _-]?(action|chosen|taken))?")
_DATE = re.compile(
    r"(t|date|time|datetime|timestamp|day|week|month|year|period|round|trial|step|index|#|)"
)
_REMARKS = re.compile(r"(note|remark|comment)s?")
_TOP_ROWS, _TOP_CHARACTERS = 100, 100_000  # the header is sought among these

Records = Iterator[tuple[int, list[str]]]


class Layout(NamedTuple):
    """The names in the header, and which column holds what."""

    names: list[str]
    choice: int
    actions: list[int]
    dates: list[int]

    def name(self, column: int) -> str:
        named = column < len(self.names) and self.names[column]
        return f"'{shorten(named)}'" if named else str(column + 1)


def _records(text: str, delimiter: str) -> Records:
    """Yield the rows that are not empty, numbered as a spreadsheet numbers them."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for row, cells in enumerate(reader, start=1):
            if "".join(cells).strip():
                yield row, cells
    except csv.Error as error:
        raise InputError(f"line {reader.line_num} is not CSV: {error}") from None


def find_header(text: str, choice: str | None) -> tuple[Records, list[str], list[str]]:
    """Find the first row that some delimiter splits into a choice column and two more.

    Returns the rows below it, its names, and a note on each row above it.
    """
    found = []
    for delimiter in ",;\t|":
        top = [cells for _, cells in islice(_records(text[:_TOP_CHARACTERS], delimiter), _TOP_ROWS)]
        for above, (cells, below) in enumerate(zip(top, [*top[1:], []], strict=False)):
            if _choice_columns(cells, choice) and sum(bool(tidy(cell)) for cell in cells) >= 3:
                # A title may look like a header, but the row below it is not split in the same way.
                found.append((len(below) < 3, above, delimiter))
                break
    if not found:
        raise InputError(
            f"no header names a column '{shorten(choice or 'choice')}' and two actions, as in "
            "'A,B,choice'; --choice gives that column another name"
        )
    _, above, delimiter = min(found)
    records = _records(text, delimiter)
    notes = [
        f"Row {row} is above the header, and is not used: {shorten(' '.join(cells), 60)}"
        for row, cells in islice(records, above)
    ]
    return records, [tidy(cell) for cell in next(records)[1]], notes


def _choice_columns(header: list[str], choice: str | None) -> list[int]:
    pattern = _CHOICE if choice is None else re.compile(re.escape(key(choice)))
    return [i for i, name in enumerate(header) if pattern.fullmatch(key(name))]


def read_layout(header: list[str], choice: str | None, actions: Sequence[str] | None) -> Layout:
    """Tell the columns apart by their names."""
    choice_column, *rivals = _choice_columns(header, choice)
    if rivals:
        raise InputError("two columns could hold the choice; say which with --choice")
    # A first column with no name is the index that pandas and R write.
    others = [i for i, name in enumerate(header) if i != choice_column and (name or not i)]
    if actions is None:
        reserved = _DATE, _REMARKS
        paying = [i for i in others if not any(x.fullmatch(key(header[i])) for x in reserved)]
    else:
        wanted = Names("action", actions)
        paying = [i for i in others if wanted.knows(header[i])]
        present = {key(header[i]) for i in paying}
        if absent := [name for name in wanted.listed if key(name) not in present]:
            raise InputError(f"the header has no column '{shorten(absent[0])}'")
    dates = [i for i in others if i not in paying and _DATE.fullmatch(key(header[i]))]
    if len(paying) < 2:
        raise InputError("the header names fewer than two actions; list them with --actions")
    read_actions(len(paying))
    return Layout(header, choice_column, paying, [i for i in dates if header[i]] or dates)
