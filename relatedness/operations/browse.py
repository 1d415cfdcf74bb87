"""Looking around the wiki: concepts, categories and the titles that complete a text."""

from urllib.parse import quote, urlsplit

import msgspec
import numpy as np

from relatedness.artefacts.graph import Link
from relatedness.artefacts.titles import PageKind
from relatedness.errors import NotFoundError
from relatedness.lookup.categories import largest_categories, named_category
from relatedness.lookup.wiki import Wiki
from relatedness.numeric.rows import Array
from relatedness.operations.compare import suggest
from relatedness.pages import Infobox, InfoboxField
from relatedness.results import Concept, Titled
from relatedness.stores import Source
from relatedness.stores.matching import best_of, title_key

_LATER_WORD = 4  # letters; fewer begin a word of too many titles


def complete(wiki: Wiki, prefix: str, limit: int) -> list[str]:
    """An exact title, then people of that surname, then the most linked with a word that begins so."""
    key, known = title_key(prefix, wiki.manifest.words), wiki.known_titles
    if (category := known.category_key(prefix)) is not None:
        return [wiki.titles[found] for found in known.categories_with(category)[:limit]]
    if not key:
        return []
    begun = wiki.store.complete(key, limit)
    exact = [article for article, is_exact in begun if is_exact]
    people = [entry.concept for entry in wiki.names.senses([prefix])[0] if entry.sources & Source.SURNAME]
    later = known.with_later_word(key) if len(key) >= _LATER_WORD else []
    others = np.unique(np.array([article for article, _ in begun] + later, int))
    found = exact + _most_linked(wiki, np.array(people, int), limit) + _most_linked(wiki, others, limit)
    return [wiki.titles[article] for article in list(dict.fromkeys(found))[:limit]]


def concept(wiki: Wiki, title: str, limit: int, offset: int) -> Concept:
    found = _find(wiki, title)
    [page], titles, graph = wiki.store.pages([found]), wiki.titles, wiki.graph

    def existing(links: list[str], category: bool = False) -> list[str]:
        return [titles[other] for other in titles.linked(links, category)] if links else []

    def listed(concepts: Array) -> Titled:
        shown = _most_linked(wiki, concepts, offset + limit)[offset:]
        return Titled(len(concepts), [titles[other] for other in shown])

    is_category, nothing = found >= wiki.articles, Titled(0, [])
    sources = graph.members(found) if is_category else graph.linked(found, Link.IN)
    targets = graph.linked(found, Link.OUT)
    return Concept(
        title=titles[found],
        kind=page.kind,
        lead=next((section.paragraphs for section in page.sections if section.paragraphs), []),
        synonyms=[name for name in page.synonyms if name.casefold() != page.title.casefold()],
        redirects=page.redirects,
        infoboxes=[
            Infobox(
                box.name,
                [InfoboxField(field.name, field.text, existing(field.links)) for field in box.fields],
            )
            for box in page.infoboxes
        ],
        see_also=existing(page.see_also),
        senses=existing(page.senses),
        categories=existing(page.categories + page.upkeep, category=True),
        subcategories=listed(sources[sources >= wiki.articles]) if is_category else nothing,
        members=listed(sources[sources < wiki.articles]) if is_category else nothing,
        links_out=listed(targets[targets < wiki.articles]),
        links_in=nothing if is_category else listed(sources),
        url=_source_url(wiki.manifest.base, titles[found]),
    )


def _find(wiki: Wiki, title: str) -> int:
    found = wiki.titles.find(title)
    if found is not None:
        return found
    if wiki.known_titles.category_key(title):
        return named_category(wiki, title)
    [entries] = wiki.names.senses([title])
    if entries:
        return entries[0].concept
    close = " or ".join(map(repr, suggest(wiki, title)[:3]))
    raise NotFoundError(f"The wiki has no concept {title!r}; {f'try {close}' if close else 'try a search'}.")


def _most_linked(wiki: Wiki, concepts: Array, count: int) -> list[int]:
    return list(map(int, best_of(concepts, wiki.graph.in_links[concepts], count).articles))


def _source_url(base: str, title: str) -> str | None:
    """`base` is the main page's address, with the title last in the path or in `?title=`."""
    try:
        if urlsplit(base).scheme not in ("http", "https"):
            return None
    except ValueError:
        return None
    start, mark, _ = base.partition("title=") if "title=" in base else base.rpartition("/")
    return start + mark + quote(title.replace(" ", "_"), safe="/:(),")


def examples(wiki: Wiki, count: int) -> list[tuple[str, str]]:
    """Well-linked articles, each with a page that it links to both ways, or else the one most like it."""
    graph, pairs = wiki.graph, list[tuple[int, int]]()
    candidates = _most_linked(wiki, np.flatnonzero(wiki.titles.kinds == PageKind.ARTICLE), 2000)
    plain = [c for c in candidates if not any(mark.isdigit() or mark == "(" for mark in wiki.titles[c])]
    plain = plain or candidates
    for first in plain[len(plain) // (2 * count + 1) :: max(1, len(plain) // (2 * count + 1))]:
        mutual = np.intersect1d(
            graph.linked(first, Link.CONTENT | Link.INFOBOX), graph.linked(first, Link.IN)
        )
        alike, weights = wiki.store.top_articles(wiki.vocabulary.weigh([wiki.titles[first]]), 50).row(0)
        alike = alike[np.lexsort((alike, -weights, ~np.isin(alike, mutual)))].tolist()
        taken = {first, *(concept for pair in pairs for concept in pair)}
        second = next((other for other in alike if other not in taken and other in plain), None)
        if second is not None and len(pairs) < count:
            pairs.append((first, second))
    return [(wiki.titles[first], wiki.titles[second]) for first, second in pairs]


def top_categories(wiki: Wiki, limit: int) -> list[str]:
    return [wiki.titles[found] for found in largest_categories(wiki, limit)]


def info(wiki: Wiki) -> dict[str, object]:
    described = msgspec.to_builtins(wiki.manifest)
    del described["files"], described["digests"], described["words"]
    store = "elasticsearch" if wiki.manifest.index else "embedded"
    return {**described, "store": store, "tiers_off": wiki.language.tiers_off}
