"""Rows of results as an aligned table, as JSON lines, as CSV or in LaTeX. Nothing is cut short."""

import csv
import io
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from arrangement import progress
from arrangement.cli.output.cells import csv_cell, json_text, latex_cell, text
from arrangement.cli.output.terminal import note, write
from arrangement.rows import Notation

Row = Mapping[str, Any]
Chunks = Iterable[list[Row]]

# These may show fewer columns than the others, and rounded measures.
FOR_PEOPLE = ("table", "latex")


def emit(rows: Iterable[Row], format: str) -> None:
    """Print rows as they come. But for JSON, they must all have the same keys."""
    for piece in _WRITERS[format](_chunks(rows, patience=1.0 if format == "table" else 0.0)):
        write(piece)


def columns(rows: Iterable[Row], *keys: str) -> Iterator[Row]:
    """Keep some columns of each row."""
    return ({key: row[key] for key in keys if key in row} for row in rows)


def _as_json(chunks: Chunks) -> Iterator[str]:
    for chunk in chunks:
        yield "".join([piece for row in chunk for piece in _json_line(row)])


def _json_line(row: Row) -> tuple[str, ...]:
    if type(order := row.get("order")) is not Notation:
        return json_text(row), "\n"
    # An order may be very long and has nothing to escape, so it goes in unread.
    before, _, after = json_text({**row, "order": "?"}).partition("?")
    return before, order, after, "\n"


def _as_csv(chunks: Chunks) -> Iterator[str]:
    for number, chunk in enumerate(chunks):
        writer = csv.writer(buffer := io.StringIO(), lineterminator="\n")
        if number == 0:
            writer.writerow(chunk[0])
        writer.writerows([csv_cell(value) for value in row.values()] for row in chunk)
        yield buffer.getvalue()


def _as_table(chunks: Chunks) -> Iterator[str]:
    widths: list[int] = []
    for chunk in chunks:
        lines = [] if widths else [list(chunk[0])]
        lines += [[text(value, "-") for value in row.values()] for row in chunk]
        needed = [max(map(len, column)) for column in zip(*lines, strict=True)]
        widths = list(map(max, needed, widths or needed))
        align = [str.rjust if type(value) is int else str.ljust for value in chunk[0].values()]
        padded = ([f(x, w) for f, x, w in zip(align, line, widths, strict=True)] for line in lines)
        yield "".join(["  ".join(line).rstrip() + "\n" for line in padded])


def _as_latex(chunks: Chunks, header: bool = True) -> Iterator[str]:
    """Yield a tabular for the package booktabs."""
    started = False
    for chunk in chunks:
        if not started:
            numeric = (header and type(value) is int for value in chunk[0].values())
            alignment = "".join("r" if is_number else "l" for is_number in numeric)
            yield f"\\begin{{tabular}}{{{alignment}}}\n\\toprule\n"
            if header:
                yield _latex_line(key.replace("_", " ") for key in chunk[0]) + "\\midrule\n"
        started = True
        yield "".join(_latex_line(row.values()) for row in chunk)
    if started:
        yield "\\bottomrule\n\\end{tabular}\n"


def _latex_line(values: Iterable[Any]) -> str:
    line = " & ".join(map(latex_cell, values))
    # The end of the line before would take a bracket or a star for its own argument.
    return f"{{}}{line} \\\\\n" if line.startswith(("[", "*")) else f"{line} \\\\\n"


_WRITERS: dict[str, Callable[[Chunks], Iterator[str]]] = {
    "table": _as_table,
    "json": _as_json,
    "csv": _as_csv,
    "latex": _as_latex,
}


def describe(fields: Row, format: str) -> None:
    """Print one result as labelled lines. A list puts each of its items on a line of its own."""
    lines = [
        ("" if i else label.replace("_", " "), item)
        for label, value in fields.items()
        for i, item in enumerate(value if type(value) is list else [value])
    ]
    if format == "latex":
        rows: list[Row] = [{"label": label, "value": item} for label, item in lines]
        write("".join(_as_latex([rows], header=False)))
        return
    width = max(len(label) for label, _ in lines)
    write("".join(f"{label:{width}}  {text(item, '-')}\n" for label, item in lines))


def summarise(fields: Row, format: str) -> None:
    """Print a summary after the rows. Beside CSV it goes to stderr, so that stdout is one table."""
    known = {key.replace("_", " "): value for key, value in fields.items() if value is not None}
    if format == "json":
        emit([{"summary": fields}], format)
    elif format == "csv":
        note("; ".join(f"{label}: {text(value)}" for label, value in known.items()))
    else:
        write("\n")
        describe(known, format)


def remark(sentence: str, format: str) -> None:
    """Print a sentence between two tables."""
    write(f"\n{latex_cell(sentence) if format == 'latex' else sentence}\n\n")


def _chunks(rows: Iterable[Row], patience: float) -> Iterator[list[Row]]:
    """Gather rows for `patience` seconds, so that they can be aligned, or while they pour in."""
    chunk: list[Row] = []
    try:
        for count, row in enumerate(rows, start=1):
            if not chunk:
                due = time.monotonic() + max(patience, 0.05 if count > 200 else 0)
                size = 8 if _is_long(row) else 500  # long rows stay in cache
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


def _is_long(row: Row) -> bool:
    return isinstance(order := row.get("order"), str) and len(order) > 5000
