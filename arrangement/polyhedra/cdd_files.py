"""cddlib's text formats: `.ine` for the H form and `.ext` for the V form."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from arrangement.errors import InputError, blame, shorten
from arrangement.exact.formatting import long_integers, spell
from arrangement.files import PathLike, as_path, read_text, write_text
from arrangement.parsing.arguments import Row, rational_row
from arrangement.parsing.numbers import whole_number
from arrangement.polyhedra.polytope import Polytope


class Table(NamedTuple):
    """The matrix in a file."""

    rows: Sequence[Row]
    width: int
    linearity: frozenset[int] = frozenset()  # the rows, from 0, that are equations or lines
    generators: bool = False


def parse_table(text: str, generators: bool = False) -> Table:
    """Read the text of a file, which holds the V form if it says so or else if `generators`."""
    before, header, body, after = _sections(text)
    if len(header) not in (2, 3):
        raise InputError("the line after 'begin' must give the rows, the columns and a number type")
    width = whole_number(header[1], "the number of columns", least=1)
    # A long row may run over several lines, as cddlib allows.
    rows: list[Row] = []
    pending: list[str] = []
    for number, words in body:
        if not pending:
            where = f"row {len(rows) + 1} (line {number})"
        elif len(pending) + len(words) > width:
            break
        pending += words
        if len(pending) >= width:
            rows.append(rational_row(pending, where, width))
            pending = []
    if pending:
        rational_row(pending, where, width)
    # lrs writes stars, when it does not know the number in advance.
    if set(header[0]) != {"*"} and (count := whole_number(header[0], "the number of rows")) != len(
        rows
    ):
        which = (
            f"row {count + 1} is extra" if count < len(rows) else f"row {len(rows) + 1} is missing"
        )
        raise InputError(
            f"the header promises {shorten(count)} rows but there are {len(rows)}: {which}"
        )
    linearity: set[int] = set()
    for keyword, *words in before + after:
        if keyword in ("h-representation", "v-representation"):
            generators = keyword[0] == "v"
        elif keyword == "nonnegative":
            raise InputError("'nonnegative' is not supported; write the rows x_i >= 0 out")
        elif keyword in ("linearity", "equality", "partial_enum"):
            listed = [whole_number(word, "linearity") for word in words]
            if listed[:1] != [len(listed) - 1] or not all(1 <= i <= len(rows) for i in listed[1:]):
                raise InputError("'linearity' must give a count, and then that many row numbers")
            linearity |= {i - 1 for i in listed[1:]}
    return Table(rows, width, frozenset(linearity), generators)


def _sections(
    text: str,
) -> tuple[list[list[str]], list[str], list[tuple[int, list[str]]], list[list[str]]]:
    """Split a file into the lines before 'begin', the header, the numbered rows, and the rest."""
    lines = []
    for number, line in enumerate(text.lower().splitlines(), start=1):
        is_header = re.match(r"\s*\*+\s+\d+\s+(rational|integer|real)\s*$", line)
        if words := (line if is_header else re.split(r"[#%]|(?:^|\s)\*", line)[0]).split():
            lines.append((number, words))
    starts = [words[0] for _, words in lines]
    if "begin" not in starts or "end" not in starts[starts.index("begin") + 2 :]:
        raise InputError("the rows must stand between 'begin', with a header line, and 'end'")
    begin = starts.index("begin")
    end = starts.index("end", begin + 2)
    if "begin" in starts[end:]:
        if not lines[begin + 1][1][0].startswith("*"):
            raise InputError("there is a second 'begin', but a file holds one matrix")
        return _sections("\n".join(text.splitlines()[lines[end][0] :]))  # lrs started over
    plain = [words for _, words in lines]
    return plain[:begin], plain[begin + 1], lines[begin + 2 : end], plain[end + 1 :]


def read_table(path: PathLike) -> Table:
    text = read_text(path)
    with blame(path):
        return parse_table(text, generators=as_path(path).suffix.lower() == ".ext")


def write_table(table: Table, path: PathLike) -> None:
    lines = [f"{'V' if table.generators else 'H'}-representation"]
    if table.linearity:
        numbers = [len(table.linearity), *(i + 1 for i in sorted(table.linearity))]
        lines.append(f"linearity {' '.join(map(str, numbers))}")
    lines += ["begin", f" {len(table.rows)} {table.width} rational"]
    lines += [" " + " ".join(map(spell, row)) for row in table.rows]
    write_text(path, "\n".join([*lines, "end", ""]))


def read_polytope(path: PathLike) -> Polytope:
    rows, width, linearity, generators = read_table(path)
    linear = [row for i, row in enumerate(rows) if i in linearity]
    others = [row for i, row in enumerate(rows) if i not in linearity]
    if not generators:
        return Polytope.from_inequalities(others, linear, width - 1)
    for i, row in enumerate(rows):
        if row[0] < 0 or (row[0] and i in linearity):
            raise InputError(f"{path}: row {i + 1} must start with 1 for a vertex, or else with 0")
    vertices = [[Fraction(x, q) for x in row] for q, *row in others if q]
    if rows and not vertices:
        vertices = [[Fraction(0)] * (width - 1)]  # cddlib leaves out the apex of a cone
    rays = [row for q, *row in others if not q]
    return Polytope.from_vertices(vertices, rays, [row[1:] for row in linear], width - 1)


@long_integers()
def write_polytope(polytope: Polytope, path: PathLike) -> None:
    suffix = as_path(path).suffix.lower()
    if suffix not in (".ine", ".ext"):
        raise InputError(f"{path}: a polytope is written to an .ine or an .ext file")
    matrix = polytope.to_cdd(generators=suffix == ".ext")
    rows, width = list(map(tuple, matrix.array)), polytope.ambient_dimension + 1
    write_table(Table(rows, width, frozenset(matrix.lin_set), suffix == ".ext"), path)
