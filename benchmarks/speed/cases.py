"""Every feature, as a call to the library, a command line and a request."""

from collections.abc import Callable, Iterator
from http.client import HTTPConnection
from itertools import count, cycle, islice
from operator import methodcaller
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlencode

import msgspec

from benchmarks import inputs
from benchmarks.corpora import gold_file
from relatedness.evaluation.agreement import assess
from relatedness.model import Model
from relatedness.settings import METHODS

API = "/api/v1"


class Request(NamedTuple):
    path: str
    body: bytes | None = None


class Case(NamedTuple):
    """One input, by each way in that offers the feature."""

    call: Callable[[Model], object] | None
    arguments: list[object] | None
    request: Request | None


def send(connection: HTTPConnection, request: Request) -> None:
    connection.request(
        "POST" if request.body else "GET", request.path, request.body, {"Content-Type": "application/json"}
    )
    response = connection.getresponse()
    answer = response.read()
    if response.status != 200:
        raise SystemExit(f"{request.path} answered {response.status}: {answer[:500]!r}")


def concept_page(title: str) -> Request:
    return Request(f"/concepts/{quote(title)}")


def _get(path: str, **fields: str) -> Request:
    return Request(f"{path}?{urlencode(fields)}")


def _post(route: str, **fields: object) -> Request:
    return Request(f"{API}/{route}", msgspec.json.encode(fields))


class Cases:
    """Hands out words and texts in turn, so that a feature does not warm the caches for the next."""

    def __init__(self, data: Path, model: Model, folder: Path, quick: bool) -> None:
        words = inputs.words(data)
        self._data, self._folder, self._files = data, folder, count()
        self._few, self._many = (2, 100) if quick else (15, 1000)
        self._words, self._passages = cycle(words), cycle(inputs.paragraphs(data))
        self._titles = cycle(inputs.titles(model, words[-2000:]))

    def features(self) -> Iterator[tuple[str, list[Case]]]:
        """A small input comes several times over, and a large one once."""
        many = self._many
        word, passage, title = (each.__next__ for each in (self._words, self._passages, self._titles))

        def several(make: Callable[[], Case]) -> list[Case]:
            return [make() for _ in range(self._few)]

        for method in METHODS:
            yield (
                f"compare words, `{method}`",
                [self._compare(word(), word(), method) for _ in range(self._few)],
            )
        for preset in "paper", "dictionary":
            cases = [self._compare(word(), word(), "walk", preset=preset) for _ in range(self._few // 2)]
            yield f"compare words, `walk`, `preset={preset}`", cases
        yield "compare words, explained", several(lambda: self._explain(word(), word()))
        yield "compare, one misspelt", several(lambda: self._compare(word(), f"{word()}xq"))
        yield "compare passages", several(lambda: self._compare(passage(), passage()))
        documents = [" ".join(islice(self._passages, 200)) for _ in range(2)]
        yield "compare texts of 100 kB", [self._compare(*documents)._replace(arguments=None)]
        yield "score 10 pairs", several(lambda: self._score(10))
        yield f"score {many:,} pairs", [self._score(many)]
        yield "matrix of 10 words", several(lambda: self._matrix(self._take(10)))
        yield f"matrix of {many:,} words", [self._matrix(self._take(many))]
        yield "matrix of lee50's texts", [self._matrix(inputs.news(self._data))]
        yield f"best 10 among {2 * many:,} words", [self._best(self._take(2 * many))]
        yield "related to a word", several(lambda: self._ask("related", word()))
        yield "related to a passage", several(lambda: self._ask("related", passage()))
        yield "related pages", several(lambda: self._related_pages(title()))
        yield "annotate a passage", several(lambda: self._annotate(passage()))
        yield "annotate 100 kB", [self._annotate(documents[0])._replace(arguments=None)]
        yield f"embed {many:,} words", [self._embed(self._take(many))]
        yield f"group {5 * many:,} words", [self._group(self._take(5 * many))]
        yield "search a word", several(lambda: self._ask("search", word()))
        yield "search five words", several(lambda: self._ask("search", " ".join(self._take(5))))
        yield (
            "search a phrase",
            several(lambda: self._ask("search", '"{} {}"'.format(*passage().split()[4:6]))),
        )
        yield "complete a title", several(lambda: self._ask("complete", word()[:3])._replace(arguments=None))
        yield "senses of a name", several(lambda: self._ask("senses", word())._replace(arguments=None))
        yield "concept", several(lambda: self._concept(title()))
        yield f"resolve {many:,} names", [self._resolve(self._take(many))]
        yield "evaluate men-dev", [self._evaluate("men-dev")]
        yield "info", [Case(methodcaller("info"), ["info"], Request(f"{API}/info"))]
        yield "HTML: compare", several(lambda: Case(None, None, _get("/", a=word(), b=word())))
        yield "HTML: search", several(lambda: Case(None, None, _get("/concepts", q=word())))
        yield "HTML: concept", several(lambda: Case(None, None, concept_page(title())))

    def _take(self, number: int) -> list[str]:
        return list(islice(self._words, number))

    def _file(self, lines: list[str], suffix: str = "txt") -> Path:
        path = self._folder / f"{next(self._files)}.{suffix}"
        path.write_text("\n".join(lines), encoding="utf-8")
        return path

    def _compare(self, a: str, b: str, method: str = "blend", **settings: str) -> Case:
        options = [f"--set={name}={value}" for name, value in settings.items()]
        return Case(
            methodcaller("compare", a, b, method, **settings),
            ["compare", "--method", method, *options, "--", a, b],
            _post("compare", a=a, b=b, method=method, settings=settings),
        )

    def _explain(self, a: str, b: str) -> Case:
        call = methodcaller("compare", a, b, explain=True)
        return Case(call, ["compare", a, b, "--explain"], _post("compare", a=a, b=b, explain=True))

    def _score(self, number: int) -> Case:
        pairs = inputs.paired(self._take(2 * number))
        file = self._file(["a\tb", *map("\t".join, pairs)], "tsv")
        return Case(methodcaller("score_pairs", pairs), ["score", file], _post("pairs", pairs=pairs))

    def _matrix(self, terms: list[str]) -> Case:
        return Case(methodcaller("matrix", terms), ["matrix", self._file(terms)], _post("matrix", rows=terms))

    def _best(self, terms: list[str]) -> Case:
        arguments = ["matrix", self._file(terms), "--top", 10]
        return Case(lambda model: list(model.best_matches(terms, k=10)), arguments, None)

    def _ask(self, feature: str, text: str) -> Case:
        return Case(methodcaller(feature, text), [feature, "--", text], _get(f"{API}/{feature}", q=text))

    def _concept(self, title: str) -> Case:
        request = Request(f"{API}/concepts/{quote(title)}")
        return Case(methodcaller("concept", title), ["concept", "--", title], request)

    def _resolve(self, names: list[str]) -> Case:
        return Case(
            methodcaller("resolve", names), ["resolve", self._file(names)], _post("resolve", names=names)
        )

    def _related_pages(self, title: str) -> Case:
        request = Request(f"{API}/concepts/{quote(title)}/related")
        return Case(methodcaller("related_pages", title), ["related", f"--page={title}"], request)

    def _annotate(self, text: str) -> Case:
        return Case(methodcaller("annotate", text), ["annotate", "--", text], _post("annotate", text=text))

    def _embed(self, texts: list[str]) -> Case:
        arguments = ["embed", self._file(texts), "--output", self._folder / "vectors.npy"]
        return Case(methodcaller("embed", texts), arguments, _post("embed", texts=texts))

    def _group(self, terms: list[str]) -> Case:
        return Case(methodcaller("group", terms), ["group", self._file(terms)], _post("group", terms=terms))

    def _evaluate(self, name: str) -> Case:
        gold = inputs.gold_set(self._data, name)
        return Case(
            lambda model: assess(gold, model.score_pairs(gold.pairs)),
            ["evaluate", gold_file(self._data, name)],
            None,
        )
