"""The exceptions of the package. Every answer is exact, or one of these is raised."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


class ArrangementError(Exception):
    """The base of every error that the package raises on purpose."""


class InputError(ArrangementError, ValueError):
    """An argument or a file is wrong. The message names the cause."""


class LimitError(InputError):
    """An input is past one of the limits in `arrangement.limits`."""


class UndecidableError(InputError):
    """A real number could be shown neither to be zero nor to have a sign."""


class StorageError(ArrangementError):
    """A checkpoint or a spilled level could not be read or written."""


class VerificationError(ArrangementError):
    """A result failed its own check, and so was withheld."""


@contextmanager
def blame(culprit: object) -> Iterator[None]:
    """Name the option, file or row that an `InputError` in this block is about."""
    try:
        yield
    except InputError as error:
        raise type(error)(f"{culprit}: {error}") from None


def shorten(value: object, width: int = 40, spell: Callable[[object], str] = str) -> str:
    """Spell a user's value on one short line, for a message."""
    if isinstance(value, int) and abs(value) >= 10**width:
        return f"about {'-' * (value < 0)}10^{int(value.bit_length() * 0.30103)}"
    try:
        text = " ".join(spell(value).split())
    except ValueError:  # it holds an integer of more digits than Python will spell
        text = f"a very long {type(value).__name__}"
    return text if len(text) <= width else text[: width - 3] + "..."
