"""The vocabulary, and each article's TF-IDF weights as an inverted index."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from indexer.pipeline.chunks import Chunk
from indexer.pipeline.external_sort import combined, group_starts, merge, write_run
from indexer.pipeline.workspace import STEPS, Job, Workspace
from relatedness.artefacts.vocabulary import Splits, Vocabulary, inverse_document_frequency, tf_idf
from relatedness.numeric.arrays import halves, joined, positions
from relatedness.numeric.kernels import kernel
from relatedness.numeric.rows import Array, offsets_of
from relatedness.stores.embedded.postings import HEAD, Postings, pack_weights

_MARKED, _EARLY = 1, 2  # A term is linked or bold somewhere; it is in the first paragraphs.
# Zhang et al. give 1.25 for linked and bold terms and no figure for early ones, which get the same.
_BOOSTS = np.ones((_MARKED | _EARLY) + 1, np.float32)
_BOOSTS[[_MARKED, _EARLY, _MARKED | _EARLY]] = 1.25, 1.25, 1.25**2


class Weights(NamedTuple):
    """A chunk's postings, in order of article. Weights are packed, and of unit length for each article."""

    articles: Array
    terms: Array
    plain: Array
    boosted: Array


def term_ids(workspace: Workspace, chunk: Chunk) -> Array:
    """The id of each of a chunk's terms. Meaningless for one that only a dropped page has."""
    return Vocabulary.hashes.read(workspace.model).searchsorted(chunk.terms).astype(np.int32)


def article_weights(workspace: Workspace, chunk: Chunk) -> Weights:
    lengths = chunk.posting_lengths
    owners, terms = (
        np.repeat(np.arange(len(lengths)), lengths),
        term_ids(workspace, chunk)[chunk.posting_terms],
    )
    plain = tf_idf(chunk.posting_counts.astype(np.float32), Vocabulary.idf.read(workspace.model)[terms])
    both = plain, plain * _BOOSTS[chunk.posting_flags]
    packed = [pack_weights(weights / np.sqrt(np.bincount(owners, weights**2))[owners]) for weights in both]
    return Weights(chunk.articles()[owners], terms, *packed)


def build_weights(job: Job, articles: int) -> int:
    """Returns the number of terms."""
    model = job.workspace.model
    with job.workspace.spilling():
        runs = list(job.map_groups(_frequency_run, STEPS // 10))
        ranges = list(merge(runs, _frequencies, job.workers, job.advance, STEPS // 10))
    hashes, frequencies = (np.concatenate(column) for column in zip(*ranges, strict=True))
    Vocabulary.hashes.save(model, hashes)
    Vocabulary.idf.save(model, inverse_document_frequency(frequencies, articles))
    Postings.offsets.save(model, offsets_of(frequencies.astype(np.int64)))
    with (
        job.workspace.spilling(),
        Postings.articles.writer(model) as listed,
        Postings.plain.writer(model) as plain,
        Postings.boosted.writer(model) as boosted,
    ):
        runs = list(job.map_groups(_posting_run, STEPS * 4 // 10))
        for columns in merge(runs, _postings, job.workers, job.advance, STEPS * 4 // 10):
            for writer, column in zip((listed, plain, boosted), columns, strict=True):
                writer.append(column)
    return len(hashes)


def _count_terms(chunk: Chunk, splits: Splits) -> None:
    form_terms = chunk.stems
    is_split, places = positions(splits.forms, chunk.forms)
    form_terms[is_split] = splits.terms[places]
    terms, places = np.unique(form_terms, return_inverse=True)
    narrow = np.min_scalar_type(len(terms))
    texts = offsets_of(chunk.word_counts), places[chunk.tokens], chunk.early_counts
    marked = offsets_of(chunk.marked_counts), places[chunk.marked_tokens]
    live = np.flatnonzero(chunk.live[: len(chunk.word_counts)])
    lengths, listed, counts, flags = _postings_of(live, *texts, *marked, len(terms))
    chunk.add(
        {
            Chunk.terms: terms,
            Chunk.form_terms: places.astype(narrow),
            Chunk.posting_lengths: lengths,
            Chunk.posting_terms: listed.astype(narrow),
            Chunk.posting_counts: np.minimum(counts, 0xFFFF).astype(np.uint16),
            Chunk.posting_flags: flags,
        }
    )


@kernel
def _postings_of(
    articles: Array,
    offsets: Array,
    tokens: Array,
    early: Array,
    marked_offsets: Array,
    marked: Array,
    terms: int,
) -> tuple[Array, Array, Array, Array]:
    """How many distinct terms each article has, and each of those with its count and flags."""
    place = np.full(terms, -1)
    lengths, listed = np.zeros(len(articles), np.int64), np.empty(len(tokens), np.int64)
    counts, flags = np.zeros(len(tokens), np.int64), np.zeros(len(tokens), np.uint8)
    end = 0
    for row, article in enumerate(articles):
        start = end
        for position, term in enumerate(tokens[offsets[article] : offsets[article + 1]]):
            if place[term] < start:
                place[term], listed[end] = end, term
                flags[end] = _EARLY if position < early[article] else 0
                end += 1
            counts[place[term]] += 1
        for term in marked[marked_offsets[article] : marked_offsets[article + 1]]:
            if place[term] >= start:
                flags[place[term]] |= _MARKED
        lengths[row] = end - start
    return lengths, listed[:end], counts[:end], flags[:end]


def _frequency_run(workspace: Workspace, chunks: Iterator[Chunk]) -> Path:
    hashes, frequencies = [], []
    for chunk in chunks:
        _count_terms(chunk, Splits(workspace.model))
        counts = np.bincount(chunk.posting_terms).astype(np.uint32)
        hashes.append(chunk.terms[counts.nonzero()])
        frequencies.append(counts[counts.nonzero()])
    return write_run(workspace.runs, hashes, frequencies, np.add)


def _frequencies(hashes: Array, counts: Array) -> tuple[Array, Array]:
    return combined(hashes, counts, np.add)


def _posting_run(workspace: Workspace, chunks: Iterator[Chunk]) -> Path:
    """Sorted by term, then by falling weight. Chunks come in order of article, which settles ties."""
    keys, values = [], []
    for chunk in chunks:
        weights = article_weights(workspace, chunk)
        keys.append(joined(weights.terms, ~weights.plain))
        values.append(joined(weights.articles, weights.boosted))
    return write_run(workspace.runs, keys, values)


def _postings(keys: Array, values: Array) -> tuple[Array, Array, Array]:
    """In the order that `relatedness.stores.embedded.postings` describes."""
    terms = halves(keys)[0]
    starts = group_starts(terms)
    tail = np.flatnonzero(
        np.arange(len(terms)) - np.repeat(starts, np.diff(starts, append=len(terms))) >= HEAD
    )
    order = tail[joined(terms[tail], halves(values[tail])[0]).argsort()]
    keys[tail], values[tail] = keys[order], values[order]
    articles, boosted = halves(values)
    return articles, ~keys.astype(np.uint16), boosted.astype(np.uint16)
