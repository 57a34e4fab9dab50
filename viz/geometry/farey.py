"""The walls of A(t,3) in the sorted chamber: the rays (q, p, 0), born at date q."""

import numpy as np

# Neighbours p/q and r/s are 1/(qs) apart. Closer than this, lines print as one.
_FINEST = 1200


def walls(t: int) -> np.ndarray:
    """Return the Farey fractions p/q of order t as rays, leaving whole any gap too fine to see.

    None is left out up to t = 69.

    >>> walls(3)[:, :2].tolist()
    [[1, 0], [3, 1], [2, 1], [3, 2], [1, 1]]
    """
    found, pending = [(1, 0, 0)], [(1, 1, 0)]
    while pending:
        (q, p, _), (s, r, _) = found[-1], pending[-1]
        if q + s <= t and q * s <= _FINEST:
            pending.append((q + s, p + r, 0))
        else:
            found.append(pending.pop())
    return np.array(found)
