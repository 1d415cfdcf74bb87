"""What a misspelt word meant. The wiki itself contains some typos, and so knows them a little."""

import math
import re
from typing import NamedTuple

from relatedness.lookup.knowledge import Usage, usage
from relatedness.lookup.wiki import Wiki
from relatedness.stores import Source
from relatedness.text.folding import without_accents
from relatedness.text.likeness import is_slip

_RARE_ARTICLES, _RARE_SHARE = 3, 1 / 800  # A typo is in no more articles than the larger of these.
_TIMES_COMMONER = 12  # than its typo, a word is at least
_CANDIDATES = 30
_SAME_SOUND = 0.5  # in edits
_PER_USE = 0.15  # edits, for each factor of e by which a spelling is commoner
_AS_LIKELY, _WORTH_OFFERING = 0.4, 0.8  # edits behind the likeliest
# Letters that sound alike in most languages of the Latin script, a silent h, and a doubled letter.
_SOUNDS = [
    ("ph", "f"),
    ("c(?![eihy])|q", "k"),
    ("y", "i"),
    ("z", "s"),
    ("(?<=[bdgkrw])h", ""),
    (r"(.)\1", r"\1"),
]


class Doubt(NamedTuple):
    """The spellings of a word that may be wrong, the likeliest first."""

    meant: list[str]  # those sure enough to use unasked
    possible: list[str]


class _Spelling(NamedTuple):
    distance: float
    articles: int
    text: str

    @property
    def cost(self) -> float:
        return self.distance - _PER_USE * math.log(self.articles)


def may_have_typo(wiki: Wiki, used: Usage) -> bool:
    return bool(used.articles) and used.articles[0] <= max(_RARE_ARTICLES, _RARE_SHARE * wiki.articles)


def correction(wiki: Wiki, word: str) -> str | None:
    """The far commoner word that a rare one is a slip for. A misspelling with the right stem needs none."""
    typed = word.casefold()
    if not typed.isalpha() or word.isupper():
        return None
    stop = [other for other in wiki.manifest.words.stop if other[0] == typed[0]]
    slips = [other for other in (*stop, *wiki.spellings.neighbours(typed)) if is_slip(typed, other)]
    if not slips or not may_have_typo(wiki, used := usage(wiki, typed)):
        return None
    close = {
        other: wiki.articles if other in stop else min(usage(wiki, other).articles, default=0)
        for other in slips
    }
    meant = min(close, key=lambda other: (-close[other], other))
    if close[meant] < _TIMES_COMMONER * used.articles[0]:
        return None
    return meant.capitalize() if word.istitle() else meant


def close_spellings(wiki: Wiki, text: str) -> list[tuple[float, str]]:
    """Each with its distance, the nearest first. One that sounds the same is nearer than any typo."""
    from rapidfuzz.distance import OSA  # Most commands never need it.

    def distance(other: str) -> float:
        edits = OSA.distance(text.casefold(), other.casefold())
        return min(edits, _SAME_SOUND) if _sound(other) == _sound(text) else edits

    found = [(distance(other), other) for other in wiki.spellings.suggest(text, _CANDIDATES)]
    return sorted(found, key=lambda one: one[0])


def doubt_about(wiki: Wiki, word: str) -> Doubt | None:
    """None unless the word is unknown, or rare and no name."""
    used = usage(wiki, word)
    if not (word.isalpha() and (used.unknown_words or may_have_typo(wiki, used))):
        return None
    own = min(used.articles, default=0)
    if own and any(entry.sources & ~Source.ANCHOR for entry in wiki.names.senses([word])[0]):
        return None
    close = []
    for distance, other in close_spellings(wiki, word):
        articles = min(usage(wiki, other).articles, default=0)
        if articles >= max(1, _TIMES_COMMONER * own) and not wiki.vocabulary.lacks(other):
            close.append(_Spelling(distance, articles, _cased_like(word, other)))
    close = sorted((one for one in close if not own or one.distance <= 1), key=lambda one: one.cost)
    if not close:
        return None
    best = close[0]
    if not own:
        meant = [one.text for one in close if one.cost <= best.cost + _AS_LIKELY]
    else:  # It may be a word in its own right, so only a telling slip will do.
        is_telling = best.distance <= _SAME_SOUND or is_slip(word.casefold(), best.text.casefold())
        meant = [best.text] if is_telling and not word.isupper() else []
    return Doubt(meant, [one.text for one in close if one.cost <= best.cost + _WORTH_OFFERING])


def _cased_like(typed: str, spelling: str) -> str:
    if not spelling.istitle() and not spelling.islower():
        return spelling
    return spelling[0].upper() + spelling[1:] if typed[0].isupper() else spelling.lower()


def _sound(text: str) -> str:
    sound = without_accents(text.casefold())
    for letters, same in _SOUNDS:
        sound = re.sub(letters, same, sound)
    return sound
