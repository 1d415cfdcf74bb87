"""The `Store` protocol, answered by a cluster."""

from collections import OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
import xxhash

from relatedness.artefacts.manifest import Index
from relatedness.limits import MAX_TOP
from relatedness.numeric.rows import Array, Rows
from relatedness.pages import Page
from relatedness.stores import Entry, Statement
from relatedness.stores.elastic import queries as bodies
from relatedness.stores.elastic import records
from relatedness.stores.elastic.cluster import Cluster
from relatedness.stores.elastic.reader import IndexReader
from relatedness.stores.elastic.replies import Hits
from relatedness.stores.matching import Criteria, Matches

_CACHED_QUERIES = 8192
_CACHED_HITS = 1000  # of one query, so the cache holds 64 MB at most

Ranking = tuple[Array, Array]
_NOTHING: Ranking = np.empty(0, np.int32), np.empty(0, np.float32)


class ElasticStore:
    """Makes no request until it is asked something. Threads and forked workers may share one."""

    def __init__(self, url: str, index: Index, matches_phrases: bool = True) -> None:
        self.matches_phrases = matches_phrases
        self._reader = IndexReader(Cluster(url), index)
        self._rankings: OrderedDict[bytes, Ranking] = OrderedDict()

    def top_articles(self, queries: Rows, top: int, boosted: bool = False) -> Rows:
        queries = queries.where(queries.values > 0)
        keys = [_digest(*queries.row(row), top, boosted) for row in range(queries.height)]
        rankings: dict[bytes, Ranking] = {}
        unknown: dict[bytes, int] = {}
        for row, (key, length) in enumerate(zip(keys, queries.lengths.tolist(), strict=True)):
            # A query without clauses would match every document.
            if ranking := self._recall(key) if length else _NOTHING:
                rankings[key] = ranking
            else:
                unknown[key] = row
        searches = (bodies.top_articles(*queries.row(row), top, boosted) for row in unknown.values())
        for key, hits in zip(unknown, self._reader.search(searches, top), strict=True):
            rankings[key] = self._remember(key, _ranking(hits))
        return Rows.of([rankings[key][0] for key in keys], [rankings[key][1] for key in keys])

    def senses(self, keys: Sequence[int]) -> list[list[Entry]]:
        distinct = list(dict.fromkeys(keys))
        names = self._reader.fetch([records.name_id(key) for key in distinct], records.Name)
        found = {key: name.source.meanings for key, name in zip(distinct, names, strict=True) if name.source}
        return [list(found.get(key, ())) for key in keys]

    def facts(self, concepts: Array) -> Rows:
        distinct, places = np.unique(concepts, return_inverse=True)
        stored = self._concepts(distinct.tolist(), records.StoredFacts, stored_fields="facts")
        rows = [records.unpack_facts(np.array(found.facts if found else [], np.int64)) for found in stored]
        return Rows.of([others for others, _ in rows], [bits for _, bits in rows], np.uint8).take(places)

    def statement(self, subject: int, other: int) -> Statement | None:
        [found] = self._concepts([subject], records.Statements, source_includes="statements")
        return found.statements.get(other) if found else None

    def pages(self, concepts: Sequence[int]) -> list[Page]:
        pages = []
        for stored in self._concepts(concepts, records.StoredPage):
            if stored is None:
                raise self._reader.broken("has lost the text of its pages")
            pages.append(stored.page())
        return pages

    def matching(self, criteria: Criteria, top: int) -> Matches:
        top = min(top, MAX_TOP)
        [hits] = self._reader.search([bodies.matching(criteria, top, self.matches_phrases)], top)
        return Matches(hits.total.value if hits.total else 0, *_ranking(hits))

    def complete(self, key: str, limit: int) -> list[tuple[int, bool]]:
        [hits] = self._reader.search([bodies.complete(key, limit)], limit)
        return [(int(hit.sort[-1]), hit.sort[0] > 0) for hit in hits.hits]

    def check(self) -> None:
        self._reader.check()

    def _concepts[Content](
        self, concepts: Sequence[int], content: type[Content], **parts: Any
    ) -> Iterator[Content | None]:
        """Every concept has a document, though it may lack the parts asked for."""
        for document in self._reader.fetch([str(concept) for concept in concepts], content, **parts):
            if not document.found:
                raise self._reader.broken("has lost documents")
            yield document.source or document.fields

    # The cache has no lock, which a fork could inherit held. A lost race costs one more request.

    def _recall(self, key: bytes) -> Ranking | None:
        with suppress(KeyError):
            self._rankings.move_to_end(key)
        return self._rankings.get(key)

    def _remember(self, key: bytes, ranking: Ranking) -> Ranking:
        if len(ranking[0]) <= _CACHED_HITS:
            self._rankings[key] = ranking
            with suppress(KeyError):
                while len(self._rankings) > _CACHED_QUERIES:
                    self._rankings.popitem(last=False)
        return ranking


def _digest(terms: Array, weights: Array, top: int, boosted: bool) -> bytes:
    return xxhash.xxh3_128_digest(terms.tobytes() + weights.tobytes(), seed=2 * int(top) + boosted)


def _ranking(hits: Hits) -> Ranking:
    concepts = np.array([hit.sort[-1] for hit in hits.hits]).astype(np.int32)
    return concepts, np.array([hit.sort[0] for hit in hits.hits], np.float32)
