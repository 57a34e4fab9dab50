"""CSV files of observed choices: a header, and then a row for each date."""

import csv
import io
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from arrangement import progress
from arrangement.decisions.observed import columns
from arrangement.decisions.observed.columns import Layout
from arrangement.decisions.observed.names import Names, key, near_pair, tidy
from arrangement.errors import InputError, blame, shorten
from arrangement.exact.rationals import Vector
from arrangement.files import PathLike, write_text
from arrangement.parsing.cells import Numbers, inert, require_no_error
from arrangement.parsing.dates import require_chronological
from arrangement.parsing.tables import Table, find_table
from arrangement.rows import Record

_MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "-", "?", "."}
_PRIZES = "# prizes"  # starts a row above the header that lists them all


def parse_choices(
    text: str,
    choice: str | None = None,
    actions: Sequence[str] | None = None,
    prizes: Sequence[str] | None = None,
    in_order: bool = False,
) -> dict[str, Any]:
    """Return the fields of a `Choices`, from the text of a file."""
    table = _find_table(text, choice)
    if prizes is None:
        table, prizes = _take_prizes(table)
    layout = columns.read_layout(table.header, choice, actions)
    body = _Body(layout, Names("prize", prizes))
    for row, cells in table.records:
        body.add(row, cells)
    if not body.rows:
        raise InputError("there is no row below the header")
    if len(body.prizes.listed) < 2:
        raise InputError("only one prize is ever paid; name the others with --prizes")
    notes = _unused_parts(table, layout)
    for column in layout.set_aside:
        columns.require_not_prizes(layout, column, body.texts[column], body.prizes.knows)
    if actions is None:
        for column in columns.unchosen_actions(layout, body.rewards, body.chosen):
            notes.append(f"Column {layout.name(column)} is an action that is never chosen.")
    _require_distinct_prizes(body, table.separator)
    dates = [body.texts[column] for column in layout.dates]
    if dates and not in_order and not require_chronological(dates, body.rows):
        notes.append("The dates are words, so the rows must run from the earliest to the latest.")
    if not in_order:
        columns.require_unused_in_order(layout, body.texts, body.rows)
    labels = map(" ".join, zip(*(body.texts[i] for i in sorted(layout.dates)), strict=True))
    names = body.prizes.listed if prizes is not None else body.prizes.sorted()
    place = [0, *(names.index(name) + 1 for name in body.prizes.listed)]
    renumbered = {paid: tuple(place[prize] for prize in paid) for paid in body.known.values()}
    return {
        "actions": tuple(body.actions.listed),
        "prizes": tuple(names),
        "rewards": tuple(map(renumbered.__getitem__, body.rewards)),
        "chosen": tuple(body.chosen),
        "rows": tuple(body.rows),
        "labels": tuple(label if label.isprintable() else tidy(label) for label in labels),
        "notes": tuple(notes),
    }


def _find_table(text: str, choice: str | None) -> Table:
    def is_header(cells: list[str]) -> bool:
        return sum(map(bool, map(tidy, cells))) >= 3 and bool(columns.choice_columns(cells, choice))

    if table := find_table(text, is_header):
        return table
    raise InputError(
        f"no header names a column '{shorten(choice or 'choice')}' and two actions, as in "
        "'A,B,choice'; --choice gives that column another name"
    )


def _take_prizes(table: Table) -> tuple[Table, list[str] | None]:
    """Take the list of prizes out of the rows above the header, if it is there."""
    lists = [(row, cells) for row, cells in table.titles if key(cells[0]) == _PRIZES]
    if not lists:
        return table, None
    row, cells = lists[0]
    titles = [title for title in table.titles if title[0] != row]
    return table._replace(titles=titles), list(filter(tidy, cells[1:])) or None


def _unused_parts(table: Table, layout: Layout) -> list[str]:
    used = {layout.choice, *layout.actions, *layout.dates}
    unused = [i for i, name in enumerate(layout.names) if name and i not in used]
    return [
        f"Row {row} is above the header, and is not used: {shorten(' '.join(cells), 60)}"
        for row, cells in table.titles
    ] + [f"Column {layout.name(i)} is not used." for i in unused]


class _Body:
    """The rows below the header, with the prizes numbered as they are met."""

    def __init__(self, layout: Layout, prizes: Names) -> None:
        self.layout, self.prizes = layout, prizes
        self.actions = Names("action", [layout.names[i] for i in layout.actions])
        self.rows: list[int] = []
        self.rewards: list[Vector] = []
        self.chosen: list[int] = []
        kept = (*layout.dates, *layout.set_aside, *layout.unused)
        self.texts: dict[int, list[str]] = {i: [] for i in kept}
        self.known: dict[tuple[str, ...], Vector] = {}  # most rows have been seen before
        self._choices: dict[str, int] = {}
        self._nameless = [
            i for i, x in enumerate(layout.names) if not x and i not in self.texts and i
        ]

    def add(self, row: int, cells: list[str]) -> None:
        layout, width = self.layout, len(self.layout.names)
        if not row % 4096:
            progress.report(f"Reading row {row:,}")
        if len(cells) != width or self._nameless:
            cells += [""] * (width - len(cells))
            for column in [*self._nameless, *range(width, len(cells))]:
                if cells[column].strip():
                    with self._blame(row, column):
                        raise InputError(f"'{shorten(cells[column])}' has no name in the header")
        if (paid := tuple([cells[i] for i in layout.actions])) not in self.known:
            self.known[paid] = tuple(
                self._number(self.prizes, row, i, cells) for i in layout.actions
            )
        if (choice := cells[layout.choice]) not in self._choices:
            with blame(f"row {row}"):
                columns.require_not_chosen(layout, choice)
            self._choices[choice] = self._number(self.actions, row, layout.choice, cells)
        self.rows.append(row)
        self.rewards.append(self.known[paid])
        self.chosen.append(self._choices[choice])
        for column, texts in self.texts.items():
            texts.append(cells[column].strip())

    def _number(self, names: Names, row: int, column: int, cells: list[str]) -> int:
        cell = cells[column]
        with self._blame(row, column):
            if not names.knows(cell):
                if key(cell) in _MISSING:
                    raise InputError(f"the {names.what} is missing")
                require_no_error(cell)
            return names.number(cell)

    def _blame(self, row: int, column: int) -> blame:
        return blame(f"row {row}, column {self.layout.name(column)}")

    def first_row(self, prize: str) -> int:
        number = self.prizes.number(prize)
        return next(
            row for row, paid in zip(self.rows, self.rewards, strict=True) if number in paid
        )


def _require_distinct_prizes(body: _Body, separator: str) -> None:
    """Refuse spellings that may be one prize though they differ, or two though they agree."""
    spellings = {tidy(cell) for paid in body.known for cell in paid}
    numbers = Numbers(separator, spellings)
    for spelling in sorted(spellings):
        with blame("a prize"):
            numbers.require_one_meaning(spelling)
    if body.prizes.fixed:
        return
    counts = Counter[str]()
    for paid, times in Counter(body.rewards).items():
        for prize in paid:
            counts[body.prizes.listed[prize - 1]] += times
    if pair := near_pair(counts):
        rare, common = pair
        raise InputError(
            f"row {body.first_row(rare)}: '{shorten(rare)}' may be a slip for '{shorten(common)}'; "
            "mend it or, if they are two prizes, list all the prizes with --prizes"
        )


def write_choices(
    path: PathLike, rows: Iterator[Record], prizes: Sequence[str], paid: Counter[str]
) -> None:
    """Write the rows, below a list of the prizes if the rows alone would not give that list."""
    writer, first = csv.writer(buffer := io.StringIO(), lineterminator="\n"), next(rows)
    if list(prizes) != Names("prize", list(paid)).sorted() or near_pair(paid):
        writer.writerow([_PRIZES, *map(inert, prizes)])
    writer.writerow(map(inert, first))
    writer.writerows([inert(str(x)) for x in row.values()] for row in chain([first], rows))
    write_text(path, buffer.getvalue())
