"""The files of cddlib and lrs: `.ine` for the H form and `.ext` for the V form.

Both programs read by words, not by lines. Where they would read a file in two ways, it is refused.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, takewhile
from typing import Any, NamedTuple

from arrangement import limits
from arrangement.errors import InputError, blame, shorten, warn
from arrangement.exact import linear_algebra
from arrangement.exact.formatting import spell
from arrangement.files import PathLike, as_path, read_text, write_lines
from arrangement.parsing.numbers import stored_number, whole_number

_LONGEST_FOR_CDDLIB = 1023  # characters of a number; its programs crash on more
_BULK = 100_000  # characters, from which NumPy repays its import

_COMMENT = re.compile(r"(?:[#%]|(?<!\S)\*).*")
# lrs writes stars for the number of rows, when it does not know it in advance.
_BEGIN = re.compile(
    r"(?i)(?<!\S)begin(?:\s|[#%].*|\*+(?!\*|\s+\d+\s+(?:rational|integer|real)).*)++"
    r"(\d+|\*+)\s+(\d+)(?:\s+(?:rational|integer|real)\b)?"
)
_END = re.compile(r"(?i)end(?<!\Send)\b")
_LINEARITY = ("linearity", "equality", "partial_enum")
_FORMS = {"h-representation": False, "v-representation": True}
_UNSUPPORTED = ("voronoi", "project", "preprojection", "eliminate", "extract", "strict_inequality")


class CddMatrix(NamedTuple):
    """The matrix in a file."""

    rows: Any  # tuples of rationals, or an int64 array
    width: int
    linearity: frozenset[int] = frozenset()  # the rows, from 0, that are equations or lines
    generators: bool = False


@dataclass
class _Keywords:
    generators: bool | None = None
    nonnegative: bool = False
    linearity: tuple[int, ...] = ()


def read_matrix(path: PathLike) -> CddMatrix:
    text = read_text(path)
    with blame(path):
        return parse_matrix(text, as_path(path).suffix.lower())


def parse_matrix(text: str, suffix: str = ".ine") -> CddMatrix:
    """Read the text of a file."""
    before, begin, end = _sections(text)
    keywords = _read_keywords(text[before : begin.start()], text[end.end() :])
    if keywords.generators is None and suffix == ".ext":
        raise InputError(
            "cddlib and lrs take these rows for inequalities, whatever the name of the file; "
            "put the line V-representation, or H-representation, before 'begin'"
        )
    width = whole_number(begin[2], "the number of columns", least=1)
    limits.require(width - 1, limits.AMBIENT_DIMENSION, "the dimension")
    count = None if "*" in begin[1] else whole_number(begin[1], "the number of rows")
    line = text.count("\n", 0, begin.end()) + 1
    rows = _read_rows(text[begin.end() : end.start()], line, width, count)
    if keywords.nonnegative:
        if keywords.generators:
            raise InputError("'nonnegative' goes with an H-representation only")
        # lrs stops at the promised number of rows, so files may have these written out as well.
        units = linear_algebra.identity(width)[1:]
        rows, count = as_tuples(rows), len(rows) if count is None else count
        rows, count = rows if rows[count:] == units else rows + units, count + len(units)
    if count is not None and count != len(rows):
        raise InputError(_miscount(count, len(rows)))
    if not all(1 <= i <= len(rows) for i in keywords.linearity):
        raise InputError(f"'linearity' names a row that is not one of 1 to {len(rows)}")
    linearity = frozenset(i - 1 for i in keywords.linearity)
    return CddMatrix(rows, width, linearity, bool(keywords.generators))


def _sections(text: str) -> tuple[int, re.Match[str], re.Match[str]]:
    """Find where the keywords start, and the header and the end of the matrix."""
    start, begin = 0, _outside_comments(_BEGIN, text, 0)
    while begin and (end := _outside_comments(_END, text, begin.end())):
        if not (again := _outside_comments(_BEGIN, text, end.end())):
            return start, begin, end
        if "*" not in begin[1]:
            raise InputError("there is a second 'begin', but a file holds one matrix")
        start, begin = end.end(), again  # lrs started over, with longer integers
    raise InputError(
        "the rows must stand between 'begin', with the numbers of rows and columns, and 'end'"
    )


def _outside_comments(pattern: re.Pattern[str], text: str, start: int) -> re.Match[str] | None:
    for match in pattern.finditer(text, start):
        line = max(start, text.rfind("\n", start, match.start()) + 1)
        if not _COMMENT.search(text, line, match.start()):
            return match
    return None


def _read_keywords(before: str, after: str) -> _Keywords:
    keywords = _read_preamble(before)
    for words in _lines(after):
        if words[0] in _UNSUPPORTED:
            raise InputError(f"the option '{words[0]}' asks for another polyhedron; remove it")
        if words[0] == "hull":
            keywords.generators = True
        elif words[0] in _LINEARITY:
            keywords.linearity += _row_numbers(words[1:], [])
        elif words[0] == "nonnegative":
            warn("As in cddlib and lrs, 'nonnegative' counts only before 'begin'.")
        elif words[0] in _FORMS and _FORMS[words[0]] != bool(keywords.generators):
            raise InputError(f"cddlib and lrs pass over '{words[0]}' here; put it before 'begin'")
    return keywords


def _read_preamble(text: str) -> _Keywords:
    """Read the keywords before 'begin'. Any other words are a title."""
    keywords, lines = _Keywords(), _lines(text)
    for_lrs = False
    for number, words in enumerate(lines):
        is_title = any(
            w.isalpha() and w not in (*_LINEARITY, "nonnegative", "digits") for w in words
        )
        for i, word in enumerate(words):
            following = [*words[i + 1 :], *(w for line in lines[number + 1 :] for w in line)]
            if word in _FORMS:
                keywords.generators = for_lrs = _FORMS[word]
            elif word == "hull":
                for_lrs = True
            elif word == "nonnegative" and is_title:
                raise InputError(_two_readings("nonnegative", "lrs"))
            elif word == "nonnegative":
                keywords.nonnegative = True
            elif word in _LINEARITY and (not is_title or "".join(following[:1]).isdecimal()):
                keywords.linearity += _row_numbers(words[i + 1 :], following)
    if for_lrs != bool(keywords.generators):
        raise InputError(_two_readings("hull", "lrs") + "; for vertices, write V-representation")
    # cddlib knows of no comments here.
    forms = re.findall(r"(?<!\S)([HV])-representation", text)
    if forms and (forms[-1] == "V") != bool(keywords.generators):
        raise InputError(_two_readings(f"{forms[-1]}-representation", "cddlib"))
    for comment in _COMMENT.findall(text):
        if hidden := re.search(rf"\s({'|'.join(_LINEARITY)})\s+[1-9]", comment):
            raise InputError(_two_readings(hidden[1], "cddlib"))
    return keywords


def _two_readings(word: str, program: str) -> str:
    return (
        f"only {program} takes '{word}' for a keyword where it stands; "
        "remove it, or give it a line of its own"
    )


def _lines(text: str) -> list[list[str]]:
    return [
        words for line in _COMMENT.sub("", text.lower()).splitlines() if (words := line.split())
    ]


def _row_numbers(own_line: list[str], following: list[str]) -> tuple[int, ...]:
    """Read a count and so many numbers, which may run on over the next lines."""
    words = takewhile(str.isdecimal, following or own_line)
    numbers = [whole_number(word, "linearity") for word in words]
    if not own_line or numbers[:1] != [len(numbers) - 1]:
        raise InputError("'linearity' must give a count on its line, and then so many row numbers")
    return tuple(numbers[1:])


def _read_rows(body: str, first_line: int, width: int, count: int | None) -> Any:
    array = _short_integers(body) if len(body) > _BULK else None
    if array is not None and count and len(array) == count * width:
        return array.reshape(count, width)
    entries: list[int | Fraction] = []
    uneven = None
    for number, line in enumerate(_COMMENT.sub("", body).split("\n"), start=first_line):
        words, where = line.split(), f"row {len(entries) // width + 1} (line {number})"
        if len(words) % width and not uneven:
            uneven = f"{where} has {len(words)} entries, but {width} were expected"
        with blame(where):
            entries += map(stored_number, words)
    if len(entries) % width:
        raise InputError(str(uneven))
    return [tuple(entries[i : i + width]) for i in range(0, len(entries), width)]


def _short_integers(body: str) -> Any:
    """Read integers of up to 18 digits, which fit in int64. None if there is anything else."""
    import numpy as np

    if not re.fullmatch(r"(?a)(?:\s++-?[0-9]{1,18}+)*+\s*", body):
        return None
    return np.fromstring(body, np.int64, sep=" ")


def as_tuples(rows: Any) -> list[tuple[Any, ...]]:
    """Return the rows of a `CddMatrix` in Python's own numbers."""
    return list(map(tuple, rows.tolist() if hasattr(rows, "tolist") else rows))


def _miscount(promised: int, found: int) -> str:
    which = f"row {promised + 1} is extra" if promised < found else f"row {found + 1} is missing"
    return f"the header promises {shorten(promised)} rows but there are {found}: {which}"


def write_matrix(matrix: CddMatrix, path: PathLike) -> None:
    lines = [f"{'V' if matrix.generators else 'H'}-representation"]
    if matrix.linearity:
        numbers = [len(matrix.linearity), *(i + 1 for i in sorted(matrix.linearity))]
        lines.append(f"linearity {' '.join(map(str, numbers))}")
    lines += ["begin", f" {len(matrix.rows)} {matrix.width} rational"]
    write_lines(path, chain(lines, _spelled(matrix.rows, path), ["end"]))


def _spelled(rows: Any, path: PathLike) -> Iterator[str]:
    if hasattr(rows, "dtype") and not rows.dtype.hasobject:
        for start in range(0, len(rows), _BULK):
            yield from (
                f" {' '.join(map(str, row))}" for row in rows[start : start + _BULK].tolist()
            )
        return
    longest = 0
    for row in rows:
        words = list(map(spell, row))
        longest = max(longest, *map(len, words))
        yield f" {' '.join(words)}"
    limits.require(longest, limits.FILE_DIGITS, "the length of a number")
    if longest > _LONGEST_FOR_CDDLIB:
        warn(
            f"{path} has a number of {longest:,} characters, which is too long for cddlib's own "
            f"programs: they take {_LONGEST_FOR_CDDLIB:,}. This package reads it back."
        )
