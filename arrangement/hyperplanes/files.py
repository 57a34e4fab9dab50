"""Files of hyperplanes: cddlib's `.ine`, CSV and JSON. A row (b, a...) is b + a.x = 0."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import chain
from typing import Any

from arrangement.errors import InputError, blame, shorten
from arrangement.files import PathLike, as_path, read_text
from arrangement.parsing.arguments import Row, rational_row, rational_rows
from arrangement.parsing.cells import Numbers
from arrangement.parsing.numbers import stored_number, whole_number
from arrangement.parsing.printed import json_objects, vectors
from arrangement.parsing.tables import Table, find_table
from arrangement.polyhedra.cdd_files import CddMatrix, parse_matrix, write_matrix

_OFFSET_NAMES = ("b", "offset", "offsets", "constant", "const")
# The columns that the command `hyperplanes` prints. Only the first two are read.
_PRINTED = {"offset", "normal", "equation", "date", "comparison", "better", "worse"}


def read_rows(path: PathLike) -> tuple[Any, int]:
    """Return the rows (b, a...) of a file, as tuples or as an array, and the dimension."""
    readers = {".ine": _from_ine, ".csv": _from_csv, ".tsv": _from_csv, ".json": _from_json}
    if (suffix := as_path(path).suffix.lower()) not in readers:
        raise InputError(f"{path}: hyperplanes are read from {', '.join(readers)} files")
    text = read_text(path)
    with blame(path):
        return readers[suffix](text)


def write_rows(rows: Any, dimension: int, path: PathLike) -> None:
    if as_path(path).suffix.lower() != ".ine":
        raise InputError(f"{path}: an arrangement is written to an .ine file")
    write_matrix(CddMatrix(rows, dimension + 1), path)


def checked_rows(normals: Any, offsets: Any, dimension: Any) -> tuple[list[Row], int]:
    """Check a user's normals and offsets. Returns the rows (b, a...), and the dimension."""
    d = None if dimension is None else whole_number(dimension, "dimension")
    vectors = rational_rows(normals, "the normals", d)
    if d is None and not vectors:
        raise InputError("with no hyperplanes, give the dimension")
    m = len(vectors)
    constants = (0,) * m if offsets is None else rational_row(offsets, "the list of offsets", m)
    rows = [(b, *a) for b, a in zip(constants, vectors, strict=True)]
    _require_normals(rows)
    return rows, len(vectors[0]) if d is None else d


def _require_normals(rows: list[Row]) -> None:
    for number, row in enumerate(rows, start=1):
        if not any(row[1:]):
            raise InputError(f"row {number} has a zero normal, so it is not a hyperplane")


def _from_ine(text: str) -> tuple[Any, int]:
    matrix = parse_matrix(text)
    if matrix.generators:
        raise InputError("this is a V-representation, but hyperplanes need an H-representation")
    return matrix.rows, matrix.width - 1


def _from_json(text: str) -> tuple[list[Row], int]:
    objects = json_objects(text)
    if objects and all("normal" in fields and fields.keys() <= _PRINTED for fields in objects):
        return _from_printed((x.get("offset", "0"), [x["normal"]]) for x in objects)
    if len(objects) != 1 or "normals" not in (fields := objects[0]):
        raise InputError(
            'expected {"normals": [[...], ...]}, with optional "offsets" and "dimension"'
        )
    if unknown := fields.keys() - {"normals", "offsets", "dimension", "name", "comment"}:
        raise InputError(
            f"unknown key '{shorten(min(unknown))}'; use normals, offsets and dimension"
        )
    return checked_rows(fields["normals"], fields.get("offsets"), fields.get("dimension"))


def _from_printed(pairs: Iterable[tuple[Any, Any]]) -> tuple[list[Row], int]:
    """Read offsets and normals as the command `hyperplanes` prints them."""
    rows: list[Row] = []
    number_in = cache(stored_number)
    for number, (offset, normal) in enumerate(pairs, start=1):
        with blame(f"row {number}"):
            words = [str(offset).strip(), *chain.from_iterable(vectors(normal))]
            if rows and len(words) != len(rows[0]):
                raise InputError(f"the normal has {len(words) - 1} entries, unlike the first")
            rows.append(tuple(map(number_in, words)))
    if not rows:
        raise InputError("there is no row below the header")
    return rows, len(rows[0]) - 1


def _from_csv(text: str) -> tuple[list[Row], int]:
    """Read a table whose header names the coordinates, and the offset if there is one."""
    table = _find_table(text)
    names = _names(table.header)
    if "normal" in names:
        fields = (dict(zip(names, cells, strict=False)) for _, cells in table.records)
        return _from_printed((x.get("offset", "0"), x.get("normal")) for x in fields)
    offsets, coordinates = _columns(names)
    named = sorted(offsets + coordinates)
    spelled: list[tuple[int, list[str]]] = []
    for row, cells in table.records:
        cells = [cell.strip() for cell in cells]
        if [i for i, cell in enumerate(cells) if cell] != named:
            raise InputError(
                f"row {len(spelled) + 1} (line {row}) does not have one entry under each name of "
                f"the header: {shorten(table.separator.join(cells))}"
            )
        offset = cells[offsets[0]] if offsets else "0"
        spelled.append((row, [offset, *(cells[i] for i in coordinates)]))
    read = cache(Numbers(table.separator, {x for _, cells in spelled for x in cells}).read)
    rows = []
    for number, (row, cells) in enumerate(spelled, start=1):
        with blame(f"row {number} (line {row})"):
            rows.append(tuple(map(read, cells)))
    _require_normals(rows)
    return rows, len(coordinates)


def _find_table(text: str) -> Table:
    if table := find_table(text, _is_header, comments=True):
        if stray := [row for row, cells in table.titles if _is_data(cells)]:
            raise InputError(f"line {stray[0]} holds numbers, but is above the header")
        return table
    if table := find_table(text, lambda cells: not _is_data(cells), comments=True):
        raise InputError(
            f"the header (line {table.header_row}) must name the coordinates x,y,z or x1,x2,..., "
            f"and may have one offset column b; it has {shorten(', '.join(table.header))}"
        )
    raise InputError(
        "a header line is needed to tell offsets from normals: x1,x2,... for hyperplanes "
        "through the origin, or b,x1,x2,... for b + a.x = 0"
    )


def _is_data(cells: list[str]) -> bool:
    line = "".join(cells)
    return bool(re.search("[0-9]", line)) and not re.search(r"[^\W\deE]", line)


def _names(header: list[str]) -> list[str]:
    return [cell.strip().lower() for cell in header]


def _columns(names: list[str]) -> tuple[list[int], list[int]]:
    """Return the columns of offsets, and those of the coordinates in their own order."""
    offsets = [i for i, name in enumerate(names) if name in _OFFSET_NAMES]
    others = [i for i, name in enumerate(names) if name and i not in offsets]
    return offsets, sorted(others, key=lambda i: (len(names[i]), names[i] == "w", names[i]))


def _is_header(cells: list[str]) -> bool:
    """Tell a header that has no column, such as an index or a right-hand side, of unclear use."""
    names = _names(cells)
    if "normal" in names:
        return set(filter(None, names)) <= _PRINTED
    offsets, coordinates = _columns(names)
    axes = [names[i] for i in coordinates]
    numbered = [re.fullmatch(r"([a-z]+)[_ ]?([0-9]+)", name) for name in axes]
    stems = {match[1] if match else None for match in numbered}
    is_plain = set(axes) <= set("xyzw") or (len(stems) == 1 and None not in stems)
    return bool(axes) and is_plain and len(offsets) <= 1 and len(set(axes)) == len(axes)
