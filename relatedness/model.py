"""The library's front door."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from numbers import Integral, Real
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, cast, overload

from relatedness.artefacts.integrity import unprovable
from relatedness.artefacts.manifest import Manifest
from relatedness.cost import Stages, unwatched
from relatedness.errors import InputError
from relatedness.limits import MAX_TOP
from relatedness.lookup.knowledge import read_in_part
from relatedness.lookup.queries import Query, checked, checked_all
from relatedness.lookup.wiki import Wiki
from relatedness.measures import measure_for
from relatedness.numeric.rows import Array
from relatedness.operations import annotate, batch, browse, compare, duplicates, embed, related_pages
from relatedness.operations.group import group
from relatedness.operations.related import nearest
from relatedness.operations.resolve import resolutions
from relatedness.operations.search import search
from relatedness.operations.verify import Verifier
from relatedness.results import (
    Concept,
    Duplicate,
    Grouped,
    KeyConcept,
    Match,
    Mention,
    Neighbour,
    PageNeighbours,
    RelatedPage,
    Resolution,
    Result,
    SearchResults,
    Sense,
)
from relatedness.settings import DEFAULT_METHOD, MIN_CONFIDENCE, MIN_LIKENESS, EsaSettings, parse_embedding

if TYPE_CHECKING:
    from scipy.sparse import csr_array


def _blaming_damage[Method: Callable[..., Any]](method: Method) -> Method:
    """Large files are only sampled on opening, so their damage may first show as some other error."""

    @wraps(method)
    def guarded(model: Model, /, *args: object, **keywords: object) -> object:
        with model.verifier.blamed():
            return method(model, *args, **keywords)

    return cast(Method, guarded)


class Model:
    """A built wiki. Threads may share one. Keywords that are not listed are the method's settings."""

    def __init__(self, folder: str | os.PathLike[str], es: str | None = None) -> None:
        self.folder = Path(folder).expanduser()
        self.wiki = Wiki.open(self.folder, es)
        self.verifier = Verifier(self.folder, self.manifest)

    @property
    def manifest(self) -> Manifest:
        return self.wiki.manifest

    @_blaming_damage
    def compare(
        self,
        a: str,
        b: str,
        method: str = DEFAULT_METHOD,
        *,
        context_a: str | None = None,
        context_b: str | None = None,
        sense_a: str | None = None,
        sense_b: str | None = None,
        explain: bool = False,
        **settings: object,
    ) -> Result:
        """Score one pair. A side's sense is the title given, or else the one that fits its context."""
        measure = measure_for(self.wiki, method, settings)
        first = compare.side_for(self.wiki, a, sense_a, context_a)
        second = compare.side_for(self.wiki, b, sense_b, context_b)
        return compare.compare(measure, method, (first, second), explain)

    @_blaming_damage
    def score_pairs(
        self, pairs: Iterable[Iterable[str]], method: str = DEFAULT_METHOD, **settings: object
    ) -> Array:
        """One score a pair, NaN where a side is unknown."""
        return batch.score_pairs(measure_for(self.wiki, method, settings), pairs)

    @_blaming_damage
    def matrix(
        self,
        terms: Iterable[str],
        others: Iterable[str] | None = None,
        method: str = DEFAULT_METHOD,
        **settings: object,
    ) -> Array:
        """Each term against each of `others`, or against each term. NaN where a side is unknown."""
        rows = checked_all(terms)
        columns = rows if others is None else checked_all(others)
        return batch.matrix(measure_for(self.wiki, method, settings), rows, columns)

    def best_matches(
        self,
        terms: Iterable[str],
        others: Iterable[str] | None = None,
        method: str = DEFAULT_METHOD,
        *,
        k: int | None = None,
        min_score: float = 0.0,
        settings: dict[str, object] | None = None,
    ) -> Iterator[Match]:
        """Stream each term's `k` best partners in bounded memory. No term is paired with its own line."""
        if k is not None:
            _check_range("k", k, 1, MAX_TOP)
        _check_range("min_score", min_score, 0, 1, Real)
        measure = measure_for(self.wiki, method, settings or {})
        columns = None if others is None else checked_all(others)
        return self._blamed(batch.best_matches(measure, checked_all(terms), columns, k, min_score))

    @_blaming_damage
    def related(
        self, text: str, k: int = 10, method: str = DEFAULT_METHOD, **settings: object
    ) -> list[Neighbour]:
        """The articles whose titles score highest against the text, its own concept aside.

        Empty if the text is unknown.
        """
        _check_range("k", k, 1, 1000)
        return nearest(measure_for(self.wiki, method, settings), Query(checked(text)), k)

    @_blaming_damage
    def related_pages(self, title: str, k: int = 10, *, unlinked: bool = False) -> list[RelatedPage]:
        """The articles nearest to the one with this title or redirect, as the method `pages` scores them.

        With `unlinked`, only those that it does not link to. A category or disambiguation page has none.
        """
        _check_range("k", k, 1, 1000)
        page = related_pages.find_page(self.wiki, checked(title, 1000))
        return related_pages.related_pages(self.wiki, page, k, unlinked)

    def all_related_pages(
        self,
        k: int = 10,
        *,
        unlinked: bool = False,
        category: str | None = None,
        limit: int | None = None,
        offset: int = 0,
        stages: Stages = unwatched,
    ) -> Iterator[PageNeighbours]:
        """Stream `related_pages` for every article, or for those in a category. `stages` shows progress."""
        _check_range("k", k, 1, 1000)
        _check_range("limit", 1 if limit is None else limit, 1, 2**31)
        _check_range("offset", offset, 0, 2**31)
        pages = related_pages.listed_pages(self.wiki, category)[offset:][:limit]
        return self._blamed(related_pages.all_related_pages(self.wiki, pages, k, unlinked, stages))

    @_blaming_damage
    def duplicates(
        self,
        min_likeness: float = MIN_LIKENESS,
        *,
        page: str | None = None,
        category: str | None = None,
        stages: Stages = unwatched,
    ) -> list[Duplicate]:
        """Pairs of articles with nearly the same text, the likest first.

        With `page` or `category`, only the pairs that have that article, or one in that category.
        """
        _check_range("The least likeness", min_likeness, 0.5, 1, Real)
        pages = related_pages.listed_pages(self.wiki, category)
        if page is not None:
            pages = pages[pages == related_pages.find_page(self.wiki, checked(page, 1000))]
        return duplicates.duplicates(self.wiki, pages, min_likeness, stages)

    @overload
    def embed(self, texts: Iterable[str], method: Literal["vectors"] = ...) -> Array: ...

    @overload
    def embed(self, texts: Iterable[str], method: str, **settings: object) -> Array | csr_array: ...

    @_blaming_damage
    def embed(self, texts: Iterable[str], method: str = "vectors", **settings: object) -> Array | csr_array:
        """A float32 unit row for each text, whatever the batch. An unknown text's is all NaN.

        With `method="esa"`, a scipy CSR array with a column for each of `titles`. An unknown row is empty.
        """
        parsed = parse_embedding(method, settings)
        if isinstance(parsed, EsaSettings):
            return embed.esa(self.wiki, checked_all(texts), parsed)
        return embed.dense(self.wiki, checked_all(texts))

    @_blaming_damage
    def titles(self, columns: Iterable[int] | None = None) -> list[str]:
        """The articles that the columns of ESA vectors stand for: all in their order, or some."""
        articles = range(self.wiki.articles) if columns is None else list(columns)
        for column in () if columns is None else articles:
            _check_range("A column", column, 0, self.wiki.articles - 1)
        return [self.wiki.titles[article] for article in articles]

    @_blaming_damage
    def annotate(
        self,
        text: str,
        spans: Iterable[tuple[int, int]] | None = None,
        *,
        min_confidence: float | None = None,
    ) -> list[Mention]:
        """The articles that a text mentions, in order. With `spans`, the best sense of each that has one.

        Unless `min_confidence` is given, doubtful mentions are left out, but no span is.
        """
        if min_confidence is None:
            min_confidence = MIN_CONFIDENCE if spans is None else 0
        _check_range("min_confidence", min_confidence, 0, 1, Real)
        if spans is None:
            return annotate.annotate(self.wiki, checked(text), min_confidence)
        return annotate.disambiguate(self.wiki, checked(text), spans, min_confidence)

    @_blaming_damage
    def key_concepts(self, text: str, k: int = 10) -> list[KeyConcept]:
        """The articles that a text is about, the most central first."""
        _check_range("k", k, 1, 1000)
        return annotate.key_concepts(self.wiki, checked(text), k)

    @_blaming_damage
    def resolve(self, names: Iterable[str]) -> list[str | None]:
        """The title of the concept that each name most often means."""
        meanings = self.wiki.names.senses(checked_all(names))
        return [self.wiki.titles[entries[0].concept] if entries else None for entries in meanings]

    @_blaming_damage
    def resolutions(self, names: Iterable[str]) -> list[Resolution]:
        """As `resolve`, and how each name matched."""
        return resolutions(self.wiki, checked_all(names))

    @_blaming_damage
    def group(self, terms: Iterable[str]) -> list[Grouped]:
        """For each term, the preferred one among the terms that mean the same, and the kind of match."""
        return group(self.wiki, checked_all(terms))

    @_blaming_damage
    def senses(self, name: str) -> list[Sense]:
        """Every concept that a name can mean, the most common first."""
        [entries] = self.wiki.names.senses([checked(name)])
        return [Sense(self.wiki.titles[entry.concept], entry.links) for entry in entries]

    @_blaming_damage
    def read_in_part(self, texts: Iterable[str]) -> list[str]:
        """The distinct texts of which the wiki knows some words, but not all."""
        return read_in_part(self.wiki, checked_all(texts))

    @_blaming_damage
    def suggest(self, text: str) -> list[str]:
        """Known names and words that are spelt much like the text."""
        return compare.suggest(self.wiki, checked(text))

    @_blaming_damage
    def search(
        self,
        query: str,
        *,
        category: str | None = None,
        exact: bool = False,
        limit: int = 10,
        offset: int = 0,
    ) -> SearchResults:
        """Articles by title and text, in a category and all under it. `exact` respells and drops no word."""
        _check_range("limit", limit, 1, 100)
        _check_range("offset", offset, 0, MAX_TOP - limit)
        return search(
            self.wiki, checked(query, 1000), category and checked(category, 1000), exact, limit, offset
        )

    @_blaming_damage
    def complete(self, prefix: str, limit: int = 10) -> list[str]:
        """Titles for a search box."""
        _check_range("limit", limit, 1, 100)
        return browse.complete(self.wiki, checked(prefix, 1000), limit)

    @_blaming_damage
    def concept(self, title: str, *, limit: int = 100, offset: int = 0) -> Concept:
        """An article or category, by title, redirect or name. `limit` and `offset` page its long lists."""
        _check_range("limit", limit, 1, MAX_TOP)
        _check_range("offset", offset, 0, 2**31)
        return browse.concept(self.wiki, checked(title, 1000), limit, offset)

    @_blaming_damage
    def examples(self, count: int = 6) -> list[tuple[str, str]]:
        """Pairs of well-known titles from this wiki, the same at every call."""
        return browse.examples(self.wiki, count)

    @_blaming_damage
    def top_categories(self, limit: int = 50) -> list[str]:
        """Where to start browsing: the categories with the most articles."""
        return browse.top_categories(self.wiki, limit)

    def info(self) -> dict[str, object]:
        """The manifest without its file list, plus `store` and `tiers_off`."""
        return browse.info(self.wiki)

    def check(self) -> None:
        """Raise unless the store can answer now."""
        self.wiki.store.check()

    def verify(self) -> list[str]:
        """Read every byte, and raise `ModelError` on damage. Returns any files that have no whole digest."""
        self.verifier.verify()
        self.check()
        return unprovable(self.manifest)

    def _blamed[Item](self, stream: Iterator[Item]) -> Iterator[Item]:
        """As `_blaming_damage`, for work that is done as it is read."""
        with self.verifier.blamed():
            yield from stream


def _check_range(name: str, value: object, least: float, most: int, kind: type = Integral) -> None:
    if not (isinstance(value, kind) and least <= cast(float, value) <= most):
        whole = "whole " if kind is Integral else ""
        raise InputError(f"{name} cannot be {value!r}; give a {whole}number from {least} to {most}.")
