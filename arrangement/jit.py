"""How kernels are compiled: by numba, once, into a cache, with the GIL released."""

import inspect
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.compiler import Compiler
from numba.extending import register_jitable

from arrangement.errors import warn

Function = TypeVar("Function", bound=Callable[..., Any])

# Casts for kernels. To a type checker their results are integers like any other.
int32: Any = np.int32
int64: Any = np.int64
uint8: Any = np.uint8
uint32: Any = np.uint32
uint64: Any = np.uint64

# No kernel divides by zero, and the check for it would keep loops from being vectorised.
_OPTIONS = {"error_model": "numpy"}


def step(function: Function) -> Function:
    """Let kernels call `function`, which stays an ordinary function in Python.

    A step allocates nothing, so it is compiled without reference counting.
    """
    return cast(Function, register_jitable(_nrt=False, forceinline=True, **_OPTIONS)(function))


def kernel(function: Function) -> Function:
    """Compile `function` on first use. Its caller allocates every array that it needs."""
    # numba notices edits to a kernel's own file only, so the cache is named after its steps' too.
    function.__qualname__ += f"_{_digest(function):08x}"
    compiled = numba.njit(nogil=True, _nrt=False, pipeline_class=_Announcing, **_OPTIONS)(function)
    if not numba.config.BOUNDSCHECK:  # the cache does not tell checked code from unchecked
        with suppress(RuntimeError):  # no folder can be written, so it is compiled in memory
            compiled.enable_caching()
    return cast(Function, compiled)


def _digest(function: Callable[..., Any]) -> int:
    """Checksum the files that `function` takes functions from, however indirectly."""
    files, pending = {__file__}, [function]
    while pending:
        item = pending.pop()
        if (file := inspect.getfile(item)) not in files:
            files.add(file)
            names = [
                inspect.unwrap(x) if callable(x) else x
                for x in vars(inspect.getmodule(item)).values()
            ]
            pending += [x for x in names if inspect.isfunction(x) and _is_ours(x)]
    return zlib.crc32(b"".join(Path(file).read_bytes() for file in sorted(files)))


def _is_ours(function: Callable[..., Any]) -> bool:
    return str(function.__module__).startswith("arrangement.")


@cache
def _announce() -> None:
    warn("Compiling with numba; this is done once, and kept if its cache can be written.")


class _Announcing(Compiler):
    """numba's own compiler, which says why the first call of a kernel is slow."""

    def define_pipelines(self) -> Any:
        _announce()
        return super().define_pipelines()
