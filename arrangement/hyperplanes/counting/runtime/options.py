"""How a count is run. None of this changes its answer."""

import os
import re
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from arrangement import limits
from arrangement.errors import InputError, shorten
from arrangement.files import PathLike, as_path
from arrangement.parallel import worker_count
from arrangement.parsing.numbers import whole_number

_DEFAULT_MEMORY = 3 * 10**9


@dataclass(frozen=True)
class Options:
    jobs: int
    memory: int
    checkpoint: Path | None
    scheduler: Any

    @classmethod
    def of(
        cls,
        jobs: int | None = None,
        memory: int | str | None = None,
        checkpoint: PathLike | None = None,
        scheduler: Any = None,
    ) -> "Options":
        if not (scheduler is None or isinstance(scheduler, str) or hasattr(scheduler, "submit")):
            raise InputError("scheduler must be an address or a distributed.Client")
        folder = None if checkpoint is None else as_path(checkpoint)
        return cls(worker_count(jobs), _read_memory(memory), folder, scheduler)

    def within(self, name: str) -> "Options":
        """Return the options for one of several counts, which gets a checkpoint of its own."""
        return replace(self, checkpoint=self.checkpoint and self.checkpoint / name)


def _read_memory(memory: int | str | None) -> int:
    if memory is None:
        return min(_DEFAULT_MEMORY, os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") // 2)
    match = re.fullmatch(
        r"([0-9]{1,18}(?:\.[0-9]{1,18})?) *(?:([kmgt])(i?))?b?", str(memory).strip().lower()
    )
    if not match:
        raise InputError(f"memory must be a size such as 500MB or 2GB, not {shorten(memory)}")
    unit = (1024 if match[3] else 1000) ** " kmgt".index(match[2] or " ")
    if (size := int(Fraction(match[1]) * unit)) < limits.LEAST_MEMORY:
        raise InputError(f"memory must be at least 1MB, not {size:,} bytes")
    return size


class Slice(NamedTuple):
    """One of several parts of a count that share nothing. They are numbered from 1."""

    number: int = 1
    total: int = 1

    @classmethod
    def of(cls, number: Any, total: Any) -> "Slice":
        i, k = whole_number(number, "the slice", 1), whole_number(total, "the number of slices", 1)
        limits.require(k, limits.SLICES, "the number of slices")
        if i > k:
            raise InputError(f"there is no slice {shorten(i)} of {k}; they are numbered from 1")
        return cls(i, k)

    def __str__(self) -> str:
        return f"{self.number}/{self.total}"
