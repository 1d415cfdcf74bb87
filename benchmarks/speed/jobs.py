"""Related pages for a whole wiki beside MiniLM, and vectors beside WordLlama, on one core each."""

from collections import deque
from functools import partial

import relatedness
from benchmarks import inputs
from benchmarks.corpora import ENGLISH, SIMPLE, work_folder
from benchmarks.related.see_also import openings
from benchmarks.report import duration, figure
from benchmarks.speed.bench import Bench
from benchmarks.synthetic import synthetic_dump
from benchmarks.timing import Timing, middle, on_cores, timed
from benchmarks.vectors import news_items
from indexer.build import build
from indexer.options import BuildOptions
from indexer.refresh import is_current
from relatedness.model import Model

ROUNDS = 5
SAMPLED = 10  # MiniLM encodes one article in so many.
SIZES = 10_000, 40_000  # articles of a synthetic wiki
MOST_GROWTH = 1.3  # of the time for one page


def related_all(bench: Bench) -> None:
    from benchmarks.peers.minilm import MiniLM

    model, stride = relatedness.load(bench.folder(SIMPLE)), SAMPLED * (10 if bench.quick else 1)
    with on_cores(1):
        theirs = timed(partial(MiniLM(threads=1).encode, openings(model)[::stride])).times(stride)
        peer = "MiniLM, encoding the first 90 words"
        bench.beside(f"Every article's related pages, {SIMPLE}", _relate_all(model), peer, theirs, 1)


def related_growth(bench: Bench) -> None:
    sizes = [size // 10 if bench.quick else size for size in SIZES]
    models = [_synthetic_model(bench, size) for size in sizes]
    with on_cores(1):
        small, large = (_relate_all(model).cpu / model.wiki.articles for model in models)
    bench.bounded(
        f"Every article's related pages, for one page of {sizes[0]:,} and of {sizes[1]:,}",
        f"{duration(small)} and {duration(large)}, {figure(large / small)}x",
        f"under {MOST_GROWTH:g}x",
        large / small < MOST_GROWTH,
    )


def _relate_all(model: Model) -> Timing:
    next(model.all_related_pages(limit=1))  # Loads the kernels.
    return timed(lambda: deque(model.all_related_pages(), 0))


def _synthetic_model(bench: Bench, size: int) -> Model:
    dump, folder = synthetic_dump(bench.data, size).path, work_folder("related") / f"synthetic-{size}"
    if not is_current([dump], folder, BuildOptions()):
        build([dump], folder, BuildOptions())
    return relatedness.load(folder)


def embed(bench: Bench) -> None:
    """Each round opens the model anew, so that it remembers no word. The first only warms up."""
    from benchmarks.peers.wordllama import WordLlama

    corpus, peer = SIMPLE if bench.quick else ENGLISH, WordLlama()
    batches = {"distinct words": inputs.words(bench.data), "news items": news_items(bench.data)[0]}
    folder = bench.folder(corpus)
    with on_cores(1):
        for kind, texts in batches.items():
            rounds = [
                (timed(partial(relatedness.load(folder).embed, texts)), timed(partial(peer.encode, texts)))
                for _ in range(ROUNDS + 1)
            ]
            own, theirs = map(middle, zip(*rounds[1:], strict=True))
            bench.beside(f"`embed`, {len(texts):,} {kind}, {corpus}", own, "WordLlama", theirs, 2)
