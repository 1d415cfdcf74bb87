"""What reading a dump yields."""

from collections import Counter

from msgspec import Struct, field

from relatedness.pages import Page


class ParsedPage(Struct):
    """A page with the markup that the build uses and then drops."""

    page: Page
    links: list[tuple[str, str]]  # (target, anchor) of each link outside the infoboxes, in order
    bold: list[str]  # every bold run
    unread: list[str] = []  # the templates that could only be guessed at
    revised: int = 0  # Unix time; the newest of two pages with one title wins


class Redirect(Struct):
    title: str
    target: str
    to_section: bool
    revised: int = 0


class Batch(Struct):
    """The pages of one block of a dump."""

    articles: list[ParsedPage] = []  # lists and disambiguation pages too
    categories: list[ParsedPage] = []
    redirects: list[Redirect] = []
    category_redirects: list[Redirect] = []
    skipped: Counter[tuple[str, str]] = field(default_factory=Counter)  # by namespace name and reason


class Losses(Struct):
    """What reading could not make of the articles that it kept."""

    empty_articles: int = 0
    unread_templates: Counter[str] = field(default_factory=Counter)  # with the number of articles

    @staticmethod
    def of(batch: Batch) -> Losses:
        empty = sum(not (one.page.paragraphs or one.page.details) for one in batch.articles)
        return Losses(empty, Counter(name for one in batch.articles for name in one.unread))

    def add(self, other: Losses) -> None:
        self.empty_articles += other.empty_articles
        self.unread_templates.update(other.unread_templates)
