"""Sorts the pages of a block into articles, categories and redirects, and counts the rest."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import lru_cache, partial
from operator import attrgetter
from pathlib import Path

from msgspec import Struct, msgpack
from msgspec.structs import replace

from indexer.dump import Dump, RawPage
from indexer.dump.site import Site
from indexer.markup.exclusion import Exclusion
from indexer.markup.parsed import Batch, Losses, Redirect
from indexer.markup.selection import namespace_name
from indexer.markup.titles import Namespace, Title, TitleRules
from indexer.markup.transclusion.library import Library, unpacked
from indexer.markup.upkeep import Upkeep, find_upkeep
from indexer.markup.wikitext import Reader
from indexer.progress import Advance
from indexer.workers import Workers
from relatedness.errors import BuildError

MAX_TEXT_LENGTH = 8_000_000  # characters; four times what MediaWiki allows by default
NOT_SELECTED = "namespace not selected"


_SETTING = "setting.msgpack"
_TRANSLATABLE = re.compile(r"<(?:translate|languages)\b")


class _Setting(Struct):
    """What workers need besides the library. It lies in a file, as it would be pickled for each block."""

    site: Site
    exclusion: Exclusion
    upkeep: frozenset[str]
    with_details: bool


def map_batches[Outcome](
    work: Callable[[Batch], Outcome],
    dump: Dump,
    site: Site,
    exclusion: Exclusion,
    workers: Workers,
    advance: Advance,
    scratch: Path | None = None,
    losses: Losses | None = None,
    with_details: bool = True,
) -> Iterator[Outcome]:
    """`work` on each block of the dump, parsed, in file order. What is lost is added to `losses`."""
    done = 0

    def step(amount: int) -> None:
        nonlocal done
        done += amount
        advance(amount)

    with unpacked(dump, site, workers, lambda size: step(size // 3), scratch) as folder:
        with closing(Library(folder)) as library:
            site, blocks = replace(site, prefixed_titles=library.prefixed_titles()), library.blocks()
        setting = _Setting(site, exclusion, find_upkeep(folder, site, workers), with_details)
        (folder / _SETTING).write_bytes(msgpack.encode(setting))
        try:
            for place, (outcome, lost) in enumerate(workers.map(partial(_on_block, work, folder), blocks)):
                if losses is not None:
                    losses.add(lost)
                yield outcome
                step((dump.size - done) // (len(blocks) - place))
        finally:
            _BatchReader.of.cache_clear()
    step(dump.size - done)


def no_articles(paths: Sequence[Path], skipped: Counter[tuple[str, str]]) -> BuildError:
    files = f"{paths[0]} has" if len(paths) == 1 else f"{paths[0]} and the other files have"
    counts = ", ".join(f"{count:,} in {space}: {why}" for (space, why), count in skipped.most_common(3))
    return BuildError(
        f"{files} no article{f' (skipped {counts})' if counts else ''}; "
        "give a dump with the text of articles, or choose other pages with --namespaces."
    )


def _on_block[Outcome](work: Callable[[Batch], Outcome], folder: Path, block: str) -> tuple[Outcome, Losses]:
    batch = _BatchReader.of(folder).read(block)
    return work(batch), Losses.of(batch)


class _BatchReader:
    def __init__(self, folder: Path, setting: _Setting) -> None:
        self._site = site = setting.site
        self._namespaces = {*site.article_namespaces, Namespace.CATEGORY}
        self._titles = TitleRules(site)
        self._excluded = dict(setting.exclusion.pages)
        self._library = Library(folder, withheld=self._excluded)
        self._reader = Reader(site, self._library, setting.with_details)
        self._upkeep = Upkeep(site, setting.upkeep)
        self._is_translated = lru_cache(10_000)(self._has_translations)

    @staticmethod
    @lru_cache(maxsize=1)
    def of(folder: Path) -> _BatchReader:
        """A worker sets its reader up once, not once a block."""
        return _BatchReader(folder, msgpack.decode((folder / _SETTING).read_bytes(), type=_Setting))

    def read(self, block: str) -> Batch:
        batch = Batch()
        copies: defaultdict[tuple[int, str], list[RawPage]] = defaultdict(list)
        for page in self._library.block(block):
            title = self._titles.of_page(page.title, page.namespace)
            if title.namespace not in self._namespaces:
                self._skip(batch, title.namespace, NOT_SELECTED)
            elif title in self._excluded:
                self._skip(batch, title.namespace, self._excluded[title])
            else:
                copies[title.namespace, self._shown(title, page.title)].append(page)
        for (namespace, shown), pages in copies.items():
            kept = self._distinct(namespace, shown, pages) if len(pages) > 1 else {shown: pages[0]}
            for _ in range(len(pages) - len(kept)):
                self._skip(batch, namespace, "repeated")
            for name, page in kept.items():
                if reason := self._add(batch, name, page, namespace == Namespace.CATEGORY):
                    self._skip(batch, namespace, reason)
        return batch

    def _distinct(self, namespace: int, title: str, pages: list[RawPage]) -> dict[str, RawPage]:
        """The newest page has the title. An article with an id and text of its own is no copy of it."""
        *older, newest = sorted(pages, key=attrgetter("revised"))
        kept = {title: newest}
        if namespace != Namespace.CATEGORY and newest.page_id and self._is_article(newest):
            for page in older:
                other = page.page_id not in (None, newest.page_id) and page.text != newest.text
                if other and self._is_article(page):
                    kept[f"{title} (page {page.page_id})"] = page
        return kept

    def _is_article(self, page: RawPage) -> bool:
        return page.redirect is None and self._reader.redirect(page.title, page.text or "") is None

    def _add(self, batch: Batch, title: str, page: RawPage, is_category: bool) -> str | None:
        """Adds the page, or gives the reason not to."""
        if not title:
            return "invalid title"
        if page.text is None:
            return "text deleted or left out"
        if page.model != "wikitext":
            return "not wikitext"
        if len(page.text) > MAX_TEXT_LENGTH:
            return "too long"
        redirect = self._reader.redirect(title, page.text, page.redirect)
        if redirect := redirect or self._to_original(title, page):
            redirect.revised = page.revised
            (batch.category_redirects if is_category else batch.redirects).append(redirect)
            return None
        if page.redirect is not None:
            return "redirect without a target"
        parsed = (self._reader.category if is_category else self._reader.article)(title, page.text)
        parsed.revised = page.revised
        self._upkeep.set_apart(parsed.page)
        if is_category and title in self._upkeep:
            parsed.links, parsed.page.see_also, parsed.page.infoboxes = [], [], []
        (batch.categories if is_category else batch.articles).append(parsed)
        return None

    def _to_original(self, title: str, page: RawPage) -> Redirect | None:
        """The Translate extension keeps a copy of a page for each language, such as "Page/de"."""
        if "/" not in title or (original := self._titles.with_original(title)[-1]) == title:
            return None
        namespace, name = self._titles.of_page(page.title, page.namespace)
        is_copy = self._is_translated(Title(namespace, name.rpartition("/")[0]))
        return Redirect(title, original, to_section=False) if is_copy else None

    def _has_translations(self, title: Title) -> bool:
        return any(_TRANSLATABLE.search(page.text) for page in self._library.copies(title))

    def _shown(self, title: Title, raw: str) -> str:
        """Categories lose their prefix. Other pages have the wiki's own, as links to them will."""
        has_known_prefix = self._titles.split(raw).namespace == title.namespace
        return (
            self._titles.prefixed(*title)
            if has_known_prefix and title.namespace != Namespace.CATEGORY
            else title.name
        )

    def _skip(self, batch: Batch, namespace: int, reason: str) -> None:
        batch.skipped[namespace_name(self._site, namespace), reason] += 1
