"""From text to terms, the same way at build time and at query time. A term is a stem's hash."""

import re
import threading
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, compress, zip_longest
from operator import add
from typing import NamedTuple

import regex
import Stemmer
from xxhash import xxh3_64_intdigest

from relatedness.text.folding import digest, tidy, without_accents
from relatedness.text.language import Words
from relatedness.text.spelling import HANGUL, affix_pattern, particle_pattern, respelt
from relatedness.text.tokens import blanked, pieces, tokenise

_CHARACTER = regex.compile(r"\X")
_IDEOGRAPH = regex.compile(r"\p{Han}")
_SCRIPT_RUN = re.compile(f"([{HANGUL}]+)|([^{HANGUL}]+)")
_STEMMERS_OF_INITIALS = {"indonesian", "irish", "serbian", "sesotho"}  # They change a word's start.
_LONGEST_REMEMBERED = 40
_LONGEST_WORD = 10_000  # Some stemmers take quadratic time.


class Word(NamedTuple):
    """As two hashes."""

    form: int  # of the word in lower case and its usual spelling, without affixes
    stem: int


class Memory[Analysis](dict[bytes, Analysis]):
    """What each piece of text came to. It forgets all when full, so a hit costs no more than a dict's."""

    def __init__(self, analyse: Callable[[bytes], Analysis], size: int) -> None:
        self._analyse, self._size = analyse, size

    def __missing__(self, piece: bytes) -> Analysis:
        analysis = self._analyse(piece)
        if len(piece) <= _LONGEST_REMEMBERED:
            if len(self) >= self._size:
                self.clear()
            self[piece] = analysis
        return analysis


class Analyser:
    def __init__(self, words: Words, splits: Mapping[int, int] | None = None) -> None:
        """`splits` gives the term of each form that the wiki keeps apart from its stem."""
        self.words = words
        # Whether the words of one term all begin with one letter, give or take its case and accent.
        self.keeps_initials = not words.letters and words.stemmer not in _STEMMERS_OF_INITIALS
        self._respells = bool(words.letters or words.dotless_i)
        self._stop = {respelt(word, words) for word in words.stop} if self._respells else words.stop
        self._affixes = re.compile(pattern) if (pattern := affix_pattern(words)) else None
        self._particle = re.compile(particle_pattern(words.particles, False)) if words.particles else None
        self._splits = splits or {}
        self._plain_stops = words.stop - {acronym.lower() for acronym in words.acronyms}
        self._special = {word.lower().encode() for word in (*words.stop, *words.acronyms)}
        self._stemmer = Stemmer.Stemmer(words.stemmer, 0) if words.stemmer else None
        self._stemming = threading.Lock()  # A stemmer has state.
        self.piece_terms = Memory(self._piece_terms, 1 << 14).__getitem__

    def terms(self, text: str) -> list[int]:
        """The terms of what a user typed, in order."""
        return list(chain.from_iterable(map(self.piece_terms, blanked(self.encoded(text)).split())))

    def encoded(self, text: str) -> bytes:
        """What a user typed, ready to be cut into pieces."""
        if text.isupper() and any(word.lower() in self._plain_stops for word in text.split()):
            text = text.lower()  # "IS IT" is shouting, but "US GDP" has an acronym.
        if len(text) <= _LONGEST_WORD:
            return text.encode(errors="replace")
        return b" ".join(
            [piece if len(piece) <= _LONGEST_WORD else _without_vast_words(piece) for piece in pieces(text)]
        )

    def plain_terms(self, found: list[bytes]) -> tuple[list[bool], Iterator[int]]:
        """Which pieces are ASCII words that no rule but the stemmer's touches, and the term of each of those.

        Most are, and they need no Python code of their own.
        """
        if self._stemmer is None or self._respells or self._affixes or self._particle:
            return [False] * len(found), iter(())
        words = list(map(bytes.lower, found))
        is_plain = [word.isalnum() and word not in self._special for word in words]
        words = list(compress(words, is_plain))
        with self._stemming:
            stems = self._stemmer.stemWords(words)
        if not all(map(bytes.isascii, stems)):
            return [False] * len(found), iter(())
        forms, terms = map(xxh3_64_intdigest, words), map(xxh3_64_intdigest, stems)
        return is_plain, map(self._splits.get, forms, terms, strict=True)

    def piece_words(self, piece: bytes) -> tuple[Word, ...]:
        if piece.isalnum():  # Most pieces are one ASCII word.
            return self._word(piece.decode())
        words: list[Word] = []
        for token in tokenise(tidy(piece.decode())):
            if token.unspaced:
                terms = _unspaced_terms(token.text)
                words += map(Word, terms, terms, strict=True)
            elif self._particle:
                words += self._korean_words(token.text)
            else:
                words += self._word(token.text)
        return tuple(words)

    def _piece_terms(self, piece: bytes) -> tuple[int, ...]:
        return tuple([self._splits.get(form, stem) for form, stem in self.piece_words(piece)])

    def _word(self, word: str) -> tuple[Word, ...]:
        """None for a stop word."""
        if word in self.words.acronyms:
            return (Word(digest(word), digest(word)),)
        if self._respells and not (word := respelt(word, self.words)):
            return ()
        word = word.lower() if word.isascii() else word.replace("İ", "i").lower()
        if word in self._stop:
            return ()
        if self._affixes:
            word = self._affixes.sub("", word) or word
        if self._stemmer is None:
            term = digest(word.casefold())  # In an unknown language, accents may matter.
            return (Word(term, term),)
        with self._stemming:
            stem = self._stemmer.stemWord(word)
        if word.isascii() and stem.isascii():
            return (Word(digest(word), digest(stem)),)
        if self.words.keeps_accents:
            return (Word(digest(word.casefold()), digest(stem.casefold())),)
        return (Word(digest(without_accents(word.casefold())), digest(without_accents(stem.casefold()))),)

    def _korean_words(self, word: str) -> list[Word]:
        """Pairs of syllables, as in Lucene's CJK analyser, find a noun in a compound or before any ending."""
        assert self._affixes and self._particle
        words: list[Word] = []
        for hangul, other in _SCRIPT_RUN.findall("" if word in self._stop else self._affixes.sub("", word)):
            if other:
                words += self._word(other)
                continue
            terms = _unspaced_terms(hangul)
            if len(hangul) == 2 and self._particle.fullmatch(hangul, 1):  # It may be a noun of one syllable.
                terms.append(digest(hangul[0]))
            words += map(Word, terms, terms, strict=True)
        return words


def _without_vast_words(piece: bytes) -> bytes:
    tokens = tokenise(tidy(piece.decode()))
    return " ".join(
        token.text for token in tokens if token.unspaced or len(token.text) <= _LONGEST_WORD
    ).encode()


def _unspaced_terms(run: str) -> list[int]:
    """Scripts without spaces give each pair of neighbouring characters, and each ideograph."""
    characters = _CHARACTER.findall(run)
    if len(characters) == 1:
        return [digest(run)]
    pairs = map(digest, map(add, characters, characters[1:], strict=False))
    terms = chain.from_iterable(zip_longest(map(_ideograph_term, characters), pairs))
    return [term for term in terms if term is not None]


@lru_cache(1 << 14)
def _ideograph_term(character: str) -> int | None:
    return digest(character) if _IDEOGRAPH.match(character) else None
