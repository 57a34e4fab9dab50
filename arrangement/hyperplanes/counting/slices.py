"""The lines that slices print, and adding them up; docs/long-runs.md gives their format."""

import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from functools import reduce
from typing import Any

from arrangement.errors import InputError, blame, shorten
from arrangement.exact.formatting import spell
from arrangement.files import PathLike, content_checksum, read_text
from arrangement.hyperplanes.counting.reductions import Recipe, Reduction
from arrangement.hyperplanes.counting.result import Count
from arrangement.hyperplanes.counting.runtime.options import Slice
from arrangement.hyperplanes.counting.whitney import Numbers, Totals
from arrangement.parsing.arguments import items

# The version fixes the way in which flats are dealt to slices, as well as the keys.
FORMAT, VERSION = "arrangement-slice", 1


def slice_line(reduction: Reduction, slice: Slice, identity: str, multisets: Any = None) -> str:
    """Count one slice of the core. `multisets` is (t, n) for A(t,n)."""
    recipe, core, options = reduction
    partition, totals = None, None
    if core is not None:
        from arrangement.hyperplanes.counting.driver import count_totals

        plan, found = count_totals(core, recipe.faces, options, slice)
        partition, totals = plan.partition(), found._asdict()
        if not recipe.faces:
            totals["residues"] = found.residues[:1]
    plain = asdict(recipe) | {"others": [list(map(spell, x)) for x in recipe.others]}
    plain["at_infinity"] = recipe.at_infinity and list(map(spell, recipe.at_infinity))
    content = {"format": FORMAT, "version": VERSION, "slice": slice.number, "of": slice.total}
    content |= {"problem": identity, "partition": partition, "recipe": plain}
    content |= {"multisets": multisets, "totals": totals}
    return json.dumps(content | {"crc32": content_checksum(content)}, separators=(",", ":"))


@dataclass(frozen=True)
class Merged:
    count: Count
    identity: str
    multisets: list[int] | None


def merge(lines: PathLike | Iterable[str]) -> Merged:
    """Add up all the slices of one count, from a file or from a list of their lines."""
    if isinstance(lines, str) and lines.lstrip().startswith('{"'):
        return merge(lines.splitlines())
    if isinstance(lines, str | os.PathLike):
        text = read_text(lines)
        with blame(lines):
            return merge(text.splitlines())
    by_slice: dict[int, tuple[int, Any]] = {}
    for number, line in enumerate(items(lines, "the slices"), start=1):
        if isinstance(line, str) and not line.strip():
            continue
        with blame(f"line {number}"):
            content = _read_line(line)
            _require_fit(content, by_slice)
        by_slice[content["slice"]] = number, content
    if not by_slice:
        raise InputError("there is no slice")
    contents = [content for _, content in by_slice.values()]
    first = contents[0]
    if missing := [str(i) for i in range(1, first["of"] + 1) if i not in by_slice]:
        which = (
            f"slices {shorten(', '.join(missing), 200)}" if missing[1:] else f"slice {missing[0]}"
        )
        raise InputError(f"{which} of {first['of']} {'are' if missing[1:] else 'is'} missing")
    recipe, core = _recipe(first["recipe"]), Numbers()
    if first["totals"]:
        totals = reduce(Totals.plus, (Totals(**content["totals"]) for content in contents))
        core = totals.numbers(recipe.faces)
    return Merged(recipe.count(core), first["problem"], first["multisets"])


def _read_line(line: Any) -> Any:
    try:
        content = json.loads(line)
        if content["format"] != FORMAT:
            raise KeyError
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InputError(f"'{shorten(line)}' is damaged, or is not the line of a slice") from None
    if content.get("version") != VERSION:
        version = shorten(content.get("version"), spell=repr)
        raise InputError(f"it has format version {version}, not {VERSION}")
    if content.pop("crc32", None) != content_checksum(content):
        raise InputError(f"slice {shorten(content.get('slice'))} is damaged; run it again")
    return content


def _require_fit(content: Any, by_slice: Mapping[int, tuple[int, Any]]) -> None:
    if not by_slice:
        return
    (number, first), this = (
        next(iter(by_slice.values())),
        f"slice {content['slice']}/{content['of']}",
    )
    if (content["problem"], content["multisets"]) != (first["problem"], first["multisets"]):
        raise InputError(
            f"{this} is of another problem, {_name(content)}, than line {number}, {_name(first)}"
        )
    if (content["of"], content["partition"]) != (first["of"], first["partition"]):
        raise InputError(f"{this} is of another partition than line {number}")
    if content["slice"] in by_slice:
        raise InputError(f"{this} is repeated from line {by_slice[content['slice']][0]}")


def _name(content: Any) -> str:
    recipe = content["recipe"]
    return shorten(recipe["name"]) + (" with faces" if recipe["faces"] else "")


def _recipe(plain: Any) -> Recipe:
    others = Numbers(*(tuple(map(int, x)) for x in plain["others"]))
    far = plain["at_infinity"]
    return Recipe(
        **plain | {"others": others, "at_infinity": far if far is None else tuple(map(int, far))}
    )
