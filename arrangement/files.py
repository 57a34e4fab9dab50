"""Reading a user's file, and replacing one without ever leaving half of it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from arrangement import limits
from arrangement.errors import InputError, shorten

PathLike = str | os.PathLike[str]


def as_path(path: PathLike) -> Path:
    """Check a user's name for a file."""
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise InputError(f"{shorten(path, spell=repr)} is not the name of a file")
    return Path(path)


def read_text(path: PathLike, limit: int = limits.FILE_BYTES) -> str:
    """Return the text of a UTF-8 file of at most `limit` bytes."""
    try:
        with as_path(path).open(encoding="utf-8-sig") as file:
            limits.require(os.stat(path).st_size, limit, f"the size of {path} in bytes")
            text = file.read(limit + 1)  # a pipe has no size, and may have no end
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text; save it as UTF-8") from None
    limits.require(len(text), limit, f"the length of {path}, at least,")
    return text


@contextmanager
def replacing(path: PathLike) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path` only once it is wholly on disk."""
    target = as_path(path).resolve()
    partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def writing_to(path: PathLike) -> Iterator[None]:
    """Report a failure of the file system in this block as a failure to write a user's file."""
    try:
        yield
    except OSError as error:
        raise InputError(
            f"cannot write {path}: {error.strerror}; name a file in a folder you can write to"
        ) from None


@contextmanager
def writing(path: PathLike) -> Iterator[BinaryIO]:
    """Open a user's file, to replace it once the block has succeeded."""
    with writing_to(path), replacing(path) as file:
        yield file


def write_text(path: PathLike, text: str) -> None:
    """Replace a user's file with UTF-8 text."""
    with writing(path) as file:
        file.write(text.encode())
