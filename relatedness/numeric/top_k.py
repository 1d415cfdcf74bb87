"""The heaviest entries of a sparse vector."""

import numpy as np

from relatedness.numeric.kernels import kernel, trusting_kernel
from relatedness.numeric.rows import Array, Rows

_SHIFT = 19  # Leaves 16 bins for each power of two.


def heaviest(rows: Rows, tops: Array) -> Rows:
    """So many entries of each row."""
    return Rows(*_heaviest(*rows, tops))


@kernel
def _heaviest(offsets: Array, ids: Array, values: Array, tops: Array) -> tuple[Array, Array, Array]:
    rows, kept_ids, kept_values = np.zeros_like(offsets), np.empty_like(ids), np.empty_like(values)
    for row in range(len(offsets) - 1):
        span, at = slice(offsets[row], offsets[row + 1]), rows[row]
        rows[row + 1] = at + keep_top(ids[span], values[span], tops[row], kept_ids[at:], kept_values[at:])
    return rows, kept_ids[: rows[-1]], kept_values[: rows[-1]]


@kernel
def keep_top(ids: Array, values: Array, top: int, kept_ids: Array, kept_values: Array) -> int:
    """Copy out the `top` largest of positive float32 values and return how many. Ties go to the lower id.

    Positive floats sort as their bits do, so a histogram finds the cut and only one bin is sorted.
    """
    if len(ids) <= top:
        for entry in range(len(ids)):
            kept_ids[entry], kept_values[entry] = ids[entry], values[entry]
        return len(ids)
    bits = values.view(np.uint32)
    bins, cut, above = np.zeros(1 << (31 - _SHIFT), np.int32), np.int64(0), 0
    for entry in range(len(bits)):
        bins[bits[entry] >> _SHIFT] += 1
        cut = max(cut, np.int64(bits[entry] >> _SHIFT))
    while above + bins[cut] < top:
        above += bins[cut]
        cut -= 1
    border = np.empty(bins[cut], np.int64)
    kept = bordering = 0
    for entry in range(len(bits)):
        place = bits[entry] >> _SHIFT
        kept_ids[kept], kept_values[kept] = ids[entry], values[entry]
        kept += place > cut  # A branch here could not be predicted.
        if place == cut:
            border[bordering] = -(np.int64(bits[entry]) << 32) + ids[entry]
            bordering += 1
    _shell_sort(border)
    kept_bits = kept_values.view(np.uint32)
    for packed in border[: top - kept]:
        kept_ids[kept], kept_bits[kept] = packed & 0xFFFFFFFF, -(packed >> 32)
        kept += 1
    return top


@trusting_kernel
def _shell_sort(values: Array) -> None:
    gap = len(values)
    while gap > 1:
        gap = max(1, gap * 5 // 11)
        for start in range(gap, len(values)):
            value, place = values[start], start
            while place >= gap and values[place - gap] > value:
                values[place] = values[place - gap]
                place -= gap
            values[place] = value


@kernel
def floor_of_top(values: Array, top: int) -> np.float32:
    """A value that the `top` largest all reach, and few others: the `top`-th of some groups' maxima."""
    if len(values) < 4 * top:
        return np.float32(0)
    maxima, kept = _group_maxima(values.view(np.int32), 2 * top).view(np.float32), np.empty(top, np.float32)
    keep_top(np.zeros(2 * top, np.int32), maxima, top, np.empty(top, np.int32), kept)
    floor = kept[0]
    for value in kept:
        floor = min(floor, value)
    return np.float32(floor)


@trusting_kernel
def _group_maxima(values: Array, groups: int) -> Array:
    maxima = np.zeros(groups, np.int32)
    for start in range(0, len(values), groups):
        stretch = values[start : start + groups]
        for group in range(len(stretch)):
            maxima[group] = max(maxima[group], stretch[group])
    return maxima
