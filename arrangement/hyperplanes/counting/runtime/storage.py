"""Where the blocks of a count are kept: in memory, spilled to disk, or in a checkpoint.

A checkpoint is a folder with a manifest and the blocks that it names; docs/long-runs.md gives the
format. Blocks never change, and the manifest is replaced last, so a kill at any moment leaves
either the old state or the new one.
"""

import fcntl
import json
import os
import re
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from arrangement.errors import InputError, StorageError
from arrangement.files import PathLike, replacing
from arrangement.hyperplanes.counting.kernels.flat_table import SHARDS
from arrangement.hyperplanes.counting.kernels.flats import Block, Flats

FORMAT, VERSION = "arrangement-count", 1
MANIFEST = "checkpoint.json"
_OURS = re.compile(r"flats-\d+\.npz|\.(flats-\d+\.npz|checkpoint\.json)\.\d+\.partial")


@dataclass
class State:
    """How far a count has come. Blocks are named by number."""

    totals: list[list[list[int]]]  # the sums of |mu|, by source rank, rank and prime
    rank: int = 0
    sources: list[list[int]] = field(default_factory=lambda: [[0, 0]])
    level: list[int] = field(default_factory=list)  # blocks of this rank that are not used up
    row: int = 0  # of the first of those, the flats that are done
    part: int = 0  # and of the next flat, the parts that are done
    flats_left: int = 0
    flats: int = 0
    shards: list[list[int]] = field(default_factory=lambda: [[] for _ in range(SHARDS)])
    merged: list[int] = field(default_factory=list)  # finished blocks of the next rank
    merged_flats: int = 0
    merged_sizes: list[int] = field(default_factory=list)

    def blocks(self) -> set[int]:
        return {*self.level, *self.merged, *(name for shard in self.shards for name in shard)}


class Store:
    """Blocks in memory, or in a temporary folder when they are spilled."""

    durable = False

    def __init__(self, cleanup: ExitStack) -> None:
        self._cleanup = cleanup
        self._folder: Path | None = None
        self._memory: dict[int, Block] = {}
        self._checksums: dict[int, int] = {}
        self._next = 0

    def folder(self) -> Path:
        if self._folder is None:
            with _on_disk(Path(tempfile.gettempdir())):
                temporary = tempfile.TemporaryDirectory(prefix="arrangement-")
            self._folder = Path(self._cleanup.enter_context(temporary))
        return self._folder

    def _path(self, name: int) -> Path:
        return self.folder() / f"flats-{name}.npz"

    def put(self, block: Block, spill: bool) -> int:
        name = self._next = self._next + 1
        if spill or self.durable:
            with _on_disk(path := self._path(name)):
                with replacing(path) if self.durable else path.open("wb") as file:
                    np.savez(file, masses=block.masses, **block.flats._asdict())
                self._checksums[name] = _checksum(path)
        else:
            self._memory[name] = block
        return name

    def get(self, name: int) -> Block:
        if name in self._memory:
            return self._memory[name]
        self._verify(name)
        with _on_disk(path := self._path(name)), np.load(path, allow_pickle=False) as arrays:
            return Block(Flats(arrays["offsets"], arrays["members"]), arrays["masses"])

    def _verify(self, name: int) -> None:
        with _on_disk(path := self._path(name)):
            if not path.exists() or _checksum(path) != self._checksums[name]:
                raise InputError(f"{path} is missing or damaged; the checkpoint was left alone")

    def resume(self) -> State | None:
        return None

    def commit(self, state: State) -> None:
        """Forget the blocks that the state no longer names."""
        live = state.blocks()
        self._memory = {name: block for name, block in self._memory.items() if name in live}
        for name in self._checksums.keys() - live:
            with _on_disk(path := self._path(name)):
                path.unlink()
            del self._checksums[name]


class Checkpoint(Store):
    """Blocks and state in a folder that outlives the run."""

    durable = True

    def __init__(self, cleanup: ExitStack, folder: PathLike, name: str, identity: str) -> None:
        super().__init__(cleanup)
        self._folder, self._problem = Path(folder), {"name": name, "sha256": identity}
        self._manifest = self._folder / MANIFEST
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._handle = os.open(self._folder, os.O_RDONLY)
            cleanup.callback(os.close, self._handle)
            fcntl.flock(self._handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(f"another run is using the checkpoint {folder}") from None
        except OSError as error:
            raise InputError(
                f"cannot use {folder} as a checkpoint folder: {error.strerror}"
            ) from None

    def resume(self) -> State | None:
        ours = [path for path in self.folder().iterdir() if _OURS.fullmatch(path.name)]
        if not self._manifest.exists():
            if any(path.suffix == ".npz" for path in ours):
                raise self._refusal("is missing, though its blocks are there")
            return None
        content = self._read_manifest()
        self._checksums = {int(name): checksum for name, checksum in content["blocks"].items()}
        self._next = max(self._checksums, default=0)
        for name in self._checksums:
            self._verify(name)
        # What a killed run wrote after its last manifest.
        for path in set(ours) - set(map(self._path, self._checksums)):
            with _on_disk(path):
                path.unlink()
        return State(**content["state"])

    def _read_manifest(self) -> Any:
        try:
            with _on_disk(self._manifest):
                content = json.loads(self._manifest.read_bytes())
            if content["format"] != FORMAT:
                raise self._refusal("belongs to another program")
            if content["version"] != VERSION:
                raise self._refusal(f"has format version {content['version']}, not {VERSION}")
            if content.pop("crc32") != _content_checksum(content):
                raise self._refusal("is damaged")
        except InputError:
            raise
        except (ValueError, KeyError, TypeError):
            raise self._refusal("is damaged, or is not a checkpoint") from None
        if content["problem"]["sha256"] != self._problem["sha256"]:
            raise self._refusal(f"is for another problem, {content['problem']['name']}")
        return content

    def _refusal(self, cause: str) -> InputError:
        return InputError(f"{self._manifest} {cause}; it was left alone, so choose another folder")

    def commit(self, state: State) -> None:
        content: dict[str, Any] = {
            "format": FORMAT,
            "version": VERSION,
            "problem": self._problem,
            "state": asdict(state),
            "blocks": {str(name): self._checksums[name] for name in sorted(state.blocks())},
        }
        content["crc32"] = _content_checksum(content)
        with _on_disk(self._manifest):
            os.fsync(self._handle)
            with replacing(self._manifest) as file:
                file.write(json.dumps(content).encode())
            os.fsync(self._handle)
        super().commit(state)


def _content_checksum(content: Any) -> int:
    return zlib.crc32(json.dumps(content, sort_keys=True).encode())


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while chunk := file.read(2**20):
            checksum = zlib.crc32(chunk, checksum)
    return checksum


@contextmanager
def _on_disk(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"{path}: {error.strerror or error}") from None
