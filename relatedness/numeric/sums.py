"""Batches of sparse vectors, entry by entry."""

import numpy as np

from relatedness.numeric.arrays import joined, positions
from relatedness.numeric.rows import Array, Rows


def weighted_sum(*parts: tuple[float, Rows]) -> Rows:
    """Row by row, of batches of one height. The ids of each row come out sorted."""
    keys = np.concatenate([_keys(rows) for _, rows in parts])
    values = np.concatenate([weight * rows.values for weight, rows in parts])
    order = keys.argsort(kind="stable")
    keys = keys[order]
    is_first = np.diff(keys, prepend=-1) != 0
    keys, sums = keys[is_first], np.bincount(np.cumsum(is_first) - 1, values[order])
    offsets = keys.searchsorted(np.arange(parts[0][1].height + 1) << 32)
    return Rows(offsets, keys.astype(np.int32), sums.astype(np.float32))


def values_at(rows: Rows, wanted: Rows) -> Array:
    """For each entry of `wanted`, the value that `rows` has in that row for that id, or else 0."""
    keys = _keys(rows)
    order, values = keys.argsort(), np.zeros(len(wanted.ids), rows.values.dtype)
    found, places = positions(keys[order], _keys(wanted))
    values[found] = rows.values[order[places]]
    return values


def _keys(rows: Rows) -> Array:
    return joined(rows.owners, rows.ids).view(np.int64)
