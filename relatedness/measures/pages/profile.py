"""What is known of a batch of articles: their text, links and categories."""

from typing import NamedTuple

import numpy as np

from relatedness.cost import checkpoint
from relatedness.lookup.queries import Meanings, top_articles
from relatedness.lookup.wiki import Wiki
from relatedness.measures.pages.borrowed import borrowed_words
from relatedness.measures.rules import Claims, claims
from relatedness.numeric.arrays import found_in
from relatedness.numeric.pagerank import hub_corrected_walk
from relatedness.numeric.pairing import unit, unit_dense
from relatedness.numeric.rows import Array, Rows
from relatedness.numeric.sums import values_at, weighted_sum
from relatedness.numeric.top_k import heaviest
from relatedness.pages import Page
from relatedness.stores import Entry, Source
from relatedness.text.folding import digest
from relatedness.text.name_keys import unqualified
from relatedness.text.shapes import trigrams

_PAGE = 200_000  # the work of fetching and reading one
_OPENING = 300  # characters
_TITLE_WORDS, _OPENING_WORDS = 0.5, 0.5  # against the whole text
_KEPT_WORDS = 150
_FEWEST_WORDS = 10  # A shorter text, such as "This page is a stub", is no sign of one subject.
_SEARCHED_WORDS, _EVOKED = 16, 100
_MOST_POSTINGS = 10_000  # of a term that is searched for, so that a page's work does not grow with the wiki
_RETURN, _WALKED, _THRESHOLD = 0.5, 400, 5e-5
_WIKI_PARTS, _FEWEST_PAGES = 12, 24
_OWN_START = 4  # against 1 for the articles that use its words, and 1 for those that use its title
_SURROUNDINGS = 32  # of the pages walked
_TITLE_VECTOR, _SURROUNDINGS_VECTOR = 1.0, 0.7  # against the article's own
_AGREEMENT = 0.2, 0.5  # the cosines with the rest of its article between which a title's word earns trust
_MOST_MUTED = 0.9  # A doubted word keeps a little weight, since it may be all that a page has.
_WELL_LINKED = 200  # neighbours


class PageProfile(NamedTuple):
    """A row for each article. What `blend`'s own profile has too goes by the same name."""

    concepts: Array
    identities: Array  # equal for one article, and for two with the same text
    unit_words: Rows
    evoked: Rows  # the articles that use its rarest words
    walk: Rows
    vectors: Array
    categories: Rows
    trigrams: Rows  # of the title
    names: Array  # equal for the senses of one name, such as "Kiss" and "KISS (band)"
    made: Rows
    met: Rows

    @property
    def claims(self) -> Claims:
        return Claims(self.made, self.met, self.concepts, self.concepts)

    def take(self, rows: Array) -> PageProfile:
        return PageProfile._make(part.take(rows) if isinstance(part, Rows) else part[rows] for part in self)


def profile_pages(wiki: Wiki, concepts: Array) -> PageProfile:
    checkpoint(len(concepts) * _PAGE)
    pages, weigh = wiki.store.pages(concepts.tolist()), wiki.vocabulary.weigh
    titles, texts = [page.title for page in pages], list(map(whole_text, pages))
    named, text_words = unit(weigh(list(map(unqualified, titles)))), weigh(texts)
    borrowed = borrowed_words(wiki, concepts, titles, texts)
    doubts = _doubts(wiki, named, text_words, weigh(list(map(" ".join, borrowed))))
    title_words = _muted(unit(weigh(titles)), doubts)
    text_words = unit(_muted(text_words, doubts))
    openings = unit(_muted(weigh([text[:_OPENING] for text in texts]), doubts))
    words = weighted_sum((1, text_words), (_TITLE_WORDS, title_words), (_OPENING_WORDS, openings))
    evoked = like_articles(wiki, text_words, _EVOKED)
    walk = _walk(wiki, concepts, evoked, title_words)
    entries: list[Entry | None] = [Entry(concept, 0, Source.TITLE) for concept in concepts.tolist()]
    facts = claims(wiki, Meanings(entries, np.ones(len(concepts), bool), concepts))
    digests = np.array([digest(text) for text in texts], np.uint64)
    return PageProfile(
        concepts=concepts,
        identities=np.where(text_words.lengths >= _FEWEST_WORDS, digests, concepts.astype(np.uint64)),
        unit_words=unit(_heaviest(words, _KEPT_WORDS)),
        evoked=evoked,
        walk=walk,
        vectors=_vectors(wiki, concepts, title_words, doubts, walk),
        categories=_categories(wiki, concepts),
        trigrams=unit(trigrams(list(map(_without, titles, borrowed, strict=True)))),
        names=np.array([digest(unqualified(title).casefold()) for title in titles], np.uint64),
        made=facts.made,
        met=facts.met,
    )


def whole_text(page: Page) -> str:
    """With what its infoboxes, tables and code say, which is all that some pages have."""
    return "\n".join([*page.paragraphs, *page.details])


def like_articles(wiki: Wiki, words: Rows, count: int) -> Rows:
    """Those that share most of each row's heaviest words, with their cosines."""
    words = _heaviest(words, _SEARCHED_WORDS)
    is_rare = wiki.vocabulary.idf[words.ids] >= np.log(wiki.articles / _MOST_POSTINGS)
    is_heaviest = words.ids == np.repeat(_heaviest(words, 1).ids, words.lengths[words.lengths > 0])
    return top_articles(wiki, unit(words.where(is_rare | is_heaviest)), min(count, _most_pages(wiki)))


def obscurity(wiki: Wiki, concepts: Array) -> Array:
    """From 1 for a page without a link, in or out, to 0 for a well linked one."""
    return np.asarray(np.maximum(1 - np.log1p(_degrees(wiki, concepts)) / np.log1p(_WELL_LINKED), 0))


def _doubts(wiki: Wiki, named: Rows, text_words: Rows, borrowed: Rows) -> Rows:
    """For each word of each title, how far the rest of the article is not about it: a hot dog is no dog.

    A word without a vector is too rare to have another sense.
    """
    words = wiki.vectors.words
    rests = unit_dense(words.embed(_muted(text_words, named._replace(values=np.ones_like(named.values)), 1)))
    vectors, rests = words.of(named.ids), rests[named.owners]
    cosines = np.sum(vectors * rests, axis=1, dtype=np.float64)
    doubts = np.interp(cosines, _AGREEMENT, (1, 0)) * vectors.any(axis=1) * rests.any(axis=1)
    return named._replace(values=np.maximum(doubts, found_in(named, borrowed), dtype=np.float32))


def _without(title: str, words: list[str]) -> str:
    return " ".join(word for word in title.split() if word not in words)


def _muted(words: Rows, doubts: Rows, most: float = _MOST_MUTED) -> Rows:
    return words._replace(values=np.asarray(words.values * (1 - most * values_at(doubts, words))))


def _walk(wiki: Wiki, concepts: Array, by_text: Rows, title_words: Rows) -> Rows:
    """It starts from the article, from those that use its words, and from those that use its title's."""
    own = Rows(np.arange(len(concepts) + 1), concepts, np.ones(len(concepts), np.float32))
    by_title = _shares(like_articles(wiki, title_words, _EVOKED), 3)
    trust = np.bincount(title_words.owners, title_words.values**2, len(concepts))
    by_title = by_title._replace(values=by_title.values * trust[by_title.owners])
    starts = weighted_sum((_OWN_START, own), (1, _shares(by_text, 2)), (1, by_title))
    graph, ends = wiki.graph.undirected, wiki.titles.is_disambiguation
    return unit(hub_corrected_walk(graph, starts, _RETURN, min(_WALKED, _most_pages(wiki)), _THRESHOLD, ends))


def _shares(rows: Rows, power: int) -> Rows:
    """Each row adds up to 1. The power favours its heaviest entries."""
    roots = unit(rows._replace(values=rows.values ** np.float32(power / 2)))
    return roots._replace(values=np.square(roots.values))


def _vectors(wiki: Wiki, concepts: Array, title_words: Rows, doubts: Rows, walk: Rows) -> Array:
    """The article without what its doubted words bring in, its title, and its surroundings."""
    learned = wiki.vectors
    articles = learned.articles.of(concepts)
    brought = np.sum(learned.words.of(doubts.ids) * articles[doubts.owners], axis=1, dtype=np.float64)
    misleading = doubts._replace(values=(doubts.values * brought).astype(np.float32))
    articles = unit_dense(articles - learned.words.embed(misleading))
    surroundings = unit_dense(learned.articles.embed(_heaviest(walk, _SURROUNDINGS)))
    titles = learned.words.embed(title_words)
    return unit_dense(articles + _TITLE_VECTOR * titles + _SURROUNDINGS_VECTOR * surroundings)


def _categories(wiki: Wiki, concepts: Array) -> Rows:
    """A small category says more than a large one."""
    graph = wiki.graph
    # A row is sorted, so its categories come last. A hub's row is too long to copy.
    found = [graph.neighbours[graph.offsets[page] : graph.offsets[page + 1]] for page in concepts.tolist()]
    found = [row[row.searchsorted(wiki.articles) :] for row in found]
    categories = Rows.of(found, found)
    rarity = np.log((len(graph) + 1) / _degrees(wiki, categories.ids))
    return unit(categories._replace(values=rarity.astype(np.float32)))


def _degrees(wiki: Wiki, pages: Array) -> Array:
    return np.asarray(wiki.graph.offsets[pages + 1] - wiki.graph.offsets[pages])


def _heaviest(rows: Rows, count: int) -> Rows:
    return heaviest(rows, np.full(rows.height, count))


def _most_pages(wiki: Wiki) -> int:
    """If a page reached all of a small wiki, it would have something in common with any other."""
    return max(_FEWEST_PAGES, wiki.articles // _WIKI_PARTS)
