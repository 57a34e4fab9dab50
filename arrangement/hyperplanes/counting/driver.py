"""Running a sweep: whole or one slice of it, here or on a cluster, with or without a checkpoint."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import partial, reduce
from typing import TYPE_CHECKING, Any

from arrangement import progress
from arrangement.errors import warn
from arrangement.hyperplanes.counting.central import Central
from arrangement.hyperplanes.counting.estimate import Forewarning
from arrangement.hyperplanes.counting.plan import Plan
from arrangement.hyperplanes.counting.problem import Problem
from arrangement.hyperplanes.counting.runtime.cluster import connected
from arrangement.hyperplanes.counting.runtime.options import Options, Slice
from arrangement.hyperplanes.counting.runtime.storage import Store
from arrangement.hyperplanes.counting.runtime.workers import Workers
from arrangement.hyperplanes.counting.sweep import Sweep
from arrangement.hyperplanes.counting.whitney import Totals
from arrangement.hyperplanes.minors import Essential

if TYPE_CHECKING:
    from arrangement.hyperplanes.counting.runtime.checkpoint import Checkpoint

# Each slice repeats the earlier ranks, so a cluster gets few more than it has threads.
_SLICES_FOR_A_THREAD, _FEWEST_SLICES, _MOST_SLICES = 2, 8, 256


def count_totals(
    central: Central, faces: bool, options: Options, slice: Slice
) -> tuple[Plan, Totals]:
    """Count a central arrangement of rank at least 3, or one slice of it."""
    with ExitStack() as cleanup:
        checkpoint = None
        if options.checkpoint:
            from arrangement.hyperplanes.counting.runtime.checkpoint import Checkpoint

            checkpoint = Checkpoint(cleanup, options.checkpoint, central, faces, slice)
        plan = checkpoint.plan if checkpoint else Plan.of(central, faces)
        is_begun = bool(checkpoint and checkpoint.state)
        if (options.scheduler and not is_begun) or (checkpoint and checkpoint.slice_count):
            return plan, _in_slices(plan, central.essential, options, checkpoint)
        if options.scheduler:
            warn(f"{central.name} was begun without a cluster, so it goes on here.")
        return plan, sweep(plan, central.essential, options, slice, checkpoint, central.name)


def sweep(
    plan: Plan,
    essential: Essential,
    options: Options,
    slice: Slice,
    store: Store | None = None,
    name: str | None = None,
) -> Totals:
    """Sweep on this machine. With a `name`, a count that will take hours says so."""
    problem = Problem(plan, essential)
    on_task = Forewarning(problem, options, name, slice).check if name else lambda: None
    with ExitStack() as cleanup, Workers(options.jobs) as workers:
        store = store or Store(cleanup)
        state = Sweep(problem, workers, store, options.memory, slice, on_task).run()
    return Totals(problem.m, plan.last_rank, plan.primes.tolist(), state.totals)


def _in_slices(
    plan: Plan, essential: Essential, options: Options, checkpoint: "Checkpoint | None"
) -> Totals:
    """Run the slices that are left: on a cluster, or here for a checkpoint that one has begun."""
    count, finished = (checkpoint.slice_count, checkpoint.finished) if checkpoint else (0, {})
    with ExitStack() as cleanup:
        run: Callable[[Callable[[int], Totals], Iterable[int]], Iterator[Any]] = _one_by_one
        if options.scheduler and (not count or len(finished) < count):
            cluster = cleanup.enter_context(connected(options.scheduler))
            wanted = _SLICES_FOR_A_THREAD * cluster.threads()
            run, options = cluster.map, Options(1, options.memory, None, None)
            count = count or min(max(wanted, _FEWEST_SLICES), _MOST_SLICES)
        task = partial(_sweep_slice, plan, essential, options, count)
        progress.report(f"Slices: {len(finished)} of {count}", len(finished) / count)
        for number, totals in run(task, [i for i in range(1, count + 1) if i not in finished]):
            finished[number] = totals
            if checkpoint:
                checkpoint.slice_count = count
                checkpoint.save()
            progress.report(f"Slices: {len(finished)} of {count}", len(finished) / count)
    return reduce(Totals.plus, map(Totals._make, finished.values()))


def _sweep_slice(
    plan: Plan, essential: Essential, options: Options, count: int, number: int
) -> Totals:
    return sweep(plan, essential, options, Slice(number, count))


def _one_by_one(task: Callable[[int], Totals], numbers: Iterable[int]) -> Iterator[Any]:
    return ((number, task(number)) for number in numbers)
