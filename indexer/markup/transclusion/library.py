"""A dump's pages in a temporary folder, where every worker can read them by block or by title.

So the dump is decompressed and parsed once, although its templates must be known before its articles.
"""

import sqlite3
import uuid
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import lru_cache, partial
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import NamedTuple

import zstandard
from msgspec import msgpack

from indexer.dump import Dump, RawPage
from indexer.dump.site import Site
from indexer.markup.titles import Namespace, Title, TitleRules
from indexer.progress import Advance
from indexer.workers import Workers
from relatedness.errors import BuildError

_INDEX = "pages.sqlite"
_TABLES = """
PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
CREATE TABLE blocks (name);
CREATE TABLE copies (namespace, name, page_id, revised, redirect, block, place, text);
CREATE TABLE prefixed (name);
"""
# Pages that are looked up all the time have their text in the index too, to spare unpacking a block.
_AT_HAND = {Namespace.TEMPLATE, Namespace.CATEGORY, Namespace.MODULE, Namespace.MESSAGE}
_PAGES_A_TASK = 2000

_Row = tuple[int, str, str | None, int, str | None, int, str | None]


class WikiPage(NamedTuple):
    """The newest text of a page."""

    title: Title
    text: str
    redirect: str | None  # as in `RawPage`


class Library:
    """Without a folder it is empty. It knows no `withheld` page by title."""

    def __init__(self, folder: Path | None = None, withheld: Container[Title] = ()) -> None:
        self._folder = folder or Path()
        self._withheld = withheld
        address = f"{(folder / _INDEX).absolute().as_uri()}?immutable=1" if folder else ":memory:"  # no locks
        self._database = sqlite3.connect(address, uri=True, check_same_thread=False)
        self._recent_block = lru_cache(4)(self.block)
        if not folder:
            self._database.executescript(_TABLES)

    def close(self) -> None:
        self._database.close()

    def blocks(self) -> list[str]:
        """In file order."""
        return [name for (name,) in self._database.execute("SELECT name FROM blocks ORDER BY rowid")]

    def block(self, name: str) -> list[RawPage]:
        return msgpack.decode(zstandard.decompress((self._folder / name).read_bytes()), type=list[RawPage])

    def prefixed_titles(self) -> frozenset[str]:
        """See `Site.prefixed_titles`."""
        return frozenset(name for (name,) in self._database.execute("SELECT name FROM prefixed"))

    def titles(self, namespace: int | None) -> Iterator[Title]:
        """In file order, so that each block is unpacked once."""
        query = "SELECT namespace, name FROM copies WHERE ?1 IS NULL OR namespace = ?1 ORDER BY rowid"
        return map(Title._make, self._database.execute(query, (namespace,)))

    def fitting(self, namespace: int, start: str, end: str) -> list[Title]:
        """The titles that begin and end so."""
        query = """SELECT DISTINCT namespace, name FROM copies
            WHERE namespace = ?1 AND name >= ?2 AND name < ?2 || char(1114111)"""
        titles = map(Title._make, self._database.execute(query, (namespace, start)))
        return [title for title in titles if title.name.endswith(end.replace("_", " ").rstrip())]

    def __contains__(self, title: Title) -> bool:
        query = "SELECT 1 FROM copies WHERE namespace = ? AND name = ?"
        return title not in self._withheld and bool(self._database.execute(query, title).fetchone())

    def copies(self, title: Title) -> list[WikiPage]:
        """Nearly always one. Pages with different ids may share a title, and copies may be equally new."""
        query = """SELECT page_id, revised, redirect, blocks.name, place, text
            FROM copies CROSS JOIN blocks ON blocks.rowid = block
            WHERE namespace = ? AND copies.name = ? ORDER BY revised DESC"""
        rows = () if title in self._withheld else self._database.execute(query, title)
        newest: dict[str | None, int] = {}
        return [
            WikiPage(title, self._recent_block(block)[place].text or "" if text is None else text, redirect)
            for page_id, revised, redirect, block, place, text in rows
            if newest.setdefault(page_id, revised) == revised
        ]


@contextmanager
def unpacked(
    dump: Dump, site: Site, workers: Workers, advance: Advance, scratch: Path | None
) -> Iterator[Path]:
    """The folder of a dump's library, inside `scratch` if that is given."""
    with ExitStack() as stack:
        try:
            folder = Path(stack.enter_context(TemporaryDirectory(dir=scratch)))
            _write(folder, dump.map(partial(_store, site, folder), workers, advance))
        except (OSError, sqlite3.OperationalError) as error:
            if scratch:
                raise  # The build says what to do about its own folder.
            raise BuildError(
                f"Pages cannot be kept in {gettempdir()} ({error}); set TMPDIR to a folder with room."
            ) from None
        yield folder


def _write(folder: Path, blocks: Iterable[tuple[str, list[_Row], list[str]]]) -> None:
    with closing(sqlite3.connect(folder / _INDEX)) as database:
        database.executescript(_TABLES)
        for block, rows, prefixed in blocks:
            number = database.execute("INSERT INTO blocks VALUES (?)", (block,)).lastrowid
            database.executemany(f"INSERT INTO copies VALUES (?, ?, ?, ?, ?, {number}, ?, ?)", rows)
            database.executemany("INSERT INTO prefixed VALUES (?)", zip(prefixed))
        database.executescript("CREATE INDEX by_title ON copies (namespace, name, revised)")


def map_pages[Outcome](
    work: Callable[[Library, Iterator[WikiPage]], Iterator[Outcome]],
    folder: Path,
    namespace: int | None,
    workers: Workers,
) -> Iterator[Outcome]:
    """`work` on the pages of one namespace, or of all."""
    with closing(Library(folder)) as library:
        titles = library.titles(namespace)
        tasks = iter(lambda: list(islice(titles, _PAGES_A_TASK)), [])
        yield from chain.from_iterable(workers.map(partial(_on_pages, work, folder), tasks))


def _on_pages[Outcome](
    work: Callable[[Library, Iterator[WikiPage]], Iterator[Outcome]], folder: Path, titles: Iterable[Title]
) -> list[Outcome]:
    with closing(Library(folder)) as library:
        return list(work(library, chain.from_iterable(map(library.copies, dict.fromkeys(titles)))))


def _store(site: Site, folder: Path, pages: list[RawPage]) -> tuple[str, list[_Row], list[str]]:
    block, titles = uuid.uuid4().hex, TitleRules(site)
    (folder / block).write_bytes(zstandard.compress(msgpack.encode(pages), level=-1))
    rows: list[_Row] = []
    for place, page in enumerate(pages):
        if page.text is not None:
            namespace, name = titles.of_page(page.title, page.namespace)
            text = page.text if namespace in _AT_HAND else None
            rows.append((namespace, name, page.page_id, page.revised, page.redirect, place, text))
    names = (name for namespace, name, *_ in rows if namespace == Namespace.MAIN)
    return block, rows, list(filter(titles.looks_prefixed, names))
