"""Text word for word, as a phrase must match it: stop words kept and nothing stemmed.

Case, accents and the punctuation between words do not count.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import accumulate

import regex

from relatedness.pages import Page
from relatedness.text.folding import tidy, without_accents
from relatedness.text.language import Words
from relatedness.text.spelling import loosely_spelt
from relatedness.text.tokens import LETTER, UNSPACED

# 3.14 is one word. In a script without spaces, each character is.
_WORD = regex.compile(rf"(?V1)[{UNSPACED}]|{LETTER}+(?:(?<=\d)[.,]\d{LETTER}*)*(?:\+\+|#)?")
_CONTEXT = 3  # characters on either side that decide where a word ends
_NOT_ASCII = re.compile(r"[^\0-\x7f][^\0-\x7f]*")  # With +, `re` scans at half the speed.


class _Folds(dict[int, str]):
    """A character at a time, so that a place in the folded text leads back to one in the text."""

    def __init__(self, words: Words) -> None:
        self._words = words

    def __missing__(self, code: int) -> str:
        letter = "" if "\u0300" <= chr(code) <= "\u036f" else tidy(chr(code)).casefold()
        self[code] = loosely_spelt(without_accents(letter), self._words).lower()
        return self[code]


_folds = cache(_Folds)


def folded(text: str, words: Words) -> str:
    if not text.isascii():
        folds = _folds(words)
        text = _NOT_ASCII.sub(lambda run: run[0].translate(folds), text)
    return text.lower()


def wording(text: str, words: Words) -> str:
    """The folded words, with a space between each two."""
    return " ".join(_WORD.findall(folded(text, words)))


def passages(page: Page) -> list[str]:
    """All that gives an article its terms. No phrase runs from one passage into the next."""
    return [page.title, *page.paragraphs, *page.details, *page.headings, *page.see_also, *page.categories]


class Phrase:
    def __init__(self, text: str, words: Words) -> None:
        self.wording = wording(text, words)
        self._words = words
        self._own = self.wording.split()
        # Quick, but blind to where words begin and end.
        self._rough = re.compile(r"[\W_]*".join(map(re.escape, self._own)))

    def is_in(self, folded_text: str) -> bool:
        return any(self._folded_spans(folded_text))

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        """In the text as it is written."""
        folds = _folds(self._words)
        starts = list(accumulate((len(folds[ord(character)]) for character in text), initial=0))
        for start, end in self._folded_spans(folded(text, self._words)):
            yield bisect_right(starts, start) - 1, bisect_right(starts, end) - 1

    def _folded_spans(self, text: str) -> Iterator[tuple[int, int]]:
        start = -1
        while found := self._rough.search(text, start + 1):
            start, end = found.span()
            around = _WORD.finditer(text, max(0, start - _CONTEXT), end + _CONTEXT)
            if [word[0] for word in around if word.end() > start and word.start() < end] == self._own:
                yield start, end
