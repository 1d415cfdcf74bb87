"""How two names are alike in their letters, in any language."""

import re
from itertools import takewhile
from operator import eq

from relatedness.text.folding import without_accents
from relatedness.text.name_keys import unqualified
from relatedness.text.tokens import pieces

_ROOT = 4  # letters that show two words to be akin
_ENDING = 3  # letters in which forms of one word may differ
_DIGITS = re.compile(r"\d+")
_VOWELS = frozenset("aeiouyаеиоуыэюяіαεηιουω")


def echoes(name: str, title: str) -> bool:
    """Whether the title has the start of the name's first or last word, as "Volcano" has of "volcanic"."""
    name, title = without_accents(name.casefold()), without_accents(title.casefold())
    return name[:_ROOT] in title or name.rpartition(" ")[2][:_ROOT] in title or name.startswith(title)


def is_variant(name: str, title: str) -> bool:
    """Whether the name is the title respelt, inflected, reordered, cut to one end, or as its initials."""
    title = unqualified(title)
    words, title_words = _words(name), _words(title)
    short, full = "".join(words), "".join(title_words)
    if short == full:
        return True
    if _DIGITS.findall(short) != _DIGITS.findall(full):
        return False
    if (name.isupper() and _abbreviates(short, full)) or (title.isupper() and _abbreviates(full, short)):
        return True
    if _is_respelling(short, full):
        return True
    if len(words) == len(title_words):
        return bool(words) and all(map(_are_forms, sorted(words), sorted(title_words), strict=True))
    # "Chopin" is short for "Frédéric Chopin", but "Deposition" is not for "Erosion and deposition".
    return 0 < len(words) < len(title_words) and title.istitle() and words == title_words[-len(words) :]


def _words(name: str) -> list[str]:
    return [piece.decode() for piece in pieces(without_accents(name.casefold()))]


def _are_forms(one: str, other: str) -> bool:
    shared = _shared_start(one, other)
    left_over = sorted((len(one) - shared, len(other) - shared))
    return one == other or (shared >= _ROOT and left_over[0] <= 1 and left_over[1] <= _ENDING)


def _is_respelling(one: str, other: str) -> bool:
    """A prefix, which often negates, is no respelling."""
    from rapidfuzz.distance import OSA  # Most commands never need it.

    length = min(len(one), len(other))
    edits = 0 if length < 5 else 1 if length < 12 else 2
    return one[:1] == other[:1] and OSA.distance(one, other, score_cutoff=edits) <= edits


def _abbreviates(short: str, full: str) -> bool:
    """Its letters come in the full name in order, from the first: "CPU", "VW", "PS3"."""
    rest = iter(full)
    return len(short) > 1 and short[0] == full[:1] and all(letter in rest for letter in short)


def is_slip(typed: str, meant: str) -> bool:
    """Whether one slip of the hand or ear inside a word gives `typed`.

    Short words lie close together, so the shorter the word, the fewer kinds of slip count.
    """
    if typed[:1] != meant[:1] or abs(len(typed) - len(meant)) > 1 or typed == meant:
        return False
    at = _shared_start(typed, meant)
    if len(typed) == len(meant):
        if typed[at:] == meant[at : at + 2][::-1] + meant[at + 2 :]:
            return len(meant) >= 5  # "freind"
        is_inside = at < len(meant) - 1 and typed[at + 1 :] == meant[at + 1 :]
        are_vowels = {*without_accents(typed[at] + meant[at])} <= _VOWELS
        return is_inside and are_vowels and len(meant) >= 8  # "seperate"
    short, long = sorted((typed, meant), key=len)
    if short[at:] != long[at + 1 :]:
        return False
    if long[at] == long[at - 1]:
        return len(long) >= 6  # "untill"
    return at < len(short) and len(short) >= (6 if short == typed else 7)  # "libary"


def _shared_start(one: str, other: str) -> int:
    return sum(takewhile(bool, map(eq, one, other, strict=False)))
