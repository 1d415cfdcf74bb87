"""Articles with nearly the same text."""

from collections import Counter
from collections.abc import Callable

import numpy as np

from relatedness.artefacts.titles import PageKind
from relatedness.cost import Stages, checkpoint
from relatedness.lookup.wiki import Wiki
from relatedness.measures.pages.profile import like_articles, whole_text
from relatedness.numeric.pairing import Listed, unit
from relatedness.numeric.rows import Array, Rows
from relatedness.operations.related_pages import blocks
from relatedness.results import Duplicate
from relatedness.text.folding import digest, tidy
from relatedness.text.tokens import pieces

_SUSPECTS = 32  # of one page
# A copy uses a page's rarest words about as much as the page does. Its title and categories may dilute them.
_LEAST_USE = 0.5
_ROUNDING = 1e-5  # can leave a long unit vector this far from itself
_SIBLINGS = 5  # A paragraph or row that so many other texts have is part of a form.


def duplicates(wiki: Wiki, pages: Array, min_likeness: float, stages: Stages) -> list[Duplicate]:
    """Each pair that has one of the pages, once. The likest come first."""
    found: dict[tuple[int, int], float] = {}
    firsts: dict[int, int] = {}  # by the digest of a text, the first page that has it
    with stages("Comparing texts", len(pages)) as advance:
        for block in blocks(pages):
            texts = _texts(wiki, block)
            # Among hundreds of look-alikes the search may miss a copy, but this does not.
            for page, text in zip(block.tolist(), texts, strict=True):
                if text and (first := firsts.setdefault(digest(text), page)) != page:
                    found[first, page] = 1.0
            like = _suspects(wiki, block, texts)
            suspects = np.unique(np.sort(np.column_stack([block[like.owners], like.ids])), axis=0)
            for pairs in blocks(suspects):
                likeness = _likeness(wiki, pairs, _texts, min_likeness)
                near = (likeness >= min_likeness) & (likeness < 1)
                own = _likeness(wiki, pairs[near], _own_texts, min_likeness)
                likeness[near] = np.minimum(likeness[near], own)
                alike = zip(pairs.tolist(), likeness.tolist(), strict=True)
                found |= {(a, b): value for (a, b), value in alike if value >= min_likeness}
            advance(len(block))
    listed = (Duplicate(wiki.titles[a], wiki.titles[b], value) for (a, b), value in found.items())
    return sorted(listed, key=lambda pair: (-pair.likeness, pair.a, pair.b))


def _suspects(wiki: Wiki, pages: Array, texts: list[str]) -> Rows:
    """For each page, the other articles that may be copies of it."""
    like = like_articles(wiki, wiki.vocabulary.weigh(texts), _SUSPECTS)
    most = np.zeros(len(pages), np.float32)
    np.maximum.at(most, like.owners, like.values)
    like = like.where((like.values >= _LEAST_USE * most[like.owners]) & (like.ids != pages[like.owners]))
    return like.where(wiki.titles.kinds[like.ids] < PageKind.DISAMBIGUATION)


def _likeness(wiki: Wiki, pairs: Array, read: Callable[[Wiki, Array], list[str]], least: float) -> Array:
    """The lower of two readings. One that is under `least` is not exact.

    The cosine of the words parts texts that differ in their names. The share of words that stand in the same
    order parts those that say other things with the same words.
    """
    from rapidfuzz.distance import Indel  # Most commands never need it.

    pages, places = np.unique(pairs, return_inverse=True)
    texts, listed = read(wiki, pages), Listed(*places.reshape(-1, 2).T.copy())
    words = unit(wiki.vocabulary.weigh(texts))
    likeness = listed.sparse(words, words, len(wiki.vocabulary))
    for pair in np.flatnonzero(likeness >= least - _ROUNDING):
        a, b = (_spelt(texts[side[pair]]) for side in listed)
        checkpoint(len(a) * len(b) / 64)
        in_order = Indel.normalized_similarity(a, b)
        likeness[pair] = 1 if a == b else min(likeness[pair], in_order, 1 - _ROUNDING)
    return likeness.round(6)


def _texts(wiki: Wiki, pages: Array) -> list[str]:
    return list(map(whole_text, wiki.store.pages(pages.tolist())))


def _own_texts(wiki: Wiki, pages: Array) -> list[str]:
    """Without what many look-alikes have too, such as a calendar or a table of links."""
    like = _suspects(wiki, pages, _texts(wiki, pages))
    everyone = np.union1d(pages, like.ids)
    texts = dict(zip(everyone.tolist(), _texts(wiki, everyone), strict=True))
    own = []
    for row, page in enumerate(pages.tolist()):
        others = {texts[other] for other in like.row(row)[0].tolist()} - {texts[page]}
        holders = Counter(line for text in others for line in set(text.split("\n")))
        own.append("\n".join(line for line in texts[page].split("\n") if holders[line] < _SIBLINGS))
    return own


def _spelt(text: str) -> list[bytes]:
    """Its words in order, whatever their case and punctuation."""
    return pieces(tidy(text).casefold())
