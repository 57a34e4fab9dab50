"""The state of a count, and where its blocks of flats are kept: in memory, or spilled to disk."""

import tempfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from arrangement.errors import InputError, StorageError
from arrangement.files import replacing
from arrangement.hyperplanes.counting.kernels.flat_table import SHARDS
from arrangement.hyperplanes.counting.kernels.flats import Block, Flats


@dataclass
class State:
    """How far a count has come. Blocks are named by number."""

    totals: list[list[list[int]]]  # the sums of |mu|, by rank of base, rank and prime
    rank: int = 0
    bases: list[list[int]] = field(default_factory=lambda: [[0, 0]])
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
            with on_disk(Path(tempfile.gettempdir())):
                temporary = tempfile.TemporaryDirectory(prefix="arrangement-")
            self._folder = Path(self._cleanup.enter_context(temporary))
        return self._folder

    def _path(self, name: int) -> Path:
        return self.folder() / f"flats-{name}.npz"

    def put(self, block: Block, spill: bool) -> int:
        name = self._next = self._next + 1
        if spill or self.durable:
            with on_disk(path := self._path(name)):
                with replacing(path) if self.durable else path.open("wb") as file:
                    np.savez(file, masses=block.masses, **block.flats._asdict())
                self._checksums[name] = checksum(path)
        else:
            self._memory[name] = block
        return name

    def get(self, name: int) -> Block:
        if name in self._memory:
            return self._memory[name]
        self._verify(name)
        with on_disk(path := self._path(name)), np.load(path, allow_pickle=False) as arrays:
            return Block(Flats(arrays["offsets"], arrays["members"]), arrays["masses"])

    def _verify(self, name: int) -> None:
        self._verify_file(self._path(name), self._checksums[name])

    @staticmethod
    def _verify_file(path: Path, expected: int) -> None:
        with on_disk(path):
            if not path.exists() or checksum(path) != expected:
                raise InputError(f"{path} is missing or damaged; the checkpoint was left alone")

    def resume(self) -> State | None:
        return None

    def commit(self, state: State) -> None:
        """Forget the blocks that the state no longer names."""
        live = state.blocks()
        self._memory = {name: block for name, block in self._memory.items() if name in live}
        for name in self._checksums.keys() - live:
            with on_disk(path := self._path(name)):
                path.unlink()
            del self._checksums[name]


def checksum(path: Path) -> int:
    total = 0
    with path.open("rb") as file:
        while chunk := file.read(2**20):
            total = zlib.crc32(chunk, total)
    return total


@contextmanager
def on_disk(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"{path}: {error.strerror or error}") from None
