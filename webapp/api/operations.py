"""The table of the API. Routes, the OpenAPI document and the reference page are all made from it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast, get_type_hints

from relatedness.model import Model
from webapp.api import answers
from webapp.api.schemas import Question

ROOT = "/api/v1"


@dataclass(frozen=True)
class Operation:
    path: str
    verbs: tuple[str, ...]
    answer: Callable[[Model, Any], object]
    summary: str
    description: str
    example: Callable[[str, str], dict[str, object]] = lambda a, b: {}  # from two titles of the wiki

    @property
    def name(self) -> str:
        return self.answer.__name__

    @cached_property
    def question_type(self) -> type[Question]:
        _model, question, _answer = get_type_hints(self.answer).values()
        return cast(type[Question], question)

    @property
    def answer_type(self) -> object:
        return get_type_hints(self.answer)["return"]


OPERATIONS = [
    Operation(
        "/compare",
        ("GET", "POST"),
        answers.compare,
        "Score one pair",
        "The score from 0 to 1, with the senses used, the rule that fired and its evidence. If a side is "
        "unknown the score is null, and the answer names that side and suggests spellings.",
        lambda a, b: {"a": a, "b": b},
    ),
    Operation(
        "/pairs",
        ("POST",),
        answers.pairs,
        "Score many pairs",
        "One score a pair, in order, with null where a side is unknown.",
        lambda a, b: {"pairs": [[a, b], [a, a]]},
    ),
    Operation(
        "/matrix",
        ("POST",),
        answers.matrix,
        "Score each against each",
        "Every row against every column, with null where a side is unknown.",
        lambda a, b: {"rows": [a, b], "method": "esa", "settings": {"top": 100}},
    ),
    Operation(
        "/related",
        ("GET", "POST"),
        answers.related,
        "Find the nearest concepts",
        "The articles that score highest against a word or text, its own concept aside.",
        lambda a, b: {"q": a, "k": 5},
    ),
    Operation(
        "/concepts/{title}/related",
        ("GET",),
        answers.related_pages,
        "Find an article's related pages",
        "By its text, links and categories, each with whether the article already links there. Comparing the "
        "two titles with the method pages gives the same score, and its reasons.",
        lambda a, b: {"title": a, "k": 5},
    ),
    Operation(
        "/related-pages",
        ("GET",),
        answers.all_related_pages,
        "List every article's related pages",
        "For the whole wiki or one category, some articles at a time. The command line is quicker for all.",
        lambda a, b: {"k": 3, "limit": 2},
    ),
    Operation(
        "/duplicates",
        ("GET",),
        answers.duplicates,
        "Find pages with nearly the same text",
        "Each pair once. In a large wiki, ask for one page or category, or use the command line.",
        lambda a, b: {"page": a},
    ),
    Operation(
        "/embed",
        ("POST",),
        answers.embed,
        "Get vectors",
        "One unit vector a text, or null if it is unknown. With the method esa, a vector is sparse and its "
        "columns are articles.",
        lambda a, b: {"texts": [a, b]},
    ),
    Operation(
        "/annotate",
        ("GET", "POST"),
        answers.annotate,
        "Find the concepts in a text",
        "Each mention with its article and confidence, and the key concepts that the text is about. Offsets "
        "count Unicode code points, so an emoji is one where JavaScript counts two.",
        lambda a, b: {"text": f"{a} and {b}", "k": 5},
    ),
    Operation(
        "/group",
        ("POST",),
        answers.group,
        "Merge the terms that are the same",
        "Each term's label, which is one of the terms, and the kind of match. Terms that are only related "
        "stay apart. Send a whole list at once, since its terms are evidence for each other.",
        lambda a, b: {"terms": [a, a.lower(), b]},
    ),
    Operation(
        "/resolve",
        ("POST",),
        answers.resolve,
        "Find the concept of each name",
        "The concept that each name most often means, and how it matched. Null where the wiki lacks a name.",
        lambda a, b: {"names": [a, b.lower()]},
    ),
    Operation(
        "/search",
        ("GET",),
        answers.search,
        "Search articles",
        "By title and text, tolerating typos. A snippet is a list of plain-text fragments, never markup.",
        lambda a, b: {"q": a, "limit": 3},
    ),
    Operation(
        "/complete",
        ("GET",),
        answers.complete,
        "Complete a title",
        "The most linked articles whose title or redirect begins so.",
        lambda a, b: {"q": a[:3]},
    ),
    Operation(
        "/senses",
        ("GET",),
        answers.senses,
        "List a name's senses",
        "Every concept that a name can mean, the most common first. Any of them can be a sense_a or sense_b.",
        lambda a, b: {"q": a},
    ),
    Operation(
        "/concepts/{title}",
        ("GET",),
        answers.concept,
        "Read a concept",
        "An article or category, with its lead, synonyms, infoboxes and links. Redirects are followed.",
        lambda a, b: {"title": a, "limit": 5},
    ),
    Operation(
        "/categories",
        ("GET",),
        answers.categories,
        "List the largest categories",
        "Where to start browsing. Each title can be read as a concept.",
        lambda a, b: {"limit": 5},
    ),
    Operation(
        "/info", ("GET",), answers.info, "Describe the model", "Its source, language, counts and store."
    ),
    Operation(
        "/health",
        ("GET",),
        answers.health,
        "Check the server",
        "200 with the build being served, and whether all its files have been verified yet. 503 if the "
        "store cannot answer now, or a file is damaged.",
    ),
]
