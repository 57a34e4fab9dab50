"""Checks of a count that do not share its reasoning."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate
from operator import eq

import numpy as np
from flint import fmpz

from arrangement import progress
from arrangement.exact import linear_algebra
from arrangement.exact.formatting import scientific, spell
from arrangement.exact.rationals import log10
from arrangement.hyperplanes.counting import driver, reductions
from arrangement.hyperplanes.counting.burnside import Action
from arrangement.hyperplanes.counting.central import Central
from arrangement.hyperplanes.counting.plan import Plan, has_small_prime
from arrangement.hyperplanes.counting.result import ApproximateCount, Check, Count
from arrangement.hyperplanes.counting.runtime.options import Options, Slice
from arrangement.hyperplanes.minors import Essential
from arrangement.hyperplanes.symmetry.framed import SignedPermutation, compose

_PAIRS = 10**8  # of hyperplanes, for counting b_2 directly
_INTERVALS = 2.5  # so many 95% intervals are five standard errors


def identities(count: Count) -> Iterator[Check]:
    """Check what holds of every arrangement."""
    b = count.whitney
    concave = all(b[k] ** 2 >= b[k - 1] * b[k + 1] for k in range(1, len(b) - 1))
    yield Check("log-concavity", concave, "of the Whitney numbers, by Huh's theorem")
    if (f := count.f_vector) is not None:
        euler = sum(f[::2]) - sum(f[1::2]) == (-1) ** count.dimension and f[-1] == count.regions
        yield Check("Euler characteristic", euler, "the faces have that of the space")


def first_whitney_numbers(central: Central, count: Count) -> Check:
    """Count b_1 and b_2 from their definitions, in integers."""
    rows, orbits = central.normals, Counter(central.symmetry.orbits.tolist())
    found = [1, central.m]
    if central.rank > 1 and len(orbits) * central.m <= _PAIRS:
        # A flat of rank 2 on k hyperplanes has |mu| = k - 1, and each of them takes a k-th of that.
        shares = Counter[int]()
        for done, (h, size) in enumerate(orbits.items()):
            progress.report("Checking b_2", done / len(orbits))
            basis = linear_algebra.kernel(rows[[h]].tuples(), rows.width)
            traces = rows.times(list(zip(*basis, strict=True)), len(basis))
            classes = np.bincount(traces[traces.nonzero_rows()].first_parallel())
            shares.update({k: size * n for k, n in enumerate(np.bincount(classes).tolist()) if k})
        found.append(int(sum(Fraction(k * n, k + 1) for k, n in shares.items())))
    if central.is_cone:
        found = list(accumulate(found, lambda previous, b: b - previous))[: central.rank]
    listed = ", ".join(f"b_{k} = {b}" for k, b in enumerate(found) if k)
    return Check("first Whitney numbers", tuple(found) == count.whitney[: len(found)], listed)


def congruences(central: Central, count: Count, options: Options) -> Iterator[Check]:
    """A symmetry of prime order p moves the regions that it does not fix in cycles of p."""
    action = (
        Action.found(central)
        if central.is_cone
        else Action(central, central.symmetry.framed, central.symmetry.generators)
    )
    for p, g in _of_prime_orders(action).items():
        fixed = action.fixed_regions(g, replace(options, checkpoint=None))
        detail = f"a symmetry of order {p} fixes {spell(fixed)} regions"
        yield Check(f"congruence modulo {p}", (count.regions - fixed) % p == 0, detail)


def _of_prime_orders(action: Action) -> dict[int, SignedPermutation]:
    """Find symmetries of prime order at random: for each prime, one that moves the most."""
    draw, identity = random.Random(0), action.group.identity
    found: dict[int, SignedPermutation] = {}
    g = identity
    for _ in range(300 if action.generators else 0):
        powers = [g := compose(g, draw.choice(action.generators))]
        while powers[-1] != identity:
            powers.append(compose(powers[-1], g))
        for prime, _ in fmpz(len(powers)).factor():
            p, element = int(prime), powers[len(powers) // int(prime) - 1]
            found[p] = min(found.get(p, element), element, key=lambda x: sum(map(eq, x, identity)))
    return dict(sorted(found.items()))


def sampling(approximate: ApproximateCount, count: Count) -> Check:
    miss = abs(approximate.log10_regions - log10(count.regions))
    allowed = _INTERVALS * (approximate.log10_regions_high - approximate.log10_regions)
    detail = (
        f"{approximate.samples:,} random chains give {scientific(approximate.log10_regions)}, "
        f"which is {10**miss - 1:.2%} off; five standard errors are {10**allowed - 1:.2%}"
    )
    return Check("sampling", miss <= allowed + 1e-9, detail)


def second_run(central: Central, count: Count, options: Options) -> Check:
    """Count again, with other primes, tiers, pivots and coordinates."""
    faces, options = count.f_vector is not None, replace(options, checkpoint=None, scheduler=None)
    recipe, core, _ = reductions.reduction(central, faces, options)
    if core is None:
        return _by_other_means(central, count, options)
    (normals, bound), r = core.essential, core.rank
    shear = [[int(i <= j) for j in range(r)] for i in range(r)]  # of determinant 1
    other = Essential(normals.times(shear, r), max(bound, core.m) + 100)  # for another prime
    planes = has_small_prime(other.minor_bound, core.m)
    plan = Plan.with_group(core.symmetry, r, faces, planes, variant=True)
    again = recipe.count(driver.sweep(plan, other, options, Slice()).numbers(faces))
    agrees = (again.whitney, again.f_vector) == (count.whitney, count.f_vector)
    return Check("second run", agrees, "with other primes, tiers, pivots and coordinates")


def _by_other_means(central: Central, count: Count, options: Options) -> Check:
    """Check a count that needed no sweep: again, with the hyperplanes in the opposite order."""
    order = np.arange(central.m)[::-1]
    order = np.roll(order, -1) if central.is_cone else order
    reverse = Central(central.normals[order], central.name, central.is_cone)
    again = reductions.count(reverse, count.f_vector is not None, options)
    agrees = (again.whitney, again.f_vector) == (count.whitney, count.f_vector)
    return Check("second run", agrees, "with the hyperplanes in the opposite order")
