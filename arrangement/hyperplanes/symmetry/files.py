"""Files of symmetries: JSON, or a signed permutation on each line."""

import re
from typing import Any

from arrangement.errors import InputError, blame
from arrangement.files import PathLike, read_text
from arrangement.parsing.printed import json_values

_KEYS = {"symmetries", "permutations"}


def read_symmetries(path: PathLike) -> dict[str, Any]:
    """Return the arguments `symmetries` and `permutations`, with their numbers still as text."""
    text = read_text(path)
    with blame(path):
        stated = _from_json(text) if text.lstrip().startswith(("{", "[")) else _from_lines(text)
        if not any(stated.values()):
            raise InputError("it states no symmetry")
    return stated


def _from_lines(text: str) -> dict[str, Any]:
    lines = (line.partition("#")[0].strip(" ,;\t") for line in text.splitlines())
    return {"symmetries": [re.split(r"\s*[,;\s]\s*", line) for line in lines if line]}


def _from_json(text: str) -> dict[str, Any]:
    first, *others = json_values(text)
    if isinstance(first, list):
        is_one = bool(others) or (bool(first) and not isinstance(first[0], list))
        return {"symmetries": [first, *others] if is_one else first}
    if others or not first.keys() <= _KEYS:
        raise InputError(
            'expected a list of symmetries, or the keys "symmetries" and "permutations"'
        )
    return dict(first)
