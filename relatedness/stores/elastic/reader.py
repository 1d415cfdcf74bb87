"""Batched reads from one model's index, which are whole or else an error."""

import re
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec

from relatedness.artefacts.manifest import Index
from relatedness.errors import ModelError
from relatedness.stores.elastic import replies
from relatedness.stores.elastic.cluster import Cluster, NoIndexError
from relatedness.stores.elastic.retries import QUERYING, batches

_TRUST_SECONDS = 5  # between looks at the index's UUID
_MOST_SEARCHES = 100
_MOST_HITS = 100_000
_MOST_BYTES = 1_000_000
_MOST_IDS = 1_000


def read_uuid(cluster: Cluster, name: str) -> str | None:
    """None if the name is only an alias."""
    found = cluster.ask(
        dict[str, replies.IndexSettings],
        lambda client: client.indices.get_settings(index=name, name="index.uuid", flat_settings=True),
    )
    return found[name].settings.get("index.uuid") if name in found else None


def read_count(cluster: Cluster, name: str) -> int:
    reply = cluster.ask(replies.Count, lambda client: client.count(index=name))
    if reply.fault:
        raise cluster.failure(reply.fault)
    return reply.count


class IndexReader:
    def __init__(self, cluster: Cluster, index: Index) -> None:
        # An untrusted manifest must not aim requests at other indices, by a wildcard or otherwise.
        if not re.fullmatch(r"wikiwalk-[a-z0-9-]+", index.name):
            raise ModelError("The model's manifest names an index that is not WikiWalk's; build it again.")
        self._cluster = cluster
        self._index = index
        self._trusted_until = 0.0

    def search(self, bodies: Iterable[dict[str, Any]], size: int) -> Iterator[replies.Hits]:
        """The hits of each search, by `msearch`. `size` is the most that one of them returns."""

        def send(batch: Sequence[bytes]) -> list[replies.Search]:
            body: Any = b"".join(batch)
            return self._cluster.ask(
                replies.Searches,
                lambda client: client.msearch(
                    index=self._index.name, body=body, filter_path=replies.SEARCH_PARTS
                ),
            ).responses

        lines = (b"{}\n%b\n" % msgspec.json.encode(body) for body in bodies)
        for batch in batches(lines, min(_MOST_SEARCHES, _MOST_HITS // max(size, 1)), _MOST_BYTES):
            with self._own_index():
                responses = QUERYING.run_batch(self._cluster, batch, send)
            yield from (response.hits for response in responses)

    def fetch[Content](
        self, ids: Sequence[str], content: type[Content], **parts: Any
    ) -> Iterator[replies.Fetched[Content]]:
        """Documents by `mget`. `parts` names the source fields or stored fields that `content` reads."""

        def send(batch: Sequence[str]) -> list[replies.Fetched[Content]]:
            return self._cluster.ask(
                replies.Fetches[content],  # type: ignore[valid-type]
                lambda client: client.mget(
                    index=self._index.name, ids=batch, filter_path=replies.FETCH_PARTS, **parts
                ),
            ).docs

        for start in range(0, len(ids), _MOST_IDS):
            with self._own_index():
                documents = QUERYING.run_batch(self._cluster, ids[start : start + _MOST_IDS], send)
            yield from documents

    def check(self) -> None:
        self._trusted_until = 0.0
        with self._own_index():
            count = QUERYING.run(lambda: read_count(self._cluster, self._index.name))
        if count != self._index.documents:
            raise self.broken(f"holds {count:,} documents instead of {self._index.documents:,}")

    def broken(self, how: str) -> ModelError:
        return ModelError(
            f"This model's index {self._index.name} at {self._cluster.address} {how}; "
            "give the cluster that the model was built on, or build it again."
        )

    @contextmanager
    def _own_index(self) -> Iterator[None]:
        try:
            if time.monotonic() >= self._trusted_until:
                if QUERYING.run(lambda: read_uuid(self._cluster, self._index.name)) != self._index.uuid:
                    raise self.broken("was replaced by another of the same name")
                self._trusted_until = time.monotonic() + _TRUST_SECONDS
            yield
        except NoIndexError:
            self._trusted_until = 0.0
            raise self.broken("is gone") from None
