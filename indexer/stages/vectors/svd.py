"""Truncated SVD of a sparse matrix by subspace iteration (Halko, Martinsson and Tropp, 2011)."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np

from relatedness.numeric.arrays import aligned_zeros
from relatedness.numeric.kernels import trusting_kernel
from relatedness.numeric.rows import Array, Rows, offsets_of

_PANEL = 64  # Columns taken at a time, so that the panel stays in the cache.
_PARTS = 16


class Threads:
    """Runs kernels, which release the interpreter, on ranges of rows."""

    def __init__(self, count: int) -> None:
        self.count = count

    def split[Outcome](self, work: Callable[[int, int], Outcome], offsets: Array) -> list[Outcome]:
        """`work(first, last)` on ranges with like shares of the entries."""
        parts = max(_PARTS, 4 * self.count)
        cuts = offsets.searchsorted(np.linspace(0, offsets[-1], parts + 1)[1:-1]).tolist()
        with ThreadPoolExecutor(self.count) as pool:
            return list(pool.map(work, [0, *cuts], [*cuts, len(offsets) - 1]))

    def times(self, tall: Array, small: Array) -> Array:
        """A dense product. BLAS's own threads would spin through the sparse steps between."""
        result = np.empty((len(tall), small.shape[1]), np.float32)
        rows = np.arange(len(tall) + 1)
        self.split(lambda first, last: np.matmul(tall[first:last], small, out=result[first:last]), rows)
        return result

    def gram(self, tall: Array) -> Array:
        parts = self.split(
            lambda first, last: tall[first:last].T @ tall[first:last], np.arange(len(tall) + 1)
        )
        return np.asarray(np.sum(parts, axis=0, dtype=np.float64))


def product(matrix: Rows, dense: Array, threads: Threads) -> Array:
    """scipy.sparse takes over 1.5 times as long on one thread."""
    result = np.empty((matrix.height, dense.shape[1]), np.float32)
    panel = aligned_zeros(len(dense), _PANEL)
    for start in range(0, dense.shape[1], _PANEL):
        columns = dense[:, start : start + _PANEL]
        panel[:, : columns.shape[1]] = columns
        threads.split(partial(_multiply, *matrix, panel, result, start), matrix.offsets)
    return result


@trusting_kernel
def _multiply(
    offsets: Array, ids: Array, values: Array, panel: Array, result: Array, start: int, first: int, last: int
) -> None:
    total, rows = np.empty(_PANEL, np.float32), ids.view(np.uint32)
    for row in range(first, last):
        total[:] = 0
        entry, end = np.uint64(offsets[row]), np.uint64(offsets[row + 1])
        one = np.uint64(1)
        while entry + np.uint64(4) <= end:
            second = entry + one
            third = second + one
            fourth = third + one
            a, b, c, d = rows[entry], rows[second], rows[third], rows[fourth]
            p, q, r, s = values[entry], values[second], values[third], values[fourth]
            for lane in range(_PANEL):
                total[lane] += (
                    p * panel[a, lane] + q * panel[b, lane] + r * panel[c, lane] + s * panel[d, lane]
                )
            entry = fourth + one
        for rest in range(entry, end):
            a, p = rows[rest], values[rest]
            for lane in range(_PANEL):
                total[lane] += p * panel[a, lane]
        target = result[row, start : start + _PANEL]
        for lane in range(len(target)):
            target[lane] = total[lane]


def transposed(matrix: Rows, width: int, threads: Threads) -> Rows:
    """Each range of rows counts its entries in each column, and so learns where to put them."""
    counts = threads.split(lambda *rows: (rows[0], _column_counts(*matrix[:2], width, *rows)), matrix.offsets)
    offsets = offsets_of(np.sum([count for _, count in counts], axis=0))
    free, starts = offsets[:-1], {}
    for first, count in counts:  # An empty range shares its first row with the next, which overwrites it.
        starts[first], free = free.copy(), free + count
    flipped = Rows(offsets, np.empty_like(matrix.ids), np.empty_like(matrix.values))
    threads.split(
        lambda first, last: _scatter(*matrix, *flipped[1:], starts[first], first, last), matrix.offsets
    )
    return flipped


@trusting_kernel
def _column_counts(offsets: Array, ids: Array, width: int, first: int, last: int) -> Array:
    counts = np.zeros(width, np.int64)
    for column in ids[offsets[first] : offsets[last]]:
        counts[column] += 1
    return counts


@trusting_kernel
def _scatter(
    offsets: Array, ids: Array, values: Array, rows: Array, moved: Array, free: Array, first: int, last: int
) -> None:
    for row in range(first, last):
        for entry in range(offsets[row], offsets[row + 1]):
            rows[free[ids[entry]]], moved[free[ids[entry]]] = row, values[entry]
            free[ids[entry]] += 1


class Factors(NamedTuple):
    left: Array  # singular vectors as columns, the strongest first
    values: Array


def _principal(vectors: Array, threads: Threads) -> tuple[Array, Array]:
    """The axes along which columns are orthogonal, strongest first, and their lengths there."""
    squares, axes = np.linalg.eigh(threads.gram(vectors))
    real = squares > squares.max(initial=0) * 1e-7  # The rest is rounding error: the rank is lower.
    return axes[:, real][:, ::-1].astype(np.float32), np.sqrt(squares[real][::-1]).astype(np.float32)


def truncated_svd(matrix: Rows, flipped: Rows, rank: int, threads: Threads) -> Factors:
    """At most `rank` factors of a matrix, which is given with its transpose."""
    shape = flipped.height, min(rank, flipped.height, matrix.height)
    basis = np.random.default_rng(0).standard_normal(shape, np.float32)
    for _ in range(2):
        basis = product(flipped, product(matrix, basis, threads), threads)
        axes, lengths = _principal(basis, threads)
        basis = threads.times(basis, axes / lengths)
    left = product(matrix, basis, threads)
    axes, values = _principal(left, threads)
    return Factors(threads.times(left, axes / values), values)
