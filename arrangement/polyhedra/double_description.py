"""The double-description step: where a hyperplane crosses the edges of a pointed cone.

A ray is a row of `d` coordinates and then some words of bits, one bit for each inequality that is
tight on it. These functions run as they are on Python integers, where one word holds every bit,
and are also compiled into the kernel that splits cones.
"""

from math import gcd
from typing import Any

# Lists of Python integers, or NumPy arrays.
Row = Any
Table = Any


def bit_count(word: int) -> int:
    return word.bit_count()


def adjacent(rays: Table, count: int, i: int, j: int, d: int, dimension: int) -> bool:
    """Tell whether rays i and j, among the first `count`, span an edge of the cone.

    They do if no other ray is tight on all the inequalities that both are tight on.
    """
    p, q = rays[i], rays[j]
    shared = 0
    for word in range(d, len(p)):
        shared += bit_count(p[word] & q[word])
    if shared < dimension - 2:
        return False
    first = p[d] & q[d]
    for k in range(count):
        other = rays[k]
        if other[d] & first == first and k != i and k != j:
            missing = 0
            for word in range(d + 1, len(p)):
                missing |= p[word] & q[word] & ~other[word]
            if missing == 0:
                return False
    return True


def cross(p: Row, above: int, q: Row, below: int, d: int, ray: Row) -> None:
    """Set `ray` to where the edge pq meets a hyperplane with values above > 0 > below."""
    divisor = above * 0  # as wide an integer as the values are
    for c in range(d):
        if divisor != 1:
            divisor = gcd(divisor, above * q[c] - below * p[c])
    for c in range(d):
        entry = above * q[c] - below * p[c]
        ray[c] = int(entry // divisor if divisor != 1 else entry)
    for word in range(d, len(p)):
        ray[word] = p[word] & q[word]
