"""What lies in several categories at once."""

import numpy as np

from relatedness.artefacts.graph import Graph, Link
from relatedness.numeric.rows import Array, spans


def members_of(graph: Graph, categories: Array) -> Array:
    """Their articles and subcategories, in no order and with repeats."""
    linked = graph.rows(categories)
    starts = categories.astype(np.uint64) << np.uint64(32)
    bounds = graph.upkeep.searchsorted(np.column_stack([starts, starts + np.uint64(1 << 32)]).ravel())
    _, filed = spans(bounds, np.arange(0, len(bounds), 2))
    return np.concatenate([linked.ids[linked.values & Link.IN != 0], graph.upkeep[filed].astype(np.int32)])
