from typing import Any

import click

import arrangement
from arrangement.cli import options, plotting
from arrangement.cli.output import terminal
from arrangement.cli.output.formats import describe, emit
from arrangement.cli.output.rows import constraints, measure, polytope_row
from arrangement.errors import InputError, blame
from arrangement.exact.square_root import SquareRoot
from arrangement.orders.polytopes.utility_polytope import UtilityPolytope


@click.command("polytope")
@options.date
@options.utility
@click.option("--order", metavar="ORDER", help="Such as '1^2 > 12 > 13 ~ 2^2 > 23 > 3^2'.")
@click.option("-o", "--output", metavar="FILE", help="Also write it to an .ine or .ext file.")
@options.output_format
@plotting.options("angles", "names")
def command(
    t: Any,
    utility: str | None,
    then: tuple[str, ...],
    n: Any,
    order: str | None,
    output: str | None,
    format: str,
    plot: plotting.Plot | None,
) -> None:
    """U_t is the closure of the set of normalised utilities that give the same order on P_t[n]."""
    if order is not None and (t, utility, then) == (None, None, ()):
        from arrangement.cli.commands.check import polytope_or_certificate

        with blame("--order"):
            ranking = arrangement.Order.parse(order, n)
        plot = _checked(plot, ranking.n)
        with blame("--order"):
            polytope = polytope_or_certificate(ranking, format)
        if polytope is None:
            if plot:
                terminal.note("The order has no U_t, so nothing was drawn.")
            return
    elif order is None and t is not None:
        u = options.read_utility(utility, then, n)
        plot = _checked(plot, u.n)
        polytope = arrangement.utility_polytope(u, t)
    else:
        raise InputError("give -t T with --utility U, or else --order ORDER alone")
    if output:
        polytope.write(output)
    show(polytope, format)
    if plot:
        plot.draw(polytope)


def _checked(plot: plotting.Plot | None, n: int) -> plotting.Plot | None:
    if plot and n not in (3, 4, 5):
        raise InputError(f"--plot: U_t is drawn for n = 3, 4 or 5, not {n}; nest plots its size")
    return plot and plot.among(["polytope"], f"n = {n}", n)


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
