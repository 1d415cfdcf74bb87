"""A wiki with copies of some of its articles, under titles that say nothing and that no page links to."""

import html
import random
import re
from functools import partial
from pathlib import Path

from benchmarks.corpora import SIMPLE, articles
from benchmarks.related.editing import edited_model
from relatedness.model import Model

COPIES = 100  # of each kind
_FEWEST_WORDS = 50
_CHANGED = 20  # An edited copy has lost one word in so many.
_PAGE = re.compile(r"(?s)<page>\s*<title>(.*?)</title>.*?<text[^>]*>(.*?)</text>")
_WORD = re.compile(r"(?<= )[a-z]+ ")

Copies = dict[str, dict[str, str]]  # for each kind, the title of each original's copy


def copied_model(data: Path) -> tuple[Model, Copies]:
    lines = (line for line in articles(data, SIMPLE) if not line.disambiguation)
    titles = sorted(line.title for line in lines if len(line.text.split()) >= _FEWEST_WORDS)
    named = [
        (title, f"Draft{number}") for number, title in enumerate(random.Random(0).sample(titles, 2 * COPIES))
    ]
    copies = {"exact": dict(named[:COPIES]), "edited": dict(named[COPIES:])}
    return edited_model(data, "with-copies", partial(_with_copies, copies)), copies


def _with_copies(copies: Copies, xml: str) -> str:
    texts, chance, pages = (
        {html.unescape(title): text for title, text in _PAGE.findall(xml)},
        random.Random(0),
        [],
    )
    for kind, titles in copies.items():
        for original, title in titles.items():
            text, number = texts[original], 10**7 + len(pages)
            if kind == "edited":
                text = _WORD.sub(lambda word: word[0] if chance.randrange(_CHANGED) else "", text)
            pages.append(
                f"<page><title>{title}</title><ns>0</ns><id>{number}</id><revision><id>{number}</id>"
                f"<timestamp>2007-01-01T00:00:00Z</timestamp><text>{text}</text></revision></page>\n"
            )
    return xml.replace("</mediawiki>", "".join(pages) + "</mediawiki>")
