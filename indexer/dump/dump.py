"""The files of one wiki, read block by block on all cores."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import combinations
from pathlib import Path

from msgspec import Struct

from indexer.dump.blocks import BLOCK_BYTES
from indexer.dump.compression import Reading
from indexer.dump.head import Head, read_head
from indexer.dump.revisions import RawPage, newest_revisions
from indexer.dump.spans import Span, require_ending, spans
from indexer.progress import Advance
from indexer.workers import Workers
from relatedness.errors import BuildError, InputError

_ESTIMATE_BYTES = 8 << 20


class _Block(Struct, frozen=True):
    """Pages that the parent had to decompress itself."""

    head: Head
    xml: bytes
    disk_bytes: int


class Dump:
    def __init__(self, paths: Sequence[Path], block_bytes: int = BLOCK_BYTES) -> None:
        if not paths:
            raise InputError("No dump was given; name a dump file, a wiki such as simplewiki, or sample.")
        self.paths = paths
        self._heads = [read_head(path) for path in paths]
        self._block_bytes = block_bytes
        for one, other in combinations({head.site: head for head in self._heads}.values(), 2):
            if conflict := one.site.origin.conflict(other.site.origin):
                raise BuildError(
                    f"{one.path} and {other.path} come from different wikis ({' and '.join(conflict)}); "
                    "give the files of one wiki at a time."
                )
        self.sites = [head.site for head in self._heads]
        self.site = max(self.sites, key=lambda site: len(site.namespaces))  # A part may lack <siteinfo>.
        self.size = sum(head.size for head in self._heads)
        for head in self._heads:
            require_ending(head)

    def xml_size(self) -> int:
        """An estimate from the start of the largest file. Old revisions do not count, as none is kept."""
        reading = Reading(max(self._heads, key=lambda head: head.size).path)
        expanded = pages = revisions = 0
        with closing(reading.chunks()) as chunks:
            for chunk in chunks:
                expanded += len(chunk)
                pages += chunk.count(b"<page>")
                revisions += chunk.count(b"<revision>")
                if expanded >= _ESTIMATE_BYTES:
                    break
        return self.size * expanded // reading.position * max(pages, 1) // max(revisions, pages, 1)

    def map[Outcome](
        self,
        work: Callable[[list[RawPage]], Outcome],
        workers: Workers,
        advance: Advance,
    ) -> Iterator[Outcome]:
        """`work` on the pages of each block, in file order. Blocks do not depend on the number of workers."""
        run = partial(_run, work, self._block_bytes)
        for outcomes, disk_bytes in workers.map(run, self._tasks()):
            yield from outcomes
            advance(disk_bytes)

    def _tasks(self) -> Iterator[Span | _Block]:
        for head in self._heads:
            for span in spans(head, self._block_bytes):
                if span.short:
                    yield span
                    continue
                reading, done = span.reading(), span.start
                for xml in span.blocks(reading, self._block_bytes):
                    yield _Block(head, xml, reading.position - done)
                    done = reading.position
                yield _Block(head, b"", span.end - done)


def _run[Outcome](
    work: Callable[[list[RawPage]], Outcome],
    block_bytes: int,
    task: Span | _Block,
) -> tuple[list[Outcome], int]:
    def on_block(xml: bytes) -> Outcome:
        return work(list(newest_revisions(task.head, xml)))

    if isinstance(task, _Block):
        return [on_block(task.xml)] if task.xml else [], task.disk_bytes
    # A span is about one block, and is cut further only if it expands far more than usual.
    return list(map(on_block, task.blocks(task.reading(), 2 * block_bytes))), task.end - task.start
