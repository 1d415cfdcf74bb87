"""Positive pointwise mutual information between words and their neighbours (Levy et al., 2015)."""

import numpy as np

from indexer.stages.vectors.svd import Threads, product, transposed, truncated_svd
from relatedness.numeric.kernels import kernel, trusting_kernel
from relatedness.numeric.pairing import unit_dense
from relatedness.numeric.rows import Array, Rows, offsets_of
from relatedness.numeric.top_k import keep_top

WINDOW = 10
_NEARNESS = np.array([*range(1, WINDOW + 1), 0, *range(WINDOW, 0, -1)], np.float32)  # across a window
_SMOOTHING = 0.75
_EMPHASIS = 0.3  # the power of the singular values
_MOST = 5000  # contexts kept for one word, which bounds the memory


def centred(vectors: Array) -> Array:
    """Unit vectors, less what they all share."""
    vectors = unit_dense(vectors)
    return unit_dense(vectors - vectors.mean(axis=0)) if len(vectors) > 2 else vectors


def padded_stream(tokens: Array, lengths: Array, other: int) -> Array:
    """Articles' tokens as `ppmi` takes them."""
    return np.insert(tokens, np.repeat(offsets_of(lengths), WINDOW), other)


def word_vectors(tokens: Array, words: int, contexts: int, rank: int, threads: Threads) -> Array:
    """A word's own vector plus its vector as a context, so that words which meet are close too."""
    contexts = min(contexts, words)
    matrix = ppmi(tokens, _counts(tokens, words), contexts, threads)
    flipped = transposed(matrix, contexts, threads)
    left, values = truncated_svd(matrix, flipped, rank, threads)
    vectors = centred(left * values**_EMPHASIS)
    vectors[:contexts] += centred(product(flipped, left, threads) * values ** (_EMPHASIS - 1))
    return unit_dense(vectors)


@kernel
def _counts(tokens: Array, words: int) -> Array:
    """As `bincount`, which would first copy the stream at four times its size."""
    counts = np.zeros(words + 1, np.int64)
    for word in tokens:
        counts[word] += 1
    return counts[:words]


def ppmi(tokens: Array, counts: Array, contexts: int, threads: Threads) -> Rows:
    """A row for each word, weighted a little by its frequency.

    Words are numbered by falling frequency, and the first `contexts` of them are contexts. The token after
    the last word is any other word; a window of it must begin and end the stream and part its articles.
    """
    offsets = offsets_of(counts)
    places = _places(tokens, offsets)
    expected = np.maximum(counts[:contexts], 1) ** _SMOOTHING
    surprise = (expected.sum() / expected).astype(np.float32)
    room = np.minimum(counts * 2 * WINDOW, min(_MOST, contexts))

    def fill(first: int, last: int) -> Rows:
        rows = Rows(
            *_ratios(tokens, offsets[first : last + 1], places, surprise, room[first:last], len(counts))
        )
        weights = np.sqrt(np.log1p(counts[first:last], dtype=np.float32))
        return Rows(rows.offsets, rows.ids.copy(), np.log(rows.values) * np.repeat(weights, rows.lengths))

    parts = threads.split(fill, offsets_of(counts + room // 4))
    lengths, ids, values = (
        np.concatenate(column) for column in zip(*((p.lengths, *p[1:]) for p in parts), strict=True)
    )
    return Rows(offsets_of(lengths), ids, values)


@kernel
def _places(tokens: Array, offsets: Array) -> Array:
    free, places = offsets[:-1].copy(), np.empty(offsets[-1], np.uint32)
    for place, word in enumerate(tokens):
        if word < len(free):
            places[free[word]] = place
            free[word] += 1
    return places


@trusting_kernel
def _ratios(
    tokens: Array, offsets: Array, places: Array, surprise: Array, room: Array, words: int
) -> tuple[Array, Array, Array]:
    """Observed over expected, where that exceeds 1. One word at a time, so no table of all pairs exists."""
    contexts = len(surprise)
    near, seen = np.zeros(words + 1, np.float32), np.empty(max(words, contexts) + 2, np.int32)
    ratios = np.empty(contexts + 1, np.float32)
    rows = np.zeros(len(offsets), np.int64)
    ids, values = np.empty(room.sum(), np.int32), np.empty(room.sum(), np.float32)
    for word in range(len(room)):
        occurrences = places[offsets[word] : offsets[word + 1]]
        for place in occurrences:
            window = tokens[place - WINDOW : place + WINDOW + 1]
            for step in range(2 * WINDOW + 1):
                near[window[step]] += _NEARNESS[step]
        count = 0
        if len(occurrences) * WINDOW * 8 > contexts:  # Then reading every context beats finding the few.
            for other in range(contexts):
                seen[count], ratios[count] = other, near[other]
                count += near[other] > 0
            near[:contexts] = 0
        else:
            for place in occurrences:
                for other in tokens[place - WINDOW : place + WINDOW + 1]:
                    seen[count], ratios[count] = other, near[other]
                    count += (other < contexts) & (near[other] > 0)
                    near[other] = 0
        total, positive = 0.0, 0
        for ratio in ratios[:count]:
            total += ratio
        for entry in range(count):
            seen[positive], ratios[positive] = seen[entry], ratios[entry] * surprise[seen[entry]] / total
            positive += ratios[positive] > 1
        at = rows[word]
        rows[word + 1] = at + keep_top(seen[:positive], ratios[:positive], room[word], ids[at:], values[at:])
    return rows, ids[: rows[-1]], values[: rows[-1]]
