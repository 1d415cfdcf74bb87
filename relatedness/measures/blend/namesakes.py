"""Names that share a word, such as "Star Wars" and "star". That word says little, and the rest must speak."""

import numpy as np

from relatedness.artefacts.vectors import Vectors
from relatedness.measures.blend.profile import Profile
from relatedness.numeric.arrays import found_in
from relatedness.numeric.pairing import Listed, unit_dense
from relatedness.numeric.rows import Array, Rows
from relatedness.numeric.steps import steps

_PAIR = 4000  # the work of one


def rest_cosines(learned: Vectors, a: Profile, b: Profile, left: Array, right: Array) -> Array:
    """For each pair, the cosine of its sides' vectors without the words that both have."""
    cosines = np.zeros(len(left))
    for step in steps(lambda: np.full(len(left), _PAIR)):
        a_words, a_articles = (rows.take(left[step]) for rows in a.composed)
        b_words, b_articles = (rows.take(right[step]) for rows in b.composed)
        rests = _rest(learned, a_words, a_articles, b_words), _rest(learned, b_words, b_articles, a_words)
        each = np.arange(a_words.height)
        cosines[step] = Listed(each, each).dense(*rests)
    return cosines


def _rest(learned: Vectors, words: Rows, articles: Rows, others: Rows) -> Array:
    """A side that has neither an article nor a word of its own keeps its words."""
    is_shared = found_in(words, others)
    has_own = np.bincount(words.owners, ~is_shared, words.height) + articles.lengths > 0
    kept = words.where(~(is_shared & has_own[words.owners]))
    return unit_dense(learned.words.embed(kept) + learned.articles.embed(articles))
