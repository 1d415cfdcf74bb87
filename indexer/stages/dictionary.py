"""The dictionary: every name of every concept, from titles, redirects, bold terms, surnames and anchors."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from indexer.markup.parsed import Batch, ParsedPage, Redirect
from indexer.pipeline.chunks import Chunk, Column
from indexer.pipeline.external_sort import merge, write_run
from indexer.pipeline.workspace import STEPS, Job, Workspace
from indexer.stages.graph import Place, resolved_links
from indexer.stages.senses import ASIDE, ECHO, EXTENDED, RECORD, VARIANT, ranked_senses, records
from indexer.stages.surnames import People, find_people, surnames
from relatedness.artefacts.files import Artefact, Stored
from relatedness.artefacts.graph import Graph
from relatedness.artefacts.titles import PageKind, TitleTable, title_hash
from relatedness.numeric.arrays import halves, joined
from relatedness.numeric.rows import Array, Rows, offsets_of, spans
from relatedness.pages import Page
from relatedness.stores import Source
from relatedness.stores.embedded.dictionary import Dictionary
from relatedness.text.folding import digest
from relatedness.text.language import Words
from relatedness.text.likeness import echoes, is_variant
from relatedness.text.name_keys import name_key, stored_keys, unqualified

_OWN_NAME = np.dtype([("key", np.uint64), ("entry", np.uint32), ("source", np.uint16)])
_ANCHOR = np.dtype([("key", np.uint64), ("echoes_target", bool)])
_ASIDE = re.compile(r"[^(（.。]{1,60}[(（]([^()（）]{2,200})")
_ASIDE_BREAK = re.compile("[,;:，；：、]")
_ITEM_START = 6  # characters before the link that a list item is about, as in "See autumn"


class _Listings(Artefact):
    """The senses that each disambiguation page lists."""

    offsets = Stored("sense_offsets", np.int64)
    senses = Stored("senses", np.uint32)
    offered = Stored("senses_offered", bool)  # whether it is offered as a meaning, and not only mentioned


def _keys(name: str, words: Words) -> list[int]:
    return list(map(digest, stored_keys(name, words)))


def name_arrays(batch: Batch, words: Words) -> dict[Column, Array]:
    """The names that entries have themselves, and the anchors that they give to others."""
    own = [
        (name, entry, source)
        for entry, parsed in enumerate(batch.articles)
        for name, source in _own_names(parsed.page)
    ]
    own += [
        (redirect.title, entry, _redirect_source(redirect))
        for entry, redirect in enumerate(batch.redirects, len(batch.articles) + len(batch.categories))
    ]
    numbers: dict[tuple[str, str], int] = {}
    links = [numbers.setdefault(link, len(numbers)) for parsed in batch.articles for link in parsed.links]
    anchors = [(digest(name_key(anchor)), echoes(anchor, target)) for target, anchor in numbers]
    targets = [title_hash(target) for target, _ in numbers]
    offered = [
        (title_hash(target), entry, Source.LISTED)
        for entry, parsed in enumerate(batch.articles)
        for target in _offered_senses(parsed)
    ]
    names = [(key, entry, source) for name, entry, source in own for key in _keys(name, words)]
    return {
        Chunk.own_names: np.array(names + offered, _OWN_NAME),
        Chunk.anchor_keys: np.array(anchors, _ANCHOR)[links],
        Chunk.anchor_targets: np.array(targets, np.uint64)[links],
        Chunk.anchor_lengths: np.array([len(parsed.links) for parsed in batch.articles], np.uint32),
    }


def _own_names(page: Page) -> Iterator[tuple[str, int]]:
    yield page.title, Source.TITLE
    if (bare := unqualified(page.title)) != page.title:
        yield bare, Source.QUALIFIED
    if page.kind != "article":
        return
    yield from ((synonym, Source.BOLD) for synonym in page.synonyms)
    yield from surnames(page)
    if aside := _ASIDE.match("".join(page.sections[0].paragraphs[:1]) if page.sections else ""):
        yield from ((phrase, ASIDE) for phrase in _ASIDE_BREAK.split(aside[1]) if phrase[-1:].isalpha())


def _redirect_source(redirect: Redirect) -> int:
    if is_variant(redirect.title, redirect.target):
        return Source.REDIRECT | VARIANT
    return Source.REDIRECT | EXTENDED * (unqualified(redirect.target).casefold() in redirect.title.casefold())


def _offered_senses(parsed: ParsedPage) -> list[str]:
    """Those that bear the name or begin their line, unlike Baseball in "In baseball, a player is safe"."""
    page = parsed.page
    if not page.senses:
        return []
    name, lines = unqualified(page.title).casefold(), page.paragraphs
    return [
        target
        for target, anchor in dict.fromkeys(parsed.links)
        if name in target.casefold()
        or is_variant(page.title, target)
        or any(_is_about(line, anchor) for line in lines)
    ]


def _is_about(line: str, anchor: str) -> bool:
    before, found, after = line.partition(anchor) if anchor else ("", "", "")
    return bool(found) and (not before or (len(before) <= _ITEM_START and not after.startswith(",")))


def build_dictionary(job: Job, words: Words) -> int:
    """Returns the number of names."""
    workspace, model = job.workspace, job.workspace.model
    with (
        workspace.spilling(),
        Dictionary.keys.writer(model) as keys,
        Dictionary.entries.writer(model, 3) as entries,
    ):
        name_run = partial(_name_run, find_people(job, words))
        runs, senses, offered = zip(*job.map_groups(name_run, STEPS // 2), strict=True)
        pages, listed = halves(np.concatenate(senses))
        counts = np.bincount(pages, minlength=len(TitleTable.kinds.read(workspace.model)))
        _Listings.offsets.save(workspace.scratch, offsets_of(counts))
        _Listings.senses.save(workspace.scratch, listed)
        _Listings.offered.save(workspace.scratch, np.concatenate(offered))
        lengths = []
        all_runs = [*runs, _category_run(workspace, words)]
        for part in merge(all_runs, partial(_entries, workspace), job.workers, job.advance, STEPS // 2):
            keys.append(part.ids)
            entries.append(part.values)
            lengths.append(part.lengths)
    Dictionary.offsets.save(model, offsets_of(np.concatenate(lengths)))
    return keys.length


def _name_run(people: People, workspace: Workspace, chunks: Iterator[Chunk]) -> tuple[Path, Array, Array]:
    """Records by key, the senses that disambiguation pages list, and which of those they offer."""
    index = TitleTable(workspace.model)
    keys, values, senses, offered = [], [], [], []
    for chunk in chunks:
        live, concepts, own = chunk.live, chunk.concepts, chunk.own_names
        links = resolved_links(workspace, chunk)
        own = own[live[own["entry"]] & ~people.refuses(own, concepts[own["entry"]], links)]
        is_offer = own["source"] == Source.LISTED  # Its key is the title of the sense.
        offers, own = own[is_offer], own[~is_offer]
        sources = np.where(chunk.to_section[own["entry"]], Source.SECTION, own["source"])
        keys.append(own["key"])
        values.append(records(concepts[own["entry"]], sources))

        anchor_keys, anchors = _anchor_records(index, chunk)
        keys.append(anchor_keys)
        values.append(anchors)

        listed = (links.places == Place.AS_SENSE) & (index.kinds[links.targets] < PageKind.DISAMBIGUATION)
        senses.append(joined(links.sources[listed], links.targets[listed]))
        found, targets = index.lookup(offers["key"])
        offered.append(np.isin(senses[-1], joined(concepts[offers["entry"][found]], targets)))
    return write_run(workspace.runs, keys, values), np.concatenate(senses), np.concatenate(offered)


def _anchor_records(index: TitleTable, chunk: Chunk) -> tuple[Array, Array]:
    lengths, anchors, titles = chunk.anchor_lengths, chunk.anchor_keys, chunk.anchor_targets
    owners = np.repeat(np.arange(len(lengths)), lengths)
    pages, links = chunk.title_hashes[owners], titles ^ anchors["key"]

    def beside(step: int) -> Array:
        """A hash of the link so many places on. Past the page's first and last, the page stands in."""
        on_page = np.roll(owners, -step) == owners
        return np.where(on_page, np.roll(links, -step), pages) >> np.uint64(abs(step))

    found, targets = index.lookup(titles)
    sources = Source.ANCHOR | ECHO * anchors["echoes_target"][found]
    before, after = beside(-1) ^ beside(-2), beside(1) ^ beside(2)
    live = chunk.live[owners[found]]
    return anchors["key"][found][live], records(targets, sources, before[found], after[found])[live]


def _category_run(workspace: Workspace, words: Words) -> Path:
    """A category that no article is named after is a concept in its own right."""
    subjects, titles = TitleTable.subjects.read(workspace.model), TitleTable(workspace.model)
    names = (
        (key, category, Source.CATEGORY)
        for category in subjects[titles.kinds[subjects] == PageKind.CATEGORY].tolist()
        for key in _keys(titles.bare(category), words)
    )
    own = np.fromiter(names, _OWN_NAME)
    return write_run(workspace.runs, [own["key"]], [records(own["entry"], own["source"])])


def _entries(workspace: Workspace, keys: Array, values: Array) -> Rows:
    """A disambiguation page is no meaning: its names go to the senses that it lists."""
    values, listings = values.view(RECORD), _Listings(workspace.scratch)
    vague = TitleTable.kinds.read(workspace.model)[values["concept"]] == PageKind.DISAMBIGUATION
    naming = vague & (values["sources"] & Source.ANCHOR == 0)
    offsets, entries = spans(listings.offsets, values["concept"][naming])
    lengths = np.diff(offsets)
    listed = records(listings.senses[entries], Source.LISTED | ECHO * listings.offered[entries])
    places = np.arange(len(entries)) - np.repeat(offsets[:-1], lengths)
    return ranked_senses(
        np.concatenate([keys[~vague], np.repeat(keys[naming], lengths)]),
        np.concatenate([values[~vague], listed]),
        np.concatenate([np.zeros(np.count_nonzero(~vague), np.int64), places]),
        Graph.in_links.read(workspace.model),
    )
