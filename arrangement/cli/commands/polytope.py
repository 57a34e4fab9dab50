from fractions import Fraction
from typing import Any

import click

import arrangement
from arrangement.cli import options, plotting
from arrangement.cli.options import option
from arrangement.cli.output import terminal
from arrangement.cli.output.cells import About, Phrase
from arrangement.cli.output.formats import FOR_PEOPLE, describe, emit
from arrangement.errors import InputError, blame
from arrangement.exact.square_root import SquareRoot
from arrangement.orders.polytopes.utility_polytope import UtilityPolytope


@click.command("polytope")
@options.date
@options.utility
@option("--order", metavar="ORDER", help="Such as '11 > 12 ~ 22'; or a file, or - for stdin.")
@option("-o", "--output", metavar="FILE", help="Also write it to an .ine or .ext file.")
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
    options.check_output(output, order)
    if order is not None and (t, utility, then) == (None, None, ()):
        with blame("--order"):
            ranking = arrangement.Order.parse(options.read_order(order), n)
        plot = _checked(plot, ranking.n)
        if not (verdict := arrangement.check(ranking)).representable:
            from arrangement.cli.output.verdicts import show_verdict

            show_verdict(verdict, format)
            for path in filter(None, [output, plot and plot.path]):
                terminal.note(f"The order has no U_t, so {path} was not written.")
            return
        with blame("--order"):
            polytope = verdict._required_polytope()
    elif order is None and t is not None:
        u = options.read_utility(utility, then, n)
        plot = _checked(plot, u.n)
        polytope = arrangement.utility_polytope(u, t)
    else:
        raise InputError("give -t T with --utility U, or else --order ORDER alone")
    if output is not None:
        polytope.write(output)
    _show(polytope, format)
    if plot:
        plot.draw(polytope)


def _checked(plot: plotting.Plot | None, n: int) -> plotting.Plot | None:
    if plot and n not in (3, 4, 5):
        raise InputError(f"--plot: U_t is drawn for n = 3, 4 or 5, not {n}; nest plots its size")
    return plot and plot.among(["polytope"], f"n = {n}", n)


def _show(polytope: UtilityPolytope, format: str) -> None:
    (row,) = polytope.to_rows()
    if format not in FOR_PEOPLE:
        emit([row], format)
        return
    fields = {key: row[key] for key in ("t", "dimension")}
    fields |= {"facets": Phrase.joined(row["facets"]), "vertices": list(row["vertices"])}
    for key in ("inequalities", "equations"):
        fields[key] = [
            Phrase(x, "    from ", x["comparison"]) if x["comparison"] else x for x in row[key]
        ]
    fields |= {
        "utility": row["utility"],
        "volume": _measure(row["squared_volume"]),
        "volume_share": _measure(row["volume_share"] ** 2),
        "diameter": _measure(row["squared_diameter"]),
        "centroid": row["centroid"],
    }
    describe(fields, format)


def _measure(square: Fraction) -> Any:
    """Give a measure to four digits, after its exact value if that is short."""
    exact = str(value := SquareRoot(square))
    if exact.isdigit():
        return value
    about = "about ", About(value.log10)
    return Phrase(value, ", ", *about) if len(exact) <= 40 else Phrase(*about)
