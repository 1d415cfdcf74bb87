"""The articles that match a query as it stands, in order."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from itertools import chain
from typing import NamedTuple

import numpy as np

from relatedness.cost import checkpoint
from relatedness.lookup.typos import doubt_about
from relatedness.lookup.wiki import Wiki
from relatedness.numeric.arrays import positions
from relatedness.numeric.rows import Array
from relatedness.operations.search.query import SearchQuery, parse
from relatedness.pages import Page
from relatedness.stores.matching import EXACT_TITLE, Criteria, Matches, best_of
from relatedness.stores.verbatim import folded, passages

_RERANKED = 300  # the best matches, whose titles are read; fixed, so that pages of results fit together
_MOST_TERMS = 500  # With the phrases, more could pass a server's limit of 1,024 clauses.
_MOST_WORDS_READ = 40_000_000  # in one search, to find phrases
_OPENING_A_PAGE = 200  # costs as much as reading so many words
_READ_FOR_DIGITS = 3000  # articles
_PAGES_AT_ONCE = 200
_NOTHING = Matches(0, np.empty(0, np.int32), np.empty(0, np.float32))


class Found(NamedTuple):
    matches: Matches
    partial: bool = False  # whether some articles that may have a phrase went unread

    @property
    def has_title(self) -> bool:
        """Whether the query is the title of a match, or redirects to one."""
        return bool(self.matches.total and self.matches.scores[0] >= EXACT_TITLE)


class Finder:
    """Serves one search, which may try several readings of its query."""

    def __init__(self, wiki: Wiki, categories: Array | None, count: int) -> None:
        self.wiki = wiki
        self.doubt_about = cache(partial(doubt_about, wiki))
        self._categories = categories
        self._count = count
        self._words_left = _MOST_WORDS_READ
        self._found: dict[str, Found] = {}

    def find(self, query: SearchQuery) -> Found:
        if query.text not in self._found:
            checkpoint(self.wiki.articles)
            self._found[query.text] = self._find(query) if query.key else Found(_NOTHING)
        return self._found[query.text]

    def ranked(self, query: SearchQuery) -> list[int]:
        """Words in a title count three times over, and the more the shorter it is."""
        wiki, (_, articles, scores) = self.wiki, self.find(query).matches
        terms = np.array(query.terms, np.uint64)
        known, places = positions(wiki.vocabulary.hashes, terms)
        idf = dict(zip(terms[known].tolist(), wiki.vocabulary.idf[places].tolist(), strict=True))
        scores = scores.copy()
        for place, article in enumerate(articles[:_RERANKED].tolist()):
            title = wiki.analyser.terms(wiki.titles.bare(article))
            shared = sum(idf.get(term, 0) for term in set(title))
            scores[place] += 3 * shared * 2.2 / (1.3 + 0.45 * len(title))
        return list(map(int, best_of(articles, scores, self._count).articles))

    def longer_number(self, number: str) -> str | None:
        """The commonest that begins with a decimal number, as 3.14159 does with 3.14."""
        whole = self._criteria(parse(self.wiki, re.split("[.,]", number)[0]))
        longer = re.compile(rf"(?<![\w.,]){re.escape(number)}\d+")
        pages = self._read(self.wiki.store.matching(whole, _READ_FOR_DIGITS))
        texts = ("\n".join(passages(page)) for page in pages)
        uses = Counter(chain.from_iterable(longer.findall(text) for text in texts if number in text))
        return max(uses, key=uses.__getitem__, default=None)

    def _find(self, query: SearchQuery) -> Found:
        store, criteria = self.wiki.store, self._criteria(query)
        if store.matches_phrases or not criteria.phrases:
            return Found(store.matching(criteria, max(self._count, _RERANKED)))
        candidates, words = store.matching(criteria, self.wiki.articles), self.wiki.manifest.words
        holds = [
            self._has_phrases(page, query) or bool(query.name_of(page, words))
            for page in self._read(candidates)
        ]
        kept = np.flatnonzero(holds)
        matches = Matches(len(kept), candidates.articles[kept], candidates.scores[kept])
        return Found(matches, partial=len(holds) < candidates.total)

    def _criteria(self, query: SearchQuery) -> Criteria:
        idf = self.wiki.vocabulary.idf
        known, terms = positions(self.wiki.vocabulary.hashes, np.array(query.terms, np.uint64))
        phrases = [phrase.wording for phrase in query.phrases]
        if not known.all():  # Only a title can match.
            terms, phrases = terms[:0], []
        rarest = terms[np.argsort(-idf[terms], kind="stable")[:_MOST_TERMS]]
        return Criteria(rarest, idf[rarest], phrases, query.key, query.unfinished, self._categories)

    def _read(self, candidates: Matches) -> Iterator[Page]:
        """The best first, for as long as the allowance lasts."""
        costs = self.wiki.graph.words[candidates.articles].astype(np.int64) + _OPENING_A_PAGE
        affordable = candidates.articles[: np.cumsum(costs).searchsorted(self._words_left, "right")].tolist()
        self._words_left -= int(costs[: len(affordable)].sum())
        for start in range(0, len(affordable), _PAGES_AT_ONCE):
            checkpoint()
            yield from self.wiki.store.pages(affordable[start : start + _PAGES_AT_ONCE])

    def _has_phrases(self, page: Page, query: SearchQuery) -> bool:
        # A folded phrase has no capital, so none runs from one passage into the next.
        text = " X ".join([folded(passage, self.wiki.manifest.words) for passage in passages(page)])
        return all(phrase.is_in(text) for phrase in query.phrases)
