"""Headings, and what each section is for."""

import re
from typing import Literal

from msgspec import Struct

from indexer.markup.wikitext.prose import phrases
from relatedness.text.language import Markup

Purpose = Literal["prose", "see also", "references"]

_HEADING = re.compile(r"\n(=[^\n]*=)[ \t]*+(?=\n|\Z)")


class RawSection(Struct):
    purpose: Purpose
    heading: str  # as written
    text: str


def split_sections(text: str, markup: Markup) -> list[RawSection]:
    """The lead, then each section. A subsection serves the purpose of the section above it."""
    lead, *rest = _HEADING.split("\n" + text) if "=" in text else ["\n" + text]
    lines, bodies = rest[::2], rest[1::2]
    headings = [line.strip("=") for line in lines]
    names = [heading.lower().rstrip(": ") for heading in phrases(headings)]
    levels = [len(line) - len(line.lstrip("=")) for line in lines]
    purposes = _purposes(names, levels, markup, closing_from=0)
    if not markup.closing_references.isdisjoint(names):
        last_prose = max((index for index, purpose in enumerate(purposes) if purpose == "prose"), default=0)
        purposes = _purposes(names, levels, markup, closing_from=last_prose)
    return [RawSection("prose", "", lead), *map(RawSection, purposes, headings, bodies, strict=True)]


def _purposes(names: list[str], levels: list[int], markup: Markup, closing_from: int) -> list[Purpose]:
    purposes: list[Purpose] = []
    above: list[tuple[int, Purpose]] = [(0, "prose")]
    for index, (name, level) in enumerate(zip(names, levels, strict=True)):
        while above[-1][0] >= level:
            above.pop()
        purpose = above[-1][1]
        if name in markup.see_also:
            purpose = "see also"
        elif name in markup.references or (index >= closing_from and name in markup.closing_references):
            purpose = "references"
        above.append((level, purpose))
        purposes.append(purpose)
    return purposes
