"""Scoring beside MiniLM and WordLlama, on one core each. No side has seen the inputs that are timed."""

from collections.abc import Callable
from functools import partial

import relatedness
from benchmarks import inputs
from benchmarks.corpora import ENGLISH
from benchmarks.peers.minilm import MiniLM
from benchmarks.peers.wordllama import WordLlama
from benchmarks.speed.bench import Bench
from benchmarks.timing import Timing, mean_time, middle, on_cores, timed
from relatedness.model import Model
from relatedness.numeric.rows import Array

PEER = "MiniLM, ONNX Runtime"
ROUNDS = 15


def esa_pair(bench: Bench) -> None:
    _pair(bench, "esa", 20)


def blend_pair(bench: Bench) -> None:
    _pair(bench, "blend", 5)


def _pair(bench: Bench, method: str, target: float) -> None:
    """One call a pair. Each round has its own pairs, and the first only warms up."""
    pairs = inputs.paired(inputs.words(bench.data))
    rounds = [pairs[start : start + 100] for start in range(0, 100 * (ROUNDS + 1), 100)]

    folders = {corpus: bench.folder(corpus) for corpus in bench.corpora}
    with on_cores(1):
        peers = [partial(_peer_pair, peer) for peer in (MiniLM(threads=1), WordLlama())]
        for corpus, folder in folders.items():
            # The sides take turns, so that a slow moment of the machine meets them all.
            sides = partial(_own_pair, relatedness.load(folder), method), *peers
            timings = [[mean_time(side, some) for side in sides] for some in rounds]
            own, theirs, static = map(middle, zip(*timings[1:], strict=True))
            work = f"Uncached word pair, `{method}`, {corpus}"
            bench.beside(work, own, PEER, theirs, target, shown=corpus == ENGLISH)
            bench.beside(work, own, "WordLlama", static, None, shown=corpus == ENGLISH)


def _own_pair(model: Model, method: str, pair: tuple[str, str]) -> float | None:
    return model.compare(*pair, method).score


def _peer_pair(peer: MiniLM | WordLlama, pair: tuple[str, str]) -> float:
    a, b = peer.encode(pair)
    return float(a @ b)


def text_matrix(bench: Bench) -> None:
    warm_up = inputs.paragraphs(bench.data)[:20]
    _matrix(bench, "lee50's 50 texts as a matrix", warm_up, inputs.news(bench.data), None, 5)


def term_matrix(bench: Bench) -> None:
    words = inputs.words(bench.data)
    _matrix(bench, "1,000 x 1,000 terms", words[-100:], words[:1000], words[1000:2000], 1)


def _matrix(
    bench: Bench, work: str, warm_up: list[str], rows: list[str], columns: list[str] | None, target: float
) -> None:
    def after_warm_up(matrix: Callable[[list[str], list[str] | None], Array]) -> Timing:
        matrix(warm_up, None)
        return timed(partial(matrix, rows, columns))

    rounds = range(1 if bench.quick else 3)
    folders = {corpus: bench.folder(corpus) for corpus in bench.corpora}
    with on_cores(1):
        theirs, static = (
            middle(after_warm_up(partial(_peer_matrix, peer)) for _ in rounds)
            for peer in (MiniLM(threads=1), WordLlama())
        )
        for corpus, folder in folders.items():
            own = middle(after_warm_up(relatedness.load(folder).matrix) for _ in rounds)
            described = f"{work}, `blend`, {corpus}"
            bench.beside(described, own, f"{PEER}, batched", theirs, target, shown=corpus == ENGLISH)
            bench.beside(described, own, "WordLlama", static, None, shown=corpus == ENGLISH)


def _peer_matrix(peer: MiniLM | WordLlama, rows: list[str], columns: list[str] | None) -> Array:
    left = peer.encode(rows)
    return left @ (left if columns is None else peer.encode(columns)).T
