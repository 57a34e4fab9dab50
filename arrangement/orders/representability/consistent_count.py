"""Counting the consistent orders on P_t[n], by searching the sorted ones."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from arrangement import progress
from arrangement.orders.model.surjections import surjection_count
from arrangement.orders.representability.consistent import Branch, read_sizes, root
from arrangement.orders.representability.sign_search import pairs_of
from arrangement.parallel import process_map, worker_count
from arrangement.rows import Record

_BRANCHES = 1000
# Starting other processes takes as long as finding about this many orders.
_ORDERS_ALONE = 20_000


@dataclass(frozen=True)
class ConsistentCount:
    """How many orders on P_t[n] are consistent, and how many of those are representable.

    Attributes
    ----------
    t, n : int
        The size of the multisets, and the number of prizes.
    weak : bool
        Whether orders with ties count too.
    consistent, representable : int
        The two counts.
    sorted_consistent, sorted_representable : int
        The same, among the orders in which 1 > 2 > ... > n.

    Examples
    --------
    >>> count = count_consistent_orders(2, 3)
    >>> count.consistent, count.representable, count.sorted_representable
    (12, 12, 2)
    """

    t: int
    n: int
    weak: bool
    consistent: int
    representable: int
    sorted_consistent: int
    sorted_representable: int

    def to_rows(self) -> list[Record]:
        """Return one row, with the columns that the command `count --consistent` prints.

        Returns
        -------
        list of dict
            The row. The representable orders are its "regions" or, if `weak`, its "faces".

        Examples
        --------
        >>> count_consistent_orders(2, 3).to_rows()[0]["regions"]
        12
        """
        consistent, cells = ("consistent_weak", "faces") if self.weak else ("consistent", "regions")
        return [
            {
                "t": self.t,
                "n": self.n,
                consistent: self.consistent,
                f"sorted_{consistent}": self.sorted_consistent,
                cells: self.representable,
                f"sorted_{cells}": self.sorted_representable,
            }
        ]


def count_consistent_orders(
    t: int, n: int, *, weak: bool = False, jobs: int | None = None
) -> ConsistentCount:
    """Count the orders that `consistent_orders` lists.

    Parameters
    ----------
    t, n : int
        The size of the multisets, and the number of prizes.
    weak : bool, default False
        Include the orders with ties.
    jobs : int, optional
        The number of cores to use; all by default.

    Returns
    -------
    ConsistentCount
        The numbers of consistent and of representable orders.

    Raises
    ------
    LimitError
        If P_t[n] is too large to search.

    References
    ----------
    .. [1] Agastya and Slinko, "Axioms for a Class of Algorithms of Sequential Decision Making",
       Definition 2.

    Examples
    --------
    >>> count = count_consistent_orders(2, 5)
    >>> count.sorted_consistent, count.sorted_representable
    (286, 114)
    """
    (t, n), jobs = read_sizes(t, n), worker_count(jobs)
    consistent = representable = int(weak)  # complete indifference
    # Tied prizes are interchangeable, so an order is a sorted one on its k classes of prizes.
    for k in range(2 if weak else n, n + 1):
        found, with_utility = _count_sorted(t, k, weak, jobs)
        onto = surjection_count(n, k)
        consistent += onto * found
        representable += onto * with_utility
    return ConsistentCount(t, n, weak, consistent, representable, found, with_utility)


def _count_sorted(t: int, n: int, weak: bool, jobs: int) -> tuple[int, int]:
    branches, stage = _split(t, n, weak), f"Consistent orders on P_{t}[{n}]"
    consistent = representable = 0
    for done, (found, with_utility) in enumerate(_tallies(t, n, weak, branches, jobs), start=1):
        consistent, representable = consistent + found, representable + with_utility
        progress.report(stage, done / len(branches))
    return consistent, representable


def _split(t: int, n: int, weak: bool) -> list[Branch]:
    """Cut the search into many branches, breadth first."""
    pairs = pairs_of(t, n)
    finished, queue = [], deque([root(pairs, tuple(reversed(range(n))))])
    while 0 < len(queue) < _BRANCHES:
        branch = queue.popleft()
        if (hyperplane := branch.signs.undecided()) is None:
            finished.append(branch)
        else:
            queue += branch.children(pairs, hyperplane, weak)
    return [*finished, *queue]


def _tallies(
    t: int, n: int, weak: bool, branches: list[Branch], jobs: int
) -> Iterator[tuple[int, int]]:
    """Tally the branches here until the work proves long, and from then on in other processes."""
    allowance = _ORDERS_ALONE if jobs > 1 else None
    for done, branch in enumerate(branches):
        tally = _tally(t, n, weak, branch, allowance)
        if allowance is not None and not (allowance := allowance - tally[0]):
            yield from process_map(_tally, ((t, n, weak, b) for b in branches[done:]), jobs)
            return
        yield tally


def _tally(t: int, n: int, weak: bool, branch: Branch, most: int | None = None) -> tuple[int, int]:
    consistent = representable = 0
    for leaf in islice(branch.leaves(pairs_of(t, n), weak), most):
        consistent += 1
        representable += leaf.cone is not None
    return consistent, representable
