"""The regions of A(t,n) as rows of text, spelled a batch at a time."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from arrangement.cli.output.formats import PlainOrder
from arrangement.hyperplanes.listing.stream import ray_slices
from arrangement.orders.enumeration.bulk_format import OrderSpeller
from arrangement.orders.enumeration.multiset_arrangement import MultisetArrangement


def region_rows(
    A: MultisetArrangement, faces: bool, sorted: bool, jobs: int | None, format: str
) -> Iterator[dict[str, Any]]:
    batches = A.batches(weak=faces, sorted=sorted, jobs=jobs)
    speller = OrderSpeller(A.t, A.n)

    @lru_cache(maxsize=2**14)  # neighbouring regions share most of their vertices
    def vertex(*ray: int) -> Any:
        total = sum(ray)
        entries = [f"{x // (g := math.gcd(x, total))}/{total // g}".removesuffix("/1") for x in ray]
        return entries if format == "json" else f"({', '.join(entries)})"

    for batch in batches:
        vertices = list(map(vertex, *batch.rays.T.tolist()))
        utilities = batch.reduced()
        for order, utility, dimension, own in zip(
            speller.spell(utilities),
            utilities.tolist(),
            batch.dimensions.tolist(),
            ray_slices(batch.ends),
            strict=True,
        ):
            exists = dimension >= 0  # complete indifference has no U_t
            yield {
                "order": PlainOrder(order),
                "utility": utility,
                "dimension": dimension if exists else None,
                "facets": [i for i, u in enumerate(utility, start=1) if u == 0 and exists],
                "vertices": vertices[own] if format == "json" else " ".join(vertices[own]),
            }
