"""A wiki with every See also section cut from its dump, and the links that those sections held."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.corpora import SIMPLE, articles
from benchmarks.related.editing import edited_model
from relatedness.artefacts.titles import PageKind
from relatedness.model import Model
from relatedness.text.folding import digest
from relatedness.text.language import load_language

Listed = dict[int, set[int]]  # for each article, those under its See also

_HEADINGS = "|".join(sorted(load_language("en").markup.see_also))
# Up to the next heading of its level or above, or to the categories, which end a page.
_SECTION = re.compile(
    rf"(?ims)^(=+) *(?:{_HEADINGS}):? *=+ *$.*?(?=^(?!\1=)=|^\[\[Category:|</text>)",
)


def cut_model(data: Path) -> Model:
    return edited_model(data, "without-see-also", partial(_SECTION.sub, ""))


def halves(data: Path, model: Model) -> tuple[Listed, Listed]:
    """One to tune on and one to report. Links to missing and disambiguation pages are left out."""
    titles, parts = model.wiki.titles, (Listed(), Listed())
    for line in articles(data, SIMPLE):
        page = titles.find(line.title)
        offered = (other for other in titles.linked(line.see_also) if other != page)
        listed = {other for other in offered if titles.kinds[other] < PageKind.DISAMBIGUATION}
        if page is not None and listed and titles.kinds[page] < PageKind.DISAMBIGUATION:
            parts[digest(line.title) % 2][page] = listed
    return parts


def recalls(listed: Listed, nearest: Callable[[int], Iterable[int]]) -> list[float]:
    """For each article, the share of its links that are among the nearest."""
    return [float(np.isin(list(others), list(nearest(page))).mean()) for page, others in listed.items()]


def openings(model: Model) -> list[str]:
    """What MiniLM is given of each article."""
    pages = model.wiki.store.pages(range(model.wiki.articles))
    return [f"{page.title}. {' '.join(page.text.split()[:90])}" for page in pages]
