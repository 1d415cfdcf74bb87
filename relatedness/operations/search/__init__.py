"""Concept search. A store only says which articles match. All else is here, and so alike on both."""

from relatedness.lookup.categories import MOST_CATEGORIES, named_category, with_subcategories
from relatedness.lookup.wiki import Wiki
from relatedness.operations.search.finder import Finder
from relatedness.operations.search.query import parse
from relatedness.operations.search.readings import Reading, best_reading, suggestions
from relatedness.operations.search.snippets import Highlighter
from relatedness.results import SearchResults


def search(
    wiki: Wiki, text: str, category: str | None, exact: bool, limit: int, offset: int
) -> SearchResults:
    within = with_subcategories(wiki, named_category(wiki, category)) if category else None
    finder, typed = Finder(wiki, within, offset + limit), parse(wiki, text)
    reading = Reading(typed, {}, []) if exact else best_reading(finder, typed)
    found = finder.find(reading.query)
    shown = finder.ranked(reading.query)[offset:]
    highlighter = Highlighter(wiki.analyser, reading.query)
    return SearchResults(
        query=text,
        total=found.matches.total,
        hits=[highlighter.hit(page) for page in wiki.store.pages(shown)],
        searched=reading.query.text,
        respelt=reading.respelt,
        dropped=reading.dropped,
        ignored=reading.query.ignored,
        suggestions=suggestions(finder, typed, reading),
        partial=found.partial or (within is not None and len(within) == MOST_CATEGORIES),
    )
