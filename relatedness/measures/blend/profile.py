"""What `blend` knows of a batch of texts. A part that no signal asks for is never worked out."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from relatedness.artefacts.vectors import Naming
from relatedness.cost import STEP
from relatedness.lookup.mentions import confident_mentions
from relatedness.lookup.queries import Meanings, Query, meanings, top_articles
from relatedness.lookup.wiki import Wiki
from relatedness.measures.rules import Claims, claims
from relatedness.numeric.arrays import joined
from relatedness.numeric.kernels import kernel
from relatedness.numeric.pagerank import hub_corrected_walk
from relatedness.numeric.pairing import unit, unit_dense
from relatedness.numeric.rows import Array, Rows, offsets_of
from relatedness.numeric.steps import stacked, steps
from relatedness.numeric.top_k import heaviest
from relatedness.stores import Source
from relatedness.text.folding import digest, tidy
from relatedness.text.name_keys import unqualified
from relatedness.text.shapes import numbers_digest, trigrams
from relatedness.text.tokens import word_count

LONG = 100  # words; no longer text is told from one of this length
_COUNTED = 20_000  # characters; by then any text is a document
_OPENING = 300  # characters of an article, which speak for a name that its own words cannot
_DEFINING = 6  # An opening begins by defining, so its words count less and less: by half after so many.
# How many articles a text evokes, by its words. Beyond 400, a document evokes those that every one does.
_TOPS = np.interp(np.arange(LONG + 1), (25, 50), (1250, 400)).astype(np.int64)
_WALKED, _THRESHOLD = 1250, 1e-4  # A finer push adds no accuracy.
_WIKI_PARTS, _FEWEST_PAGES = 12, 24
_STAND_INS, _STAND_IN_WEIGHT = 32, 0.1  # the top articles, whose vectors speak for words that have none
_WORD_START, _PHRASE_START = 0.45, 5.0  # a named article's part in a walk's start, against the evoked ones
_LEAST_CONFIDENCE = 0.35  # of a mention
_ALIGNED = 48  # words
_ENCODING = STEP // 16  # the work of one text, such that a step still fills an encoder's batch
_FEWEST_STOP_WORDS = 4  # "Why did they do that?" says something to an encoder.


class Profile:
    def __init__(self, wiki: Wiki, queries: Sequence[Query]) -> None:
        self._wiki, self._queries = wiki, queries
        self.meant: Meanings = meanings(wiki, queries)
        self.texts = [query.text for query in queries]
        counts = [word_count(text[:_COUNTED]) or 1 for text in self.texts]
        self.word_counts = np.array(counts, np.int64)
        self._has_several_words = max(counts, default=1) > 1
        # A name is one word, however long.
        lengths = [
            1 if entry else min(count, LONG) for entry, count in zip(self.meant.entries, counts, strict=True)
        ]
        self.lengths = np.array(lengths, np.int64)
        self.length_range = range(min(lengths, default=1), max(lengths, default=1) + 1)
        self.words = wiki.vocabulary.weigh(self.texts, with_unknown=True)
        self._openings: list[int] = []  # the rows that are read so
        self._read_names_as_articles()
        is_known = self.words.ids < len(wiki.vocabulary)
        self.terms = self.words if is_known.all() else self.words.where(is_known)
        self.in_wiki = self.terms.offsets[1:] > self.terms.offsets[:-1]
        self.known = self.in_wiki.copy()
        for row in np.flatnonzero(~self.in_wiki) if wiki.encoder else ():
            text = self.texts[row]
            says_something = self.word_counts[row] >= _FEWEST_STOP_WORDS or self.words.lengths[row] > 0
            self.known[row] = says_something and wiki.encoder is not None and wiki.encoder.knows(text)

    def _read_names_as_articles(self) -> None:
        """Where a name's own words would mislead or are unknown, its article's opening takes their place."""
        wiki, words = self._wiki, self.words
        ambiguous: dict[int, str] = {}  # by row, the words that must not count
        for row, (query, entry) in enumerate(zip(self._queries, self.meant.entries, strict=True)):
            if entry is None:
                continue
            title = wiki.titles[entry.concept] if query.sense else query.text
            if query.unusual or (
                (query.sense or entry.sources & Source.TITLE) and unqualified(title) != title
            ):
                ambiguous[row] = unqualified(query.text)
            elif not 0 <= max(words.row(row)[0].tolist(), default=-1) < len(wiki.vocabulary):
                ambiguous[row] = ""
        if not ambiguous:
            return
        rows = self._openings = list(ambiguous)
        pages = wiki.store.pages([entry.concept for row in rows if (entry := self.meant.entries[row])])
        for row, page in zip(rows, pages, strict=True):
            self.texts[row] = (
                f"{page.title}: {page.text[:_OPENING].rpartition(' ')[0] or page.text[:_OPENING]}"
            )
        openings = wiki.vocabulary.weigh([self.texts[row] for row in rows])
        muted = wiki.vocabulary.weigh(list(ambiguous.values()))
        each = [words.row(row) for row in range(words.height)]
        for place, row in enumerate(rows):
            ids, weights = openings.row(place)
            weights = np.sqrt(weights) / (1 + np.arange(len(ids), dtype=np.float32) / _DEFINING)
            kept = ~np.isin(ids, muted.row(place)[0])
            each[row] = (ids[kept], weights[kept]) if kept.any() else (ids, weights)
        self.words = Rows.of([ids for ids, _ in each], [weights for _, weights in each])

    @cached_property
    def concepts(self) -> Array:
        """The one that each text names, or else an id past all."""
        each = np.full(len(self.texts), len(self._wiki.titles), np.int32)
        each[self.meant.named] = self.meant.concepts
        return each

    @cached_property
    def is_phrase(self) -> Array:
        """Whether each text is a name of several words, and is read through them."""
        each = self.meant.named & (self.word_counts > 1)
        if self._openings:
            each[self._openings] = False
        return np.asarray(each)

    @cached_property
    def articles(self) -> Rows:
        """The one that each text names, if any, with a weight of 1."""
        concepts = self.meant.concepts
        return Rows(offsets_of(self.meant.named), concepts, np.ones(len(concepts), np.float32))

    @cached_property
    def naming(self) -> Naming:
        """A name stands for its concept, and any other text of several words for those that it mentions."""
        named, wiki = self.meant.named, self._wiki
        if self.length_range.stop <= 2:
            return Naming(self.articles, self.terms, named.nonzero()[0], self.is_phrase[named])
        is_text = self.lengths > 1
        texts = [text[:_COUNTED] if wanted else "" for text, wanted in zip(self.texts, is_text, strict=True)]
        mentioned, names = _mentioned(wiki, texts)
        lengths = mentioned.lengths + named
        owners = np.repeat(np.arange(len(texts)), lengths)
        is_mention = is_text[owners]
        concepts, confidences = self.concepts[owners], np.ones(len(owners), np.float32)
        concepts[is_mention], confidences[is_mention] = mentioned.ids, mentioned.values
        is_phrase = self.is_phrase[owners]
        is_phrase[is_mention] = [word_count(name) > 1 for name in names]
        rows = np.where(is_mention, len(texts) + np.cumsum(is_mention) - 1, owners)
        terms = stacked([self.terms, wiki.vocabulary.weigh(names)])
        return Naming(Rows(offsets_of(lengths), concepts, confidences), terms, rows, is_phrase)

    @cached_property
    def identities(self) -> Array:
        """Equal for the same text in the same sense, whatever its case and spacing."""
        keys = (" ".join(tidy(query.text).casefold().split()) for query in self._queries)
        return np.array(list(map(digest, keys)), np.uint64) + self.concepts.astype(np.uint64)

    @cached_property
    def proper_concepts(self) -> Array:
        """Equal where two texts surely mean one concept. NaN equals nothing."""
        chosen = [query.unusual for query in self._queries]
        return np.where(chosen, self.claims.identities, self.claims.synonyms)

    @cached_property
    def claims(self) -> Claims:
        return claims(self._wiki, self.meant, strict=True)

    @property
    def _most_pages(self) -> int:
        """If a text reached all of a small wiki, it would have something in common with any other."""
        return max(_FEWEST_PAGES, self._wiki.articles // _WIKI_PARTS)

    @cached_property
    def evoked(self) -> Rows:
        """Each text's top articles, with their cosines."""
        most, fewest = _TOPS[self.length_range[0]], _TOPS[self.length_range[-1]]
        evoked = top_articles(self._wiki, unit(self.terms), min(int(most), self._most_pages))
        if fewest < most:
            evoked = heaviest(evoked, _TOPS[self.lengths])
        if not self._has_several_words:
            return evoked
        return evoked._replace(values=_sharpened(evoked.offsets, evoked.values, self.is_phrase))

    @cached_property
    def esa(self) -> Rows:
        return unit(self.evoked)

    @cached_property
    def walk(self) -> Rows:
        naming = self.naming
        starts = Rows(*_walk_starts(*self.evoked, *naming.concepts, naming.is_phrase))
        # A disambiguation page joins articles that share only a word.
        graph, ends = self._wiki.graph.undirected, self._wiki.titles.is_disambiguation
        return unit(hub_corrected_walk(graph, starts, 0.5, min(_WALKED, self._most_pages), _THRESHOLD, ends))

    @cached_property
    def composed(self) -> tuple[Rows, Rows]:
        """The weights of each text's word vectors, and of its article vectors."""
        return self._wiki.vectors.compose(self.terms, self._wiki.vocabulary.idf, self.naming)

    @cached_property
    def vectors(self) -> Array:
        learned, (words, articles) = self._wiki.vectors, self.composed
        stand_ins = heaviest(self.evoked, np.full(len(self.texts), _STAND_INS))
        implied = unit_dense(learned.articles.embed(stand_ins._replace(values=stand_ins.values**2)))
        own = unit_dense(learned.words.embed(words) + learned.articles.embed(articles))
        return unit_dense(own + np.float32(_STAND_IN_WEIGHT) * implied)

    @cached_property
    def crowding(self) -> Array:
        return self._wiki.vectors.crowding(self.vectors)

    @cached_property
    def encoded(self) -> Array:
        encoder = self._wiki.encoder
        assert encoder
        parts = steps(lambda: np.full(len(self.texts), _ENCODING))
        return unit_dense(np.vstack([encoder.encode(self.texts[part]) for part in parts]))

    @cached_property
    def unit_words(self) -> Rows:
        return unit(self.words)

    @cached_property
    def typed_words(self) -> Rows:
        """Each with a weight of 1. A name that is read as its article's opening has none."""
        words = (
            self.words.where(~np.isin(self.words.owners, self._openings)) if self._openings else self.words
        )
        return words._replace(values=np.ones(len(words.ids), np.float32))

    @cached_property
    def unknown(self) -> tuple[Array, Rows]:
        """The two parts of `unit_words`: the length of the known one, and the unknown one."""
        words = self.unit_words
        unknown = words.where(words.ids >= len(self._wiki.vocabulary))
        squares = np.bincount(unknown.owners, unknown.values.astype(np.float64) ** 2, words.height)
        return np.sqrt(np.maximum(1 - squares, 0)), unknown

    @cached_property
    def aligned_words(self) -> Rows:
        words = heaviest(self.words, np.full(len(self.texts), _ALIGNED))
        return words._replace(values=np.sqrt(words.values))

    @cached_property
    def trigrams(self) -> Rows:
        return unit(trigrams([text[:_COUNTED] for text in self.texts]))

    @cached_property
    def numbers(self) -> Array:
        return np.array([numbers_digest(text[:_COUNTED]) for text in self.texts], np.uint64)


def _mentioned(wiki: Wiki, texts: list[str]) -> tuple[Rows, list[str]]:
    """Each text's concepts with the confidence of their surest mention, and the words of that mention."""
    found = confident_mentions(wiki, texts, _LEAST_CONFIDENCE)
    every = Rows(found.offsets, found.concepts, found.confidences)
    owners, surest_first = every.owners, np.argsort(-every.values, kind="stable")
    _, firsts = np.unique(joined(owners, every.ids)[surest_first], return_index=True)
    kept = np.zeros(len(owners), bool)
    kept[surest_first[firsts]] = True
    places = zip(*(column[kept].tolist() for column in (owners, found.starts, found.ends)), strict=True)
    return every.where(kept), [texts[row][start:end] for row, start, end in places]


@kernel
def _sharpened(offsets: Array, cosines: Array, is_phrase: Array) -> Array:
    """Favours the articles that have all of a name's words over those that have one."""
    sharp = cosines.copy()
    for text in np.flatnonzero(is_phrase):
        row = sharp[offsets[text] : offsets[text + 1]]
        if len(row):
            row *= (row / row.max()) ** 2
    return sharp


@kernel
def _walk_starts(
    offsets: Array,
    ids: Array,
    values: Array,
    named_offsets: Array,
    concepts: Array,
    confidences: Array,
    named_by_phrase: Array,
) -> tuple[Array, Array, Array]:
    """The evoked articles, adding up to 1, and the named ones."""
    rows = np.zeros(len(offsets), np.int64)
    starts, masses = (
        np.empty(len(ids) + len(concepts), np.int32),
        np.empty(len(ids) + len(concepts), np.float32),
    )
    for text in range(len(offsets) - 1):
        first, end, total = rows[text], rows[text], 0.0
        for entry in range(offsets[text], offsets[text + 1]):
            total += values[entry]
        for entry in range(offsets[text], offsets[text + 1]):
            starts[end], masses[end] = ids[entry], values[entry] / total
            end += 1
        count = named_offsets[text + 1] - named_offsets[text]
        for name in range(named_offsets[text], named_offsets[text + 1]):
            place = first
            while place < end and starts[place] != concepts[name]:
                place += 1
            if place == end:
                starts[end], masses[end] = concepts[name], 0
                end += 1
            masses[place] += (
                confidences[name] * (_PHRASE_START if named_by_phrase[name] else _WORD_START) / count
            )
        rows[text + 1] = end
    return rows, starts[: rows[-1]], masses[: rows[-1]]
