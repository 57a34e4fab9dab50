"""Checking the arguments of a view."""

from collections.abc import Sequence
from typing import Any

from arrangement.errors import InputError, shorten
from arrangement.orders.enumeration.multiset_arrangement import MultisetArrangement
from arrangement.orders.polytopes.utility_polytope import UtilityPolytope
from arrangement.parsing.arguments import items
from arrangement.parsing.numbers import whole_number

_VIEWS = {3: "simplex or ladder", 4: "chamber, facet, net or tetrahedron"}


def require_prizes(A: Any, n: int, view: str) -> None:
    """Refuse anything but an A(t,n) with this n, and name the views that would work."""
    if not isinstance(A, MultisetArrangement):
        raise InputError(f"{view} draws a MultisetArrangement, not {shorten(repr(A))}")
    if A.n != n:
        way_out = f"use {_VIEWS[A.n]}" if A.n in _VIEWS else "A(t,n) is drawn for n = 3 or 4"
        raise InputError(f"{view} is a view for n = {n}, but n is {A.n}; {way_out}")


def choose_facet(facet: Any, shaded: Sequence[UtilityPolytope], n: int) -> int:
    """Return the facet asked for, or else one that holds all that is shaded."""
    holding = set(range(1, n + 1)).intersection(*(U.facets for U in shaded))
    facet = max(holding, default=n) if facet is None else facet
    if (i := whole_number(facet, "facet", least=1)) > n:
        raise InputError(f"facet is {shorten(i)}, but the facets are numbered from 1 to {n}")
    if i not in holding:
        raise InputError(f"shade: this view shows one facet, and not all of it lies in facet {i}")
    return i


_NAME_LENGTH = 60


def choice(value: Any, name: str, choices: Sequence[str]) -> str:
    """Check an option that is one of a few words, where None stands for "none"."""
    word = "none" if value is None else value
    if not isinstance(word, str) or word not in choices:
        raise InputError(f"{name} is '{shorten(word)}'; here it can be {', '.join(choices)}")
    return word


def listed(value: Any, name: str) -> list[Any]:
    """Read a list, which may be typed as one string with commas."""
    return [x.strip() for x in value.split(",")] if isinstance(value, str) else items(value, name)


def read_names(names: Any, n: int) -> list[str] | None:
    """Read a name for each prize."""
    if names is None:
        return None
    words = [" ".join(str(name).split()) for name in listed(names, "names")]
    if len(words) != n:
        raise InputError(f"there are {n} prizes, so {n} names are needed, not {len(words)}")
    if not all(0 < len(word) <= _NAME_LENGTH and word.isprintable() for word in words):
        raise InputError(f"a name has 1 to {_NAME_LENGTH} printable characters")
    return words


def require_drawable(n: int, view: str) -> None:
    if n not in (3, 4, 5):
        raise InputError(f"{view} is a view for n = 3, 4 or 5, not {n}; shrinkage is for any n > 2")
