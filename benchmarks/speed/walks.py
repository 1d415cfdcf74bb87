"""Personalized PageRank on a graph of the size in Yeh et al., on one core for each side."""

import math
from collections.abc import Callable
from functools import partial
from typing import cast

import igraph
import numpy as np
from fast_pagerank import pagerank_power
from scipy.sparse import csr_matrix
from sknetwork.ranking import PageRank

from benchmarks.speed.bench import Bench
from benchmarks.speed.power_law import power_law_graph, start_vectors
from benchmarks.timing import Timing, mean_time, middle, on_cores, timed
from relatedness.artefacts.graph import Graph, Link
from relatedness.numeric import pagerank
from relatedness.numeric.pagerank import Adjacency
from relatedness.numeric.rows import Array, Rows
from relatedness.settings import WalkSettings, parse_settings

STARTS = 64
LEAST_COSINE = 0.99
_SCIPY_STARTS = 4
_PAPER = cast(WalkSettings, parse_settings("walk", {"preset": "paper"}))

Solver = Callable[[Array], Array]  # from a start distribution to the stationary one


def _setting(small: bool) -> tuple[Graph, Rows, str]:
    nodes, edges = (100_000, 2_000_000) if small else (2_500_000, 50_000_000)
    size = f"{nodes / 1e6:g}M nodes and {edges / 1e6:g}M edges"
    return power_law_graph(nodes, edges), start_vectors(nodes, STARTS, WalkSettings().top), size


def _one(starts: Rows, row: int) -> Rows:
    return starts.take(np.array([row]))


def _dense(rows: Rows, row: int, nodes: int) -> Array:
    """Scaled to add up to 1."""
    ids, values = rows.row(row)
    return np.bincount(ids, values / values.sum(), nodes)


def _matrix(graph: Adjacency, weights: Array) -> csr_matrix:
    nodes = len(graph.offsets) - 1
    return csr_matrix((weights, graph.neighbours, graph.offsets), (nodes, nodes), copy=True)


def default_walk(bench: Bench) -> None:
    graph, starts, size = _setting(bench.quick)
    settings, nodes = WalkSettings(), len(graph)
    degrees = np.maximum(np.diff(graph.offsets), 1).astype(np.float32)
    step = _matrix(graph.undirected, ((1 - settings.return_probability) / degrees)[graph.neighbours])

    def push(start: Rows) -> Rows:
        return pagerank.hub_corrected_walk(graph.undirected, start, settings.return_probability, settings.top)

    exact: list[Rows] = []

    def iterate(row: int) -> None:
        masses = _power_iteration(step, _dense(starts, row, nodes), settings) / np.sqrt(degrees)
        best = np.argpartition(masses, -settings.top)[-settings.top :]
        exact.append(Rows.of([best], [np.sqrt(masses[best])]))

    singles = [_one(starts, row) for row in range(STARTS)]
    with on_cores(1):
        push(start_vectors(nodes, 2 * STARTS, settings.top).take(np.arange(STARTS, 2 * STARTS)))  # warm-up
        own = mean_time(push, singles)
        theirs = middle(timed(partial(iterate, row)) for row in range(_SCIPY_STARTS))
    bench.beside(f"Default walk, {size}", own, f"scipy power iteration ({_SCIPY_STARTS} vectors)", theirs, 50)
    least = min(_cosine(push(start), truth, nodes) for start, truth in zip(singles, exact, strict=False))
    work = f"Cosine of the default walk's top {settings.top} to the exact one, the least of {_SCIPY_STARTS}"
    bench.bounded(work, f"{least:.4f}", f"{LEAST_COSINE} or more", least >= LEAST_COSINE)


def _power_iteration(step: csr_matrix, start: Array, settings: WalkSettings) -> Array:
    masses = start.astype(np.float32)
    returning = settings.return_probability * masses
    while True:
        previous, masses = masses, step @ masses + returning
        if abs(masses - previous).sum() < settings.tolerance:
            return masses


def _cosine(a: Rows, b: Rows, nodes: int) -> float:
    x, y = _dense(a, 0, nodes), _dense(b, 0, nodes)
    return float(x @ y / np.sqrt((x @ x) * (y @ y)))


def exact_walk(bench: Bench) -> None:
    """A heat on a small graph drops hopeless peers, which take minutes just to load the large one."""
    graph, starts, size = _setting(bench.quick)
    with on_cores(1):
        heat = _peer_times(list(_PEERS), *_setting(small=True)[:2])  # It warms our kernels up too.
        contenders = [name for name, timing in heat.items() if timing.wall < 2 * min(heat.values()).wall]
        timings = _peer_times(contenders, graph, starts)
        graph.view.cache_clear()  # Our setup counts too.
        own = timed(lambda: _exact(graph.view("all", None, Link.IN), starts))
    fastest = min(timings, key=timings.__getitem__)
    peer = f"{fastest}, the fastest of {len(_PEERS)} (set up once, and 1 vector times {STARTS})"
    work = f"Exact walk, {STARTS} start vectors, {size}"
    bench.beside(work, own, peer, timings[fastest], 2)


def _exact(incoming: Adjacency, starts: Rows) -> Rows:
    return pagerank.exact_walk(incoming, starts, _PAPER.return_probability, _PAPER.tolerance)


def _peer_times(names: list[str], graph: Graph, starts: Rows) -> dict[str, Timing]:
    """For all starts, from the time of the first. A peer sets up on each call, but that counts once.

    Prints each result's distance from ours, to show that all solve one problem.
    """
    outgoing = graph.view("all", None, Link.OUT)
    links = _matrix(outgoing, np.ones(len(outgoing.neighbours), bool))
    start = _dense(starts, 0, len(graph))
    ours = _dense(_exact(graph.view("all", None, Link.IN), _one(starts, 0)), 0, len(graph))

    def time(name: str) -> Timing:
        solver, results = partial(_PEERS[name], links, 1 - _PAPER.return_probability), []
        solve = solver(_PAPER.tolerance)
        call = timed(lambda: results.append(solve(start)))
        # With a tolerance that any vector meets, only the setup is left. igraph has its graph ready.
        setup = Timing(0, 0) if name == "igraph" else timed(partial(solver(math.inf), start))
        distance = abs(results[0] - ours).sum()
        print(f"  {name}: {call.wall:.2f} s with {setup.wall:.2f} s of setup, L1 distance {distance:.0e}")
        return Timing(*(once + STARTS * (whole - once) for whole, once in zip(call, setup, strict=True)))

    return {name: time(name) for name in names}


def _igraph(links: csr_matrix, damping: float, _tolerance: float) -> Solver:
    """Its solver has a fixed tolerance."""
    graph = igraph.Graph(links.shape[0], np.column_stack(links.nonzero()), directed=True)
    return lambda start: np.array(graph.personalized_pagerank(damping=damping, reset=start.tolist()))


def _scikit_network(links: csr_matrix, damping: float, tolerance: float) -> Solver:
    ranking = PageRank(damping, n_iter=1000, tol=tolerance)
    return lambda start: ranking.fit_predict(links, start)


def _fast_pagerank(links: csr_matrix, damping: float, tolerance: float) -> Solver:
    """It takes the tolerance in L2, and so stops sooner than the others."""
    return lambda start: pagerank_power(links, damping, 1000, tolerance, start)


_PEERS = {"igraph": _igraph, "scikit-network": _scikit_network, "fast-pagerank": _fast_pagerank}
