"""Reading a user's file, and replacing one without ever leaving half of it."""

import errno
import io
import json
import os
import shutil
import stat
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from arrangement import limits
from arrangement.errors import InputError, StorageError, shorten

PathLike = str | os.PathLike[str]

_DISK_FAILURES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EPIPE)


def as_path(path: PathLike) -> Path:
    """Check a user's name for a file."""
    if not isinstance(path, str | os.PathLike) or "\0" in str(path) or not os.fspath(path):
        raise InputError(f"{shorten(path, spell=repr)} is not the name of a file or a folder")
    return Path(path)


def read_text(path: PathLike, limit: int = limits.FILE_BYTES) -> str:
    """Return the text of a UTF-8 file of at most `limit` bytes."""
    try:
        with as_path(path).open("rb") as file:
            limits.require(os.stat(path).st_size, limit, f"the size of {path} in bytes")
            return read_stream(file, str(path), limit)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None


def read_stream(stream: BinaryIO, name: str, limit: int = limits.FILE_BYTES) -> str:
    """Return UTF-8 text from a stream, which may have no end."""
    data = stream.read(limit + 1)
    limits.require(len(data), limit, f"the size of {name} in bytes, at least,")
    try:
        return io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError:
        raise InputError(f"{name} is not UTF-8 text; save it as UTF-8") from None


@contextmanager
def replacing(path: PathLike) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path`, and its permissions, once it is all on disk."""
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".{target.name[:50]}.{int.from_bytes(os.urandom(4))}.partial")
    try:
        with partial.open("xb") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(target, partial)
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
        message = f"cannot write {path}: {error.strerror}"
        if error.errno in _DISK_FAILURES:
            raise StorageError(message) from None
        raise InputError(f"{message}; name a file in a folder you can write to") from None


@contextmanager
def writing(path: PathLike) -> Iterator[BinaryIO]:
    """Open a user's file, to replace it once the block has succeeded."""
    check_writable(path)
    with writing_to(path), open(path, "wb") if _is_stream(path) else replacing(path) as file:
        yield file


def write_text(path: PathLike, text: str) -> None:
    """Replace a user's file with UTF-8 text."""
    with writing(path) as file:
        file.write(text.encode())


def check_writable(path: PathLike) -> None:
    """Refuse a file that could not be written. Call this before a long computation."""
    target = Path(os.path.realpath(as_path(path)))
    with writing_to(path):
        if _is_stream(path):
            return
        if not target.parent.is_dir():
            problem = f"there is no folder {Path(path).parent}; make it, or name one that exists"
        elif target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            problem = f"it is {'read-only' if target.is_file() else 'not a file'}; use another name"
        else:
            tempfile.TemporaryFile(dir=target.parent).close()
            return
    raise InputError(f"cannot write {path}: {problem}")


def _is_stream(path: PathLike) -> bool:
    """Tell whether `path` is a pipe or a device, which is written to and never replaced."""
    try:
        mode = os.stat(path).st_mode
    except (FileNotFoundError, NotADirectoryError):
        return False
    return not (stat.S_ISREG(mode) or stat.S_ISDIR(mode))


def write_lines(path: PathLike, lines: Iterable[str]) -> None:
    """Replace a user's file with lines of UTF-8 text, which need not all be in memory."""
    with writing(path) as file:
        file.writelines(f"{line}\n".encode() for line in lines)


def content_checksum(content: Any) -> int:
    """Return the CRC-32 of plain data, as JSON with sorted keys."""
    return zlib.crc32(json.dumps(content, sort_keys=True).encode())
