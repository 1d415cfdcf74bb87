"""Batches stacked in temporary files, so that the whole need not fit in memory."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO

import numpy as np

from relatedness.numeric.rows import Array, Rows, offsets_of


def stacked_on_disk(batches: Iterable[Sequence[Array | Rows]]) -> list[Array | Rows]:
    """For each place in the batches, the rows of all. The files have no name, and go when the arrays do."""
    with ExitStack() as opened:
        files: dict[tuple[int, int], IO[bytes]] = defaultdict(lambda: opened.enter_context(TemporaryFile()))
        last: Sequence[Array | Rows] = ()
        for last in batches:
            for place, part in enumerate(last):
                for column, array in enumerate(_arrays(part)):
                    files[place, column].write(array.tobytes())
        stacked: list[Array | Rows] = []
        for place, part in enumerate(last):
            first, *rest = (_mapped(files[place, column], like) for column, like in enumerate(_arrays(part)))
            stacked.append(Rows(offsets_of(first), *rest) if rest else first)
        return stacked


def _arrays(part: Array | Rows) -> list[Array]:
    return [part.lengths, part.ids, part.values] if isinstance(part, Rows) else [part]


def _mapped(file: IO[bytes], like: Array) -> Array:
    file.flush()
    if not file.tell():  # An empty file cannot be mapped.
        return like
    # Writable, as other batches are, so that kernels compile once.
    return np.asarray(np.memmap(file, like.dtype, "r+")).reshape(-1, *like.shape[1:])
