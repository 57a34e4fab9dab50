"""Running the tasks of a count in this thread, or in a pool of threads."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Self, TypeVar

Tag = TypeVar("Tag")


class Workers:
    def __init__(self, jobs: int) -> None:
        self._pool = ThreadPoolExecutor(jobs) if jobs > 1 else None
        self._ahead = 4 * jobs  # tasks under way

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)

    def map(
        self, task: Callable[..., Any], jobs: Iterable[tuple[Tag, tuple[Any, ...]]]
    ) -> Iterator[tuple[Tag, Any]]:
        """Yield each job's tag and result, in order."""
        if self._pool is None:
            yield from ((tag, task(*arguments)) for tag, arguments in jobs)
            return
        running: deque[tuple[Tag, Future[Any]]] = deque()
        for tag, arguments in jobs:
            running.append((tag, self._pool.submit(task, *arguments)))
            if len(running) > self._ahead:
                tag, future = running.popleft()
                yield tag, future.result()
        for tag, future in running:
            yield tag, future.result()
