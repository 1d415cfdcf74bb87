"""The phrases that can name an article in running text, and how the wiki itself uses each."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from relatedness.artefacts.files import Artefact, Stored
from relatedness.numeric.arrays import positions
from relatedness.numeric.kernels import kernel
from relatedness.numeric.rows import Array
from relatedness.text.phrase_keys import (
    Shape,
    Tokens,
    acronym_key,
    extended,
    is_capitalised,
    opens_sentence,
    phrase_keys,
)

_LONGEST = 12  # tokens of a phrase
_CHARACTERS_A_WORD = 3  # in a script without spaces
_CAPITALS_PER_SLIP = 8


class Usage(IntEnum):
    """The columns of `Phrases.usage`. Each counts the articles that have the phrase..."""

    LINKED = 0  # as an anchor
    UNLINKED = 1  # but never as an anchor
    ALONE = 2  # unlinked, and outside any longer phrase
    CAPITALISED = 3  # with a capital, inside a sentence
    LOWER = 4  # with a small letter


class Trait(IntEnum):
    """The columns of `Phrases.traits`."""

    SOURCES = 0  # bits of `relatedness.stores.Source` and of `Derived`
    LINKS = 1  # articles in which the phrase is a link to the candidate
    CAPITALISED = 2  # those of them in which it has a capital
    SUPPORT = 3  # articles that have the phrase `ALONE`, and are the candidate or link to it in other words


class Derived(IntEnum):
    """How a phrase was made from a name. These are bits, above those of `Source`."""

    PLURAL = 1 << 16
    LAST_WORD = 1 << 17


class Spots(NamedTuple):
    """Every occurrence of a phrase, in the order of their first tokens, the shorter first."""

    offsets: Array  # where each text's spots begin
    firsts: Array  # tokens
    lasts: Array
    phrases: Array  # places in `Phrases.keys`


class Phrases(Artefact):
    keys = Stored("phrases/keys", np.uint64)  # sorted
    sieve = Stored("phrases/sieve", np.uint8)  # a bit for each range of keys, set if there is any
    stop_words = Stored("phrases/stop_words", np.uint64)  # sorted keys
    usage = Stored("phrases/usage", np.int32)
    offsets = Stored("phrases/offsets", np.int64)  # where each phrase's candidates begin
    candidates = Stored("phrases/candidates", np.int32)  # articles, the most linked first
    traits = Stored("phrases/traits", np.int32)  # a row for each candidate
    surnamed = Stored("phrases/surnamed", np.bool_)  # whether an article goes by its title's last word
    link_rate = Stored("phrases/link_rate", np.float64)  # one number: the wiki's links for each word

    @classmethod
    def uncounted(cls) -> dict[Stored, Array]:
        """The arrays of a model that was built before phrases were counted."""
        lists = cls.keys, cls.sieve, cls.stop_words, cls.candidates, cls.surnamed
        return {stored: np.zeros(0, stored.dtype) for stored in lists} | {
            cls.usage: np.zeros((0, len(Usage)), np.int32),
            cls.traits: np.zeros((0, len(Trait)), np.int32),
            cls.offsets: np.zeros(1, np.int64),
            cls.link_rate: np.array([0.1]),  # as in a Wikipedia
        }

    @property
    def counted(self) -> bool:
        return len(self.sieve) > 0

    def is_proper(self, name: str) -> bool:
        """Whether the wiki has it as a name, and writes it with a capital inside sentences."""
        uses = self.usage[positions(self.keys, phrase_keys([name])[0])[1]].sum(axis=0)
        return bool(uses[Usage.CAPITALISED] > _CAPITALS_PER_SLIP * uses[Usage.LOWER])

    def spot(self, tokens: Tokens) -> Spots:
        table = self.keys, self.sieve, self.stop_words
        return Spots(*_spot(*table, tokens.offsets, tokens.hashes, tokens.shapes))


@kernel
def sieve_of(keys: Array) -> Array:
    """Turns away about 97% of the runs of words that are no phrase, at the cost of one read each."""
    sieve = np.zeros(min(4 * len(keys) + 1, 1 << 28), np.uint8)
    for key in keys:
        bit = _bit(key, len(sieve))
        sieve[bit >> 3] |= 1 << (bit & 7)
    return sieve


@kernel
def _bit(key: np.uint64, size: int) -> int:
    return int(np.int64((key >> np.uint64(32)) * np.uint64(8 * size) >> np.uint64(32)))


@kernel
def place_of(keys: Array, key: int | np.uint64) -> int:
    """Among sorted keys, or -1."""
    low, size = 0, len(keys)
    while size > 1:
        half = size >> 1
        low, size = low + half * (keys[low + half] <= key), size - half
    return low if size and keys[low] == key else -1


@kernel
def _spot(
    keys: Array, sieve: Array, stop_words: Array, text_offsets: Array, hashes: Array, shapes: Array
) -> tuple[Array, ...]:
    offsets, found = np.zeros(len(text_offsets), np.int64), []
    for text in range(len(text_offsets) - 1 if len(sieve) else 0):
        start, end = text_offsets[text], text_offsets[text + 1]
        for first in range(start, end):
            key, room = np.uint64(0), _LONGEST * _CHARACTERS_A_WORD
            for last in range(first, end):
                room -= 1 if shapes[last] == Shape.UNSPACED else _CHARACTERS_A_WORD
                if room < 0 or shapes[last] == Shape.LINE_BREAK:
                    break
                key, place = extended(key, hashes[last]), -1
                if first == last and shapes[first] == Shape.ACRONYM:
                    place = place_of(keys, acronym_key(key))
                bit = _bit(key, len(sieve))
                if place < 0 and sieve[bit >> 3] >> (bit & 7) & 1:
                    # A stop word is a name only where its capital says so: "in May".
                    is_stop = first == last and place_of(stop_words, key) >= 0
                    if not is_stop or (
                        shapes[first] == Shape.CAPITAL and not opens_sentence(shapes, start, first)
                    ):
                        place = place_of(keys, key)
                if place >= 0:
                    found.append((first, last, place))
        offsets[text + 1] = len(found)
    columns = np.empty((3, len(found)), np.int64)
    for spot, (first, last, place) in enumerate(found):
        columns[0, spot], columns[1, spot], columns[2, spot] = first, last, place
    return offsets, columns[0], columns[1], columns[2]


@kernel
def containers(firsts: Array, lasts: Array) -> Array:
    """For each spot, one that holds it and more, or -1."""
    found, widest = np.empty(len(firsts), np.int64), -1
    spot = 0
    while spot < len(firsts):
        longest = spot
        while longest + 1 < len(firsts) and firsts[longest + 1] == firsts[spot]:
            longest += 1
        if widest < 0 or lasts[longest] > lasts[widest]:
            widest = longest
        for inner in range(spot, longest + 1):
            found[inner] = -1 if inner == widest else widest
        spot = longest + 1
    return found


@kernel
def letter_case(shapes: Array, text_start: int, token: int) -> int:
    """1 for a capital inside a sentence, -1 for a small letter, else 0."""
    if is_capitalised(shapes[token]):
        return 0 if opens_sentence(shapes, text_start, token) else 1
    return -1 if shapes[token] == Shape.LOWER else 0
