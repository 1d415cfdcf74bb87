"""A pool of processes that keeps results in order and memory bounded."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Self

from relatedness.cores import core_count
from relatedness.errors import BuildError

# A forked worker has its imports already. macOS cannot fork safely.
_CONTEXT = multiprocessing.get_context("fork" if sys.platform == "linux" else None)
_COLLECT_EVERY = 200_000  # Parsing makes many objects and few cycles.


def _follow_parent() -> None:
    """A worker that outlived a killed build would hold its lock for ever."""

    def wait() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    gc.set_threshold(_COLLECT_EVERY)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


class Workers:
    """`jobs` processes, or this one alone for a single job."""

    def __init__(self, jobs: int | None = None) -> None:
        self.jobs = jobs or core_count()
        self._pool = ProcessPoolExecutor(self.jobs, _CONTEXT, _follow_parent) if self.jobs > 1 else None
        if self._pool:
            self._pool.submit(int).result()  # Fork now, before the caller starts threads.

    def __enter__(self) -> Self:
        self._thresholds = gc.get_threshold()
        gc.set_threshold(_COLLECT_EVERY)
        return self

    def __exit__(self, *_: object) -> None:
        gc.set_threshold(*self._thresholds)
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def map[Task, Outcome](self, work: Callable[[Task], Outcome], tasks: Iterable[Task]) -> Iterator[Outcome]:
        if self._pool is None:
            yield from map(work, tasks)
            return
        pending: deque[Future[Outcome]] = deque()
        try:
            for task in tasks:
                pending.append(self._pool.submit(work, task))
                if len(pending) > 3 * self.jobs:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        except BrokenProcessPool:
            raise BuildError("A worker was killed, most likely for memory; try fewer --jobs.") from None
