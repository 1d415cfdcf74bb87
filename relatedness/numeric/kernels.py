"""Compiling loops with numba, and keeping them on disk.

Kernels spell their loops out. Assigning an array to a slice, sorting and array arithmetic each take numba
a second or two to compile, and a user waits for that after every install.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, cast

import numba
import xxhash


def kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Compiled on first use. Bounds are checked, as indices may come from an untrusted model."""
    return _compiled(function, boundscheck=True)


def trusting_kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Unchecked, so that it can use SIMD: for whole vectors, and for indices that the caller made."""
    return _compiled(function, fastmath=True)


def _compiled[Function: Callable[..., Any]](function: Function, **options: bool) -> Function:
    compiled = numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True, **options)(function)
    with suppress(RuntimeError):  # With no folder to write in, each process compiles for itself.
        compiled.enable_caching()
        # numba watches only the kernel's own file, yet compiles in constants and kernels from others.
        compiled._cache._cache_file._source_stamp = _source_digest(function.__module__.partition(".")[0])
    return cast(Function, compiled)


@cache
def _source_digest(own_package: str) -> str:
    root, digest = Path(__file__).parents[2], xxhash.xxh3_64()
    for package in sorted({"relatedness", own_package}):
        for path in sorted((root / package).rglob("*.py")):
            digest.update(path.read_bytes())
    return digest.hexdigest()
