"""One block of the dump as a file of arrays, in which most strings are hashes."""

import uuid
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self, overload

import numpy as np
from msgspec import Struct

from relatedness.artefacts.files import Artefact, Files, Stored
from relatedness.numeric.rows import Array


class ChunkFile(Struct, frozen=True):
    name: str
    first: int  # the place of its first entry among those of all chunks
    entries: int


class Resolution(Artefact):
    """What became of each entry of all the chunks, once titles were resolved."""

    live = Stored("live", bool)  # whether it is the newest of its title, and leads to a page
    concepts = Stored("concepts", np.int32)
    to_section = Stored("to_section", bool)


class Column:
    """On the class, the key under which an array is written. On a chunk, the array, read anew each time."""

    def __set_name__(self, _: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, chunk: None, _: type) -> Self: ...

    @overload
    def __get__(self, chunk: Chunk, _: type) -> Array: ...

    def __get__(self, chunk: Chunk | None, _: type) -> Self | Array:
        return self if chunk is None else chunk.read(self)


class Chunk:
    """Its entries are its articles, then its category pages, then its redirects."""

    # For each entry:
    titles = Column()
    title_hashes = Column()
    revised = Column()
    # For each redirect:
    redirect_targets = Column()
    redirect_to_section = Column()
    # For each article and category page:
    kinds = Column()
    records = Column()  # its packed `Page`
    record_offsets = Column()
    link_lengths = Column()  # how many of `link_targets` it has in each `Place`
    link_targets = Column()
    # The categories that those are in:
    used_categories = Column()
    used_category_hashes = Column()
    # The articles' distinct words, and their texts as places among those:
    forms = Column()
    stems = Column()
    tokens = Column()
    word_counts = Column()
    early_counts = Column()  # how many of an article's tokens are in its first paragraphs
    marked_tokens = Column()  # those that are linked or bold
    marked_counts = Column()
    spellings = Column()
    spelling_counts = Column()
    # Names:
    own_names = Column()
    anchor_lengths = Column()
    anchor_keys = Column()
    anchor_targets = Column()
    # The same as phrases of running text:
    name_phrases = Column()
    anchor_phrases = Column()
    anchor_capitalised = Column()
    surnamed = Column()  # for each article
    # Sentences that may state a relation:
    pattern_candidates = Column()
    pattern_owners = Column()
    pattern_lines = Column()
    # Added once stems are split: the distinct terms, and the live articles' postings as places among those.
    terms = Column()
    form_terms = Column()
    posting_lengths = Column()
    posting_terms = Column()
    posting_counts = Column()
    posting_flags = Column()

    def __init__(self, folder: Path, file: ChunkFile, scratch: Files) -> None:
        self._first = np.load(folder / file.name)
        self._added = (folder / file.name).with_suffix(".added.npz")
        self._scratch = scratch
        self._span = slice(file.first, file.first + file.entries)

    @staticmethod
    def write(folder: Path, arrays: Mapping[Column, Array]) -> str:
        """Returns the file's name."""
        name = f"{uuid.uuid4().hex}.npz"
        _save(folder / name, arrays)
        return name

    def add(self, arrays: Mapping[Column, Array]) -> None:
        _save(self._added, arrays)

    def read(self, column: Column) -> Array:
        archive = self._first if column.name in self._first else np.load(self._added)
        return np.asarray(archive[column.name])

    @property
    def live(self) -> Array:
        return self._resolved(Resolution.live)

    @property
    def concepts(self) -> Array:
        return self._resolved(Resolution.concepts)

    @property
    def to_section(self) -> Array:
        return self._resolved(Resolution.to_section)

    def articles(self) -> Array:
        """The concepts of its live articles, in order."""
        count = len(self.word_counts)
        return np.asarray(self.concepts[:count][self.live[:count]])

    def live_tokens(self) -> tuple[Array, Array]:
        """Those of its live articles, and how many each has."""
        counts = self.word_counts
        live = self.live[: len(counts)]
        return self.tokens if live.all() else self.tokens[np.repeat(live, counts)], counts[live]

    def _resolved(self, stored: Stored) -> Array:
        return stored.read(self._scratch)[self._span].copy()


def _save(path: Path, arrays: Mapping[Column, Array]) -> None:
    np.savez(path, allow_pickle=False, **{column.name: array for column, array in arrays.items()})


def packed(lines: Sequence[str]) -> Array:
    return np.frombuffer("".join(line.replace("\n", " ") + "\n" for line in lines).encode(), np.uint8)


def unpacked(text: Array) -> list[str]:
    return str(text.data, "utf-8").split("\n")[:-1]
