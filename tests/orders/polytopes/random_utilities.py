"""Seeded utilities of every awkward kind."""

import random


def random_rows(seed):
    """Utilities that are generic, tied, badly scaled, nearly rational or lexicographic."""
    draw = random.Random(seed)
    n = draw.randint(3, 6)
    entry = draw.choice(
        [
            lambda: draw.randrange(10**12),
            lambda: draw.randrange(4),
            lambda: draw.randrange(40),
            lambda: 10 ** draw.randrange(9) * draw.randrange(3),
            lambda: 10**15 * draw.randrange(6) + draw.randrange(3),
        ]
    )
    rows = [[entry() for _ in range(n)] for _ in range(draw.choice((1, 1, 2, 3)))]
    rows[-1][0] = max(rows[-1]) + 1
    return rows, draw.randint(1, {3: 40, 4: 14, 5: 7, 6: 5}[n])
