"""The phrase table: names and anchors as they stand in running text, and how often each is a link."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path

import msgspec
import numpy as np
import zstandard

from indexer.markup.parsed import Batch
from indexer.pipeline.chunks import Chunk, Column
from indexer.pipeline.external_sort import group_starts, merge, write_run
from indexer.pipeline.workspace import STEPS, Job, Workspace
from relatedness.artefacts.graph import Graph, Link
from relatedness.artefacts.phrases import (
    Derived,
    Phrases,
    Trait,
    Usage,
    containers,
    letter_case,
    place_of,
    sieve_of,
)
from relatedness.artefacts.titles import PageKind, TitleTable
from relatedness.numeric.arrays import halves, joined, positions
from relatedness.numeric.kernels import kernel
from relatedness.numeric.rows import Array, offsets_of, spans
from relatedness.pages import Page
from relatedness.stores import Source
from relatedness.stores.embedded.dictionary import Dictionary
from relatedness.text.folding import digest
from relatedness.text.language import Words
from relatedness.text.name_keys import name_key, plurals, unqualified
from relatedness.text.phrase_keys import phrase_keys, scan

# A phrase, the dictionary's key of the name that it stands for, and the bits of `Derived`.
_NAME = np.dtype([("phrase", np.uint64), ("name", np.uint64), ("derived", np.uint32)])
_CAPITALISED = 1 << 30  # beside `Source.ANCHOR`, on its way through the sort
_HEADWORD = Source.SYNONYM & ~Source.BOLD  # a title or a redirect
_CANDIDATES = 12  # of one phrase
_SAMPLED_WORDS = 30_000_000
_WORDS_IN_A_NAME = range(2, 5)  # of a person


def phrase_arrays(batch: Batch, words: Words) -> dict[Column, Array]:
    """The keys of a block's names and anchors, while they are still strings."""
    pages = [parsed.page for parsed in batch.articles]
    titles = [page.title for page in pages] + [redirect.title for redirect in batch.redirects]
    headwords = dict.fromkeys(map(unqualified, titles))
    names = dict.fromkeys([*titles, *headwords, *(name for page in pages for name in page.synonyms)])
    forms = [(name, name, 0) for name in names]
    forms += [
        (plural, name, Derived.PLURAL)
        for name in headwords
        if name[1:].islower()
        for plural in plurals(name.lower(), words)
    ]
    last_words = [_last_word(page.title) for page in pages]
    forms += [
        (word, page.title, Derived.LAST_WORD) for word, page in zip(last_words, pages, strict=True) if word
    ]
    digests = {name: digest(name_key(name)) for name in names}
    records = np.empty(len(forms), _NAME)
    records["phrase"] = phrase_keys([phrase for phrase, _, _ in forms])[0]
    records["name"] = np.array([digests[name] for _, name, _ in forms], np.uint64)
    records["derived"] = [derived for _, _, derived in forms]
    anchors, capitalised = phrase_keys([anchor for parsed in batch.articles for _, anchor in parsed.links])
    return {
        Chunk.name_phrases: records,
        Chunk.anchor_phrases: anchors,
        Chunk.anchor_capitalised: capitalised,
        Chunk.surnamed: np.array(list(map(_goes_by, pages, last_words, strict=True)), bool),
    }


def _last_word(title: str) -> str:
    """Of a title that is written as a person's name is."""
    words = unqualified(title).split()
    is_name = len(words) in _WORDS_IN_A_NAME and words[0].istitle() and words[-1][0].isupper()
    return words[-1] if is_name and "," not in title and not words[-1].isupper() else ""


def _goes_by(page: Page, word: str) -> bool:
    """Whether the article calls its subject by that word at least as often as in full."""
    if not word:
        return False
    text, alone = page.text, 0
    for before, after in pairwise(text.split(word)):
        previous = before[-30:].rpartition(" ")[0].rpartition(" ")[2]
        alone += not after[:1].isalpha() and not (previous.istitle() and previous.isalpha())
    return alone >= max(text.count(unqualified(page.title)), 1)


def build_phrases(job: Job, words: Words) -> None:
    model = job.workspace.model
    with (
        job.workspace.spilling(),
        Phrases.keys.writer(model) as keys,
        Phrases.candidates.writer(model) as candidates,
        Phrases.traits.writer(model, len(Trait)) as traits,
        Phrases.usage.writer(model, len(Usage)) as usage,
    ):
        runs, surnamed = zip(*job.map_groups(_phrase_run, STEPS // 4), strict=True)
        lengths, links = [], 0
        for part in merge(runs, partial(_table, job.workspace), job.workers, job.advance, STEPS // 4):
            for writer, array in zip((keys, candidates, traits, usage), part[1:], strict=True):
                writer.append(array)
            lengths.append(part[0])
            links += int(part[-1].sum(dtype=np.int64))
    total = int(Graph.words.read(model).sum(dtype=np.int64))
    Phrases.offsets.save(model, offsets_of(np.concatenate(lengths)))
    Phrases.sieve.save(model, sieve_of(Phrases.keys.read(model)))
    Phrases.stop_words.save(model, np.sort(phrase_keys(list(words.stop))[0]))
    Phrases.surnamed.save(model, np.concatenate(surnamed))
    Phrases.link_rate.save(model, np.array([links / max(total, 1)]))
    _count(job, 1 + total // _SAMPLED_WORDS)


def _phrase_run(workspace: Workspace, chunks: Iterator[Chunk]) -> tuple[Path, Array]:
    """Records of (phrase, concept and sources), and which articles go by a surname."""
    parts, surnamed = [], []
    for chunk in chunks:
        parts += [_named(workspace, chunk.name_phrases), _anchored(workspace, chunk)]
        flags = chunk.surnamed
        surnamed.append(flags[chunk.live[: len(flags)]])
    keys, concepts, sources = map(np.concatenate, zip(*parts, strict=True))
    kept = (keys != 0) & (TitleTable.kinds.read(workspace.model)[concepts] < PageKind.DISAMBIGUATION)
    run = write_run(workspace.runs, [keys[kept]], [joined(concepts, sources)[kept]])
    return run, np.concatenate(surnamed)


def _named(workspace: Workspace, names: Array) -> tuple[Array, Array, Array]:
    """The dictionary says what each name means, since it has read redirects and disambiguation pages."""
    dictionary = Dictionary(workspace.model)
    found, places = positions(dictionary.keys, names["name"])
    offsets, entries = spans(dictionary.offsets, places)
    names = np.repeat(names[found], np.diff(offsets))
    concepts, _, sources = dictionary.entries[entries].T
    derived, sources = names["derived"], sources & ~Source.ANCHOR
    kept = np.where(derived == Derived.LAST_WORD, sources & Source.TITLE, sources) != 0
    return names["phrase"][kept], concepts[kept], np.where(derived, derived, sources)[kept]


def _anchored(workspace: Workspace, chunk: Chunk) -> tuple[Array, Array, Array]:
    """An anchor counts once an article."""
    lengths = chunk.anchor_lengths
    found, targets = TitleTable(workspace.model).lookup(chunk.anchor_targets)
    owners, keys = np.repeat(np.arange(len(lengths)), lengths)[found], chunk.anchor_phrases[found]
    _, distinct = np.unique(keys + joined(owners, targets), return_index=True)
    kept = distinct[chunk.live[owners[distinct]]]
    return keys[kept], targets[kept], Source.ANCHOR + _CAPITALISED * chunk.anchor_capitalised[found][kept]


def _table(workspace: Workspace, keys: Array, values: Array) -> tuple[Array, ...]:
    """For a range of keys: each phrase's number of candidates, then its part of each stored array."""
    distinct, phrases = np.unique(keys, return_inverse=True)
    concepts, sources = halves(values)
    pairs = joined(phrases, concepts)
    order = pairs.argsort()
    starts, sources = group_starts(pairs[order]), sources[order].astype(np.int32)
    phrases, concepts = halves(pairs[order][starts])
    traits = np.zeros((len(starts), len(Trait)), np.int32)
    traits[:, Trait.SOURCES] = np.bitwise_or.reduceat(sources & ~_CAPITALISED, starts)
    traits[:, Trait.LINKS] = np.add.reduceat(sources & Source.ANCHOR != 0, starts, dtype=np.int32)
    traits[:, Trait.CAPITALISED] = np.add.reduceat(sources & _CAPITALISED != 0, starts, dtype=np.int32)
    links, sources = traits[:, Trait.LINKS], traits[:, Trait.SOURCES]
    usage = np.zeros((len(distinct), len(Usage)), np.int32)
    usage[:, Usage.LINKED] = np.bincount(phrases, links, len(distinct))

    is_title = sources & _HEADWORD != 0
    popularity = Graph.in_links.read(workspace.model)[concepts]
    order = np.lexsort((-popularity, sources == Derived.LAST_WORD, -links, ~is_title, phrases))
    lengths = np.bincount(phrases, minlength=len(distinct))
    kept = order[np.arange(len(order)) - np.repeat(offsets_of(lengths)[:-1], lengths) < _CANDIDATES]
    return np.minimum(lengths, _CANDIDATES), distinct, concepts[kept], traits[kept], usage


def _count(job: Job, stride: int) -> None:
    """Fills in how phrases are used outside links, in place, from every `stride`th chunk."""
    sample, folder = job._replace(files=job.files[::stride]), job.workspace.model.folder
    tables = [np.load(folder / stored.name, mmap_mode="r+") for stored in (Phrases.usage, Phrases.traits)]
    for tallies in sample.map_groups(_tallies, STEPS // 2, size=4):
        for table, (cells, counts) in zip(tables, tallies, strict=True):
            table.reshape(-1)[cells] += counts * stride
    for table in tables:
        table.flush()


def _tallies(workspace: Workspace, chunks: Iterator[Chunk]) -> list[tuple[Array, Array]]:
    """The cells of `usage` and of `traits` that these articles add to, and how much."""
    phrases, graph, found = Phrases(workspace.model), Graph(workspace.model), []
    for chunk in chunks:
        lengths = chunk.anchor_lengths
        live = np.flatnonzero(chunk.live[: len(lengths)])
        anchor_offsets, anchors = spans(offsets_of(lengths), live)
        tokens, articles = scan(_texts(chunk, live)), chunk.articles()
        links = graph.rows(articles)
        links = links.where(links.values & Link.OUT != 0)
        found.append(
            _uses(
                (phrases.keys, phrases.offsets, phrases.candidates),
                (articles, links.offsets, links.ids, anchor_offsets, chunk.anchor_phrases[anchors]),
                (tokens.offsets, tokens.shapes),
                tuple(phrases.spot(tokens)),
            )
        )
    return [np.unique(np.concatenate(cells), return_counts=True) for cells in zip(*found, strict=True)]


def _texts(chunk: Chunk, entries: Array) -> list[str]:
    records, bounds = chunk.records.data, list(pairwise(chunk.record_offsets.tolist()))
    unpack, decode = zstandard.ZstdDecompressor().decompress, msgspec.json.Decoder(Page).decode
    return [decode(unpack(records[slice(*bounds[entry])])).text for entry in entries.tolist()]


_USAGES, _TRAITS, _SUPPORT = len(Usage), len(Trait), int(Trait.SUPPORT)
_, _UNLINKED, _ALONE, _CAPITAL, _LOWER = (1 << column for column in Usage)
_Arrays = tuple[Array, ...]


@kernel
def _uses(table: _Arrays, pages: _Arrays, tokens: _Arrays, spots: _Arrays) -> tuple[Array, Array]:
    """A cell of `usage` or of `traits` for each article that counts towards it."""
    keys, candidate_offsets, candidates = table
    articles, link_offsets, links, anchor_offsets, anchors = pages
    token_offsets, shapes = tokens
    spot_offsets, firsts, lasts, phrases = spots
    nested = containers(firsts, lasts) >= 0
    seen = np.zeros(len(keys), np.uint8)  # bits by `Usage`, within one article
    usage_cells, count = np.empty(_USAGES * len(phrases), np.int64), 0
    trait_cells, supported = np.empty(_CANDIDATES * len(phrases), np.int64), 0
    for row, article in enumerate(articles):
        for spot in range(spot_offsets[row], spot_offsets[row + 1]):
            case = letter_case(shapes, token_offsets[row], firsts[spot])
            seen[phrases[spot]] |= _UNLINKED if nested[spot] else _UNLINKED | _ALONE
            seen[phrases[spot]] |= _CAPITAL if case > 0 else _LOWER if case < 0 else 0
        for anchor in anchors[anchor_offsets[row] : anchor_offsets[row + 1]]:
            place = place_of(keys, anchor)
            if place >= 0:
                seen[place] &= _CAPITAL | _LOWER
        targets = links[link_offsets[row] : link_offsets[row + 1]]
        for phrase in phrases[spot_offsets[row] : spot_offsets[row + 1]]:
            for column in range(_USAGES):
                usage_cells[count] = phrase * _USAGES + column
                count += seen[phrase] >> column & 1
            if seen[phrase] & _ALONE:
                for entry in range(candidate_offsets[phrase], candidate_offsets[phrase + 1]):
                    if candidates[entry] == article or place_of(targets, candidates[entry]) >= 0:
                        trait_cells[supported] = entry * _TRAITS + _SUPPORT
                        supported += 1
            seen[phrase] = 0
    return usage_cells[:count], trait_cells[:supported]
