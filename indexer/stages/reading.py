"""The first stage: each block of the dump becomes a file of arrays, in which strings are hashes."""

from collections import Counter
from pathlib import Path

import numpy as np
import zstandard

from indexer.markup.parsed import Batch, ParsedPage
from indexer.pipeline.chunks import Chunk, Column, packed
from indexer.stages.dictionary import name_arrays
from indexer.stages.graph import link_arrays
from indexer.stages.patterns import pattern_arrays
from indexer.stages.phrases import phrase_arrays
from indexer.stages.tokens import token_arrays
from relatedness.artefacts.titles import PageKind, title_hash
from relatedness.numeric.rows import Array, offsets_of
from relatedness.stores.embedded.database import pack_page
from relatedness.text.language import Language


def write_chunk(folder: Path, language: Language, batch: Batch) -> tuple[str, int, Counter[tuple[str, str]]]:
    """Returns the file's name, its number of entries, and the batch's `skipped`."""
    pages = batch.articles + batch.categories
    arrays = {
        **_entry_arrays(batch),
        **_page_arrays(pages),
        **token_arrays(batch.articles, language.words),
        **link_arrays(pages),
        **name_arrays(batch, language.words),
        **phrase_arrays(batch, language.words),
        **pattern_arrays(batch.articles, language),
    }
    return Chunk.write(folder, arrays), len(arrays[Chunk.title_hashes]), batch.skipped


def _entry_arrays(batch: Batch) -> dict[Column, Array]:
    pages, redirects = batch.articles + batch.categories, batch.redirects + batch.category_redirects
    titles = [parsed.page.title for parsed in pages] + [redirect.title for redirect in redirects]
    groups = batch.articles, batch.categories, batch.redirects, batch.category_redirects
    is_category = np.repeat([False, True, False, True], [len(group) for group in groups]).tolist()
    targets = map(
        title_hash, (redirect.target for redirect in redirects), is_category[len(pages) :], strict=True
    )
    return {
        Chunk.titles: packed(titles),
        Chunk.title_hashes: np.fromiter(map(title_hash, titles, is_category, strict=True), np.uint64),
        Chunk.revised: np.array([page.revised for page in pages] + [r.revised for r in redirects], np.int64),
        Chunk.redirect_targets: np.fromiter(targets, np.uint64),
        Chunk.redirect_to_section: np.array([redirect.to_section for redirect in redirects], bool),
    }


def _page_arrays(pages: list[ParsedPage]) -> dict[Column, Array]:
    compressor = zstandard.ZstdCompressor(level=1, write_checksum=True)
    records = [pack_page(parsed.page, compressor) for parsed in pages]
    categories = list(
        dict.fromkeys(
            category for parsed in pages for category in parsed.page.categories + parsed.page.upkeep
        )
    )
    return {
        Chunk.kinds: np.array([PageKind[parsed.page.kind.upper()] for parsed in pages], np.uint8),
        Chunk.records: np.frombuffer(b"".join(records), np.uint8),
        Chunk.record_offsets: offsets_of([len(record) for record in records]),
        Chunk.used_categories: packed(categories),
        Chunk.used_category_hashes: np.array([title_hash(title, True) for title in categories], np.uint64),
    }
