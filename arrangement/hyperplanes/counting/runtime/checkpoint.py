"""A folder in which a count outlives its run; docs/long-runs.md gives the format.

The plan and the blocks never change, and the manifest is replaced last, so a kill at any moment
leaves either the old state or the new one.
"""

import json
import os
import re
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from arrangement.errors import InputError
from arrangement.files import content_checksum, replacing
from arrangement.hyperplanes.counting.central import Central
from arrangement.hyperplanes.counting.plan import Plan
from arrangement.hyperplanes.counting.runtime import first_format
from arrangement.hyperplanes.counting.runtime.options import Slice
from arrangement.hyperplanes.counting.runtime.storage import State, Store, checksum, on_disk

FORMAT, VERSION = "arrangement-count", 2
MANIFEST, PLAN, LOCK = "checkpoint.json", "checkpoint.plan", "checkpoint.lock"
_OURS = re.compile(r"flats-\d+\.npz|\.(flats-\d+\.npz|checkpoint\.(json|plan))\.\d+\.partial")


class Checkpoint(Store):
    """The plan of a count, and either the state of one sweep or the totals of finished slices."""

    durable = True

    def __init__(
        self, cleanup: ExitStack, folder: Path, central: Central, faces: bool, slice: Slice
    ) -> None:
        super().__init__(cleanup)
        self._folder, self._manifest = folder, folder / MANIFEST
        self._problem = {"name": central.name, "sha256": central.identity(faces)}
        self._slice, self.slice_count = slice, 0
        self._plan_checksum: int | None = None
        self.state: State | None = None
        self.finished: dict[int, Any] = {}  # the totals of each slice, on a cluster
        self._lock(cleanup)
        content = self._read_manifest()
        if content is None:
            self.plan = Plan.of(central, faces)
        elif content["version"] == 1:
            if (plan := first_format.plan(content, central, faces)) is None:
                raise self._foreign(content)
            self.plan = plan
            self._restore(content | first_format.fields(content))
        else:
            if content["problem"]["sha256"] != self._problem["sha256"]:
                raise self._foreign(content)
            self._restore(content)
            self.plan, self._plan_checksum = self._read_plan(content["plan"]), content["plan"]
        self._remove_leftovers()

    def _lock(self, cleanup: ExitStack) -> None:
        folder = self.folder()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            cleanup.enter_context(FileLock(folder / LOCK, timeout=0))
            self._handle = os.open(folder, os.O_RDONLY)
            cleanup.callback(os.close, self._handle)
        except Timeout:
            raise InputError(f"another run is using the checkpoint {folder}") from None
        except OSError as error:
            raise InputError(
                f"cannot use {folder} as a checkpoint folder: {error.strerror}"
            ) from None

    def _ours(self) -> set[Path]:
        return {path for path in self.folder().iterdir() if _OURS.fullmatch(path.name)}

    def _read_manifest(self) -> Any:
        if not self._manifest.exists():
            if any(path.suffix == ".npz" for path in self._ours()):
                raise self._refusal("is missing, though its blocks are there")
            return None
        try:
            with on_disk(self._manifest):
                content = json.loads(self._manifest.read_bytes())
            if content["format"] != FORMAT:
                raise self._refusal("belongs to another program")
            if content["version"] not in (1, VERSION):
                raise self._refusal(f"has format version {content['version']}, not {VERSION}")
            if content.pop("crc32") != content_checksum(content):
                raise self._refusal("is damaged")
        except InputError:
            raise
        except (ValueError, KeyError, TypeError):
            raise self._refusal("is damaged, or is not a checkpoint") from None
        return content

    def _read_plan(self, expected: int) -> Plan:
        self._verify_file(path := self.folder() / PLAN, expected)
        with on_disk(path), path.open("rb") as file:
            return Plan.load(file)

    def _restore(self, content: Any) -> None:
        if (theirs := Slice(*content["slice"])) != self._slice:
            what = f"slice {theirs}" if theirs.total > 1 else "the whole count"
            raise self._refusal(f"is for {what} of {content['problem']['name']}")
        self._checksums = {int(name): crc for name, crc in content["blocks"].items()}
        self._next = max(self._checksums, default=0)
        for name in self._checksums:
            self._verify(name)
        self.state = content["state"] and State(**content["state"])
        self.slice_count = content["slice_count"]
        self.finished = {int(number): totals for number, totals in content["finished"].items()}

    def _remove_leftovers(self) -> None:
        """Remove what a killed run wrote after its last manifest."""
        for path in self._ours() - set(map(self._path, self._checksums)):
            with on_disk(path):
                path.unlink()

    def _foreign(self, content: Any) -> InputError:
        return self._refusal(f"is for another problem, {content['problem']['name']}")

    def _refusal(self, cause: str) -> InputError:
        return InputError(f"{self._manifest} {cause}; it was left alone, so choose another folder")

    def resume(self) -> State | None:
        return self.state

    def commit(self, state: State) -> None:
        self.state = state
        self.save()
        super().commit(state)

    def save(self) -> None:
        if self._plan_checksum is None:
            with on_disk(path := self.folder() / PLAN):
                with replacing(path) as file:
                    self.plan.save(file)
                self._plan_checksum = checksum(path)
        blocks = sorted(self.state.blocks()) if self.state else []
        content: dict[str, Any] = {
            "format": FORMAT,
            "version": VERSION,
            "problem": self._problem,
            "plan": self._plan_checksum,
            "slice": self._slice,
            "state": self.state and asdict(self.state),
            "blocks": {str(name): self._checksums[name] for name in blocks},
            "slice_count": self.slice_count,
            "finished": {str(number): totals for number, totals in self.finished.items()},
        }
        content["crc32"] = content_checksum(content)
        with on_disk(self._manifest):
            os.fsync(self._handle)
            with replacing(self._manifest) as file:
                file.write(json.dumps(content).encode())
            os.fsync(self._handle)
