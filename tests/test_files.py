import errno
import os
import stat
import threading

import pytest

from arrangement import (
    InputError,
    LimitError,
    StorageError,
)
from arrangement.files import read_text, write_text


def test_a_replaced_file_keeps_its_mode_and_its_links(tmp_path):
    (path := tmp_path / "a").write_text("old")
    path.chmod(0o600)
    (link := tmp_path / "link").symlink_to(path)
    write_text(link, "new")
    assert (path.read_text(), stat.S_IMODE(path.stat().st_mode)) == ("new", 0o600)
    assert link.is_symlink()


def test_a_pipe_is_written_to(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    writer = threading.Thread(target=write_text, args=(pipe, "text"))
    writer.start()
    assert pipe.read_text() == "text" and pipe.is_fifo()
    writer.join()


def test_a_full_disk_is_no_input_error(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    (path := tmp_path / "a").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StorageError, match="No space"):
        write_text(path, "new")
    assert list(tmp_path.iterdir()) == [path] and path.read_text() == "old"


def test_a_loop_of_links_and_an_empty_name(tmp_path):
    (loop := tmp_path / "loop").symlink_to(loop)
    for path in (loop, loop / "a", ""):
        with pytest.raises(InputError):
            write_text(path, "text")


def test_a_file_with_no_end_is_refused():
    with pytest.raises(LimitError):
        read_text("/dev/zero", limit=100)
