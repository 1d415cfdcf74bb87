"""Ordinary words that a name has only borrowed: Clara Bow is no bow.

The word's vector cannot show this if it was learned largely from the name.
"""

from collections.abc import Sequence

import numpy as np

from relatedness.lookup.wiki import Wiki
from relatedness.numeric.rows import Array
from relatedness.stores import Source
from relatedness.text.name_keys import unqualified


def borrowed_words(
    wiki: Wiki, concepts: Array, titles: Sequence[str], texts: Sequence[str]
) -> list[list[str]]:
    """For each article, the words of its title that it writes only with a capital, and that are also the
    title of an article on an ordinary thing, with no link between the two.
    """
    suspects = [
        (row, word)
        for row, (title, text) in enumerate(zip(titles, texts, strict=True))
        if len(words := unqualified(title).split()) > 1 and words[-1].istitle()
        for word in words
        if word.istitle() and f" {word.lower()}" not in text
    ]
    borrowed: list[list[str]] = [[] for _ in titles]
    for (row, word), senses in zip(suspects, wiki.names.senses([word for _, word in suspects]), strict=True):
        other = next((entry.concept for entry in senses if entry.sources & Source.TITLE), None)
        if other is None or wiki.graph.directions(concepts[[row]], np.array([other], np.int32)).item():
            continue
        if not wiki.phrases.is_proper(wiki.titles[other]):
            borrowed[row].append(word)
    return borrowed
