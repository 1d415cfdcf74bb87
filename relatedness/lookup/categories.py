"""Finding a category, and all that lies under it."""

import heapq

import numpy as np

from relatedness.errors import NotFoundError
from relatedness.lookup.wiki import Wiki
from relatedness.numeric.rows import Array
from relatedness.stores.membership import members_of

MOST_CATEGORIES = 65_536  # A search server takes so many in one clause.


def named_category(wiki: Wiki, name: str) -> int:
    """With or without its prefix, and in any letter case or accents that leave no doubt."""
    if (found := wiki.titles.find_category(name)) is not None:
        return found
    same, close = wiki.known_titles.categories_like(name)
    if len(same) == 1:
        return same[0]
    titles = [wiki.titles[category] for category in same or close]
    remedy = f"try {' or '.join(map(repr, titles[:3]))}" if titles else "check its spelling"
    raise NotFoundError(f"The wiki has no category {name!r}; {remedy}.", titles)


def with_subcategories(wiki: Wiki, category: int) -> Array:
    """The nearest first, and each once, though categories form cycles. At most `MOST_CATEGORIES`."""
    found = level = np.array([category], np.int32)
    while len(level) and len(found) < MOST_CATEGORIES:
        members = members_of(wiki.graph, level)
        level = np.setdiff1d(members[members >= wiki.articles], found)
        found = np.concatenate([found, level])
    return found[:MOST_CATEGORIES]


def largest_categories(wiki: Wiki, limit: int) -> list[int]:
    """By their own articles. One with none is left out."""
    members = wiki.graph.in_links[wiki.articles :]  # subcategories too, so no category has more articles
    largest: list[tuple[int, int]] = []
    for place in map(int, np.argsort(-members, kind="stable")):
        if not members[place] or (largest and len(largest) == limit and members[place] < largest[0][0]):
            break
        category = wiki.articles + place
        if articles := int(wiki.graph.members(category).searchsorted(wiki.articles)):
            (heapq.heappush if len(largest) < limit else heapq.heappushpop)(largest, (articles, -category))
    return [-category for _, category in sorted(largest, reverse=True)]
