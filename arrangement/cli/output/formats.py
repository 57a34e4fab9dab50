"""Rows of results as an aligned table, as JSON lines or as CSV. Nothing is cut short."""

import csv
import io
import json
import time
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from arrangement import progress
from arrangement.cli.output.terminal import note, write
from arrangement.exact.formatting import spell

Row = Mapping[str, Any]


class UserText(str):
    """Text from a user, such as a prize's name, which no spreadsheet may take for a formula."""


class PlainOrder(NamedTuple):
    """A spelled order. It may be very long and has nothing to escape, so JSON takes it unread."""

    text: str

    def __str__(self) -> str:
        return self.text


def emit(rows: Iterable[Row], format: str) -> None:
    """Print rows as they come. In a table or CSV they must all have the same keys."""
    widths: list[int] = []
    for number, chunk in enumerate(_chunks(rows, patience=1.0 if format == "table" else 0.0)):
        if format == "json":
            write("".join([piece for row in chunk for piece in _json_line(row)]))
            continue
        lines = [list(chunk[0])] * (number == 0)
        if format == "csv":
            lines += [[_csv_cell(value) for value in row.values()] for row in chunk]
            csv.writer(buffer := io.StringIO(), lineterminator="\n").writerows(lines)
            write(buffer.getvalue())
            continue
        lines += [[text(value, "-") for value in row.values()] for row in chunk]
        needed = [max(map(len, column)) for column in zip(*lines, strict=True)]
        widths = list(map(max, needed, widths or needed))
        align = [str.rjust if type(value) is int else str.ljust for value in chunk[0].values()]
        padded = ([f(x, w) for f, x, w in zip(align, line, widths, strict=True)] for line in lines)
        write("".join(["  ".join(line).rstrip() + "\n" for line in padded]))


def describe(fields: Row) -> None:
    """Print one result as labelled lines. A list puts each of its items on a line of its own."""
    width = max(map(len, fields))
    for label, value in fields.items():
        for i, item in enumerate(value if isinstance(value, list) else [value]):
            write(f"{'' if i else label:{width}}  {text(item, '-')}\n")


def summarise(fields: Row, format: str) -> None:
    """Print a summary under a table, or on stderr beside CSV, so that stdout stays one table."""
    if format == "csv":
        note("; ".join(f"{label}: {text(value)}" for label, value in fields.items()))
    else:
        write("\n")
        describe(fields)


def text(value: Any, missing: str = "") -> str:
    """Spell a value for a table: a vector in parentheses, and a list of vectors with spaces."""
    if isinstance(value, str):
        return value
    if value is None or isinstance(value, bool):
        return {None: missing, True: "yes", False: "no"}[value]
    if isinstance(value, int | Fraction):
        return spell(value)
    if isinstance(value, float):
        return f"{value:.6g}"
    if type(value) in (tuple, list):
        if not value or type(value[0]) in (tuple, list):
            return " ".join(map(text, value)) or missing
        return f"({', '.join(map(text, value))})"
    return str(value)


def _csv_cell(value: Any) -> str:
    if isinstance(value, UserText) and value.startswith(("=", "+", "-", "@", "\t", "\r")):
        return f"'{value}"
    return str(value).lower() if isinstance(value, bool | float) else text(value)


_to_json = json.JSONEncoder(default=text, check_circular=False).encode


def _json_line(row: Row) -> tuple[str, ...]:
    if not isinstance(order := row.get("order"), PlainOrder):
        return _to_json(row), "\n"
    before, _, after = _to_json({**row, "order": "?"}).partition("?")
    return before, order.text, after, "\n"


def _chunks(rows: Iterable[Row], patience: float) -> Iterator[list[Row]]:
    """Gather rows for `patience` seconds, so that they can be aligned, or while they pour in."""
    chunk: list[Row] = []
    try:
        for count, row in enumerate(rows, start=1):
            if not chunk:
                due = time.monotonic() + max(patience, 0.05 * (count > 200))
                size = 8 if len(str(row.get("order"))) > 5000 else 500  # long rows stay in cache
            chunk.append(row)
            if len(chunk) >= size or time.monotonic() >= due:
                ready, chunk = chunk, []
                yield ready
                if count >= 500:
                    progress.report(f"{count:,} rows")
    except (Exception, KeyboardInterrupt):
        if chunk:  # finished rows are not lost with the one that failed
            yield chunk
        raise
    if chunk:
        yield chunk
