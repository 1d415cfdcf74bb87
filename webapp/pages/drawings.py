"""Where the nodes of a drawing go.

Across is in percent and down in pixels, so a drawing fits any width while its labels keep their size.
"""

import math
import textwrap
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from relatedness.results import RelatedPage
from webapp.pages.clustering import clustered
from webapp.pages.wording import breakable

_ABREAST = 3  # labels that fit side by side on a phone
_LINE = 15  # characters
_ALIKE = 0.5
_STEP = 92
_ROW = 66
_MARGIN = 46
_PATH_LINES = 3
_PATH_MARGIN = 62


class Node(NamedTuple):
    title: str
    x: float
    y: float
    role: str = "plain"  # or "a" or "b", for their colours
    radius: float = 6
    label_above: bool = False
    most_lines: int = 2

    @property
    def lines(self) -> list[str]:
        lines = textwrap.wrap(breakable(self.title), _LINE)
        last = self.most_lines - 1
        return lines if len(lines) <= self.most_lines else [*lines[:last], lines[last][: _LINE - 1] + "…"]


class Edge(NamedTuple):
    start: Node
    end: Node
    width: float = 1.5
    minor: bool = False


class Drawing(NamedTuple):
    nodes: list[Node]
    edges: list[Edge]
    height: float


def paths(chains: list[list[str]]) -> Drawing | None:
    """Chains of one length, from top to bottom. A page that two chains share is drawn once."""
    if not chains or len(chains[0]) < 2:
        return None
    layers: list[list[str]] = []
    drawn: list[list[str]] = []
    for chain in (chain for chain in chains if len(chain) == len(chains[0])):
        wider = [list(dict.fromkeys(titles)) for titles in zip(*drawn, chain, strict=True)]
        if max(map(len, wider)) <= _ABREAST:
            layers = wider
            drawn.append(chain)
    nodes, step = {}, max(_STEP, 2 * _STEP / (len(layers) - 1))
    for depth, titles in enumerate(layers):
        role = {0: "a", len(layers) - 1: "b"}.get(depth, "plain")
        for place, title in enumerate(titles):
            x, y = 100 * (place + 0.5) / len(titles), _PATH_MARGIN + depth * step
            nodes[depth, title] = Node(
                title, x, y, role, 6 if role == "plain" else 9, depth == 0, _PATH_LINES
            )
    links = dict.fromkeys(link for chain in drawn for link in pairwise(enumerate(chain)))
    edges = [Edge(nodes[start], nodes[end]) for start, end in links]
    return Drawing(list(nodes.values()), edges, 2 * _PATH_MARGIN + (len(layers) - 1) * step)


def neighbourhood(title: str, neighbours: list[RelatedPage], scores: NDArray[np.float64]) -> Drawing:
    """A ring around the concept, with like beside like. `scores` relates the neighbours to each other."""
    rows = 2 * math.ceil(len(neighbours) / 4)  # even, which leaves the middle row to the concept
    height = 2 * _MARGIN + (rows - 1) * _ROW
    centre = Node(title, 50, height / 2, "a", 11)
    least, most = min(n.score for n in neighbours), max(n.score for n in neighbours)
    half = math.ceil(len(neighbours) / 2)
    ring: dict[int, Node] = {}
    edges = []
    for place, index in enumerate(clustered(scores)):
        side, row = (1, place) if place < half else (-1, rows - 1 - (place - half))
        rise = 2 * row / (rows - 1) - 1
        strength = (neighbours[index].score - least) / (most - least) if most > least else 0.5
        x, y = 50 + side * (35 - 18 * abs(rise) ** 2.5), _MARGIN + row * _ROW
        ring[index] = Node(neighbours[index].title, x, y, "plain", 5 + 3 * strength, rise < 0)
        edges.append(Edge(centre, ring[index], 1 + 2 * strength))
    ties = [Edge(ring[i], ring[j], 1, minor=True) for i, j in _strongest_ties(scores)]
    return Drawing([centre, *ring.values()], ties + edges, height)


def _strongest_ties(scores: NDArray[np.float64]) -> list[tuple[int, int]]:
    count = len(scores)
    ties = [(i, j) for i in range(count) for j in range(i) if scores[i, j] >= _ALIKE]
    return sorted(ties, key=lambda tie: -scores[tie])[: count // 2]
