"""The sizes (t, n) at which A(t,n) is small enough to check in full."""

SMALL = [(1, 2), (5, 2), (1, 3), (2, 3), (6, 3), (1, 4), (2, 4), (3, 4), (2, 5)]
