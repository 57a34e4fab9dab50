"""Files of hyperplanes: cddlib's `.ine`, CSV and JSON. A row (b, a...) is b + a.x = 0."""

import csv
import json
import re
from collections.abc import Sequence
from typing import Any

from arrangement.errors import InputError, blame, shorten
from arrangement.files import PathLike, as_path, read_text
from arrangement.parsing.arguments import Row, rational_row, rational_rows
from arrangement.parsing.numbers import decimal_point, whole_number
from arrangement.polyhedra.cdd_files import Table, parse_table, write_table

_OFFSET_NAMES = ("b", "offset", "offsets", "constant", "const")
_COMMENT = re.compile(r'^\s*"?#(?![A-Z/0]+[!?]|N/A|#+\s*[,;\t]).*')  # but not #DIV/0! and its kin
_NUMBER = re.compile(r"[-+−(]*\s*[.,]?[0-9][-+0-9.,/eE^*()_ ]*")


def read_rows(path: PathLike) -> tuple[Sequence[Row], int]:
    """Return the rows (b, a...) of a file, and the dimension."""
    readers = {".ine": _from_ine, ".csv": _from_csv, ".tsv": _from_csv, ".json": _from_json}
    if (suffix := as_path(path).suffix.lower()) not in readers:
        raise InputError(f"{path}: hyperplanes are read from {', '.join(readers)} files")
    text = read_text(path)
    with blame(path):
        rows, dimension = readers[suffix](text)
        for number, row in enumerate(rows, start=1):
            if not any(row[1:]):
                raise InputError(f"row {number} has a zero normal, so it is not a hyperplane")
    return rows, dimension


def write_rows(rows: Sequence[Row], dimension: int, path: PathLike) -> None:
    if as_path(path).suffix.lower() != ".ine":
        raise InputError(f"{path}: an arrangement is written to an .ine file")
    write_table(Table(rows, dimension + 1), path)


def _from_ine(text: str) -> tuple[Sequence[Row], int]:
    table = parse_table(text)
    if table.generators:
        raise InputError("this is a V-representation, but hyperplanes need an H-representation")
    return table.rows, table.width - 1


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = {key.strip().lower(): value for key, value in pairs}
    if len(fields) < len(pairs):
        raise InputError("a key is given twice")
    return fields


def _from_json(text: str) -> tuple[Sequence[Row], int]:
    try:
        # Numbers stay as text, so that decimals are exact.
        content: Any = json.loads(
            text, parse_float=str, parse_int=str, parse_constant=str, object_pairs_hook=_fields
        )
    except (json.JSONDecodeError, RecursionError) as error:
        raise InputError(f"not JSON: {shorten(error, 80)}") from None
    fields = content if isinstance(content, dict) else {}
    if "normals" not in fields:
        raise InputError(
            'expected {"normals": [[...], ...]}, with optional "offsets" and "dimension"'
        )
    if unknown := fields.keys() - {"normals", "offsets", "dimension", "name", "comment"}:
        raise InputError(
            f"unknown key '{shorten(min(unknown))}'; use normals, offsets and dimension"
        )
    d = None if fields.get("dimension") is None else whole_number(fields["dimension"], "dimension")
    normals = rational_rows(fields["normals"], "the normals", d)
    if d is None and not normals:
        raise InputError('with no hyperplanes, give the "dimension"')
    offsets = [0] * len(normals) if fields.get("offsets") is None else fields["offsets"]
    constants = rational_row(offsets, "the list of offsets", len(normals))
    rows = [(b, *a) for b, a in zip(constants, normals, strict=True)]
    return rows, len(normals[0]) if d is None else d


def _from_csv(text: str) -> tuple[Sequence[Row], int]:
    """Read a table whose header names the coordinates, and the offset if there is one."""
    lines = [_COMMENT.sub("", line) for line in text.splitlines()]
    last = next((line for line in reversed(lines) if re.search("[0-9a-zA-Z]", line)), "")
    separator = next((mark for mark in "\t;|" if mark in last), ",")
    try:
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        records = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise InputError(f"not CSV: {error}") from None
    records = [(line, cells) for line, cells in records if any(cells)]
    first = next((i for i, (_, cells) in enumerate(records) if _is_data(cells)), len(records))
    if first == 0:
        raise InputError(
            "a header line is needed to tell offsets from normals: x1,x2,... for hyperplanes "
            "through the origin, or b,x1,x2,... for b + a.x = 0"
        )
    names = [name.lower() for name in records[first - 1][1]]
    offsets = [i for i, name in enumerate(names) if name in _OFFSET_NAMES]
    coordinates = [i for i, name in enumerate(names) if name and i not in offsets]
    _require_coordinates([names[i] for i in coordinates], len(offsets), records[first - 1][0])
    coordinates.sort(key=lambda i: (len(names[i]), names[i] == "w", names[i]))
    commas = any("," in cell for _, cells in records[first:] for cell in cells)
    rows = []
    for number, (line, cells) in enumerate(records[first:], start=1):
        where = f"row {number} (line {line})"
        if [i for i, cell in enumerate(cells) if cell] != sorted(offsets + coordinates):
            raise InputError(f"{where} does not have one entry under each name of the header")
        entries = [cells[offsets[0]] if offsets else "0", *(cells[i] for i in coordinates)]
        rows.append(rational_row([_plain_number(x, where, commas) for x in entries], where))
    return rows, len(coordinates)


def _is_data(cells: list[str]) -> bool:
    return 2 * sum(bool(_NUMBER.fullmatch(cell)) for cell in cells) >= sum(map(bool, cells))


def _require_coordinates(names: list[str], offsets: int, line: int) -> None:
    """Refuse a header with a column, such as an index or a right-hand side, that may be no axis."""
    numbered = [re.fullmatch(r"([a-z]+)[_ ]?([0-9]+)", name) for name in names]
    stems = {match[1] if match else None for match in numbered}
    plain = set(names) <= set("xyzw") or (len(stems) == 1 and None not in stems)
    if not names or not plain or offsets > 1 or len(set(names)) < len(names):
        raise InputError(
            f"the header (line {line}) must name the coordinates x,y,z or x1,x2,..., and may have "
            f"one offset column b; it has {shorten(', '.join(names))}"
        )


def _plain_number(entry: str, where: str, commas: bool) -> str:
    """Undo a spreadsheet's spelling of a number, in a table that may have decimal `commas`."""
    if re.fullmatch(r"[0-9]+([-/])[0-9]+\1[0-9]+", entry):
        raise InputError(f"{where}: {entry} is a date, which may once have been a fraction")
    if commas and re.fullmatch(r"[-+]?[1-9][0-9]{0,2}\.[0-9]{3}", entry):
        raise InputError(f"{where}: among decimal commas, the point in {entry} may mark thousands")
    if re.fullmatch(r"\([0-9.,]+\)", entry):
        raise InputError(f"{where}: {entry} may be an accountant's negative; write it with a sign")
    with blame(where):
        return decimal_point(entry)
