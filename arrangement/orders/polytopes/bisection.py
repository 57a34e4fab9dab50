"""Finding the earliest witness, when each search returns some witness up to a date."""

import math
from collections.abc import Callable
from typing import TypeVar

Witness = TypeVar("Witness")


def earliest(
    witness: Witness,
    date: Callable[[Witness], int],
    search: Callable[[int], Witness | None],
    after: int,
) -> Witness:
    """Improve a witness to one of least date, knowing that there is none up to `after`.

    >>> earliest(90, int, lambda last: max((x for x in (17, 40) if x <= last), default=None), 0)
    17
    """
    hopeful = True
    while after + 1 < (known := date(witness)):
        # Witnesses are mostly few and far apart, so every other probe tries to end the search.
        is_far = known > 4 * (after + 1)
        middle = math.isqrt((after + 1) * known) if is_far else (after + known) // 2
        probe = known - 1 if hopeful else middle
        if (found := search(probe)) is None:
            after = probe
        else:
            witness, hopeful = found, not hopeful
    return witness
