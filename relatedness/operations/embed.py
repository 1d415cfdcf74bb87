"""Texts as vectors, for other tools."""

from collections.abc import Iterator, Sequence
from itertools import compress
from typing import TYPE_CHECKING

import numpy as np

from relatedness.artefacts.vectors import Naming
from relatedness.cost import checkpoint
from relatedness.lookup.queries import Query, meanings
from relatedness.lookup.wiki import Wiki
from relatedness.measures.blend.profile import Profile
from relatedness.measures.esa import Esa
from relatedness.numeric.pairing import unit_dense
from relatedness.numeric.rows import Array, Rows, offsets_of
from relatedness.numeric.steps import stacked
from relatedness.settings import EsaSettings
from relatedness.text.folding import digest
from relatedness.text.name_keys import name_key

if TYPE_CHECKING:
    from scipy.sparse import csr_array

_BATCH = 16_384  # texts whose terms are found together
_ROWS = 256  # of vectors, which then stay in the processor's cache until they are stored
_LONGEST_NAME = 80  # characters
_VECTOR = 5000  # the work of one


def dense(wiki: Wiki, texts: Sequence[str]) -> Array:
    """A float32 unit row for each text, or a row of NaN. An encoder's half follows the wiki's."""
    vectors = np.empty((len(texts), wiki.vectors.word_table.shape[1]), np.float32)
    for batch in _slices(len(texts), _BATCH):
        _fill(wiki, texts[batch], vectors[batch])
    if wiki.encoder:
        vectors = _with_encoder(wiki, texts, vectors)
    return vectors


def esa(wiki: Wiki, texts: Sequence[str], settings: EsaSettings) -> csr_array:
    """A unit row over the articles for each text, or an empty row."""
    from scipy.sparse import csr_array  # Slow to import, and nothing else needs it.

    measure = Esa(wiki, settings)
    batches = (
        measure.profile(_queries(texts[batch])).vectors for batch in _slices(len(texts), measure.batch)
    )
    rows = stacked([Rows.of([], []), *batches])
    # scikit-learn takes only 32-bit indices, and scipy keeps the wider of the two types that it is given.
    offsets = rows.offsets.astype(np.int32) if len(rows.ids) < 2**31 else rows.offsets
    vectors = csr_array((rows.values, rows.ids, offsets), shape=(len(texts), wiki.articles))
    vectors.sort_indices()
    return vectors


def _fill(wiki: Wiki, texts: Sequence[str], vectors: Array) -> None:
    """As `blend` composes its vectors, without the walks and searches that only a few texts need."""
    checkpoint(len(texts) * _VECTOR)
    learned, terms = wiki.vectors, wiki.vocabulary.weigh(texts)
    words, articles = learned.compose(terms, wiki.vocabulary.idf, _naming(wiki, texts, terms))
    for part in _slices(len(texts), _ROWS):
        sums = learned.words.embed(_cut(words, part))
        if (named := _cut(articles, part)).lengths.any():
            sums += learned.articles.embed(named)
        vectors[part] = unit_dense(sums)
    has_vector = np.bincount(words.owners, learned.word_rows[words.ids], len(texts)) > 0
    is_empty = ~has_vector & (articles.lengths == 0)
    vectors[is_empty] = np.nan
    _stand_in(wiki, texts, np.flatnonzero(is_empty & (terms.lengths > 0)), vectors)
    _stand_in(wiki, texts, _names_among(wiki, texts, np.flatnonzero(terms.lengths == 0)), vectors)


def _naming(wiki: Wiki, texts: Sequence[str], terms: Rows) -> Naming:
    """A name of several words is more than their sum, so its article speaks too."""
    asked = _names_among(wiki, texts, np.flatnonzero(terms.lengths > 1))
    meant = meanings(wiki, [Query(texts[row]) for row in asked.tolist()])
    has_article = meant.concepts < wiki.articles
    rows, concepts = asked[meant.named][has_article], meant.concepts[has_article]
    articles = Rows(
        offsets_of(np.bincount(rows, minlength=len(texts))), concepts, np.ones(len(rows), np.float32)
    )
    return Naming(articles, terms, rows, np.ones(len(rows), bool))


def _names_among(wiki: Wiki, texts: Sequence[str], rows: Array) -> Array:
    """Those that the wiki has as they are spelt. Trying other spellings would take most of the time."""
    short = [row for row in rows.tolist() if len(texts[row]) <= _LONGEST_NAME]
    found = wiki.store.senses([digest(name_key(texts[row])) for row in short])
    return np.array(list(compress(short, found)), np.int64)


def _stand_in(wiki: Wiki, texts: Sequence[str], rows: Array, vectors: Array) -> None:
    """Where no word has a vector, the article that a text names or those that use its words speak for it."""
    for part in _slices(len(rows), _ROWS):
        found = Profile(wiki, [Query(texts[row]) for row in rows[part].tolist()]).vectors
        vectors[rows[part]] = np.where(found.any(axis=1, keepdims=True), found, np.nan)


def _with_encoder(wiki: Wiki, texts: Sequence[str], learned: Array) -> Array:
    """The halves weigh the same. A text that only the encoder knows has zeros for the wiki's."""
    parts = []
    for batch in _slices(len(texts), _BATCH):
        profile = Profile(wiki, _queries(texts[batch]))
        joined = unit_dense(np.hstack([np.nan_to_num(learned[batch]), profile.encoded]))
        parts.append(np.where(profile.known[:, None], joined, np.nan))
    return np.concatenate(parts) if parts else dense(wiki, [""])[:0]


def _queries(texts: Sequence[str]) -> list[Query]:
    return list(map(Query, texts))


def _cut(rows: Rows, part: slice) -> Rows:
    return rows._replace(offsets=rows.offsets[part.start : part.stop + 1])


def _slices(count: int, size: int) -> Iterator[slice]:
    return (slice(start, start + size) for start in range(0, count, size))
