"""Running slices on a Dask cluster, and saying what is being waited for."""

import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from typing import Any

from arrangement import progress
from arrangement.errors import ArrangementError, InputError, shorten, warn

_POLL_SECONDS = 0.05
PATIENCE_SECONDS = 5.0


class Cluster:
    def __init__(self, client: Any) -> None:
        self.client, self.address = client, client.scheduler.address
        self._waiting_for = ""

    def threads(self) -> int:
        """Return the threads of all the workers. Waits, and says so, while there are none."""
        since = time.monotonic()
        while not (count := self._ask_for_threads()):
            if time.monotonic() - since >= PATIENCE_SECONDS:
                what = "an answer from" if count is None else "a worker to join"
                self._say(f"Waiting for {what} the scheduler at {self.address}")
            time.sleep(_POLL_SECONDS)
        self._waiting_for = ""
        return count

    def _ask_for_threads(self) -> int | None:
        """Return None if the scheduler does not answer."""
        client = self.client
        with suppress(OSError, CancelledError):
            if client.status == "running":
                try:
                    workers = client.sync(
                        client.scheduler.ncores, callback_timeout=PATIENCE_SECONDS
                    )
                    return int(sum(workers.values()))
                except TimeoutError:
                    return None
        raise ArrangementError(f"the connection to the scheduler at {self.address} was lost")

    def _say(self, waiting_for: str) -> None:
        progress.report(waiting_for)
        if waiting_for != self._waiting_for:
            warn(f"{waiting_for}; Ctrl-C stops.")
        self._waiting_for = waiting_for

    def map(self, task: Callable[[int], Any], numbers: Iterable[int]) -> Iterator[tuple[int, Any]]:
        """Yield each number with its result, once, as they come."""
        # Unlike scattered data, a task's result can be made again when its worker dies.
        shared = self.client.submit(lambda: task, pure=False)
        pending = {i: self.client.submit(_call, shared, i, pure=False) for i in numbers}
        asked = time.monotonic()
        try:
            while pending:
                for i in [i for i, future in pending.items() if future.done()]:
                    yield i, self._result(pending.pop(i))
                if time.monotonic() - asked > PATIENCE_SECONDS / 2:
                    self.threads()
                    asked = time.monotonic()
                time.sleep(_POLL_SECONDS if pending else 0)
        finally:
            for future in pending.values():
                future.release()

    def _result(self, future: Any) -> Any:
        from distributed import KilledWorker

        while True:
            try:
                return future.result(timeout=4 * PATIENCE_SECONDS)
            except TimeoutError:
                self.threads()
            except (CancelledError, KilledWorker, OSError) as error:
                self.threads()  # which says so if it is the scheduler that is lost
                raise ArrangementError(f"the cluster lost a task: {shorten(error, 200)}") from None


def _call(task: Callable[[int], Any], number: int) -> Any:
    return task(number)


@contextmanager
def connected(scheduler: Any) -> Iterator[Cluster]:
    """Use a `distributed.Client`, or a client of our own at a scheduler's address."""
    if not isinstance(scheduler, str):
        yield Cluster(scheduler)
        return
    try:
        from distributed import Client
    except ImportError:
        raise InputError(
            "a scheduler needs Dask: run ./run setup cluster, or install the extra [cluster]"
        ) from None
    try:
        client = Client(scheduler, timeout=2 * PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise InputError(f"no Dask scheduler answers at {scheduler}") from None
    try:
        yield Cluster(client)
    finally:
        with suppress(OSError):
            client.close(timeout=1)
