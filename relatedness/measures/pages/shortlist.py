"""The articles that are likely to score highest against a page, found from that page's profile alone."""

import numpy as np

from relatedness.artefacts.graph import Link
from relatedness.artefacts.titles import PageKind
from relatedness.lookup.wiki import Wiki
from relatedness.measures.pages.measure import fitted
from relatedness.measures.pages.profile import PageProfile, obscurity
from relatedness.numeric.arrays import positions
from relatedness.numeric.rows import Array, Rows
from relatedness.numeric.top_k import heaviest

_WORDIEST = 3


def shortlist(wiki: Wiki, pages: PageProfile, count: int, unlinked: bool) -> Rows:
    """For each page, `count` articles if the wiki has so many, each with a rough reading."""
    found, readings = [], []
    for row in range(len(pages.concepts)):
        articles, values = guesses(wiki, pages, row, count, unlinked)
        reading = np.sum([weight * values[name] for name, weight in fitted().guess.items()], axis=0)
        # Nothing but its words may show a copy.
        reading[np.argsort(-values["words"], kind="stable")[:_WORDIEST]] = reading.max(initial=0)
        found.append(articles)
        readings.append(np.exp(reading))  # `heaviest` takes positive values.
    return heaviest(Rows.of(found, readings), np.full(len(found), count))


def guesses(
    wiki: Wiki, pages: PageProfile, row: int, least: int, unlinked: bool
) -> tuple[Array, dict[str, Array]]:
    """The articles within a page's reach, and what can be said of each without reading it."""
    page, vector, learned = pages.concepts[row], pages.vectors[row], wiki.vectors
    (walked, masses), (evoked, cosines) = pages.walk.row(row), pages.evoked.row(row)

    def offered(articles: Array) -> Array:
        articles = articles[(wiki.titles.kinds[articles] < PageKind.DISAMBIGUATION) & (articles != page)]
        return np.asarray(articles[~is_linked(wiki, page, articles)]) if unlinked else articles

    articles = offered(np.union1d(walked, evoked))
    if len(articles) < least:  # Only a page that few links and words lead from needs a look at all.
        everything = offered(np.arange(wiki.articles, dtype=np.int32))
        nearness = learned.articles.products(vector)[learned.article_rows[everything]]
        articles = np.union1d(articles, everything[np.argsort(-nearness, kind="stable")[:least]])
    rows = learned.article_rows[articles]
    own = learned.articles._replace(table=learned.article_table[rows], scales=learned.article_scales[rows])
    walk, is_list = np.sqrt(_at(walked, masses, articles)), wiki.titles.kinds[articles] == PageKind.LIST
    return articles, {
        "vectors": own.products(vector),
        "walk": walk,
        "words": _at(evoked, cosines, articles),
        "overview": is_list * walk,
        "lists": is_list * float(wiki.titles.kinds[page] == PageKind.LIST),
        "obscurity": obscurity(wiki, articles),
    }


def is_linked(wiki: Wiki, page: int, articles: Array) -> Array:
    """Whether the page links to each."""
    return np.isin(articles, wiki.graph.linked(page, Link.OUT))


def _at(ids: Array, values: Array, sorted_ids: Array) -> Array:
    """A sparse vector's values, with 0 where it has none."""
    dense = np.zeros(len(sorted_ids), np.float32)
    is_there, places = positions(sorted_ids, ids)
    dense[places] = values[is_there]
    return dense
