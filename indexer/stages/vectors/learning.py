"""Word, topic and article vectors. They are learned from a sample of the articles, so memory is bounded."""

from collections.abc import Iterator
from functools import partial, reduce

import numpy as np
from threadpoolctl import threadpool_limits

from indexer.pipeline.chunks import Chunk
from indexer.pipeline.workspace import STEPS, Job, Workspace
from indexer.stages.postings import article_weights, term_ids
from indexer.stages.vectors.cooccurrence import centred, padded_stream, word_vectors
from indexer.stages.vectors.svd import Threads, transposed, truncated_svd
from indexer.stages.vectors.title_profiles import build_title_profiles
from relatedness.artefacts.files import Files
from relatedness.artefacts.graph import Graph
from relatedness.artefacts.titles import TitleTable
from relatedness.artefacts.vectors import LANDMARK_LENGTH, Vectors, landmark_nearness, quantised
from relatedness.artefacts.vocabulary import Splits, Vocabulary
from relatedness.numeric.arrays import found_in
from relatedness.numeric.pairing import unit_dense
from relatedness.numeric.rows import Array, Rows, offsets_of
from relatedness.stores.embedded.postings import unpack_weights
from relatedness.text.language import Words
from relatedness.text.name_keys import unqualified
from relatedness.text.tokens import word_count

_TOKENS = 60_000_000
_WORDS = 60_000
_CONTEXTS = 20_000
_WORD_RANK, _TOPIC_RANK = 512, 320
_MOST_USES, _SALIENCE_POWER = 6, 0.75
_COMMON = 4096  # words, among which are the landmarks
_SMOOTHING, _RARE = 0.8, 50  # the most weight of topics; the articles at which it is halved
_RELIABLE = 12_000  # words
_SMALL_WIKI = 5000  # articles
_STEP = STEPS // 10


def build_vectors(job: Job, articles: int, language: Words) -> None:
    model, threads = job.workspace.model, Threads(job.workers.jobs)
    stride = 1 + int(Graph.words.read(model).sum(dtype=np.int64)) // _TOKENS
    sample = job._replace(files=job.files[::stride])
    counts = reduce(np.add, sample.map_groups(_term_counts, 0)).astype(np.int64)
    # In a large wiki, a word seen twice has no useful vector. In a small one, most words are.
    common = np.count_nonzero(counts >= (3 if counts.sum() > 500_000 else 1))
    chosen = np.argsort(-counts, kind="stable")[: min(_WORDS, common)].astype(np.int32)
    counts, rows = counts[chosen], np.zeros(len(counts), np.int32)
    rows[chosen] = np.arange(1, len(chosen) + 1)
    Vectors.word_rows.save(model, rows)
    tokens, lengths, terms, weights = map(
        np.concatenate, zip(*sample.map_groups(_sample, _STEP), strict=True)
    )
    holders = np.bincount(terms, minlength=len(chosen))  # how many articles have each word
    uses_an_article = counts / np.maximum(holders, 1)
    Vectors.word_salience.save(
        model, np.append(1, np.minimum(uses_an_article, _MOST_USES) ** _SALIENCE_POWER)
    )
    # Rank is capped by the wiki's size: with as many factors as articles, nothing would be generalised.
    most = max(2, articles // 2)
    with threadpool_limits(1):
        matrix = Rows(offsets_of(lengths), terms, weights)
        topics = centred(
            truncated_svd(
                transposed(matrix, len(chosen), threads), matrix, min(_TOPIC_RANK, most), threads
            ).left
        )
        job.advance(2 * _STEP)
        del matrix, terms, weights
        words = word_vectors(tokens, len(counts), _CONTEXTS, min(_WORD_RANK, most), threads)
        words = _smoothed(words, topics, holders, threads)
        job.advance(5 * _STEP)
    for vectors, stored_table, stored_scales in (
        (topics, Vectors.topic_table, Vectors.topic_scales),
        (words, Vectors.word_table, Vectors.word_scales),
    ):
        table, scales = quantised(np.pad(vectors, ((1, 0), (0, 0))))
        stored_table.save(model, table)
        stored_scales.save(model, scales)
    _landmarks(model, words)
    # A few chunks of a small wiki may all be on one subject.
    typical = sample if articles <= _SMALL_WIKI else sample.sample(4)
    _article_vectors(job, typical, words.shape[1], language)
    build_title_profiles(job, language, _STEP)


def _term_counts(workspace: Workspace, chunks: Iterator[Chunk]) -> Array:
    totals = np.zeros(len(Vocabulary.hashes.read(workspace.model)), np.int32)
    for chunk in chunks:
        counts = np.bincount(chunk.form_terms[chunk.live_tokens()[0]])
        totals[term_ids(workspace, chunk)[counts.nonzero()]] += counts[counts.nonzero()]
    return totals


def _article_rows(workspace: Workspace, chunk: Chunk) -> Rows:
    weights = article_weights(workspace, chunk)
    return Rows(offsets_of(chunk.posting_lengths), weights.terms, unpack_weights(weights.plain))


def _sample(workspace: Workspace, chunks: Iterator[Chunk]) -> list[Array]:
    """The stream of words as `ppmi` takes it, and the articles' weights, with words numbered from 0."""
    rows, parts = Vectors.word_rows.read(workspace.model), []
    other = rows.max(initial=0)
    numbers = np.append(np.where(rows, rows - 1, other), other).astype(np.min_scalar_type(other))
    for chunk in chunks:
        tokens, counts = chunk.live_tokens()
        tokens = padded_stream(numbers[term_ids(workspace, chunk)][chunk.form_terms][tokens], counts, other)
        weights = _article_rows(workspace, chunk)
        weights = weights.where(rows[weights.ids] > 0)
        parts.append((tokens, weights.lengths, numbers[weights.ids].astype(np.int32), weights.values))
    return [np.concatenate(column) for column in zip(*parts, strict=True)]


def _smoothed(words: Array, topics: Array, holders: Array, threads: Threads) -> Array:
    """A rare word's neighbours are partly chance, so it is drawn to where words of its topics usually lie."""
    known = topics[:_RELIABLE]
    squares = known.T @ known + 1e-3 * np.eye(known.shape[1], dtype=np.float32)
    usual = unit_dense(threads.times(topics, np.linalg.solve(squares, known.T @ words[:_RELIABLE])))
    usual *= (_SMOOTHING * _RARE / (holders + _RARE))[:, None]
    return unit_dense(words + usual)


def _landmarks(model: Files, words: Array) -> None:
    """`words` has the commonest first."""
    Vectors.landmarks.save(model, np.rint(words[:_COMMON:4] * LANDMARK_LENGTH).clip(-127, 127))
    nearness = landmark_nearness(Vectors.landmarks.read(model), np.ascontiguousarray(words[1:_COMMON:8]))
    Vectors.usual_crowding.save(model, np.array([nearness.sum() / max(len(nearness), 1)]))


def _article_vectors(job: Job, typical: Job, rank: int, language: Words) -> None:
    """The sum of an article's words, less what the typical articles share."""
    model = job.workspace.model
    sums = _article_sums(language, job.workspace, typical.chunks())
    shared = sums.mean(axis=0) if len(sums) > 2 else np.zeros(rank, np.float32)
    with (
        Vectors.article_table.writer(model, rank) as table,
        Vectors.article_scales.writer(model) as scales,
    ):
        table.append(np.zeros((1, rank)))
        scales.append(np.zeros(1))
        for part, its_scales in job.map_groups(partial(_quantised_articles, shared, language), _STEP):
            table.append(part)
            scales.append(its_scales)
    rows = np.arange(1, len(TitleTable.kinds.read(model)) + 1, dtype=np.int32)
    Vectors.article_rows.save(model, np.where(rows < table.length, rows, 0))


def _article_sums(language: Words, workspace: Workspace, chunks: Iterator[Chunk]) -> Array:
    """The words of a longer title are left out: they would bring back the dog into "Hot dog"."""
    model, sums = workspace.model, []
    titles, vocabulary = TitleTable(model), Vocabulary(model, Splits(model).analyser(language))
    for chunk in chunks:
        rows, own = _article_rows(workspace, chunk), map(titles.bare, chunk.articles().tolist())
        muted = vocabulary.weigh([unqualified(title) if word_count(title) > 1 else "" for title in own])
        rows = rows.where(~found_in(rows, muted))
        sums.append(unit_dense(Vectors(model).words.embed(rows._replace(values=rows.values**2))))
    return np.concatenate(sums)


def _quantised_articles(
    shared: Array, language: Words, workspace: Workspace, chunks: Iterator[Chunk]
) -> tuple[Array, Array]:
    sums = _article_sums(language, workspace, chunks)
    return quantised(unit_dense(np.where(sums.any(axis=1, keepdims=True), sums - shared, sums)))
