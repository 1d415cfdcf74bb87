"""A page's wikitext to what the build keeps of it."""

from indexer.dump.site import Site
from indexer.markup.parsed import ParsedPage
from indexer.markup.redirects import RedirectReader
from indexer.markup.titles import Namespace, TitleRules
from indexer.markup.transclusion.library import Library
from indexer.markup.wikitext import prose
from indexer.markup.wikitext.expansion import Expansion
from indexer.markup.wikitext.infoboxes import read_infobox
from indexer.markup.wikitext.lead import drop_hatnotes, first_paragraph_bold, subject_names
from indexer.markup.wikitext.links import LinkReader
from indexer.markup.wikitext.sections import split_sections
from indexer.markup.wikitext.senses import read_senses
from indexer.markup.wikitext.tables import rows, split_tables, stray_rows
from indexer.markup.wikitext.templates import Templates
from relatedness.pages import Kind, Page, Section
from relatedness.text.language import load_language


class Reader:
    """Reads the pages of one wiki. Their own titles are taken as given.

    Details are the words of tables, code and infobox fields, which only search needs.
    """

    def __init__(self, site: Site, library: Library | None = None, with_details: bool = True) -> None:
        self._with_details = with_details
        self._language = load_language(site.language).with_see_also(site.see_also)
        self._markup = self._language.markup
        self._links = LinkReader(site, self._markup, TitleRules(site))
        self._templates = Templates(site, library or Library(), self._links)
        self.redirect = RedirectReader(site).read

    def article(self, title: str, text: str) -> ParsedPage:
        """An article, list or disambiguation page."""
        expansion = self._expand(title, Namespace.MAIN, text)
        return self._read(expansion, self._kind(expansion))

    def category(self, title: str, text: str) -> ParsedPage:
        """A category page, whose categories are its parents."""
        return self._read(self._expand(title, Namespace.CATEGORY, text), "category")

    def filing(self, title: str, text: str) -> tuple[list[str], bool]:
        """Of a category page, only its parents and whether it is hidden."""
        expansion = self._expand(title, Namespace.CATEGORY, text)
        return self._links.read(expansion.text).categories + expansion.categories, expansion.hidden_category

    def _expand(self, title: str, namespace: int, text: str) -> Expansion:
        return self._templates.expand(title, namespace, text.replace(prose.SEPARATOR, "").replace("\r", ""))

    def _kind(self, expansion: Expansion) -> Kind:
        title = expansion.title.lower()
        if expansion.disambiguation or title.endswith(self._markup.disambiguation_suffixes):
            return "disambiguation"
        return "list" if title.startswith(self._markup.list_prefixes) else "article"

    def _read(self, expansion: Expansion, kind: Kind) -> ParsedPage:
        page = Page(expansion.title, kind)
        sections = split_sections(expansion.text, self._markup)
        if expansion.banners:
            lead, *rest = split_sections("".join(expansion.banners), self._markup)
            sections[0].text += lead.text
            sections[1:1] = rest
        tables: list[str] = []
        targets: list[str] = []
        anchors: list[str] = []
        bodies: list[tuple[str, str]] = []
        for section in sections:
            heading, body = (
                self._links.read(section.heading, page.title),
                self._links.read(section.text, page.title),
            )
            targets += heading.targets + body.targets
            anchors += heading.anchors + body.anchors
            page.categories += heading.categories + body.categories
            if section.purpose == "prose":
                text, closed = split_tables(body.text)
                bodies.append((heading.text, text))
                tables += closed + stray_rows(text)
            elif section.purpose == "see also":
                page.see_also += body.targets
        bold = _add_prose(page, bodies)
        page.synonyms = subject_names(page, self._language)
        for call in expansion.infoboxes:
            if not self._with_details:
                call.arguments = {field: value for field, value in call.arguments.items() if "[[" in value}
            infobox, categories = read_infobox(call, self._links, page.title)
            page.infoboxes.append(infobox)
            page.categories += categories
        if expansion.aside.footnotes:
            footnotes = self._links.read("\n".join(expansion.aside.footnotes), page.title)
            targets += footnotes.targets
            anchors += footnotes.anchors
            page.categories += footnotes.categories
        if self._with_details:
            page.details = _details(page, tables, expansion.aside.details)
        if kind == "disambiguation":
            page.senses = _others(page, read_senses(page.title, sections, self._links))
        page.see_also = _others(page, page.see_also)
        page.categories = list(dict.fromkeys(page.categories + expansion.categories))
        return ParsedPage(
            page, list(zip(targets, prose.phrases(anchors), strict=True)), bold, sorted(expansion.unread)
        )


def _details(page: Page, tables: list[str], others: list[str]) -> list[str]:
    boxes = [" · ".join(field.text for field in box.fields if field.text) for box in page.infoboxes]
    texts = prose.phrases([row for table in tables for row in rows(table)] + others)
    return list(filter(None, dict.fromkeys(boxes + texts)))


def _add_prose(page: Page, bodies: list[tuple[str, str]]) -> list[str]:
    """Gives the page its sections and synonyms, and returns its bold runs."""
    bold: list[str] = []
    opened = False
    for heading, (_, body) in zip(prose.phrases([heading for heading, _ in bodies]), bodies, strict=True):
        if not opened:
            body = drop_hatnotes(body)
        text, runs = prose.clean(body)
        bold += runs
        paragraphs = prose.paragraphs(text)
        if paragraphs and not opened:
            opened = True
            page.synonyms = first_paragraph_bold(body) if runs else []
        if paragraphs or not page.sections:
            page.sections.append(Section(heading, paragraphs))
    return [run for run in prose.phrases(bold) if run]


def _others(page: Page, titles: list[str]) -> list[str]:
    return [title for title in dict.fromkeys(titles) if title != page.title]
