"""Retries with backoff, of one request or of the failed items of a batch."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
from threading import Event
from typing import NamedTuple, Protocol

from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_chain, wait_random

from relatedness.errors import StoreError
from relatedness.stores.elastic.cluster import Cluster, RequestTimeoutError, TooLargeError, TransientError
from relatedness.stores.elastic.replies import Cause


class Outcome(Protocol):
    @property
    def fault(self) -> Cause | None: ...


class RetryPolicy(NamedTuple):
    pauses: tuple[float, ...]  # the longest wait before each retry, in seconds
    errors: tuple[type[StoreError], ...]  # those that are worth a retry
    stop: Event | None = None  # cancels the retries that are left

    def run[Reply](self, attempt: Callable[[], Reply]) -> Reply:
        return Retrying(
            retry=retry_if_exception_type(self.errors),
            stop=stop_after_attempt(len(self.pauses) + 1),
            wait=wait_chain(*(wait_random(pause / 2, pause) for pause in self.pauses)),
            sleep=self._sleep,
            reraise=True,
        )(attempt)

    def run_batch[Item, Answer: Outcome](
        self, cluster: Cluster, items: Sequence[Item], send: Callable[[Sequence[Item]], Sequence[Answer]]
    ) -> list[Answer]:
        """One faultless answer an item. Only the items that failed are sent again."""
        answers: dict[int, Answer] = {}

        def attempt() -> None:
            places = [place for place in range(len(items)) if place not in answers]
            replies = _in_parts([items[place] for place in places], send)
            if len(replies) != len(places):
                raise cluster.unexpected_reply()
            failure = None
            for place, reply in zip(places, replies, strict=True):
                if (fault := reply.fault) is None:
                    answers[place] = reply
                    continue
                # A search that lost a shard has status 200, and a get has none.
                status = getattr(reply, "status", 200)
                failure = cluster.failure(fault, 503 if status < 300 else status)
                if not isinstance(failure, self.errors):
                    break
            if failure:
                raise failure

        self.run(attempt)
        return [answers[place] for place in range(len(items))]

    def _sleep(self, seconds: float) -> None:
        if (self.stop or Event()).wait(seconds):
            raise CancelledError


QUERYING = RetryPolicy((0.05, 0.2, 0.6), (TransientError,))
LOADING = RetryPolicy((0.25, 0.5, 1, 2, 4, 8, 15, 30, 30, 30), (TransientError, RequestTimeoutError))


def _in_parts[Item, Answer: Outcome](
    items: Sequence[Item], send: Callable[[Sequence[Item]], Sequence[Answer]]
) -> list[Answer]:
    try:
        return list(send(items))
    except TooLargeError:
        if len(items) == 1:
            raise
    half = len(items) // 2
    return _in_parts(items[:half], send) + _in_parts(items[half:], send)


def batches(lines: Iterable[bytes], most_lines: int, most_bytes: int) -> Iterator[list[bytes]]:
    """A line that is larger than `most_bytes` travels alone."""
    batch: list[bytes] = []
    size = 0
    for line in lines:
        if batch and (len(batch) == most_lines or size + len(line) > most_bytes):
            yield batch
            batch, size = [], 0
        batch.append(line)
        size += len(line)
    if batch:
        yield batch
