"""The `Store` protocol, answered from the model's own files."""

from collections.abc import Sequence

from relatedness.artefacts.files import Files
from relatedness.artefacts.graph import Graph
from relatedness.numeric.rows import Array, Rows
from relatedness.pages import Page
from relatedness.stores import Entry, Statement
from relatedness.stores.embedded.database import Database
from relatedness.stores.embedded.dictionary import Dictionary
from relatedness.stores.embedded.facts import Facts
from relatedness.stores.embedded.postings import Postings
from relatedness.stores.embedded.search import EmbeddedSearch
from relatedness.stores.matching import Criteria, Matches


class EmbeddedStore:
    matches_phrases = False

    def __init__(self, files: Files, articles: int, graph: Graph) -> None:
        self._dictionary = Dictionary(files).load()
        self._postings = Postings(files, articles).load()
        self._facts = Facts(files).load()
        self._database = Database(files.folder)
        self._search = EmbeddedSearch(self._postings, self._database, graph)

    def top_articles(self, queries: Rows, top: int, boosted: bool = False) -> Rows:
        return self._postings.top_articles(queries, top, boosted)

    def senses(self, keys: Sequence[int]) -> list[list[Entry]]:
        return self._dictionary.senses(keys)

    def facts(self, concepts: Array) -> Rows:
        return self._facts.of(concepts)

    def statement(self, subject: int, other: int) -> Statement | None:
        return self._database.statement(subject, other)

    def pages(self, concepts: Sequence[int]) -> list[Page]:
        return [self._database.page(concept) for concept in concepts]

    def matching(self, criteria: Criteria, top: int) -> Matches:
        return self._search.matching(criteria, top)

    def complete(self, key: str, limit: int) -> list[tuple[int, bool]]:
        return self._search.complete(key, limit)

    def check(self) -> None:
        """The files were checked when they were opened."""
