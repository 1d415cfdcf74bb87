"""One build's dealings with the cluster. Each build fills a new index and alters no older data."""

from collections.abc import Callable
from contextlib import suppress
from itertools import starmap
from pathlib import Path
from typing import Any

from elastic_transport import ApiResponse
from elasticsearch import Elasticsearch
from msgspec import Struct

from indexer.elastic import bulk, definition
from indexer.elastic.documents import Documents, NameDocuments
from indexer.elastic.ownership import Ownership
from indexer.pipeline.workspace import Job
from indexer.progress import Progress
from relatedness.artefacts.manifest import Header, Index
from relatedness.errors import InputError, StoreError
from relatedness.stores.elastic.cluster import Cluster, NoIndexError
from relatedness.stores.elastic.reader import read_count, read_uuid
from relatedness.stores.elastic.retries import LOADING, QUERYING
from relatedness.text.language import Language

_ADMIN_SECONDS = 120
_MERGE_SECONDS = 6 * 3600


class _Version(Struct):
    number: str


class _Server(Struct):
    version: _Version


class _Created(Struct):
    shards_acknowledged: bool


class _Health(Struct):
    status: str
    initializing_shards: int


class Loader:
    def __init__(
        self, url: str, folder: Path, previous: Header | None, shards: int, replicas: int | None
    ) -> None:
        """Fails at once if the cluster cannot be used, before the build has spent any time."""
        if not 1 <= shards <= 1024:
            raise InputError(f"An index cannot have {shards} shards; give a number from 1 to 1024.")
        if replicas is not None and replicas < 0:
            raise InputError(f"An index cannot have {replicas} replicas; give 0 or more.")
        self._shards = shards
        self._replicas = replicas
        self._cluster = Cluster(url)
        QUERYING.run(lambda: self._cluster.ask(_Server, lambda client: client.info()))
        self._ownership = Ownership(self._cluster, folder.resolve(), previous.index if previous else None)
        self._name = self._ownership.name
        self._earlier = previous.indices if previous else []
        self._progress = Progress(visible=False)

    def load(self, job: Job, language: Language, progress: Progress) -> Index:
        """A complete index of the job's finished store, or an error and none."""
        articles, names = Documents(job, language), NameDocuments(job)
        self._progress = progress
        self._ownership.claim()
        self._ownership.delete_stale()
        try:
            uuid = self._create()
            with progress.stage("Loading pages", len(articles)) as advance:
                lines = (bulk.page_lines(article, language.words) for article in articles)
                bulk.send_all(self._cluster, self._name, lines, advance)
            with progress.stage("Loading names", len(names)) as advance:
                bulk.send_all(self._cluster, self._name, starmap(bulk.name_lines, names), advance)
            index = Index(self._name, uuid, self._ownership.owner, len(articles) + len(names))
            with progress.stage("Finishing the index"):
                self._finish()
                self._verify(index)
        except BaseException:
            with suppress(StoreError):  # The next build clears it then.
                self._ownership.delete(self._name)
            raise
        return index

    def left_behind(self, with_previous: bool) -> list[str]:
        """The indices of earlier builds that `clear_old` will not delete."""
        # One that is not here was deleted, by `load` or by hand. But the last may be on another cluster.
        older, last = [name for name in self._earlier[:-1] if self._exists(name)], self._earlier[-1:]
        return older if with_previous and self._ownership.owns_previous else older + last

    def clear_old(self, with_previous: bool) -> None:
        """After the swap. As a rule the previous index stays, since running servers may still read it."""
        try:
            self._ownership.settle()
            self._ownership.delete_stale(with_previous)
        except StoreError as error:
            if with_previous:
                raise StoreError(
                    f"The new model is in place, but {', '.join(self._earlier)} still holds the excluded "
                    f"pages; build again to delete it. {error}"
                ) from None
            self._progress.note(
                f"{self._name} is ready, but older indices stay until the next build. {error}"
            )
        if foreign := self._ownership.foreign:
            self._progress.note(
                f"The earlier index {foreign.name} is left alone, since another copy of the model may use it."
            )

    def _exists(self, name: str) -> bool:
        try:
            return bool(LOADING.run(lambda: read_uuid(self._cluster, name)))
        except NoIndexError:
            return False

    def _create(self) -> str:
        settings = definition.settings(self._shards)
        mappings = definition.mappings(self._ownership.meta)

        def attempt() -> _Created:
            self._ownership.delete(self._name)  # An earlier try may have made it and lost the reply.
            return self._cluster.ask(
                _Created,
                lambda client: client.options(request_timeout=_ADMIN_SECONDS).indices.create(
                    index=self._name, settings=settings, mappings=mappings
                ),
            )

        started = LOADING.run(attempt).shards_acknowledged
        uuid = LOADING.run(lambda: read_uuid(self._cluster, self._name))
        if not (started and uuid):
            raise StoreError(
                f"The search cluster at {self._cluster.address} found no place for a new index; "
                "check its health and free disk space."
            )
        return uuid

    def _finish(self) -> None:
        name, serving = self._name, definition.serving_settings(self._replicas)
        self._ask(dict, lambda client: client.indices.refresh(index=name))
        self._ask(
            dict, lambda client: client.indices.forcemerge(index=name, max_num_segments=1), _MERGE_SECONDS
        )
        self._ask(dict, lambda client: client.indices.refresh(index=name))
        self._ask(dict, lambda client: client.indices.put_settings(index=name, settings=serving))
        while (health := self._health()).initializing_shards:
            continue
        if health.status != "green":
            self._progress.note("The cluster has too few nodes, or too little room, for all the replicas.")

    def _health(self) -> _Health:
        """Waits a little for all replicas. New ones are at first unassigned, and not yet initializing."""
        return self._ask(
            _Health,
            lambda client: client.options(ignore_status=408).cluster.health(
                index=self._name, wait_for_status="green", timeout="5s"
            ),
        )

    def _verify(self, index: Index) -> None:
        count = LOADING.run(lambda: read_count(self._cluster, index.name))
        uuid = LOADING.run(lambda: read_uuid(self._cluster, index.name))
        if (count, uuid) != (index.documents, index.uuid):
            fault = (
                "was replaced" if uuid != index.uuid else f"holds {count:,} of {index.documents:,} documents"
            )
            raise StoreError(
                f"The new index at {self._cluster.address} {fault}; check the cluster's log and build again."
            )

    def _ask[Reply](
        self,
        reply: type[Reply],
        request: Callable[[Elasticsearch], ApiResponse[Any]],
        seconds: float = _ADMIN_SECONDS,
    ) -> Reply:
        return LOADING.run(
            lambda: self._cluster.ask(reply, lambda client: request(client.options(request_timeout=seconds)))
        )
