"""CSV files of observed choices: a header, and then a row for each date."""

import csv
import io
from collections.abc import Callable, Sequence
from datetime import datetime
from itertools import pairwise
from typing import Any

from arrangement import limits, progress
from arrangement.decisions.observed.choices import Choices
from arrangement.decisions.observed.columns import Layout, find_header, read_layout
from arrangement.decisions.observed.names import Names, inert, key
from arrangement.errors import InputError, blame, shorten
from arrangement.exact.rationals import Vector
from arrangement.files import PathLike, read_text, write_text

_MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "-", "?", "."}


def read_choices(
    path: PathLike, choice: str | None, actions: Sequence[str] | None, prizes: Sequence[str] | None
) -> Choices:
    if not isinstance(choice, str | None):
        raise InputError(f"choice is the name of a column, not {shorten(choice, spell=repr)}")
    text = read_text(path, limits.CHOICE_FILE_BYTES)
    with blame(path):
        return parse_choices(text, choice, actions, prizes)


def parse_choices(
    text: str,
    choice: str | None = None,
    actions: Sequence[str] | None = None,
    prizes: Sequence[str] | None = None,
) -> Choices:
    records, header, notes = find_header(text, choice)
    layout = read_layout(header, choice, actions)
    used = {layout.choice, *layout.actions, *layout.dates}
    unused = [i for i, name in enumerate(header) if name and i not in used]
    notes += [f"Column {layout.name(i)} is not used." for i in unused]
    action_names = Names("action", [header[i] for i in layout.actions])
    prize_names = Names("prize", prizes)
    rewards, chosen, rows, labels = [], [], [], []
    known: dict[tuple[str, ...], Vector] = {}  # most rows have been seen before
    nameless = [i for i, name in enumerate(header) if not name and i not in used]
    for row, cells in records:
        if not row % 4096:
            progress.report(f"Reading row {row:,}")
        cells += [""] * (len(header) - len(cells))
        column = layout.choice
        try:
            for column in [*nameless, *range(len(header), len(cells))]:
                if cells[column].strip():
                    raise InputError(f"'{shorten(cells[column])}' has no name in the header")
            if (paid := tuple([cells[i] for i in layout.actions])) not in known:
                numbers = []
                for column in layout.actions:
                    numbers.append(_number(prize_names, cells[column]))
                known[paid] = tuple(numbers)
            chosen.append(_number(action_names, cells[column := layout.choice]))
        except InputError as error:
            raise type(error)(f"row {row}, column {layout.name(column)}: {error}") from None
        rewards.append(known[paid])
        rows.append(row)
        if layout.dates:
            labels.append(" ".join([cells[i].strip() for i in layout.dates]))
    if not rows:
        raise InputError("there is no row below the header")
    if len(prize_names.listed) < 2:
        raise InputError("only one prize is ever paid; name the others with --prizes")
    _require_chronological(labels, rows)
    if actions is None:
        _require_actions(layout, set(known.values()), set(chosen))
    names = prize_names.listed if prizes is not None else prize_names.sorted()
    place = [0, *(names.index(name) + 1 for name in prize_names.listed)]
    renumbered = {paid: tuple(place[prize] for prize in paid) for paid in known.values()}
    return Choices(
        tuple(action_names.listed),
        tuple(names),
        tuple(map(renumbered.__getitem__, rewards)),
        tuple(chosen),
        tuple(rows),
        tuple(labels),
        tuple(notes),
    )


def _number(names: Names, cell: str) -> int:
    if not names.knows(cell) and key(cell) in _MISSING:
        raise InputError(f"the {names.what} is missing")
    return names.number(cell)


def _require_chronological(labels: list[str], rows: list[int]) -> None:
    """Refuse dates that go backwards, if they are whole numbers or in the ISO format."""
    readers: list[Callable[[str], Any]] = [int, datetime.fromisoformat]
    for read in readers:
        try:
            late = [i for i, (a, b) in enumerate(pairwise(map(read, labels)), start=1) if b < a]
        except (ValueError, TypeError):
            continue
        if late:
            now, before = labels[late[0]], labels[late[0] - 1]
            raise InputError(
                f"row {rows[late[0]]}: the date {shorten(now)} is before {shorten(before)}; "
                "the rows must run from the earliest to the latest"
            )
        return


def _require_actions(layout: Layout, rewards: set[Vector], chosen: set[int]) -> None:
    """Refuse to take for an action a column that looks like something else, such as remarks."""
    paid = [set(column) for column in zip(*rewards, strict=True)]
    for a, own in enumerate(paid):
        others = paid[:a] + paid[a + 1 :]
        if a + 1 not in chosen and len(others) > 1 and all(map(own.isdisjoint, others)):
            raise InputError(
                f"column {layout.name(layout.actions[a])} is never chosen, and shares no prize "
                "with another; list the columns that are actions with --actions"
            )


def write_choices(choices: Choices, path: PathLike) -> None:
    writer = csv.writer(buffer := io.StringIO(), lineterminator="\n")
    actions, prizes = ([inert(x) for x in names] for names in (choices.actions, choices.prizes))
    writer.writerow(["date", *actions, "choice"])
    dates = map(inert, choices.labels) if choices.labels else range(len(choices))
    for date, paid, a in zip(dates, choices.rewards, choices.chosen, strict=True):
        writer.writerow([date, *(prizes[prize - 1] for prize in paid), actions[a - 1]])
    write_text(path, buffer.getvalue())
