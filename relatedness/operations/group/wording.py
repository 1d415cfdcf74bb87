"""A term as its words. What only separates them is dropped, and what can change the meaning stays."""

from collections.abc import Callable, Collection

import regex

from relatedness.text.folding import tidy
from relatedness.text.language import Words
from relatedness.text.spelling import lowered, respelt

Wording = tuple[str, ...]
Rewrite = Callable[[Wording], Wording]

LONGEST_ACRONYM = 6

_EXPONENT = regex.compile(r"(?<=\d)(?=\p{No})")  # Normalising would turn 10² into 102.
_APOSTROPHE = regex.compile(r"(?<=\p{L})['’`](?=\p{L})")
_TOKEN = regex.compile(
    r"""(?x)
      (?:(?<![^\s(])[-−.])? \d+ (?:[.,:/]\d+)* (?:['’"](?!\p{L}))?  # -5, 1.5, 9/11, 6'
    | (?:(?<!\S)\.)? [\p{L}\p{M}]+                                  # .NET
    | (?<=\d|(?<!\p{L})\p{L}{1,2}|\() [-−] (?![\w-]|\s+\w)          # A-, HER2-
    | (?<=\S) \# | \# (?!\p{L})                                     # C#, but not a hashtag
    | [^\s\p{Pd}\p{Pi}\p{Pf}\p{Ps}\p{Pe}_.,:;/'"!·・、。\#]
    """
)
_ROMAN = {
    tens + units: str(10 * len(tens) + value)
    for tens in ("", "x", "xx")
    for value, units in enumerate(["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"])
    if len(tens + units) > 1
}
_LAST_ROMAN = _ROMAN | {"i": "1"}
_NUMERALS = {digits: numeral for numeral, digits in _LAST_ROMAN.items()}


def written_words(term: str) -> list[str]:
    return _TOKEN.findall(_APOSTROPHE.sub("", tidy(_EXPONENT.sub("^", term))))


def wording_of(written: list[str], words: Words, symbols: Collection[str] = ()) -> Wording:
    """In lower case, but for `symbols` such as "mW" and "Co" that stand alone or after a number."""
    found: list[str] = []
    for place, word in enumerate(written):
        if word not in symbols or not (len(written) == 1 or (found and is_number(found[-1]))):
            word = lowered(respelt(word, words), words)
        # The "s" of "children-s-books" goes back to its word.
        if word == "s" and word in words.stop and 0 < place < len(written) - 1 and found[-1][1:].isalpha():
            found[-1] += word
        else:
            found.append(word)
    return tuple(found)


def with_digits(wording: Wording) -> Wording:
    """Roman numerals after the first word as digits. Of the lone letters, only a last "I" is safely one."""
    if len(wording) < 2:
        return wording
    first, *rest = wording
    return (
        first,
        *(_ROMAN.get(word, word) for word in rest[:-1]),
        _LAST_ROMAN.get(rest[-1], rest[-1]),
    )


def with_numerals(wording: Wording) -> Wording:
    """With a last number in Roman numerals, as a title may have it."""
    return (*wording[:-1], _NUMERALS.get(wording[-1], wording[-1])) if wording[1:] else wording


def is_number(word: str) -> bool:
    return any(map(str.isdigit, word[:2]))


def numbers(wording: Wording) -> Wording:
    return tuple(filter(is_number, with_digits(wording)))


def closed_up(wording: Wording) -> str:
    """Without spaces, except that "1 2" is not "12"."""
    return "".join(word if word.isalpha() else f" {word} " for word in wording)
