"""Small operations on arrays, and work space for kernels."""

import threading

import numpy as np

from relatedness.numeric.rows import Array, Rows


def aligned_zeros(height: int, width: int) -> Array:
    """float32 rows that begin on a cache line, if `width` is a multiple of 16."""
    buffer = np.zeros(height * width + 16, np.float32)
    return buffer[-buffer.ctypes.data % 64 // 4 :][: height * width].reshape(height, width)


def positions(keys: Array, wanted: Array) -> tuple[Array, Array]:
    """Which of `wanted` are among the sorted `keys`, and where those are."""
    places = keys.searchsorted(wanted)
    found = keys.take(places, mode="clip") == wanted if len(keys) else np.zeros(len(wanted), bool)
    return found, places[found]


def joined(high: Array, low: Array) -> Array:
    """Two 32-bit numbers as one that sorts by the first, then the second."""
    both: Array = high.astype(np.uint64) << np.uint64(32) | low.astype(np.uint64)
    return both


def halves(both: Array) -> tuple[Array, Array]:
    return (both >> np.uint64(32)).astype(np.uint32), both.astype(np.uint32)


def found_in(rows: Rows, others: Rows) -> Array:
    """Whether each entry's id is also in the same row of `others`."""
    return positions(np.sort(joined(others.owners, others.ids)), joined(rows.owners, rows.ids))[0]


class _Scratch(threading.local):
    """Work space, so that a query costs what it touches and not the size of the wiki."""

    def __init__(self) -> None:
        self.discard()

    def discard(self) -> None:
        """After a kernel has failed, and so left its work behind."""
        self._space = np.zeros((3, 0), np.float32)

    def __call__(self, width: int) -> Array:
        """Two rows of zeros, which a kernel must leave as zeros, and a third row that may hold anything."""
        if self._space.shape[1] <= width:
            self._space = np.zeros((3, width + 1), np.float32)
        return self._space


scratch = _Scratch()
