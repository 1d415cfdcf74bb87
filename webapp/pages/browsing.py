"""What the concept browser shows."""

import math
import re
from typing import NamedTuple

from relatedness.errors import InputError, NotFoundError
from relatedness.limits import MAX_TOP
from relatedness.model import Model
from relatedness.pages import InfoboxField
from relatedness.results import Concept, Hit, RelatedPage, SearchResults
from webapp.api import answers, questions
from webapp.api.schemas import ConceptQuestion, SearchQuestion
from webapp.pages import drawings

HITS = 10
TITLES = 60
_NEIGHBOURS = 12
_LAST_PAGE = 10**6


class Paging(NamedTuple):
    page: int
    pages: int


class Search(NamedTuple):
    question: SearchQuestion
    results: SearchResults
    paging: Paging


class ConceptView(NamedTuple):
    question: ConceptQuestion
    concept: Concept
    paging: Paging
    as_side: dict[str, str]  # the fields that make it the first side of a comparison


class Nearest(NamedTuple):
    neighbours: list[RelatedPage]
    graph: drawings.Drawing


def search(model: Model, query: str, category: str, exact: bool, page: str) -> Search:
    """A page past the end gives the last."""
    number = _page_number(page, _LAST_PAGE)
    offset = min((number - 1) * HITS, MAX_TOP - HITS)
    fields = {"q": query, "category": category or None, "exact": exact, "limit": HITS, "offset": offset}
    asked = questions.from_fields(SearchQuestion, fields)
    results = answers.search(model, asked)
    pages = max(1, math.ceil(min(results.total, MAX_TOP) / HITS))
    if number > pages:
        return search(model, query, category, exact, str(pages))
    return Search(asked, results, Paging(number, pages))


def concept(model: Model, title: str, page: str) -> ConceptView:
    number = _page_number(page, _LAST_PAGE)
    fields = {"title": title, "limit": TITLES, "offset": (number - 1) * TITLES}
    asked = questions.from_fields(ConceptQuestion, fields)
    found = answers.concept(model, asked)
    lists = [found.members, found.subcategories]
    if found.kind != "category":
        lists = [found.links_in, found.links_out]
    paging = Paging(number, math.ceil(max(titles.total for titles in lists) / TITLES))
    if number > max(paging.pages, 1):
        raise NotFoundError(f"The lists of {found.title} end before page {number}; go back to the first.")
    usual = model.resolve([found.title]) == [found.title] or found.kind not in ("article", "list")
    return ConceptView(asked, found, paging, dict.fromkeys(["a"] if usual else ["a", "sense_a"], found.title))


def nearest(model: Model, found: Concept) -> Nearest | None:
    neighbours = model.related_pages(found.title, _NEIGHBOURS)
    if not neighbours:
        return None
    scores = model.matrix([neighbour.title for neighbour in neighbours], method="pages")
    return Nearest(neighbours, drawings.neighbourhood(found.title, neighbours, scores))


def category_title(model: Model, name: str) -> str:
    prefix = model.manifest.category_prefix.removesuffix(":") + ":"
    return name if name.casefold().startswith(prefix.casefold()) else prefix + name


def instead_of(model: Model, title: str, error: NotFoundError) -> list[Hit]:
    """What to offer for a title that the wiki lacks."""
    return [Hit(category, []) for category in error.suggestions] or model.search(title, limit=5).hits


def linked(field: InfoboxField) -> list[tuple[str, str | None]]:
    """A field's text in pieces, each with the title it links to. Links that the text hides come last."""
    pieces: list[tuple[str, str | None]] = []
    hidden = []
    rest = field.text
    for title in field.links:
        # The title may be in the text in lower case, or without its qualifier.
        name = re.escape(re.split(r" \(|, ", title)[0])
        if found := re.search(rf"(?<!\w)(?:{re.escape(title)}|{name})(?!\w)", rest, re.IGNORECASE):
            pieces += [(rest[: found.start()], None), (found[0], title)]
            rest = rest[found.end() :]
        else:
            hidden.append(title)
    pieces.append((rest, None))
    for place, title in enumerate(hidden):
        pieces += [(", " if place else " → " if field.text else "", None), (title, title)]
    return [piece for piece in pieces if piece[0]]


def _page_number(text: str, last: int) -> int:
    if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= last):
        raise InputError(f"There is no such page of this list; give a number from 1 to {last:,}.")
    return int(text)
