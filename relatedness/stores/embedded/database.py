"""The embedded store's text: pages, redirects and the sentences behind patterns."""

import sqlite3
import threading
from pathlib import Path
from typing import Any

import msgspec
import zstandard

from relatedness.errors import ModelError
from relatedness.pages import Page
from relatedness.stores import Statement

TABLES = """
CREATE TABLE pages (concept INTEGER PRIMARY KEY, page BLOB NOT NULL);
-- Every article's title and every redirect. `key` is its `title_key`.
CREATE TABLE labels (key TEXT NOT NULL, concept INTEGER NOT NULL, redirect TEXT);
CREATE TABLE statements (
    subject INTEGER, other INTEGER, relation TEXT NOT NULL, sentence TEXT NOT NULL, page INTEGER NOT NULL,
    PRIMARY KEY (subject, other)
) WITHOUT ROWID;
"""
INDEXES = """
CREATE INDEX labels_by_key ON labels (key, concept);
CREATE INDEX redirects_by_concept ON labels (concept) WHERE redirect IS NOT NULL;
"""


def pack_page(page: Page, compressor: zstandard.ZstdCompressor) -> bytes:
    return compressor.compress(msgspec.json.encode(page))


def _damaged(cause: object) -> ModelError:
    return ModelError(f"The model's {Database.FILE} is damaged ({cause}); copy or build it again.")


class Database:
    FILE = "store/pages.sqlite"

    def __init__(self, folder: Path) -> None:
        # Opened once, so that it outlives a rebuild. An immutable file needs no locks, which makes it safe
        # to read from a read-only folder and after a fork.
        address = f"{(folder / self.FILE).absolute().as_uri()}?immutable=1"
        self._connection = sqlite3.connect(address, uri=True, check_same_thread=False)
        self._connection.execute("PRAGMA trusted_schema = OFF")
        self._turn = threading.Lock()

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            with self._turn:
                return self._connection.execute(query, values).fetchall()
        except (sqlite3.DatabaseError, UnicodeError, MemoryError) as error:
            raise _damaged(error) from None

    def page(self, concept: int) -> Page:
        try:
            [(packed,)] = self.rows("SELECT page FROM pages WHERE concept = ?", int(concept))
            page = msgspec.json.decode(zstandard.decompress(packed), type=Page)
        except zstandard.ZstdError, ValueError, TypeError, MemoryError:
            raise _damaged(f"page {concept} cannot be read") from None
        query = "SELECT redirect FROM labels WHERE concept = ? AND redirect IS NOT NULL ORDER BY redirect"
        page.redirects = [redirect for (redirect,) in self.rows(query, int(concept))]
        return page

    def verify(self, concepts: int) -> None:
        """Reads the whole file. Each page has a checksum of its own."""
        if (faults := self.rows("PRAGMA integrity_check(1)")) != [("ok",)]:
            raise _damaged(" ".join(faults[0][0].split()))
        for concept in range(concepts):
            self.page(concept)

    def statement(self, subject: int, other: int) -> Statement | None:
        query = "SELECT relation, sentence, page FROM statements WHERE subject = ? AND other = ?"
        return next(map(Statement._make, self.rows(query, int(subject), int(other))), None)

    def statements(self, subject: int) -> list[tuple[int, Statement]]:
        query = "SELECT other, relation, sentence, page FROM statements WHERE subject = ?"
        return [(other, Statement(*rest)) for other, *rest in self.rows(query, int(subject))]
