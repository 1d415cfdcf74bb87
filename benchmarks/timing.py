"""Clocks, and the conditions under which they are read."""

import os
import resource
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from threadpoolctl import threadpool_limits


class Timing(NamedTuple):
    wall: float
    cpu: float  # of all threads, and of the child processes that ended

    def times(self, factor: float) -> Timing:
        return Timing(self.wall * factor, self.cpu * factor)


def _clocks() -> Timing:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return Timing(time.perf_counter(), time.process_time() + children.ru_utime + children.ru_stime)


def timed(work: Callable[[], object]) -> Timing:
    start = _clocks()
    work()
    end = _clocks()
    return Timing(end.wall - start.wall, end.cpu - start.cpu)


def middle(timings: Iterable[Timing]) -> Timing:
    return Timing(*map(median, zip(*timings, strict=True)))


def mean_time[Input](work: Callable[[Input], object], inputs: list[Input]) -> Timing:
    """Of one call for each input."""
    return timed(lambda: [work(each) for each in inputs]).times(1 / len(inputs))


def call_times[Input](work: Callable[[Input], object], inputs: Iterable[Input]) -> list[float]:
    """The seconds that each call takes."""
    seconds = []
    for each in inputs:
        start = time.perf_counter()
        work(each)
        seconds.append(time.perf_counter() - start)
    return seconds


@contextmanager
def on_cores(count: int) -> Iterator[None]:
    """For this thread, and the threads and processes that it starts."""
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(allowed)[-count:])
    try:
        with threadpool_limits(count):
            yield
    finally:
        os.sched_setaffinity(0, allowed)


def evict(folder: Path) -> None:
    """Drops a folder from the page cache, except for what a process has mapped."""
    for path in folder.rglob("*"):
        if path.is_file():
            with path.open("rb") as file:
                os.fsync(file.fileno())
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
