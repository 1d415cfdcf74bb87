"""The link graph of articles, lists and categories."""

import pickle
import re
from enum import IntEnum
from functools import lru_cache
from typing import NoReturn, Self

import numpy as np

from relatedness.artefacts.files import Artefact, Files, Stored
from relatedness.artefacts.phrases import place_of
from relatedness.numeric.kernels import kernel
from relatedness.numeric.pagerank import Adjacency
from relatedness.numeric.rows import Array, Rows


class Link(IntEnum):
    """The bits of an edge."""

    INFOBOX = 1
    CATEGORICAL = 2  # to a category or a list
    CONTENT = 4
    OUT = 7  # any of those
    IN = 56  # any of those, the other way


REVERSED = 3  # The bits of a link, shifted by this, mark it in its target's row.
SAME_PAGE = 3

_PICKLED = "offsets", "neighbours", "types", "in_links", "words", "categorical"
_TYPES = {"all": Link.OUT, "inf": Link.INFOBOX, "cat": Link.CATEGORICAL, "content": Link.CONTENT}
_FILTER = re.compile(r"([a-z]+)([-+=]?)(\d*)")
_ANY, _MORE_GENERAL, _LESS_GENERAL, _AS_GENERAL = range(4)


class _PlainUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> NoReturn:
        raise ValueError(f"graph.pickle asks for {module}.{name}, but may hold only plain values")


class Graph(Artefact):
    """A row lists a page's neighbours in either direction, sorted, with the types of link each way.

    So the undirected view, the out-links and the in-links are all one structure.
    """

    PICKLE = "graph.pickle"  # holds plain values only, with the arrays as its out-of-band buffers

    offsets = Stored("graph/offsets", np.int64)
    neighbours = Stored("graph/neighbours", np.int32)
    types = Stored("graph/types", np.uint8)  # bits of `Link`
    in_links = Stored("graph/in_links", np.int32)
    words = Stored("graph/words", np.int32)  # not counting stop words
    categorical = Stored("graph/categorical", np.bool_)  # whether the page is a category or a list
    # Each upkeep category with each member, sorted. These are for browsing, and are no links.
    upkeep = Stored("graph/upkeep", np.uint64)

    def __init__(self, files: Files) -> None:
        super().__init__(files)
        self.major = lru_cache(2)(self._major)
        self.view = lru_cache(2)(self._view)

    def save_pickle(self) -> None:
        buffers = {name: pickle.PickleBuffer(getattr(self, name).data) for name in _PICKLED}
        (self.files.folder / self.PICKLE).write_bytes(
            pickle.dumps(buffers, 5, buffer_callback=lambda _: False)
        )

    def load(self) -> Self:
        arrays = {name: getattr(self, name) for name in _PICKLED}
        with (self.files.folder / self.PICKLE).open("rb") as file:
            try:
                content = _PlainUnpickler(file, buffers=arrays.values()).load()
                vars(self).update({name: np.frombuffer(content[name], arrays[name].dtype) for name in arrays})
            except TypeError, LookupError, AttributeError, OverflowError, MemoryError:
                raise ValueError(f"{self.PICKLE} holds no graph") from None
        return self

    @property
    def undirected(self) -> Adjacency:
        return Adjacency(self.offsets, self.neighbours)

    def __len__(self) -> int:
        return len(self.in_links)

    def linked(self, concept: int, types: int = Link.OUT | Link.IN) -> Array:
        span = slice(self.offsets[concept], self.offsets[concept + 1])
        return self.neighbours[span].compress(self.types[span] & types)

    def members(self, category: int) -> Array:
        """Its articles, then its subcategories."""
        first, last = self.upkeep.searchsorted(np.array([category, category + 1], np.uint64) << np.uint64(32))
        linked = self.linked(category, Link.CATEGORICAL << REVERSED)
        return np.union1d(linked, self.upkeep[first:last].astype(np.int32)) if last > first else linked

    def directions(self, ones: Array, others: Array) -> Array:
        """In how many directions each pair is linked, or `SAME_PAGE`. An id past all pages has none."""
        return _directions(self.offsets, self.neighbours, self.types, ones, others)

    def rows(self, concepts: Array) -> Rows:
        """Each concept's neighbours, with the types of link as values."""
        return Rows(self.offsets, self.neighbours, self.types).take(concepts)

    def _major(self, min_words: int, min_links: int) -> Array:
        """The pages of Yeh et al.'s reduced graph. Categories and lists need no words."""
        links = _link_counts(self.offsets, self.types)
        return np.asarray(((self.words >= min_words) | self.categorical) & (links >= min_links))

    def _view(self, links: str, reduced: tuple[int, int] | None, directions: int) -> Adjacency:
        """Each page's neighbours by the links that pass a filter such as "cat+6,inf=2"."""
        if links == "all" and reduced is None and directions == Link.OUT | Link.IN:
            return self.undirected
        filters = [
            (_TYPES[name], " +-=".index(sign or " "), int(factor or 1))
            for name, sign, factor in _FILTER.findall(links)
        ]
        pages = self.major(*reduced) if reduced else np.ones(len(self), bool)
        graph = self.offsets, self.neighbours, self.types, self.in_links
        view = Adjacency(*_filtered(*graph, np.array(filters), pages, directions))
        for array in view:
            array.flags.writeable = False  # As mapped arrays are, so that kernels compile once.
        return view


@kernel
def _directions(offsets: Array, neighbours: Array, types: Array, ones: Array, others: Array) -> Array:
    counts = np.zeros(len(ones), np.uint8)
    for pair in range(len(ones)):
        one, other = ones[pair], others[pair]
        if max(one, other) >= len(offsets) - 1:
            continue
        if one == other:
            counts[pair] = SAME_PAGE
        else:
            edge = offsets[one] + place_of(neighbours[offsets[one] : offsets[one + 1]], other)
            if edge >= offsets[one]:
                counts[pair] = (types[edge] & Link.OUT != 0) + (types[edge] & Link.IN != 0)
    return counts


@kernel
def _link_counts(offsets: Array, types: Array) -> Array:
    counts = np.zeros(len(offsets) - 1, np.int32)
    for page in range(len(counts)):
        for bits in types[offsets[page] : offsets[page + 1]]:
            counts[page] += (bits & Link.OUT != 0) + (bits & Link.IN != 0)
    return counts


@kernel
def _passes(types: int, source_links: int, target_links: int, filters: Array) -> bool:
    """Yeh et al., section 3: +k if the target has k times the source's in-links, -k the reverse, else =k."""
    for row in range(len(filters)):
        if types & filters[row, 0]:
            kind, factor = filters[row, 1], filters[row, 2]
            up = target_links >= factor * source_links
            down = source_links >= factor * target_links
            if kind == _ANY or (kind == _MORE_GENERAL and up) or (kind == _LESS_GENERAL and down):
                return True
            if kind == _AS_GENERAL and not (up or down):
                return True
    return False


@kernel
def _filtered(
    offsets: Array, neighbours: Array, types: Array, in_links: Array, filters: Array, pages: Array, ways: int
) -> tuple[Array, Array]:
    new_offsets = np.zeros(len(offsets), np.int64)
    kept = np.empty(len(neighbours), np.int32)  # Only the part that is written takes memory.
    count = 0
    for page in range(len(pages)):
        for edge in range(offsets[page], offsets[page + 1] if pages[page] else 0):
            other, bits = neighbours[edge], types[edge] & ways
            if bits and pages[other]:
                here, there = in_links[page], in_links[other]
                if _passes(bits & Link.OUT, here, there, filters) or _passes(
                    bits >> REVERSED, there, here, filters
                ):
                    kept[count] = other
                    count += 1
        new_offsets[page + 1] = count
    return new_offsets, kept[:count]
