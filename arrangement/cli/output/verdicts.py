"""How a verdict on an order, and a certificate, are laid out for people."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from arrangement.cli.output import terminal
from arrangement.cli.output.cells import Phrase
from arrangement.cli.output.formats import FOR_PEOPLE, describe, emit, remark
from arrangement.orders.representability.certificates import Certificate
from arrangement.orders.representability.check import Verdict
from arrangement.parsing.relations import LATEX


@dataclass(frozen=True)
class _Relation:
    symbol: str

    def __str__(self) -> str:
        return self.symbol

    def latex(self) -> str:
        return LATEX[self.symbol]


def show_verdict(verdict: Verdict, format: str) -> None:
    (row,) = verdict.to_rows()
    if verdict.consistent is None:
        terminal.note("The search for a clash reached its limit, so consistency is not decided.")
    if verdict.utility is not None and not any(verdict.utility) and not row.get("parts"):
        terminal.note("Only a constant utility agrees, so there is no U_t.")
    if format not in FOR_PEOPLE:
        emit([row], format)
        return
    kind = f"an order on P_{verdict.t}" if verdict.order else "a partial list of comparisons on P"
    fields: dict[str, Any] = {"read": f"{kind}[{verdict.n}]"}
    shown = "consistent", "representable", "utility", "dimension"
    fields |= {key: row[key] for key in shown if key in row}
    if "vertices" in row:
        fields |= {"facets": Phrase.joined(row["facets"]), "vertices": list(row["vertices"])}
    fields |= {f"facet {part['facet']}": list(part["vertices"]) for part in row.get("parts", ())}
    describe(fields, format)
    if verdict.certificate:
        reason = "These clash" if verdict.consistent is False else "These cancel"
        remark(f"{reason}: both sides have the same sum, yet one must be better.", format)
        show_certificate(verdict.certificate, format)


def show_certificate(certificate: Certificate, format: str, sources: Sequence[Any] = ()) -> None:
    """Print each comparison, and then the two columns that add up to the same multiset."""
    lines: list[tuple[Any, ...]] = [
        (times, c, times * c.better, _Relation(c.relation), times * c.worse)
        for c, times in certificate
    ]
    lines.append(("", "sum", certificate.total, _Relation("="), certificate.total))
    keys = "times", "comparison", "better", "", "worse"
    rows = [dict(zip(keys, line, strict=True)) for line in lines]
    if sources:
        rows = [row | {"from": source} for row, source in zip(rows, [*sources, ""], strict=True)]
    emit(rows, format)
