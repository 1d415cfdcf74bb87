"""What a model keeps of a wiki page."""

from typing import Literal

from msgspec import Struct

Kind = Literal["article", "list", "disambiguation", "category"]


class Section(Struct):
    """The lead comes first and has no heading. A list item is a paragraph."""

    heading: str
    paragraphs: list[str]


class InfoboxField(Struct):
    name: str
    text: str
    links: list[str]


class Infobox(Struct):
    name: str
    fields: list[InfoboxField]


class Page(Struct):
    """An article or category as clean text. Titles are normalised but may be redirects or missing.

    Category titles, here and in `categories` and `upkeep`, have no namespace prefix.
    """

    title: str
    kind: Kind
    sections: list[Section] = []
    synonyms: list[str] = []  # the bold terms of the first paragraph
    see_also: list[str] = []
    infoboxes: list[Infobox] = []
    categories: list[str] = []
    senses: list[str] = []  # of a disambiguation page, in order
    redirects: list[str] = []  # filled in by the store
    details: list[str] = []  # the values of each infobox, the rows of tables, and code; for search
    upkeep: list[str] = []  # hidden, stub and cleanup categories, which are not in `categories`

    @property
    def paragraphs(self) -> list[str]:
        return [paragraph for section in self.sections for paragraph in section.paragraphs]

    @property
    def headings(self) -> list[str]:
        return [section.heading for section in self.sections if section.heading and section.paragraphs]

    @property
    def text(self) -> str:
        return "\n\n".join(self.paragraphs)

    @property
    def infobox_links(self) -> list[str]:
        links = (link for box in self.infoboxes for field in box.fields for link in field.links)
        return list(dict.fromkeys(links))
