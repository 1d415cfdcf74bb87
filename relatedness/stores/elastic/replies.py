"""The parts of the servers' replies that are read. A reply of any other shape is an error."""

from msgspec import Struct, field


class Cause(Struct):
    type: str = "error"
    reason: str | None = None
    root_cause: list[Cause] = []
    caused_by: Cause | None = None

    @property
    def root(self) -> Cause:
        deeper = self.root_cause[0] if self.root_cause else self.caused_by
        return deeper.root if deeper else self

    def __str__(self) -> str:
        return " ".join(f"{self.root.type}: {self.root.reason or 'no reason given'}".split())[:300]


class Refusal(Struct):
    error: Cause


class ShardFailure(Struct):
    reason: Cause


class Shards(Struct):
    total: int
    successful: int
    failures: list[ShardFailure] = []

    @property
    def fault(self) -> Cause | None:
        """A shard with no copy to ask is counted neither as failed nor as successful."""
        if self.failures:
            return self.failures[0].reason
        if self.successful < self.total:
            return Cause("missing_shards", f"{self.successful} of {self.total} shards answered")
        return None


class Total(Struct):
    value: int


class Hit(Struct, gc=False):
    sort: tuple[float, ...]  # The last is the concept: far cheaper to fetch than `_id`.


class Hits(Struct):
    hits: list[Hit] = []
    total: Total | None = None


class Search(Struct):
    status: int
    error: Cause | None = None
    timed_out: bool = False
    terminated_early: bool = False
    shards: Shards | None = field(name="_shards", default=None)
    hits: Hits = field(default_factory=Hits)

    @property
    def fault(self) -> Cause | None:
        if self.error:
            return self.error
        if self.timed_out or self.terminated_early or not self.shards:
            return Cause("unfinished_search", "the cluster cut the search short")
        return self.shards.fault


class Searches(Struct):
    responses: list[Search]


# `status` keeps a response without hits from being filtered out of the list.
SEARCH_PARTS = [
    f"responses.{part}"
    for part in [
        *["status", "error", "timed_out", "terminated_early", "_shards"],
        *["hits.total", "hits.hits.sort"],
    ]
]


class Fetched[Content](Struct):
    found: bool | None = None
    error: Cause | None = None
    source: Content | None = field(name="_source", default=None)
    fields: Content | None = None

    @property
    def fault(self) -> Cause | None:
        return self.error or (Cause("unfinished_get") if self.found is None else None)


class Fetches[Content](Struct):
    docs: list[Fetched[Content]]


FETCH_PARTS = ["docs.found", "docs.error", "docs._source", "docs.fields"]


class Count(Struct):
    count: int
    shards: Shards = field(name="_shards")

    @property
    def fault(self) -> Cause | None:
        return self.shards.fault


class IndexSettings(Struct):
    settings: dict[str, str]
