"""The best-known titles, for what no store looks up: a later word of a title, and a category's name."""

from bisect import bisect_left
from functools import cached_property

import numpy as np

from relatedness.artefacts.graph import Graph
from relatedness.artefacts.manifest import Manifest
from relatedness.artefacts.titles import Titles
from relatedness.numeric.rows import Array
from relatedness.stores.matching import best_of, title_key
from relatedness.text.name_keys import unqualified

_ARTICLES = 50_000
_CATEGORIES = 200_000
_SUGGESTIONS = 5
_LEAST_LIKENESS = 75  # of 100
_LAST_CHARACTER = "\U0010ffff"


class KnownTitles:
    """Each list is made when it is first needed."""

    def __init__(self, titles: Titles, graph: Graph, manifest: Manifest) -> None:
        self._titles = titles
        self._in_links = graph.in_links
        self._articles = manifest.counts.articles
        self._words = manifest.words
        self._prefixes = {"category", title_key(manifest.category_prefix, manifest.words)}

    def with_later_word(self, key: str) -> list[int]:
        """The articles in whose title the key begins a word after the first, as "linc" in Abraham Lincoln."""
        keys, articles = self._endings
        return articles[bisect_left(keys, key) : bisect_left(keys, key + _LAST_CHARACTER)]

    def category_key(self, typed: str) -> str | None:
        """What follows the prefix of a category. None without one."""
        prefix, colon, rest = title_key(typed, self._words).partition(":")
        return rest.strip() if colon and prefix.strip() in self._prefixes else None

    def categories_with(self, key: str) -> list[int]:
        """Those with a word that begins so: the one of that name, those that start so, then the largest."""
        found = [(name, category) for category, name in self._categories.items() if f" {key}" in f" {name}"]
        found.sort(key=lambda one: (one[0] != key, not one[0].startswith(key)))
        return [category for _, category in found]

    def categories_like(self, typed: str) -> tuple[list[int], list[int]]:
        """Those of that name but for case and accents, and those that may have been meant."""
        from rapidfuzz import fuzz, process  # Most commands never need it.

        key, names = self.category_key(typed) or title_key(typed, self._words), self._categories
        same = [category for category, name in names.items() if name == key]
        alike = process.extract(key, names, scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS)
        close = [category for _, _, category in alike] + self.categories_with(key)
        return same, list(dict.fromkeys(close))[:_SUGGESTIONS]

    @cached_property
    def _endings(self) -> tuple[list[str], list[int]]:
        endings = []
        for article in self._most_linked(np.arange(self._articles), _ARTICLES):
            # What follows a comma or stands in brackets only tells namesakes apart.
            name = title_key(unqualified(self._titles.bare(article)).partition(", ")[0], self._words)
            while name := name.partition(" ")[2]:
                endings.append((name, article))
        endings.sort()
        return [name for name, _ in endings], [article for _, article in endings]

    @cached_property
    def _categories(self) -> dict[int, str]:
        """The largest first."""
        largest = self._most_linked(np.arange(self._articles, len(self._titles)), _CATEGORIES)
        return {category: title_key(self._titles.bare(category), self._words) for category in largest}

    def _most_linked(self, concepts: Array, count: int) -> list[int]:
        return list(map(int, best_of(concepts, self._in_links[concepts], count).articles))
