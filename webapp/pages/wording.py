"""Scores, methods and rules in plain words."""

import re
from typing import NamedTuple


class MethodWords(NamedTuple):
    name: str
    summary: str
    calibrated: bool = False  # whether its scores read like a person's rating


METHOD_WORDS = {
    "blend": MethodWords("Blend", "Rules, links, articles and word vectors in one score", calibrated=True),
    "cascade": MethodWords("Cascade", "The wiki's stated facts first, then the walk", calibrated=True),
    "esa": MethodWords("ESA", "How far both evoke the same articles"),
    "walk": MethodWords("Walk", "How far random walks from both reach the same pages"),
    "wlm": MethodWords("Link overlap", "How many pages link to both"),
    "path": MethodWords("Category path", "How close both are in the category tree"),
    "lsa": MethodWords("LSA", "How alike their latent topics are"),
    "bow": MethodWords("Word overlap", "How many words they share"),
    "pages": MethodWords("Whole articles", "How alike their articles' text, links and categories are", True),
}

RULE_WORDS = {
    "synonym": "Same concept",
    "see_also": "See also",
    "infobox": "Infobox",
    "category": "Category",
    "pattern": "Stated in a sentence",
}

SIGNAL_WORDS = {
    "identity": ("The same", "They are one text, or names of one concept"),
    "rule": ("Stated fact", "The wiki says how they relate"),
    "links": ("Direct link", "One links to the other"),
    "walk": ("Link walk", "Their links lead to the same pages"),
    "esa": ("Shared articles", "The same articles mention both"),
    "article": ("Its article", "The article on one uses the other's words"),
    "vectors": ("Word vectors", "They occur among like words"),
    "remainder": ("The other words", "They are alike apart from the words that they share"),
    "concepts": ("Shared concepts", "They mention the same things"),
    "alignment": ("Matching words", "Each word has a near one on the other side"),
    "spelling": ("Shared spelling", "They have runs of letters in common"),
    "words": ("Shared words", "They use the same words"),
    "categories": ("Shared categories", "They are in the same small categories"),
    "overview": ("An overview", "One is a list of pages around the other"),
    "lists": ("Two lists", "Both are lists of other pages"),
    "encoder": ("Sentence encoder", "A pretrained model's view"),
}

PLACE_WORDS = {
    "title": "Title",
    "redirect": "Also called",
    "heading": "Section",
    "see_also": "See also",
    "category": "Category",
}

READINGS = ["Unrelated", "Loosely related", "Related", "Closely related", "Very closely related"]


def band(score: float, bands: int) -> int:
    """Which of the equal parts of 0..1 holds the score as it is shown, to two places."""
    return min(round(round(score, 2) * 100) * bands // 100, bands - 1)


def reading(score: float) -> str:
    return READINGS[band(score, len(READINGS))]


def excerpt(text: str, most: int = 60) -> str:
    line = " ".join(text[: 4 * most].split())
    return line if len(line) <= most and len(text) <= 4 * most else line[: most - 1].rstrip() + "…"


def as_phrase(query: str) -> str:
    return '"' + re.sub('["“”„«»]', "", query) + '"'


def breakable(title: str) -> str:
    """With a space after "Category:", so that a narrow label wraps there and not inside a word."""
    return re.sub(r"(?<=[^\W\d]):(?=\w)", ": ", title, count=1)


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
