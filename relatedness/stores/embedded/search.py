"""The articles that match a search, from ESA's postings and the table of titles."""

import numpy as np

from relatedness.artefacts.graph import Graph
from relatedness.numeric.rows import Array
from relatedness.stores.embedded.database import Database
from relatedness.stores.embedded.postings import Postings, unpack_weights
from relatedness.stores.matching import BEGUN_TITLE, EXACT_TITLE, Criteria, Matches, best_of, prominence
from relatedness.stores.membership import members_of

_MANY_LABELS = 20_000
_REMEMBERED_PREFIXES = 64


class EmbeddedSearch:
    def __init__(self, postings: Postings, database: Database, graph: Graph) -> None:
        self._postings = postings
        self._database = database
        self._graph = graph
        self._common_prefixes: dict[str, Array] = {}

    def matching(self, criteria: Criteria, top: int) -> Matches:
        scores = np.zeros(self._postings.article_count, np.float32)
        if len(criteria.terms):
            articles, relevance = self._having(criteria)
            scores[articles] = relevance
        if criteria.unfinished:
            scores[self._begun(criteria.key)] += BEGUN_TITLE
        scores[self._named(criteria.key)] += EXACT_TITLE
        # Any article may hold a phrase of stop words.
        matched = scores >= 0 if criteria.phrases and not len(criteria.terms) else scores > 0
        if criteria.categories is not None:
            inside = np.zeros(len(self._graph), bool)
            inside[members_of(self._graph, criteria.categories)] = True
            matched &= inside[: len(matched)]
        articles = np.flatnonzero(matched)
        return best_of(articles, scores[articles] + prominence(self._graph.in_links[articles]), top)

    def complete(self, key: str, limit: int) -> list[tuple[int, bool]]:
        articles, named = self._begun(key), self._named(key)
        fame = self._graph.in_links[articles] + np.isin(articles, named) * 2.0**32
        return [(article, article in named) for article in best_of(articles, fame, limit).articles.tolist()]

    def _named(self, key: str) -> Array:
        return self._labelled("key = ?1", key)

    def _begun(self, key: str) -> Array:
        """The first letters typed are the slowest to look up, and the same for everyone."""
        articles = self._common_prefixes.get(key)
        if articles is None:
            articles = self._labelled("key >= ?1 AND key < ?1 || char(1114111)", key)
            if len(articles) > _MANY_LABELS and len(self._common_prefixes) < _REMEMBERED_PREFIXES:
                self._common_prefixes[key] = articles
        return articles

    def _labelled(self, condition: str, key: str) -> Array:
        # As one string: a tuple a row would cost several times the query.
        [(joined,)] = self._database.rows(f"SELECT group_concat(concept) FROM labels WHERE {condition}", key)
        articles = np.sort(np.fromstring(joined or "", np.int32, sep=","))
        return np.asarray(articles[np.diff(articles, prepend=-1) != 0])

    def _having(self, criteria: Criteria) -> tuple[Array, Array]:
        """The articles with every term, and their scores."""
        postings = self._postings
        for turn, (term, height, pivot) in enumerate(criteria.curves):
            span = slice(postings.offsets[term], postings.offsets[term + 1])
            if turn == 0:
                articles, packed = postings.articles[span], postings.boosted[span]
                scores = np.zeros(len(articles), np.float32)
            else:
                spread = np.zeros(postings.article_count, np.uint16)
                spread[postings.articles[span]] = postings.boosted[span]
                packed = spread[articles]
            kept = packed != 0
            weights = unpack_weights(packed[kept])
            articles, scores = articles[kept], scores[kept] + height * weights / (weights + pivot)
            if not len(articles):
                break
        return articles, scores
