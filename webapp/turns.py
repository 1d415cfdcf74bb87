"""Large requests take turns: one at a time in a worker, and one a core across the workers."""

import fcntl
import tempfile
import threading
import time
import weakref
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from relatedness.errors import WikiWalkError

_POLL_SECONDS = 0.02


class BusyError(WikiWalkError):
    def __init__(self) -> None:
        super().__init__("The server is busy with other large requests; try again soon, with fewer at once.")


class Turns:
    """Shared by the processes that are forked after it is made."""

    def __init__(self, running: int, held: int) -> None:
        """`running` counts across the processes; `held`, within each, includes those that wait."""
        self._running = running
        self._places = threading.Semaphore(held)
        self._worker = threading.Lock()  # A second would gain little, and crowd small requests off the GIL.
        # A turn is a lock on one byte. Unlike a semaphore, it is freed when a worker is killed.
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)

    @contextmanager
    def take(self, timeout: float) -> Iterator[None]:
        deadline = time.monotonic() + timeout
        with ExitStack() as held:
            if not self._places.acquire(blocking=False):
                raise BusyError
            held.callback(self._places.release)
            if not self._worker.acquire(timeout=timeout):
                raise BusyError
            held.callback(self._worker.release)
            while not any(map(self._lock, range(self._running))):
                if time.monotonic() >= deadline:
                    raise BusyError
                time.sleep(_POLL_SECONDS)
            held.callback(fcntl.lockf, self._file, fcntl.LOCK_UN)
            yield

    def _lock(self, byte: int) -> bool:
        try:
            fcntl.lockf(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, byte)
        except BlockingIOError, PermissionError:
            return False
        return True
