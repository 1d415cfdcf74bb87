"""Documents into an index, by several `bulk` requests at once."""

from collections import deque
from collections.abc import Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event
from typing import Any

import msgspec
from msgspec import Struct

from indexer.elastic.documents import Document
from indexer.progress import Advance
from relatedness.numeric.rows import Array
from relatedness.stores import Entry
from relatedness.stores.elastic import records
from relatedness.stores.elastic.cluster import Cluster
from relatedness.stores.elastic.replies import Cause
from relatedness.stores.elastic.retries import LOADING, batches
from relatedness.stores.matching import prominence, title_key
from relatedness.stores.verbatim import passages, wording
from relatedness.text.language import Words

_THREADS = 4
_MOST_DOCUMENTS = 5_000
_MOST_BYTES = 4_000_000
_SECONDS = 120


class _Outcome(Struct):
    status: int
    error: Cause | None = None

    @property
    def fault(self) -> Cause | None:
        return self.error or (Cause(f"HTTP {self.status}") if self.status >= 300 else None)


class _Item(Struct):
    index: _Outcome


class _Reply(Struct):
    items: list[_Item]


def page_lines(document: Document, words: Words) -> bytes:
    page = document.page
    names = [] if page.kind == "category" else [page.title, *page.redirects]
    source = msgspec.structs.asdict(page) | {
        "concept": document.concept,
        "title_keys": list(dict.fromkeys(title_key(name, words) for name in names)),
        "wording": [wording(passage, words) for passage in passages(page)] if names else [],
        "category_ids": [str(category) for category in document.categories],
        "popularity": document.popularity,
        "prominence": float(prominence(document.popularity)),
        records.weights_field(False): _features(document.terms, document.plain),
        records.weights_field(True): _features(document.terms, document.boosted),
        "facts": records.pack_facts(*document.facts).tolist(),
        "statements": dict(reversed(document.statements)),
    }
    return _lines(str(document.concept), source)


def name_lines(key: int, entries: list[Entry]) -> bytes:
    return _lines(records.name_id(key), records.Name(entries))


def _features(terms: Array, weights: Array) -> dict[int, float]:
    positive = weights > 0  # The servers refuse any other.
    return dict(zip(terms[positive].tolist(), weights[positive].tolist(), strict=True))


def _lines(identity: str, source: object) -> bytes:
    """With its own id, a document that is sent twice is stored once."""
    return b'{"index":{"_id":"%b"}}\n%b\n' % (identity.encode(), msgspec.json.encode(source))


def send_all(cluster: Cluster, index: str, lines: Iterable[bytes], advance: Advance) -> None:
    """Holds only a few requests in memory, and backs off while the cluster is busy or away."""

    def send(batch: Sequence[bytes]) -> list[_Outcome]:
        body: Any = b"".join(batch)
        reply = cluster.ask(
            _Reply,
            lambda client: client.options(request_timeout=_SECONDS).bulk(
                index=index, body=body, filter_path=["items.*.status", "items.*.error"]
            ),
        )
        return [item.index for item in reply.items]

    stop = Event()  # so that an error or Ctrl-C does not wait out the other threads' pauses
    policy = LOADING._replace(stop=stop)
    sent: deque[Future[list[_Outcome]]] = deque()
    with ThreadPoolExecutor(_THREADS) as pool:
        try:
            for batch in batches(lines, _MOST_DOCUMENTS, _MOST_BYTES):
                if len(sent) == _THREADS:
                    advance(len(sent.popleft().result()))
                sent.append(pool.submit(policy.run_batch, cluster, batch, send))
            for request in sent:
                advance(len(request.result()))
        finally:
            stop.set()
