"""The rows that `count` and `regions` print with --consistent."""

from collections.abc import Iterator
from typing import Any

from arrangement.cli.output.certificates import certificate_field
from arrangement.orders.representability.consistent import consistent_orders, read_sizes
from arrangement.orders.representability.consistent_count import count_consistent_orders


def count_rows(cases: list[tuple[int, int]], weak: bool, jobs: Any) -> Iterator[dict[str, Any]]:
    for t, n in [read_sizes(*case) for case in cases]:
        linear = count_consistent_orders(t, n, jobs=jobs)
        row = {
            "t": t,
            "n": n,
            "consistent": linear.consistent,
            "sorted_consistent": linear.sorted_consistent,
            "regions": linear.representable,
            "sorted_regions": linear.sorted_representable,
        }
        if weak:
            every = count_consistent_orders(t, n, weak=True, jobs=jobs)
            row["consistent_weak"] = every.consistent
            row["sorted_consistent_weak"] = every.sorted_consistent
            row["faces"], row["sorted_faces"] = every.representable, every.sorted_representable
        yield row


def order_rows(t: int, n: int, weak: bool, sorted: bool, format: str) -> Iterator[dict[str, Any]]:
    for found in consistent_orders(t, n, weak=weak, sorted=sorted):
        row = {"order": str(found.order), "representable": found.representable}
        certificate = certificate_field(found.certificate, format)
        if format == "table":
            yield row | {"evidence": certificate or found.utility}
            continue
        U = found.polytope
        yield row | {
            "utility": found.utility,
            "dimension": U and U.dimension,
            "facets": U.facets if U else (),
            "vertices": U.vertices if U else (),
            "certificate": certificate,
        }
