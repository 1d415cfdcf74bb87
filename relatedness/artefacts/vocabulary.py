"""The terms that a wiki knows, and their TF-IDF weights in a text."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from relatedness.artefacts.files import Artefact, Files, Stored
from relatedness.numeric.arrays import positions, scratch
from relatedness.numeric.kernels import kernel
from relatedness.numeric.rows import Array, Rows
from relatedness.numeric.steps import stacked, text_steps
from relatedness.numeric.top_k import keep_top
from relatedness.text.batches import batch_terms
from relatedness.text.language import Words
from relatedness.text.terms import Analyser

MAX_TERMS = 1000  # A search server takes 1,024 clauses.
_UNKNOWN_IDS = 1 << 20


def inverse_document_frequency(frequencies: Array, articles: int) -> Array:
    """Smoothed, so that a term in every article, as all are in a wiki of one, still has weight."""
    return np.asarray(np.log((articles + 1) / frequencies), np.float32)


@kernel
def tf_idf(counts: Array, idf: Array) -> Array:
    weights: Array = (np.float32(1) + np.log(counts)) * idf
    return weights


class Splits(Artefact):
    """The words that the wiki uses so unlike the rest of their stem that they are terms of their own."""

    forms = Stored("split_forms", np.uint64)  # sorted
    terms = Stored("split_terms", np.uint64)

    def analyser(self, words: Words) -> Analyser:
        return Analyser(words, dict(zip(self.forms.tolist(), self.terms.tolist(), strict=True)))


class Vocabulary(Artefact):
    """A term's id is its place among the sorted hashes."""

    hashes = Stored("terms", np.uint64)
    idf = Stored("term_idf", np.float32)

    def __init__(self, files: Files, analyser: Analyser) -> None:
        super().__init__(files)
        self._analyser = analyser

    def __len__(self) -> int:
        return len(self.hashes)

    def lacks(self, text: str) -> bool:
        """Whether any term of the text is unknown."""
        return not positions(self.hashes, np.array(self._analyser.terms(text), np.uint64))[0].all()

    def idfs(self, terms: list[int]) -> Array:
        """Of those that are known."""
        return _idfs(np.array(terms, np.uint64), self.hashes, self.idf)

    @property
    def width(self) -> int:
        """Above every id, those of unknown terms included."""
        return len(self.hashes) + _UNKNOWN_IDS

    def weigh(self, texts: Sequence[str], with_unknown: bool = False) -> Rows:
        """Each text's terms; of a very long text, the heaviest.

        Unknown terms are left out, or else count as the rarest and have ids past the known ones.
        """
        return stacked(self._weigh(texts[step], with_unknown) for step in text_steps(texts))

    @cached_property
    def _rarest(self) -> np.float32:
        return np.float32(self.idf[:_UNKNOWN_IDS].max(initial=0.5))

    def _weigh(self, texts: Sequence[str], with_unknown: bool) -> Rows:
        hashes, ends = batch_terms(self._analyser, texts)
        unknown_idf = float(self._rarest) if with_unknown else 0.0
        return Rows(*_weigh(hashes, ends, self.hashes, self.idf, unknown_idf, scratch(self.width)))


@kernel
def _place(known: Array, term: np.uint64) -> int:
    """As `searchsorted`. Hashes are spread evenly, so a few guesses by proportion save most cache misses."""
    place, density = 0, len(known) / 2.0**64
    for _ in range(4 if len(known) else 0):
        place = min(max(place + int((float(term) - float(known[place])) * density), 0), len(known) - 1)
    while place > 0 and known[place] > term:
        place -= 1
    while place < len(known) and known[place] < term:
        place += 1
    return place


@kernel
def _idfs(terms: Array, known: Array, idf: Array) -> Array:
    found, count = np.empty(len(terms), np.float32), 0
    for term in terms:
        place = _place(known, term)
        if place < len(known) and known[place] == term:
            found[count] = idf[place]
            count += 1
    return found[:count]


@kernel
def _weigh(
    terms: Array, ends: Array, known: Array, idf: Array, unknown_idf: float, space: Array
) -> tuple[Array, Array, Array]:
    counts, seen = space[0], space[2].view(np.int32)
    tallies, rarities = np.empty(len(terms), np.float32), np.empty(len(terms), np.float32)
    offsets = np.zeros(len(ends) + 1, np.int64)
    ids, weights = np.empty(len(terms), np.int32), np.empty(len(terms), np.float32)
    start = 0
    for row, end in enumerate(ends):
        distinct = 0
        for term in terms[start:end]:
            place = _place(known, term)
            if place == len(known) or known[place] != term:
                if not unknown_idf:
                    continue
                place = len(known) + int(term % np.uint64(_UNKNOWN_IDS))
            if counts[place] == 0:
                seen[distinct] = place
                distinct += 1
            counts[place] += 1
        for entry, place in enumerate(seen[:distinct]):
            tallies[entry], rarities[entry] = counts[place], idf[place] if place < len(known) else unknown_idf
            counts[place] = 0
        heavy = tf_idf(tallies[:distinct], rarities[:distinct])
        at, start = offsets[row], end
        offsets[row + 1] = at + keep_top(
            seen[:distinct], heavy, min(distinct, MAX_TERMS), ids[at:], weights[at:]
        )
    return offsets, ids[: offsets[-1]], weights[: offsets[-1]]
