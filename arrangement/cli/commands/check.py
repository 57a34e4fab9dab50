from typing import Any

import click

from arrangement.cli import options
from arrangement.cli.output import terminal
from arrangement.cli.output.certificates import certificate_field, part_rows, show_certificate
from arrangement.cli.output.formats import describe, emit, text
from arrangement.errors import InputError, LimitError, blame
from arrangement.files import read_text
from arrangement.orders.model.order import Order
from arrangement.orders.polytopes.utility_polytope import UtilityPolytope
from arrangement.orders.representability.check import Verdict, check, required_polytope


@click.command("check")
@click.option("--order", metavar="ORDER", help="An order, or comparisons such as '13 > 22; 2 > 3'.")
@click.option("--file", metavar="FILE", help="The same, from a text file.")
@options.prizes
@options.output_format
def command(order: str | None, file: str | None, n: Any, format: str) -> None:
    """The answer is a utility, or comparisons whose two sides add up to the same multiset."""
    if (order is None) == (file is None):
        raise InputError("give either --order ORDER or --file FILE")
    given = str(order) if file is None else read_text(file)
    with blame(file or "--order"):
        verdict = check(given, n)
    _show(verdict, format)


def polytope_or_certificate(order: Order, format: str) -> UtilityPolytope | None:
    """Return U_t, or else print why the order has no utility."""
    verdict = check(order)
    if verdict.representable:
        return required_polytope(verdict)
    _show(verdict, format)
    return None


def _show(verdict: Verdict, format: str) -> None:
    fields: dict[str, Any] = {"consistent": verdict.consistent}
    fields["representable"] = verdict.representable
    if verdict.consistent is None:
        terminal.note("The search for a clash reached its limit, so consistency is not decided.")
    if verdict.utility is not None:
        fields |= {"utility": verdict.utility} | _utilities(verdict, format)
    elif format != "table":
        fields["certificate"] = certificate_field(verdict.certificate, format)
    if format != "table":
        emit([{"t": verdict.t, "n": verdict.n, "complete": bool(verdict.order)} | fields], format)
        return
    kind = f"an order on P_{verdict.t}" if verdict.order else "a partial list of comparisons on P"
    describe({"read": f"{kind}[{verdict.n}]"} | fields)
    if verdict.certificate:
        reason = "These clash" if verdict.consistent is False else "These cancel"
        terminal.write(f"\n{reason}: both sides have the same sum, yet one must be better.\n\n")
        show_certificate(verdict.certificate)


def _utilities(verdict: Verdict, format: str) -> dict[str, Any]:
    """Return U_t for an order, and the part in each facet for a partial list."""
    try:
        parts = verdict.parts
    except LimitError as error:
        terminal.note(f"U_t's vertices are not listed, since {error}.")
        return {}
    if U := verdict.polytope:
        if format == "table":
            facets = ", ".join(map(str, U.facets))
            return {"dimension": U.dimension, "facets": facets, "vertices": list(U.vertices)}
        return {"dimension": U.dimension, "facets": U.facets, "vertices": U.vertices}
    if not parts:
        terminal.note("Only a constant utility agrees, so there is no U_t.")
        return {}
    if format == "json":
        return {"parts": part_rows(parts, format)}
    if format == "csv":
        return {"parts": "; ".join(f"{i}: {text(U.vertices)}" for i, U in parts.items())}
    return {f"facet {i}": list(part.vertices) for i, part in parts.items()}
