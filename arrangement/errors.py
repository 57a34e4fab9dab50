"""The exceptions of the package. Every answer is exact, or one of these is raised."""

from collections.abc import Callable


class ArrangementError(Exception):
    """The base of every error that the package raises on purpose."""


class InputError(ArrangementError, ValueError):
    """An argument or a file is wrong. The message names the cause."""


class LimitError(InputError):
    """An input is past one of the limits in `arrangement.limits`."""


class UndecidableError(InputError):
    """A real number could be shown neither to be zero nor to have a sign."""


class StorageError(ArrangementError):
    """A disk failed or filled up, under a checkpoint, a spilled rank or an output file."""


class VerificationError(ArrangementError):
    """A result failed its own check, and so was withheld."""


class blame:
    """Name the option, file or row that an `InputError` in this block is about.

    It is entered for every row of a file, where `contextmanager` would be slow.
    """

    def __init__(self, culprit: object) -> None:
        self.culprit = culprit

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, InputError):
            raise type(error)(f"{self.culprit}: {error}") from None


def shorten(value: object, width: int = 40, spell: Callable[[object], str] = str) -> str:
    """Spell a user's value on one short line, for a message."""
    if isinstance(value, int) and abs(value) >= 10**width:
        return f"about {'-' if value < 0 else ''}10^{int(value.bit_length() * 0.30103)}"
    try:
        text = " ".join(spell(value).split())
    except ValueError:  # it holds an integer of more digits than Python will spell
        text = f"a very long {type(value).__name__}"
    return printable(text if len(text) <= width else text[: width - 3] + "...")


def printable(text: str) -> str:
    """Write control characters as escapes, so that no user's text can drive a terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def warn(message: str) -> None:
    """Say something that is neither a result nor an error, on the logger `arrangement`."""
    import logging  # slow to import, and seldom needed

    logging.getLogger("arrangement").warning(message)
