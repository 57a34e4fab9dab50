"""How comparisons and utility polytopes are laid out in each format."""

from typing import TYPE_CHECKING, Any

from arrangement.exact.formatting import scientific, spell_linear
from arrangement.exact.rationals import log10
from arrangement.exact.square_root import SquareRoot

if TYPE_CHECKING:
    from arrangement.orders.model.comparison import Comparison
    from arrangement.orders.polytopes.utility_polytope import UtilityPolytope


def comparison_row(pair: "Comparison", format: str) -> dict[str, Any]:
    row = {"date": pair.date, "normal": pair.normal, "comparison": str(pair)}
    return row | {"better": pair.better, "worse": pair.worse} if format == "json" else row


def constraints(polytope: "UtilityPolytope") -> dict[str, list[dict[str, Any]]]:
    """Return each row (b, a...) of the H form, with its spelling and the comparison behind it."""

    def labelled(row: tuple[int, ...], relation: str, pair: "Comparison | None") -> dict[str, Any]:
        spelled = {"row": row, "text": f"{spell_linear(row, 'u{}')} {relation} 0"}
        return spelled | (comparison_row(pair, "json") if pair else {"comparison": None})

    walls = zip(polytope.inequalities, polytope.comparisons, strict=True)
    ties = zip(polytope.equations, (None, None, *polytope.ties), strict=True)
    return {
        "inequalities": [labelled(row, ">=", pair) for row, pair in walls],
        "equations": [labelled(row, "=", pair) for row, pair in ties],
    }


def polytope_row(polytope: "UtilityPolytope", format: str) -> dict[str, Any]:
    """Return U_t for JSON or CSV."""
    rows: dict[str, Any] = constraints(polytope)
    if format == "csv":
        rows = {key: "; ".join(row["text"] for row in value) for key, value in rows.items()}
    share = polytope.volume_share
    return {
        "t": polytope.t,
        "dimension": polytope.dimension,
        "facets": polytope.facets,
        "vertices": polytope.vertices,
        **rows,
        "utility": polytope.utility,
        "volume_share": share,
        "log10_volume_share": log10(share) if share else None,
        "squared_volume": polytope.volume.square,
        "squared_diameter": polytope.diameter.square,
        "log10_diameter": polytope.log10_diameter,
    }


def rounded(logarithm: float | None) -> str:
    """Spell a measure from its logarithm, where None stands for zero."""
    return "0" if logarithm is None else scientific(logarithm)


def measure(value: SquareRoot) -> str:
    """Spell a measure to four digits, after its exact value if that is short."""
    exact = repr(value)
    if exact.isdigit():
        return exact
    return f"{exact}, " * (len(exact) <= 40) + f"about {rounded(value.log10)}"
