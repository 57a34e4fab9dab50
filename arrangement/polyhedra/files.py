"""The rows in a file that holds one polytope."""

from arrangement.errors import InputError, blame
from arrangement.files import PathLike, as_path, read_text
from arrangement.parsing.numbers import stored_number
from arrangement.parsing.printed import json_objects, vectors
from arrangement.parsing.tables import find_table
from arrangement.polyhedra.cdd_files import CddMatrix, as_tuples, read_matrix


def read_polytope(path: PathLike) -> CddMatrix:
    """Read a file of cddlib or lrs, or the `vertices` that the command printed as CSV or JSON."""
    if (suffix := as_path(path).suffix.lower()) not in (".csv", ".json"):
        matrix = read_matrix(path)
        return matrix._replace(rows=as_tuples(matrix.rows))
    text = read_text(path)
    with blame(path):
        if suffix == ".json":
            found = [fields.get("vertices") for fields in json_objects(text)]
        elif table := find_table(text, lambda cells: "vertices" in cells):
            column = table.header.index("vertices")
            found = ["".join(cells[column : column + 1]) for _, cells in table.records]
        else:
            found = []
        if len(found) != 1 or not found[0]:
            raise InputError("expected one row with 'vertices', as the command polytope prints")
        rows = [(1, *map(stored_number, vertex)) for vertex in vectors(found[0])]
        if len(set(map(len, rows))) > 1:
            raise InputError("the vertices have different numbers of entries")
    return CddMatrix(rows, len(rows[0]), generators=True)
