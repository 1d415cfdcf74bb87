"""The one tokeniser."""

import string
from collections.abc import Iterator
from typing import NamedTuple

import regex

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ー\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
LETTER = rf"[[\p{{L}}\p{{N}}\p{{M}}]--[{UNSPACED}]]"
_LINK = "[&\u00ad\u200c\u200d]"  # or an invisible mark, such as the non-joiner in Persian words
# The second branch keeps AT&T, C++ and C# whole.
_WORD = regex.compile(rf"(?V1)([{UNSPACED}]+)|{LETTER}+(?:{_LINK}{LETTER}+)*(?:\+\+|#(?!{LETTER}))?")
_SEPARATORS = bytes(set(string.punctuation.encode()) - set(b"&+#"))
_BLANKED = bytes.maketrans(_SEPARATORS, b" " * len(_SEPARATORS))


class Token(NamedTuple):
    text: str
    start: int  # offsets count the characters of the text as given
    end: int
    unspaced: bool  # a whole run of a script without spaces, and not one word


def tokenise(text: str) -> Iterator[Token]:
    return (Token(word[0], *word.span(), bool(word[1])) for word in _WORD.finditer(text))


def pieces(text: str) -> list[bytes]:
    """A quick cut at ASCII spaces and punctuation. Pieces recur, so each is analysed once."""
    return text.encode(errors="replace").translate(_BLANKED).split()


def blanked(encoded: bytes) -> bytes:
    """With a space for each mark at which `pieces` cuts."""
    return encoded.translate(_BLANKED)


def word_count(text: str) -> int:
    """In a script without spaces, a word is taken to be two characters."""
    if text.isascii():
        return len(pieces(text))
    return sum(max(1, len(token.text) // 2) if token.unspaced else 1 for token in tokenise(text))
