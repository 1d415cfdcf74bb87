"""A built model, concept by concept, for loading into a search cluster."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from indexer.pipeline.workspace import Job
from indexer.stages.postings import article_weights
from relatedness.artefacts.graph import Graph
from relatedness.artefacts.titles import PageKind, TitleTable
from relatedness.numeric.rows import Array
from relatedness.pages import Page
from relatedness.stores import Entry, Statement
from relatedness.stores.embedded.database import Database
from relatedness.stores.embedded.dictionary import Dictionary
from relatedness.stores.embedded.facts import Facts
from relatedness.stores.embedded.postings import unpack_weights
from relatedness.text.language import Language


class Document(NamedTuple):
    concept: int
    page: Page
    terms: Array
    plain: Array
    boosted: Array
    facts: tuple[Array, Array]
    statements: list[tuple[int, Statement]]
    categories: list[int]
    popularity: int


class Documents:
    def __init__(self, job: Job, language: Language) -> None:
        self._language = language
        self._job = job
        self._kinds = TitleTable(job.workspace.model).kinds

    def __len__(self) -> int:
        return len(self._kinds)

    def __iter__(self) -> Iterator[Document]:
        workspace = self._job.workspace
        model = workspace.model
        database, facts, graph, titles = Database(model.folder), Facts(model), Graph(model), TitleTable(model)
        for concept, terms, plain, boosted in self._weights():
            page = database.page(concept)
            yield Document(
                concept,
                page,
                terms,
                plain,
                boosted,
                facts=facts.of(np.array([concept])).row(0),
                statements=database.statements(concept),
                categories=titles.linked(page.categories + page.upkeep, category=True),
                popularity=int(graph.in_links[concept]),
            )

    def _weights(self) -> Iterator[tuple[int, Array, Array, Array]]:
        for chunk in self._job.chunks():
            articles, terms, plain, boosted = article_weights(self._job.workspace, chunk)
            for concept in chunk.articles().tolist():
                span = slice(*articles.searchsorted(np.array([concept, concept + 1], articles.dtype)))
                yield concept, terms[span], unpack_weights(plain[span]), unpack_weights(boosted[span])
        for concept in np.flatnonzero(self._kinds == PageKind.CATEGORY).tolist():
            yield concept, np.empty(0, np.int32), np.empty(0, np.float32), np.empty(0, np.float32)


class NameDocuments:
    def __init__(self, job: Job) -> None:
        self._dictionary = Dictionary(job.workspace.model)

    def __len__(self) -> int:
        return len(self._dictionary.keys)

    def __iter__(self) -> Iterator[tuple[int, list[Entry]]]:
        return ((int(key), self._dictionary.at(place)) for place, key in enumerate(self._dictionary.keys))
