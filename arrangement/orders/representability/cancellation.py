"""Short cancellations, found by chaining comparisons breadth first.

By Definition 2 only the difference of two multisets matters. Comparisons with differences v and w
chain into one with difference v + w, once they are padded to share a multiset in the middle.
"""

import math
from collections import Counter
from collections.abc import Iterable
from operator import add
from typing import NamedTuple

from arrangement import progress
from arrangement.errors import VerificationError
from arrangement.exact import linear_algebra
from arrangement.exact.rationals import Vector, dot, negated
from arrangement.orders.model.comparison import Comparison, WeakComparison
from arrangement.orders.representability.certificates import Certificate, one_way, solve

# The search for a shorter certificate is optional, and gets about a tenth of a second.
_SHORTENING_EFFORT = 400_000


class Search(NamedTuple):
    certificate: Certificate | None
    finished: bool  # False if the effort ran out first


class _Chain(NamedTuple):
    normal: Vector
    strict: bool
    links: tuple[Comparison, ...]


def shortest_cycle(comparisons: Iterable[Comparison], size: int | None, effort: int) -> Search:
    """Find two chains that contradict each other, through multisets of at most `size` prizes.

    Trying a link costs about n of the `effort`.
    """
    links = [_Chain(v, c.strict, (c,)) for v, c in one_way(comparisons).items()]
    strictness: dict[Vector, bool] = {}
    by_direction: dict[Vector, tuple[_Chain, int]] = {}
    queue: list[_Chain] = []

    def reach(chain: _Chain) -> Certificate | None:
        if not (multiple := math.gcd(*chain.normal)):
            return Certificate.of(Counter(chain.links)) if chain.strict else None
        direction = tuple(x // multiple for x in chain.normal)
        if opposite := by_direction.get(negated(direction)):
            other, times = opposite
            if chain.strict or other.strict:
                counts = Counter({c: k * multiple for c, k in Counter(other.links).items()})
                counts.update({c: k * times for c, k in Counter(chain.links).items()})
                return Certificate.of(counts)
        if chain.strict > by_direction.setdefault(direction, (chain, multiple))[0].strict:
            by_direction[direction] = chain, multiple
        strictness[chain.normal] = chain.strict
        queue.append(chain)
        return None

    if certificate := next(filter(None, map(reach, links)), None):
        return Search(certificate, True)
    for v, strict, path in queue:  # the queue grows as it is read
        if (effort := effort - len(links) * (len(v) + 8)) < 0:
            return Search(None, False)
        progress.report("Chaining comparisons")
        for w, also_strict, link in links:
            total, either = tuple(map(add, v, w)), strict or also_strict
            if either <= strictness.get(total, -1):
                continue
            # This is the size of the least multiset from which v, and then w, can be taken.
            fits = size is None or sum(max(0, a, b) for a, b in zip(v, total, strict=True)) <= size
            if fits and (certificate := reach(_Chain(total, either, path + link))):
                return Search(certificate, True)
    return Search(None, True)


def shortened(certificate: Certificate, comparisons: Iterable[Comparison]) -> Certificate:
    """Return a shorter certificate among `comparisons`, if a brief search finds one."""
    found = shortest_cycle(comparisons, None, _SHORTENING_EFFORT).certificate
    return found if found and found.length <= certificate.length else certificate


def decide(comparisons: list[Comparison], n: int) -> Vector | Certificate:
    """Return a utility that agrees with the comparisons, or a short certificate."""
    answer = solve(comparisons, n)
    return shortened(answer, comparisons) if isinstance(answer, Certificate) else answer


def refutation(comparisons: list[Comparison], n: int) -> Certificate:
    """Prove that no utility but a constant agrees with the comparisons.

    A cancellation with no strict term makes all its terms ties. More are added, each with a term
    that does not follow from the ties before, until the ties leave only constants.
    """
    if isinstance(answer := decide(comparisons, n), Certificate):
        return answer
    directed, times = one_way(comparisons), Counter[Comparison]()
    while len(free := linear_algebra.kernel([c.normal for c in times], n)) > 1:
        marked: dict[Comparison, Comparison] = {
            WeakComparison(c.better, c.worse, any(dot(v, u) for u in free)): c
            for v, c in directed.items()
        }
        if not isinstance(answer := decide(list(marked), n), Certificate):
            raise VerificationError("the choices were refuted, but no certificate was found")
        times.update({marked[c]: k for c, k in answer})
    return Certificate.of(times)
