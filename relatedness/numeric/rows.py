"""A batch of sparse vectors, the form in which texts pass from one step to the next."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def offsets_of(lengths: Sequence[int] | Array) -> Array:
    offsets = np.zeros(len(lengths) + 1, np.int64)
    np.add.accumulate(lengths, dtype=np.int64, out=offsets[1:])  # as `cumsum`, at half the cost of a call
    return offsets


def spans(offsets: Array, rows: Array) -> tuple[Array, Array]:
    """The new offsets of the chosen rows, and the old position of each of their entries."""
    starts = offsets[rows]
    lengths = offsets[rows + 1] - starts
    chosen = offsets_of(lengths)
    return chosen, np.repeat(starts - chosen[:-1], lengths) + np.arange(chosen[-1])


class Rows(NamedTuple):
    """Compressed sparse rows. A row's ids are distinct and in no particular order."""

    offsets: Array  # int64
    ids: Array  # int32
    values: Array  # float32, unless a function says otherwise

    @classmethod
    def of(cls, ids: Sequence[Any], values: Sequence[Any], dtype: type = np.float32) -> Rows:
        """From one sequence of ids and one of values for each row."""
        return cls(
            offsets_of([len(row) for row in ids]),
            np.concatenate([(), *ids], dtype=np.int32, casting="unsafe"),
            np.concatenate([(), *values], dtype=dtype, casting="unsafe"),
        )

    @property
    def height(self) -> int:
        return len(self.offsets) - 1

    @property
    def lengths(self) -> Array:
        return self.offsets[1:] - self.offsets[:-1]

    @property
    def owners(self) -> Array:
        """The row of each entry."""
        return np.repeat(np.arange(self.height), self.lengths)

    def row(self, index: int) -> tuple[Array, Array]:
        span = slice(self.offsets[index], self.offsets[index + 1])
        return self.ids[span], self.values[span]

    def at(self, index: int, ids: Array) -> Array:
        """A row's values for some distinct ids, with 0 where it has none."""
        own, values = self.row(index)
        _, wanted, found = np.intersect1d(ids, own, assume_unique=True, return_indices=True)
        dense = np.zeros(len(ids), values.dtype)
        dense[wanted] = values[found]
        return dense

    def take(self, rows: Array) -> Rows:
        offsets, entries = spans(self.offsets, rows)
        return Rows(offsets, self.ids[entries], self.values[entries])

    def where(self, kept: Array) -> Rows:
        """Without the entries that are false in `kept`."""
        return Rows(offsets_of(kept)[self.offsets], self.ids[kept], self.values[kept])
