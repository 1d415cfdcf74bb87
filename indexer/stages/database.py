"""The embedded store's SQLite file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from typing import Any

import numpy as np
import zstandard

from indexer.pipeline.chunks import Chunk, unpacked
from indexer.pipeline.workspace import STEPS, Job, Workspace
from indexer.stages.patterns import statements
from relatedness.artefacts.titles import PageKind, TitleTable
from relatedness.pages import Page
from relatedness.stores.embedded.database import INDEXES, TABLES, Database, pack_page
from relatedness.stores.matching import title_key
from relatedness.text.language import Words

_Rows = list[tuple[Any, ...]]


def build_database(job: Job, words: Words) -> None:
    path = job.workspace.model.folder / Database.FILE
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as database:
        # A half-written file is built again, so it needs no journal.
        database.executescript(
            "PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; "
            "PRAGMA cache_size = -262144;" + TABLES
        )
        written = 0
        for chunk in job.chunks():
            records, offsets, concepts = (
                chunk.records.data,
                chunk.record_offsets,
                chunk.concepts,
            )
            entries = np.flatnonzero(chunk.live[: len(offsets) - 1]).tolist()
            rows = ((int(concepts[entry]), records[offsets[entry] : offsets[entry + 1]]) for entry in entries)
            written += database.executemany("INSERT INTO pages VALUES (?, ?)", rows).rowcount
        for labels, stated in job.map_groups(partial(_rows, words), STEPS * 9 // 10, size=4):
            database.executemany("INSERT INTO labels VALUES (?, ?, ?)", labels)
            database.executemany(
                # A concept's own article says it best.
                """INSERT INTO statements VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
                SET relation = excluded.relation, sentence = excluded.sentence, page = excluded.page
                WHERE excluded.page IN (subject, other) AND page NOT IN (subject, other)""",
                stated,
            )
        titles, compressor = TitleTable(job.workspace.model), zstandard.ZstdCompressor()
        for category in range(written, len(titles)):  # those without a page
            page = Page(titles.bare(category), "category")
            database.execute("INSERT INTO pages VALUES (?, ?)", (category, pack_page(page, compressor)))
        database.executescript(INDEXES)


def _rows(words: Words, workspace: Workspace, chunks: Iterator[Chunk]) -> tuple[_Rows, _Rows]:
    kinds = TitleTable.kinds.read(workspace.model)
    labels: _Rows = []
    stated: _Rows = []
    for chunk in chunks:
        titles, concepts, pages = unpacked(chunk.titles), chunk.concepts, len(chunk.kinds)
        entries = np.flatnonzero(chunk.live & (kinds[concepts] < PageKind.CATEGORY))
        labels += [
            (title_key(titles[entry], words), concept, titles[entry] if entry >= pages else None)
            for entry, concept in zip(entries.tolist(), concepts[entries].tolist(), strict=True)
        ]
        found = statements(workspace, chunk)
        stated += zip(
            found.subjects.tolist(),
            found.others.tolist(),
            found.relations,
            found.sentences,
            found.pages.tolist(),
            strict=True,
        )
    return labels, stated
