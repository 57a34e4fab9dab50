from typing import Any

import click

import arrangement
from arrangement.cli import options
from arrangement.cli.output import describe, emit
from arrangement.cli.rows import constraints, measure, polytope_row
from arrangement.errors import InputError
from arrangement.exact.rationals import SquareRoot
from arrangement.orders.polytope import UtilityPolytope


@click.command("polytope")
@options.date
@options.utility
@click.option("--order", metavar="ORDER", help="Such as '1^2 > 12 > 13 ~ 2^2 > 23 > 3^2'.")
@click.option("-o", "--output", metavar="FILE", help="Also write it to an .ine or .ext file.")
@options.output_format
def command(
    t: Any,
    utility: str | None,
    then: tuple[str, ...],
    n: Any,
    order: str | None,
    output: str | None,
    format: str,
) -> None:
    """U_t is the closure of the set of normalised utilities that give the same order on P_t[n]."""
    if order is not None and (t, utility, then) == (None, None, ()):
        from arrangement.cli.check import polytope_or_certificate

        with options.blame("--order"):
            polytope = polytope_or_certificate(arrangement.Order.parse(order, n), format)
        if polytope is None:
            return
    elif order is None and t is not None:
        polytope = arrangement.utility_polytope(options.read_utility(utility, then, n), t)
    else:
        raise InputError("give -t T with --utility U, or else --order ORDER alone")
    if output:
        polytope.write(output)
    show(polytope, format)


def show(polytope: UtilityPolytope, format: str) -> None:
    if format != "table":
        emit([polytope_row(polytope, format) | {"centroid": polytope.centroid}], format)
        return
    labelled = {
        key: [
            row["text"] + f"    from {row['comparison']}" * bool(row["comparison"]) for row in rows
        ]
        for key, rows in constraints(polytope).items()
    }
    describe(
        {
            "t": polytope.t,
            "dimension": polytope.dimension,
            "facets": ", ".join(map(str, polytope.facets)),
            "vertices": list(polytope.vertices),
            **labelled,
            "utility": polytope.utility,
            "volume": measure(polytope.volume),
            "volume share": measure(SquareRoot(polytope.volume_share**2)),
            "diameter": measure(polytope.diameter),
            "centroid": polytope.centroid,
        }
    )
