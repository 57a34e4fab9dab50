"""How a certificate, and a set of utilities in the facets of the simplex, are printed."""

from collections.abc import Mapping, Sequence
from typing import Any

from arrangement.cli.output.formats import emit
from arrangement.exact.formatting import spell_linear
from arrangement.orders.model.comparison import Comparison, WeakComparison
from arrangement.orders.model.multiset import Multiset
from arrangement.orders.representability.certificates import Certificate
from arrangement.polyhedra.polytope import Polytope


def certificate_field(certificate: Certificate | None, format: str) -> Any:
    """Return a certificate as a list for JSON, and otherwise as one line."""
    if certificate is None:
        return None
    if format != "json":
        return str(certificate).removeprefix("Certificate(")[:-1]
    return [
        {"better": c.better, "worse": c.worse, "strict": c.strict, "times": times}
        for c, times in certificate
    ]


def show_certificate(certificate: Certificate, sources: Sequence[str] = ()) -> None:
    """Print each comparison, and then the two columns that add up to the same multiset."""

    def repeated(multiset: Multiset, times: int) -> Multiset:
        return Multiset(times * count for count in multiset)

    rows: list[dict[str, Any]] = [
        {
            "times": times,
            "comparison": str(c),
            "better": repeated(c.better, times),
            "": _relation(c),
            "worse": repeated(c.worse, times),
        }
        for c, times in certificate
    ]
    total = certificate.total
    rows.append({"times": "", "comparison": "sum", "better": total, "": "=", "worse": total})
    if sources:
        rows = [row | {"from": source} for row, source in zip(rows, [*sources, ""], strict=True)]
    emit(rows, "table")


def _relation(comparison: Comparison) -> str:
    return ">" if comparison.strict else ">=" if isinstance(comparison, WeakComparison) else "~"


def part_rows(parts: Mapping[int, Polytope], format: str) -> list[dict[str, Any]]:
    """Return a row for each facet. JSON has the H form too."""

    def spelled(rows: Sequence[tuple[int, ...]], relation: str) -> list[dict[str, Any]]:
        return [{"row": row, "text": f"{spell_linear(row, 'u{}')} {relation} 0"} for row in rows]

    rows = []
    for facet, part in parts.items():
        rows.append({"facet": facet, "dimension": part.dimension, "vertices": part.vertices})
        if format == "json":
            rows[-1]["inequalities"] = spelled(part.inequalities, ">=")
            rows[-1]["equations"] = spelled(part.equations, "=")
    return rows
