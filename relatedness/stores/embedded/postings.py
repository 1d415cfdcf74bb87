"""The embedded inverted index.

A term's list begins with its `HEAD` heaviest articles, by falling weight and then by id, which answers one
word at once. The rest follow by id, so that adding them up moves through memory in one direction.
"""

import numpy as np

from relatedness.artefacts.files import Artefact, Files, Stored
from relatedness.numeric.arrays import scratch
from relatedness.numeric.kernels import kernel, trusting_kernel
from relatedness.numeric.rows import Array, Rows
from relatedness.numeric.top_k import floor_of_top, keep_top

# A weight is the top of a float32: the 9 significant bits that Lucene keeps, so both stores hold the same.
_DROPPED = 15
HEAD = 640
_SWEEP_FROM = 8  # With a posting for every so many articles, reading all totals is quicker.


def pack_weights(weights: Array) -> Array:
    bits = weights.astype(np.float32).view(np.uint32)
    return np.asarray((bits + (1 << _DROPPED - 1)) >> _DROPPED, np.uint16)


def unpack_weights(packed: Array) -> Array:
    return (packed.astype(np.uint32) << _DROPPED).view(np.float32)


class Postings(Artefact):
    offsets = Stored("store/posting_offsets", np.int64)
    articles = Stored("store/posting_articles", np.int32)
    plain = Stored("store/posting_plain", np.uint16)
    boosted = Stored("store/posting_boosted", np.uint16)

    def __init__(self, files: Files, article_count: int) -> None:
        super().__init__(files)
        self.article_count = article_count

    def top_articles(self, queries: Rows, top: int, boosted: bool) -> Rows:
        weights, count = self.boosted if boosted else self.plain, self.article_count
        found = _top(
            self.offsets,
            self.articles,
            weights,
            not boosted,
            *queries,
            min(top, count),
            count,
            scratch(count),
        )
        return Rows(*found)


@kernel
def _unpack(packed: int) -> np.float32:
    return np.uint32(packed << _DROPPED).view(np.float32)


@kernel
def _top(
    offsets: Array,
    articles: Array,
    weights: Array,
    ordered: bool,
    query_offsets: Array,
    terms: Array,
    boosts: Array,
    top: int,
    size: int,
    space: Array,
) -> tuple[Array, Array, Array]:
    totals, seen = space[0, :size], space[2].view(np.int32)
    rows = np.zeros(len(query_offsets), np.int64)
    ids = np.empty((len(rows) - 1) * top, np.int32)
    scores = np.empty(len(ids), np.float32)
    for row in range(len(rows) - 1):
        first, last, at = query_offsets[row], query_offsets[row + 1], rows[row]
        if last - first == 1:  # Nothing is added up, and the best of a plain list are at its start.
            start, end = offsets[terms[first]], offsets[terms[first] + 1]
            end = min(end, start + top) if ordered and top <= HEAD else end
            sums = np.empty(end - start, np.float32)
            for entry in range(len(sums)):
                seen[entry] = articles[start + entry]
                sums[entry] = boosts[first] * _unpack(weights[start + entry])
            rows[row + 1] = at + keep_top(seen[: len(sums)], sums, top, ids[at:], scores[at:])
            continue
        postings = 0
        for entry in range(first, last):
            span = slice(offsets[terms[entry]], offsets[terms[entry] + 1])
            _accumulate(totals, articles[span].view(np.uint32), weights[span], boosts[entry])
            postings += span.stop - span.start
        if postings * _SWEEP_FROM > len(totals):
            sums = _sweep(totals, floor_of_top(totals, top), seen)
            count = len(sums)
        else:  # The few articles that were touched are found by reading the lists again.
            count, sums = 0, np.empty(postings, np.float32)
            for term in terms[first:last]:
                for article in articles[offsets[term] : offsets[term + 1]]:
                    seen[count], sums[count] = article, totals[article]
                    count += totals[article] > 0
                    totals[article] = 0
        rows[row + 1] = at + keep_top(seen[:count], sums[:count], top, ids[at:], scores[at:])
    return rows, ids[: rows[-1]], scores[: rows[-1]]


@trusting_kernel
def _accumulate(totals: Array, articles: Array, weights: Array, boost: np.float32) -> None:
    last = np.uint32(len(totals) - 1)
    for place in range(min(len(articles), len(weights))):
        totals[min(articles[place], last)] += boost * _unpack(weights[place])


@trusting_kernel
def _sweep(totals: Array, floor: np.float32, found: Array) -> Array:
    """The positive totals that reach the floor, with their articles in `found`. Clears them all."""
    count, floor = np.uint32(0), max(floor, np.finfo(np.float32).tiny)
    for article in range(len(totals)):
        found[count] = article
        count = np.uint32(count + (totals[article] >= floor))
    sums = np.empty(count, np.float32)
    for place in range(count):
        sums[place] = totals[found[place]]
    totals[:] = 0
    return sums
