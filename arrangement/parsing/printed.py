"""Reading back the rows that the command prints with `--format csv` or `--format json`."""

import json
import re
from typing import Any

from arrangement.errors import InputError, shorten


def json_objects(text: str) -> list[dict[str, Any]]:
    """Return the objects in some JSON, or nothing if it holds anything else."""
    values = json_values(text)
    return values if all(isinstance(value, dict) for value in values) else []


def json_values(text: str) -> list[Any]:
    """Read one JSON value, or one on each line. Keys lose their case, and numbers stay text."""
    decoder = json.JSONDecoder(
        parse_float=str, parse_int=str, parse_constant=str, object_pairs_hook=_fields
    )
    text, position, values = text.strip(), 0, []
    try:
        while position < len(text):
            value, position = decoder.raw_decode(text, position)
            values.append(value)
            while text[position : position + 1].isspace():
                position += 1
    except (json.JSONDecodeError, RecursionError) as error:
        raise InputError(f"not JSON: {shorten(error, 80)}") from None
    return values


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = {key.strip().lower(): value for key, value in pairs}
    if len(fields) < len(pairs):
        raise InputError("a key is given twice")
    return fields


def vectors(value: Any) -> list[list[str]]:
    """Read vectors as JSON lists them, or as a cell does: `(1, 0) (1/2, 1/2)`."""
    if isinstance(value, str) and re.fullmatch(r"\s*(\([^()]*\)\s*)+", value):
        return [
            [x.strip() for x in inside.split(",")] for inside in re.findall(r"\((.*?)\)", value)
        ]
    if isinstance(value, list) and all(
        isinstance(row, list) and all(isinstance(x, str) for x in row) for row in value
    ):
        return value
    raise InputError(f"{shorten(value)} is not written as (1, 0, -1), or in JSON as [1, 0, -1]")
