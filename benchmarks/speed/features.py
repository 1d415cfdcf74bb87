"""Every feature through the library, the command line and HTTP, on each store."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import relatedness
from benchmarks.corpora import ENGLISH, SIMPLE, corpus_files
from benchmarks.processes import run, serving
from benchmarks.report import Excerpt, Table, duration
from benchmarks.speed.bench import PAGE, Bench, scratch
from benchmarks.speed.cases import Cases, send
from benchmarks.timing import call_times, timed

_HEADINGS = ["Feature", "Library, cold", "Library, warm", "Process", "HTTP, cold", "HTTP, warm"]
_SERVER = f"{SIMPLE} on a search server"
_HTTP = f"{SIMPLE} over HTTP"
_SHOWN = {
    "compare words, `blend`",
    "compare words, `cascade`",
    "compare words, `esa`",
    "compare words, `walk`",
    "compare words, `walk`, `preset=paper`",
    "compare passages",
    "compare texts of 100 kB",
    "score 1,000 pairs",
    "best 10 among 2,000 words",
    "related to a word",
    "search a word",
    "concept",
    "resolve 1,000 names",
}


def embedded(bench: Bench) -> None:
    _measure(bench, SIMPLE, bench.folder(SIMPLE), None)


def embedded_large(bench: Bench) -> None:
    _measure(bench, ENGLISH, bench.folder(ENGLISH), None)


def elasticsearch(bench: Bench) -> None:
    from tests.opensearch import cluster  # It needs pytest, which the other rows do not.

    with cluster(heap="2g") as [node], scratch() as folder:
        sources, model = corpus_files(bench.data, SIMPLE), folder / "model"
        build = timed(partial(run, "wikiwalk", "build", *sources, "--model", model, "--es", node.url))
        bench.bounded(f"`build --es`, {SIMPLE}, on a server just started", duration(build.wall))
        _measure(bench, _SERVER, model, node.url)


def _measure(bench: Bench, column: str, folder: Path, es: str | None) -> None:
    place = ["--model", folder, *(["--es", es] if es else [])]
    model = relatedness.load(folder, es)
    table = Table(f"Every feature, {column}", _HEADINGS)
    excerpt = Excerpt(PAGE, "features", ["Feature", SIMPLE, ENGLISH, _SERVER, _HTTP], bench.publish)
    with scratch() as files, serving(*place) as connection:
        for name, cases in Cases(bench.data, model, files, bench.quick).features():
            calls = [case.call for case in cases if case.call]
            library = _cold_and_warm(lambda call: call(model), calls)
            process = ""
            if arguments := cases[0].arguments:
                process = duration(timed(partial(run, "wikiwalk", arguments[0], *place, *arguments[1:])).wall)
            connection.connect()  # The server drops a connection that has been idle.
            http = _cold_and_warm(partial(send, connection), [case.request for case in cases if case.request])
            connection.close()
            table.put(name, *library, process, *http)
            if name in _SHOWN:
                excerpt.put({"Feature": name, column: library[0]})
                if column == SIMPLE:
                    excerpt.put({"Feature": name, _HTTP: http[0]})


def _cold_and_warm[Input](work: Callable[[Input], object], inputs: list[Input]) -> list[str]:
    """The median at first sight of each input, and at second."""
    return [duration(median(call_times(work, inputs))) if inputs else "" for _ in range(2)]
