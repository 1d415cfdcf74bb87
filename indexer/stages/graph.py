"""Links, from a page's markup to the graph."""

from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

import numpy as np

from indexer.markup.parsed import ParsedPage
from indexer.pipeline.chunks import Chunk, Column
from indexer.pipeline.external_sort import combined, merge, write_run
from indexer.pipeline.workspace import STEPS, Job, Workspace
from relatedness.artefacts.graph import REVERSED, Graph, Link
from relatedness.artefacts.titles import PageKind, TitleTable, title_hash
from relatedness.numeric.arrays import halves, joined
from relatedness.numeric.rows import Array, offsets_of


class Place(IntEnum):
    """Where a page has a link."""

    IN_BODY = 0
    IN_INFOBOX = 1
    IN_SEE_ALSO = 2
    AS_SENSE = 3
    AS_CATEGORY = 4
    AS_UPKEEP = 5  # which makes no edge


def link_arrays(pages: list[ParsedPage]) -> dict[Column, Array]:
    targets: list[int] = []
    lengths = []
    for parsed in pages:
        page = parsed.page
        for titles in (
            [target for target, _ in parsed.links],
            page.infobox_links,
            page.see_also,
            page.senses,
        ):
            targets += map(title_hash, titles)
            lengths.append(len(titles))
        for titles in page.categories, page.upkeep:
            targets += [title_hash(title, category=True) for title in titles]
            lengths.append(len(titles))
    return {
        Chunk.link_targets: np.array(targets, np.uint64),
        Chunk.link_lengths: np.array(lengths, np.uint32),
    }


class ResolvedLinks(NamedTuple):
    """A chunk's links between distinct concepts, in the order written."""

    sources: Array
    targets: Array
    places: Array


def live_targets(chunk: Chunk) -> Array:
    """The hashes of the titles that a chunk's live pages link to, whether they exist or not."""
    lengths = chunk.link_lengths.reshape(-1, len(Place)).sum(axis=1, dtype=np.int64)
    targets: Array = chunk.link_targets[np.repeat(chunk.live[: len(lengths)], lengths)]
    return targets


def resolved_links(workspace: Workspace, chunk: Chunk) -> ResolvedLinks:
    lengths = chunk.link_lengths
    found, targets = TitleTable(workspace.model).lookup(chunk.link_targets)
    owners, places = np.divmod(np.repeat(np.arange(len(lengths)), lengths)[found], len(Place))
    sources = chunk.concepts[owners]
    kept = chunk.live[owners] & (sources != targets)
    return ResolvedLinks(sources[kept], targets[kept], places[kept])


def build_graph(job: Job) -> int:
    """Returns the number of links."""
    model, kinds = job.workspace.model, TitleTable.kinds.read(job.workspace.model)
    degrees, in_links = np.zeros(len(kinds), np.int64), np.zeros(len(kinds), np.int32)
    with (
        job.workspace.spilling(),
        Graph.neighbours.writer(model) as neighbours,
        Graph.types.writer(model) as types,
    ):
        runs, counts, upkeep = zip(*job.map_groups(_edge_run, STEPS // 2), strict=True)
        for pages, others, bits in merge(runs, merged_bits, job.workers, job.advance, STEPS // 2):
            neighbours.append(others)
            types.append(bits)
            np.add.at(degrees, pages, 1)
            np.add.at(in_links, pages[bits & Link.IN != 0], np.int32(1))
    words = np.concatenate(counts).astype(np.int32)
    Graph.offsets.save(model, offsets_of(degrees))
    Graph.upkeep.save(model, np.unique(np.concatenate(upkeep)))
    Graph.in_links.save(model, in_links)
    Graph.words.save(model, np.pad(words, (0, len(kinds) - len(words))))
    Graph.categorical.save(model, (kinds == PageKind.LIST) | (kinds == PageKind.CATEGORY))
    Graph(model).save_pickle()
    return int(in_links.sum(dtype=np.int64))


def _edge_run(workspace: Workspace, chunks: Iterator[Chunk]) -> tuple[Path, Array, Array]:
    """The edges both ways, each article's word count, and the members of upkeep categories."""
    kinds = TitleTable.kinds.read(workspace.model)
    keys, values, words, upkeep = [], [], [], []
    for chunk in chunks:
        links = resolved_links(workspace, chunk)
        is_upkeep = links.places == Place.AS_UPKEEP
        upkeep.append(joined(links.targets[is_upkeep], links.sources[is_upkeep]))
        sources, targets, places = (column[~is_upkeep] for column in links)
        categorical = (kinds[targets] == PageKind.LIST) | (kinds[targets] == PageKind.CATEGORY)
        types = np.where(places == Place.IN_INFOBOX, Link.INFOBOX, np.where(categorical, 0, Link.CONTENT))
        types = (types | categorical * Link.CATEGORICAL).astype(np.uint8)
        keys += [joined(sources, targets), joined(targets, sources)]
        values += [types, types << REVERSED]
        counts = chunk.word_counts
        words.append(counts[chunk.live[: len(counts)]])
    return (
        write_run(workspace.runs, keys, values, np.bitwise_or),
        np.concatenate(words),
        np.concatenate(upkeep),
    )


def merged_bits(pairs: Array, bits: Array) -> tuple[Array, Array, Array]:
    """Each pair of concepts once, with all its bits."""
    pairs, bits = combined(pairs, bits, np.bitwise_or)
    return *halves(pairs), bits
