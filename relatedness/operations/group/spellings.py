"""The usual spelling of each word of a list: accents, regional variants and slips of the hand."""

from collections import defaultdict
from collections.abc import Iterable

import regex

from relatedness.operations.group.lexicon import Lexicon, paced
from relatedness.text.folding import without_accents
from relatedness.text.likeness import is_slip

_SHORTEST_WITH_OPTIONAL_ACCENT = 4  # "año" is not "ano"
_SHORTEST_SLIP = 7  # Shorter words lie too close together: "trial" and "trail".
_LONGEST_SLIP = 30
_TIMES_COMMONER = 20  # than its slip, a word is at least


def variant_spellings(lexicon: Lexicon) -> dict[str, str]:
    """One spelling for the words that differ only by accents or by a rule of the language."""
    rules = [
        (regex.compile(pattern), usual) for pattern, usual in lexicon.wiki.language.grouping.variants.items()
    ]
    spelt = {}
    for word in paced(lexicon.uses):
        spelt[word] = word
        for pattern, usual in rules:
            spelt[word] = pattern.sub(usual, spelt[word])
    optional = _with_optional_accents(lexicon)
    spelt |= {word: without_accents(spelt[word]) for word in optional}
    forms = defaultdict(list)
    for word, spelling in spelt.items():
        forms[spelling].append(word)
    return {
        word: spelling if _may_be_one(lexicon, forms[spelling]) else word for word, spelling in spelt.items()
    }


def _may_be_one(lexicon: Lexicon, words: Iterable[str]) -> bool:
    """Not if the wiki has a page for each, as for "timber" and "timbre"."""
    return len({lexicon.page(word) for word in words} - {None}) < 2


def _with_optional_accents(lexicon: Lexicon) -> list[str]:
    """Accents tell words apart where the list has two ways to put them, or the wiki uses both forms."""
    if lexicon.rules.keeps_accents or not lexicon.rules.stemmer:
        return []
    accented = defaultdict(list)
    for word in lexicon.uses:
        if len(word) >= _SHORTEST_WITH_OPTIONAL_ACCENT and (plain := without_accents(word)) != word:
            accented[plain].append(word)
    lexicon.look_up(accented)
    is_native = not all(map(str.isascii, lexicon.rules.stop))  # English has accents only in loans.
    return [
        word
        for plain, (word, *rivals) in accented.items()
        if not rivals
        and (
            not (is_native and lexicon.in_wiki(word) and lexicon.in_wiki(plain))
            or lexicon.concepts(word) & lexicon.concepts(plain)
        )
    ]


def slips(lexicon: Lexicon) -> dict[str, str]:
    """Each word that the wiki lacks, and the one far commoner word of the list that it is a slip for."""
    words = [
        word for word in lexicon.uses if word.isalpha() and _SHORTEST_SLIP - 1 <= len(word) <= _LONGEST_SLIP
    ]
    by_remnant = defaultdict(list)
    for word in paced(words):
        for remnant in _remnants(word):
            by_remnant[remnant].append(word)
    meant = {}
    for typed in paced(words):
        if lexicon.in_wiki(typed) or lexicon.entries(typed):
            continue
        near = {word for remnant in _remnants(typed) for word in by_remnant[remnant]}
        likely = [word for word in near if _is_slip_for(lexicon, typed, word)]
        if len(likely) == 1:
            meant[typed] = likely[0]
    return {typed: word for typed, word in meant.items() if word not in meant}


def _remnants(word: str) -> set[str]:
    """Words one edit apart share one of these."""
    return {word, *(word[:at] + word[at + 1 :] for at in range(1, len(word)))}


def _is_slip_for(lexicon: Lexicon, typed: str, word: str) -> bool:
    if len(word) < _SHORTEST_SLIP or not is_slip(typed, word):
        return False
    uses = lexicon.uses[word]
    # However common Johnson is in the wiki, Johanson is a name too.
    if lexicon.in_wiki(word) and not lexicon.wiki.phrases.is_proper(word):
        uses += lexicon.articles(word)
    own = 0 if lexicon.share_stem(typed, word) else lexicon.articles(typed)
    return uses >= _TIMES_COMMONER * (lexicon.uses[typed] + own)
