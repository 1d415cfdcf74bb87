"""Personalized PageRank, two ways: a local push, and exact iteration over the whole graph."""

from typing import NamedTuple

import numpy as np

from relatedness.cost import checkpoint
from relatedness.numeric.arrays import aligned_zeros, scratch
from relatedness.numeric.kernels import kernel, trusting_kernel
from relatedness.numeric.rows import Array, Rows
from relatedness.numeric.simd import LINE, add_line, prefetch_line
from relatedness.numeric.steps import in_steps
from relatedness.numeric.top_k import keep_top

THRESHOLD = 1e-6
_TRACE = 1e-30  # Marks a page as reached after its mass has moved on.
_LANES = LINE  # walks that share a pass over the links
_AHEAD = 48  # links
_NO_ENDS = np.zeros(0, bool)


class Adjacency(NamedTuple):
    offsets: Array
    neighbours: Array


def hub_corrected_walk(
    graph: Adjacency,
    starts: Rows,
    return_probability: float,
    top: int,
    threshold: float = THRESHOLD,
    ends: Array = _NO_ENDS,
) -> Rows:
    """On an undirected graph: the `top` pages by mass over root degree, and the roots of those values.

    Mass is pushed on (Andersen, Chung and Lang, 2006) wherever it exceeds `threshold` for each link, so the
    work is at most 1 / (threshold * return_probability) links, whatever the size of the graph. Pages that are
    true in `ends` keep the mass that they get.
    """

    def push(part: Rows) -> Rows:
        return Rows(
            *_push(*graph, ends, *part, return_probability, threshold, top, scratch(len(graph.offsets)))
        )

    return in_steps(push, starts, lambda: np.full(starts.height, 1 / (threshold * return_probability)))


@kernel
def _push(
    offsets: Array,
    neighbours: Array,
    ends: Array,
    start_offsets: Array,
    start_ids: Array,
    start_values: Array,
    back: float,
    threshold: float,
    top: int,
    space: Array,
) -> tuple[Array, Array, Array]:
    waiting, settled, reached = space[0], space[1], space[2].view(np.int32)
    rows = np.zeros(len(start_offsets), np.int64)
    ids = np.empty((len(rows) - 1) * min(top, len(offsets)), np.int32)
    values = np.empty(len(ids), np.float32)
    for row in range(len(rows) - 1):
        first, last = start_offsets[row], start_offsets[row + 1]
        total, count = 0.0, last - first
        for value in start_values[first:last]:
            total += value
        for entry in range(count):
            reached[entry] = start_ids[first + entry]
            waiting[reached[entry]] = start_values[first + entry] / total + _TRACE
        _sort(reached[:count], len(offsets))  # The order of pushes matters a little, and the stores differ.
        pushed = True
        while pushed:
            pushed = False
            for entry in range(count):
                page = reached[entry]
                mass = waiting[page]
                if mass < threshold:
                    continue
                degree = offsets[page + 1] - offsets[page]
                if mass < threshold * degree or degree == 0 or (len(ends) and ends[page]):
                    continue
                pushed = True
                settled[page] += mass
                waiting[page] = _TRACE
                share = np.float32((1 - back) * mass / degree + _TRACE)
                for other in neighbours[offsets[page] : offsets[page + 1]]:
                    reached[count] = other
                    count += waiting[other] == 0
                    waiting[other] += share
        corrected = np.empty(count, np.float32)
        for entry in range(count):
            page = reached[entry]
            degree = max(1, offsets[page + 1] - offsets[page])
            corrected[entry] = back * (settled[page] + waiting[page]) / np.sqrt(np.float32(degree))
            settled[page] = waiting[page] = 0
        at = rows[row]
        rows[row + 1] = at + keep_top(reached[:count], corrected, top, ids[at:], values[at:])
    return rows, ids[: rows[-1]], np.sqrt(values[: rows[-1]])


@kernel
def _sort(ids: Array, bound: int) -> None:
    """Of ids below `bound`, a byte at a time. Several times as fast as numba's own on a thousand."""
    moved, shift = np.empty_like(ids), 0
    while bound >> shift:
        starts = np.zeros(257, np.int32)
        for one in ids:
            starts[(one >> shift & 255) + 1] += 1
        for byte in range(256):
            starts[byte + 1] += starts[byte]
        for one in ids:
            moved[starts[one >> shift & 255]] = one
            starts[one >> shift & 255] += 1
        for place in range(len(ids)):
            ids[place] = moved[place]
        shift += 8


def exact_walk(incoming: Adjacency, starts: Rows, return_probability: float, tolerance: float) -> Rows:
    """The stationary distribution from each start, given each page's in-links.

    Mass that reaches a dead end returns to the start. Each walk stops at its own convergence.
    """
    pages = len(incoming.offsets) - 1
    out_degrees = _out_degrees(incoming.neighbours, pages)
    teleport, masses, shares = (aligned_zeros(pages, _LANES) for _ in range(3))
    # By then the change is below the tolerance, but for rounding, which can swing to and fro for ever.
    most_steps = int(np.log(tolerance / 2) / np.log(max(1 - return_probability, 1e-9))) + 1
    found: dict[int, tuple[Array, Array]] = {}
    for first in range(0, starts.height, _LANES):
        block = starts.take(np.arange(first, min(first + _LANES, starts.height)))
        teleport[block.ids, block.owners] = (
            block.values / np.bincount(block.owners, block.values)[block.owners]
        )
        masses[:] = teleport
        for steps_left in range(most_steps, -1, -1):
            checkpoint(len(incoming.neighbours) + pages * _LANES)
            changes = _step(*incoming, out_degrees, teleport, masses, shares, return_probability)
            for lane in range(block.height):
                if first + lane not in found and (changes[lane] < tolerance or not steps_left):
                    found[first + lane] = _lane(masses, lane)
            if len(found) == first + block.height:
                break
        teleport[block.ids] = 0
    walked = [found[row] for row in range(starts.height)]
    return Rows.of([ids for ids, _ in walked], [values for _, values in walked])


@kernel
def _out_degrees(sources: Array, pages: int) -> Array:
    """Also proves that each index is in range, which `_step` takes on trust."""
    degrees = np.zeros(pages, np.int32)
    for source in sources:
        degrees[np.uint32(source)] += 1
    return degrees


@kernel
def _lane(masses: Array, lane: int) -> tuple[Array, Array]:
    ids, values = np.empty(len(masses) + 1, np.int32), np.empty(len(masses) + 1, np.float32)
    count = 0
    for page in range(len(masses)):
        ids[count], values[count] = page, masses[page, lane]
        count += masses[page, lane] > 0
    return ids[:count], values[:count]


@trusting_kernel
def _step(
    offsets: Array, sources: Array, degrees: Array, teleport: Array, masses: Array, shares: Array, back: float
) -> Array:
    """One step in place. Returns each lane's L1 change."""
    stranded, changes = np.zeros(_LANES), np.zeros(_LANES)
    for page in range(len(degrees)):
        part = np.float32((1 - back) / max(degrees[page], 1))
        for lane in range(_LANES):
            shares[page, lane] = masses[page, lane] * part
        if degrees[page] == 0:
            for lane in range(_LANES):
                stranded[lane] += masses[page, lane]
    returning = (back + (1 - back) * stranded).astype(np.float32)
    arriving = np.empty(_LANES, np.float32)
    for page in range(len(degrees)):
        for lane in range(_LANES):
            arriving[lane] = teleport[page, lane] * returning[lane]
        for link in range(max(offsets[page], 0), min(offsets[page + 1], len(sources))):
            prefetch_line(shares, sources[min(link + _AHEAD, len(sources) - 1)])
            add_line(arriving, shares, sources[link])
        for lane in range(_LANES):
            changes[lane] += abs(arriving[lane] - masses[page, lane])
            masses[page, lane] = arriving[lane]
    return changes
