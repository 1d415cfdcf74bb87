"""Articles with nearly the same text."""

import numpy as np

from relatedness.artefacts.titles import PageKind
from relatedness.cost import Stages
from relatedness.lookup.wiki import Wiki
from relatedness.measures.pages.profile import like_articles, whole_text
from relatedness.numeric.pairing import Listed, unit
from relatedness.numeric.rows import Array
from relatedness.operations.related_pages import blocks
from relatedness.results import Duplicate
from relatedness.text.folding import tidy
from relatedness.text.tokens import pieces

_SUSPECTS = 32  # of one page
# A copy uses a page's rarest words about as much as the page does. Its title and categories may dilute them.
_LEAST_USE = 0.5
_ROUNDING = 1e-5  # can leave a long unit vector this far from itself


def duplicates(wiki: Wiki, pages: Array, min_likeness: float, stages: Stages) -> list[Duplicate]:
    """Each pair that has one of the pages, once. The likest come first."""
    found: dict[tuple[int, int], float] = {}
    with stages("Comparing texts", len(pages)) as advance:
        for block in blocks(pages):
            suspects = _suspects(wiki, block)
            for pairs in blocks(suspects):
                alike = zip(pairs.tolist(), _likeness(wiki, pairs, min_likeness), strict=True)
                found |= {(a, b): value for (a, b), value in alike if value >= min_likeness}
            advance(len(block))
    listed = (Duplicate(wiki.titles[a], wiki.titles[b], value) for (a, b), value in found.items())
    return sorted(listed, key=lambda pair: (-pair.likeness, pair.a, pair.b))


def _suspects(wiki: Wiki, pages: Array) -> Array:
    """Distinct pairs of articles, each with the earlier first."""
    like = like_articles(wiki, wiki.vocabulary.weigh(_texts(wiki, pages)), _SUSPECTS)
    most = np.zeros(len(pages), np.float32)
    np.maximum.at(most, like.owners, like.values)
    like = like.where((like.values >= _LEAST_USE * most[like.owners]) & (like.ids != pages[like.owners]))
    like = like.where(wiki.titles.kinds[like.ids] < PageKind.DISAMBIGUATION)
    return np.unique(np.sort(np.column_stack([pages[like.owners], like.ids])), axis=0)


def _likeness(wiki: Wiki, pairs: Array, least: float) -> list[float]:
    """The lower of two readings, or the first alone where that is under `least`.

    The cosine of the words parts pages that fill one form with other names. The share of words that stand in
    the same order parts those that say other things with the same words.
    """
    from rapidfuzz.distance import Indel  # Most commands never need it.

    pages, places = np.unique(pairs, return_inverse=True)
    texts, listed = _texts(wiki, pages), Listed(*places.reshape(-1, 2).T.copy())
    words = unit(wiki.vocabulary.weigh(texts))
    likeness = listed.sparse(words, words, len(wiki.vocabulary)).tolist()
    for place, (cosine, a, b) in enumerate(zip(likeness, *listed, strict=True)):
        if cosine >= least - _ROUNDING:
            in_order = Indel.normalized_similarity(_spelt(texts[a]), _spelt(texts[b]))
            likeness[place] = 1.0 if in_order == 1 else round(min(cosine, in_order), 6)
    return list(likeness)


def _texts(wiki: Wiki, pages: Array) -> list[str]:
    return list(map(whole_text, wiki.store.pages(pages.tolist())))


def _spelt(text: str) -> list[bytes]:
    return pieces(tidy(text).casefold())
