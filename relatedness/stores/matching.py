"""What a search asks of a store, and what each part of a match is worth."""

import unicodedata
from typing import NamedTuple

import numpy as np
import regex

from relatedness.numeric.rows import Array
from relatedness.text.folding import ACCENT
from relatedness.text.language import Words
from relatedness.text.spelling import loosely_spelt

# Added to the text's score.
EXACT_TITLE = 1000
BEGUN_TITLE = 4

_ONE_MENTION = 0.017  # about the weight, over idf, of a word used once in an article of middling length
_LONGEST_KEY = 200
_GAPS = regex.compile(r"[\s_\p{Cc}\p{Cs}]+")


class Criteria(NamedTuple):
    """An article matches by all the terms and phrases, if there are any, or by a title or redirect."""

    terms: Array  # ids
    idf: Array
    phrases: list[str]  # each as its `verbatim.wording`
    key: str  # a `title_key`
    unfinished: bool  # whether a title need only begin with the key
    categories: Array | None  # If given, it must also be in one of these.

    @property
    def curves(self) -> list[tuple[int, float, float]]:
        """Each term with a height and a pivot: weight w scores height * w / (w + pivot).

        That is BM25's curve, with ESA's weight standing in for frequency over length.
        """
        pairs = zip(self.terms.tolist(), self.idf.tolist(), strict=True)
        return [(term, 2.2 * idf, _ONE_MENTION * idf) for term, idf in pairs]


class Matches(NamedTuple):
    """The best first. Ties go to the lower id."""

    total: int
    articles: Array
    scores: Array


def best_of(articles: Array, scores: Array, count: int) -> Matches:
    total = len(articles)
    if count < total:
        kept = scores >= np.partition(scores, -count)[-count]
        articles, scores = articles[kept], scores[kept]
    order = np.lexsort((articles, -scores))[:count]
    return Matches(total, articles[order], scores[order])


def title_key(text: str, words: Words) -> str:
    """A title, or its beginning, without regard to case, accents, spacing and variant letters."""
    if text.isascii():
        folded = text.lower()
    else:
        folded = ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold())
        folded = loosely_spelt(unicodedata.normalize("NFC", folded), words)
    return _GAPS.sub(" ", folded).strip()[:_LONGEST_KEY]


def prominence(in_links: Array | int) -> Array:
    """What an article's fame adds to its score, cut to the 9 significant bits that Lucene keeps."""
    bits = np.asarray(0.3 * np.log(2.0 + in_links), np.float32).view(np.uint32)
    return np.asarray(bits & np.uint32(0xFFFF8000)).view(np.float32)
