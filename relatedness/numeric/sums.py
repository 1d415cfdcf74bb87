"""Adding batches of sparse vectors."""

import numpy as np

from relatedness.numeric.rows import Rows


def weighted_sum(*parts: tuple[float, Rows]) -> Rows:
    """Row by row, of batches of one height. The ids of each row come out sorted."""
    keys = np.concatenate([rows.owners << 32 | rows.ids for _, rows in parts])
    values = np.concatenate([weight * rows.values for weight, rows in parts])
    order = keys.argsort(kind="stable")
    keys = keys[order]
    is_first = np.diff(keys, prepend=-1) != 0
    keys, sums = keys[is_first], np.bincount(np.cumsum(is_first) - 1, values[order])
    offsets = keys.searchsorted(np.arange(parts[0][1].height + 1) << 32)
    return Rows(offsets, keys.astype(np.int32), sums.astype(np.float32))
