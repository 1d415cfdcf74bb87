"""Sorting more records than fit in memory: workers write sorted runs, then merge one range of keys each."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from indexer.progress import Advance
from indexer.workers import Workers
from relatedness.artefacts.files import ArrayWriter, mapped
from relatedness.numeric.rows import Array

RANGE_RECORDS = 1 << 22
_SAMPLING = 256
_LOW = np.uint64(0xFFFFFFFF)
_KEYS, _VALUES, _SAMPLE = "keys.npy", "values.npy", "sample.npy"  # the files of a run


def group_starts(keys: Array) -> Array:
    """Where each distinct value of sorted keys begins."""
    is_start = np.ones(len(keys), bool)
    is_start[1:] = keys[1:] != keys[:-1]
    return np.flatnonzero(is_start)


def combined(keys: Array, values: Array, combine: np.ufunc) -> tuple[Array, Array]:
    """One value for each of the sorted keys."""
    starts = group_starts(keys)
    return keys[starts], combine.reduceat(values, starts, dtype=values.dtype)


def write_run(
    folder: Path, keys: Sequence[Array], values: Sequence[Array], combine: np.ufunc | None = None
) -> Path:
    """Sort records by their uint64 keys. Equal keys keep their order, or have their values combined."""
    all_keys = np.concatenate(keys)
    order = all_keys.argsort(kind=None if combine else "stable")
    run_keys, run_values = all_keys[order], np.concatenate(values)[order]
    if combine:
        run_keys, run_values = combined(run_keys, run_values, combine)
    run = Path(tempfile.mkdtemp(dir=folder))
    for name, array in (_KEYS, run_keys), (_VALUES, run_values), (_SAMPLE, run_keys[::_SAMPLING]):
        with ArrayWriter(run / name, array.dtype) as writer:
            writer.append(array)
    return run


def merge[Outcome](
    runs: Sequence[Path],
    work: Callable[[Array, Array], Outcome],
    workers: Workers,
    advance: Advance,
    steps: int,
) -> Iterator[Outcome]:
    """`work` on the sorted keys and values of each range in turn. Keys with one upper half stay together."""
    sample = np.sort(np.concatenate([mapped(run / _SAMPLE) for run in runs]))
    count = max(2 * workers.jobs, len(sample) * _SAMPLING // RANGE_RECORDS + 1)
    cuts = (
        np.unique(sample[np.arange(1, count) * len(sample) // count] & ~_LOW).tolist() if len(sample) else []
    )
    ranges = list(zip([0, *cuts], [*cuts, None], strict=True))
    for done, outcome in enumerate(workers.map(partial(_merge_range, runs, work), ranges)):
        yield outcome
        advance((done + 1) * steps // len(ranges) - done * steps // len(ranges))


def _merge_range[Outcome](
    runs: Sequence[Path], work: Callable[[Array, Array], Outcome], bounds: tuple[int, int | None]
) -> Outcome:
    low, high = bounds
    keys, values = [], []
    for run in runs:
        run_keys = mapped(run / _KEYS)
        end = None if high is None else run_keys.searchsorted(np.uint64(high))
        span = slice(run_keys.searchsorted(np.uint64(low)), end)
        keys.append(run_keys[span].copy())  # A view would hold each of the files open.
        values.append(mapped(run / _VALUES)[span].copy())
    all_keys = np.concatenate(keys)
    order = all_keys.argsort(kind="stable")  # Timsort, which merges the runs that it finds.
    return work(all_keys[order], np.concatenate(values)[order])
