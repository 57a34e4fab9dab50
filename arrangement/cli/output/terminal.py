"""Progress on stderr, when that is a terminal and nothing has been printed for a second."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from arrangement import progress
from arrangement.errors import printable

_QUIET_SECONDS = 0.8


class _Display:
    def __init__(self) -> None:
        self.lock, self.bar = threading.Lock(), None
        self.stage, self.fraction = "Working", None
        self.last_output = time.monotonic()

    bar: Any
    fraction: float | None

    def listen(self, stage: str, fraction: float | None) -> None:
        self.stage, self.fraction = stage, fraction

    def draw_until(self, finished: threading.Event) -> None:
        while not finished.wait(0.2):
            with self.lock:
                if time.monotonic() - self.last_output > _QUIET_SECONDS:
                    self._draw()

    def _draw(self) -> None:
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

        if self.bar is None:
            self.bar = Progress(
                *(TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()),
                console=Console(file=sys.stderr),
                transient=True,
                auto_refresh=False,
                redirect_stdout=False,
            )
            self.bar.add_task("")
            self.bar.start()
        (task,) = self.bar.tasks
        task.total, task.completed = None if self.fraction is None else 1.001, self.fraction or 0
        task.description = self.stage + ("" if self.fraction is None else f" {self.fraction:.0%}")
        self.bar.refresh()

    def clear(self) -> None:
        if self.bar is not None:
            self.bar.stop()
        self.bar, self.last_output = None, time.monotonic()


_display = _Display()


@contextmanager
def progress_shown() -> Iterator[None]:
    if not sys.stderr.isatty():
        yield
        return
    finished = threading.Event()
    threading.Thread(target=_display.draw_until, args=[finished], daemon=True).start()
    try:
        with progress.listening(_display.listen):
            yield
    finally:
        finished.set()
        with _display.lock:
            _display.clear()


def write(text: str) -> None:
    """Write results to stdout at once, out of the way of the progress line."""
    with _display.lock:
        if sys.stdout.isatty():
            _display.clear()
        sys.stdout.write(text)
        sys.stdout.flush()


def note(text: str) -> None:
    """Write a line that is not a result to stderr."""
    with _display.lock:
        _display.clear()
        print(printable(text), file=sys.stderr)
