"""Where the tasks of a count run: in this thread, in a pool of threads, or on a Dask cluster."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from arrangement.errors import ArrangementError, InputError, shorten
from arrangement.hyperplanes.counting.problem import Problem

Tag = TypeVar("Tag")
Task = Callable[..., Any]


@dataclass(frozen=True)
class Workers:
    submit: Callable[[Task, tuple[Any, ...]], Callable[[], Any]]  # returns a way to wait
    ahead: Callable[[], int]  # how many tasks to keep under way
    grain: int = 1  # how many times longer a task must be to be worth sending

    def map(
        self, task: Task, jobs: Iterable[tuple[Tag, tuple[Any, ...]]]
    ) -> Iterator[tuple[Tag, Any]]:
        """Yield each job's tag and result, once each and in order, however often it had to run."""
        running: deque[tuple[Tag, Callable[[], Any]]] = deque()
        for tag, arguments in jobs:
            running.append((tag, self.submit(task, arguments)))
            while len(running) > self.ahead():
                tag, wait = running.popleft()
                yield tag, wait()
        for tag, wait in running:
            yield tag, wait()


@contextmanager
def threads(problem: Problem, jobs: int) -> Iterator[Workers]:
    if jobs == 1:
        yield Workers(lambda task, arguments: lambda: task(problem, *arguments), lambda: 0)
        return
    pool = ThreadPoolExecutor(jobs)
    try:
        yield Workers(
            lambda task, arguments: pool.submit(task, problem, *arguments).result, lambda: 4 * jobs
        )
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


@contextmanager
def cluster(problem: Problem, scheduler: Any) -> Iterator[Workers]:
    """Run on a `distributed.Client`, or through a client of our own at a scheduler's address."""
    client = _connect(scheduler) if isinstance(scheduler, str) else scheduler
    # Unlike scattered data, a task's result can be made again when its worker dies.
    shared = client.submit(lambda: problem, pure=False)

    def submit(task: Task, arguments: tuple[Any, ...]) -> Callable[[], Any]:
        return partial(_wait, client.submit(partial(_call, task, arguments), shared, pure=False))

    try:
        yield Workers(submit, lambda: 4 * max(1, sum(client.nthreads().values())), grain=8)
    finally:
        if client is not scheduler:
            client.close()


def _call(task: Task, arguments: tuple[Any, ...], problem: Problem) -> Any:
    return task(problem, *arguments)


def _wait(future: Any) -> Any:
    from distributed import KilledWorker

    try:
        return future.result()
    except (CancelledError, KilledWorker) as error:
        raise ArrangementError(f"the cluster lost a task: {shorten(error, 200)}") from None


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise InputError(
            "a scheduler needs Dask: run ./run setup cluster, or install the extra [cluster]"
        ) from None
    try:
        return Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError):
        raise InputError(f"no Dask scheduler answers at {address}") from None
