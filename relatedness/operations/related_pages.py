"""The articles nearest to an article: for one, or for all of a wiki."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from relatedness.artefacts.titles import PageKind
from relatedness.cost import Stages
from relatedness.errors import NotFoundError
from relatedness.lookup.categories import named_category
from relatedness.lookup.queries import checked
from relatedness.lookup.wiki import Wiki
from relatedness.measures.pages.measure import score_pages
from relatedness.measures.pages.profile import PageProfile, profile_pages
from relatedness.measures.pages.shortlist import is_linked, shortlist
from relatedness.measures.rules import RULES
from relatedness.numeric.pairing import Listed
from relatedness.numeric.rows import Array
from relatedness.numeric.spill import stacked_on_disk
from relatedness.operations.batch import best_first, pack_scores, unpack_score
from relatedness.operations.compare import suggest
from relatedness.results import PageNeighbours, RelatedPage

BLOCK = 512  # pages


def find_page(wiki: Wiki, title: str) -> int:
    """By title or redirect, in any letter case. Any other name may mean another article."""
    found = wiki.titles.find(title)
    if found is not None:
        return found
    senses = [entry.concept for entry in wiki.names.senses([title])[0]]
    typed = " ".join(title.replace("_", " ").casefold().split())
    for concept, page in zip(senses, wiki.store.pages(senses), strict=True):
        if typed in map(str.casefold, [page.title, *page.redirects]):
            return concept
    close = " or ".join(map(repr, ([wiki.titles[concept] for concept in senses] or suggest(wiki, title))[:3]))
    raise NotFoundError(f"The wiki has no page {title!r}; {f'try {close}' if close else 'try a search'}.")


def listed_pages(wiki: Wiki, category: str | None) -> Array:
    """The articles of the wiki or of one category, less the disambiguation pages."""
    pages = np.arange(wiki.articles, dtype=np.int32)
    if category is not None:
        pages = wiki.graph.members(named_category(wiki, checked(category, 1000)))
    return np.asarray(pages[wiki.titles.kinds[pages] < PageKind.DISAMBIGUATION])


def related_pages(wiki: Wiki, page: int, k: int, unlinked: bool) -> list[RelatedPage]:
    if wiki.titles.kinds[page] >= PageKind.DISAMBIGUATION:
        return []
    [found] = _neighbours(wiki, np.array([page], np.int32), None, k, unlinked)
    return found.related


def all_related_pages(
    wiki: Wiki, pages: Array, k: int, unlinked: bool, stages: Stages
) -> Iterator[PageNeighbours]:
    """Each page gets what `related_pages` gives it."""
    # A few pages and their shortlists are less to read than the whole wiki.
    whole = _profile_all(wiki, stages) if len(pages) * _shortlisted(k) > wiki.articles else None
    with stages("Relating pages", len(pages)) as advance:
        for block in blocks(pages):
            yield from _neighbours(wiki, block, whole, k, unlinked)
            advance(len(block))


def blocks(pages: Array) -> Iterator[Array]:
    return (pages[start : start + BLOCK] for start in range(0, len(pages), BLOCK))


def _shortlisted(k: int) -> int:
    return 40 + 3 * k


def _neighbours(
    wiki: Wiki, pages: Array, whole: PageProfile | None, k: int, unlinked: bool
) -> Iterator[PageNeighbours]:
    own = whole.take(pages) if whole else profile_pages(wiki, pages)
    offered = shortlist(wiki, own, _shortlisted(k), unlinked)
    packed = np.empty(len(offered.ids), np.int32)
    if whole:
        packed[:] = _scores(wiki, own, whole, Listed(offered.owners, offered.ids.astype(np.int64)))
    else:
        for part in blocks(offered.ids.argsort()):
            distinct, rows = np.unique(offered.ids[part], return_inverse=True)
            pairs = Listed(offered.owners[part], rows)
            packed[part] = _scores(wiki, own, profile_pages(wiki, distinct), pairs)
    for page, (start, end) in zip(pages.tolist(), pairwise(offered.offsets.tolist()), strict=True):
        best = start + best_first(packed[start:end], k)
        others = offered.ids[best]
        found = zip(
            others.tolist(),
            map(unpack_score, packed[best].tolist()),
            is_linked(wiki, page, others).tolist(),
            strict=True,
        )
        related = [
            RelatedPage(wiki.titles[other], score, RULES[tier], linked)
            for other, (score, tier), linked in found
        ]
        yield PageNeighbours(wiki.titles[page], related)


def _scores(wiki: Wiki, a: PageProfile, b: PageProfile, pairs: Listed) -> Array:
    return pack_scores(score_pages(wiki, a, b, pairs), np.ones(len(pairs.left), bool))


def _profile_all(wiki: Wiki, stages: Stages) -> PageProfile:
    """Mapped from temporary files, so that a large wiki's need not fit in memory."""

    def profiles() -> Iterator[PageProfile]:
        with stages("Reading pages", wiki.articles) as advance:
            for block in blocks(np.arange(wiki.articles, dtype=np.int32)):
                yield profile_pages(wiki, block)
                advance(len(block))

    return PageProfile._make(stacked_on_disk(profiles()))
