"""The singular of each plural in a list. Other endings change the meaning: "reading" is not "read"."""

import regex

from relatedness.operations.group.lexicon import Lexicon, paced
from relatedness.operations.group.wording import LONGEST_ACRONYM
from relatedness.stores import Source
from relatedness.text.name_keys import singulars

_LONGEST_ENDING = 3  # in a language that has no rules for plurals


def base_forms(lexicon: Lexicon) -> dict[str, str]:
    candidates = {word: _candidates(lexicon, word) for word in paced(lexicon.uses) if word.isalpha()}
    lexicon.look_up(base for bases in candidates.values() for base in bases)
    found = {}
    for word, bases in paced(candidates.items()):
        base = _likeliest(lexicon, word, bases) if bases else None
        if base and not _stands_apart(lexicon, word, base):
            found[word] = base
    return found


def needs_context(lexicon: Lexicon, word: str, base: str) -> bool:
    """Whether a plural may mean something else when it stands alone, as "goods" and "Andrews" may."""
    if _is_linked(lexicon, word, base) or _follows_capitals(lexicon, word, base):
        return False
    if lexicon.page(word.upper()) not in (None, *lexicon.concepts(base)):  # "aids"
        return True
    usual, base_usual = ([entry.concept for entry in lexicon.senses(name)[:1]] for name in (word, base))
    is_ambiguous = any(entry.sources & Source.LISTED for entry in lexicon.entries(base))
    if usual != base_usual and (is_ambiguous or (usual and base_usual)):
        return True
    return lexicon.wiki.phrases.is_proper(base) or any(
        entry.sources & Source.SURNAME for entry in lexicon.entries(word)
    )


def _candidates(lexicon: Lexicon, word: str) -> list[str]:
    rules = lexicon.rules
    if word in rules.stop:
        return []
    if rules.plurals:
        bases = singulars(word, rules)
        if not bases and (word[-1], "") in rules.plurals and _follows_capitals(lexicon, word, word[:-1]):
            bases = [word[:-1]]  # "CDs" is too short for the rules.
    else:
        starts = (word[:-cut] for cut in range(1, _LONGEST_ENDING + 1))
        bases = [start for start in starts if lexicon.share_stem(word, start)]
    return [
        base for base in bases if base not in rules.stop and (lexicon.in_list(base) or lexicon.in_wiki(base))
    ]


def _likeliest(lexicon: Lexicon, word: str, bases: list[str]) -> str | None:
    """An ending that is merely cut off needs the wiki's or the stemmer's word: "cares" is not "car"."""
    linked = [base for base in bases if _is_linked(lexicon, word, base)]
    if len(linked) == 1 or not lexicon.rules.plurals:  # A stemmer alone also joins "fish" and "fisher".
        return next(iter(linked), None)
    bases = [base for base in bases if not _is_unlikely(lexicon, word, base)]
    regular = [
        base for base in bases if lexicon.share_stem(word, base) or _follows_capitals(lexicon, word, base)
    ]
    irregular = [
        base
        for base in bases
        if base not in regular and not word.startswith(base) and not lexicon.wiki.phrases.is_proper(base)
    ]
    if regular and any(map(lexicon.in_list, irregular)):
        return None  # "leaves", of "leave" or of "leaf"
    return min(regular or irregular, key=lambda base: not lexicon.in_wiki(base), default=None)


def _is_linked(lexicon: Lexicon, word: str, base: str) -> bool:
    """Whether the word mostly leads to the article that has the base as its title."""
    titled = {entry.concept for entry in lexicon.entries(base) if entry.sources & Source.TITLE}
    return any(entry.concept in titled for entry in lexicon.senses(word)[:1])


def _is_unlikely(lexicon: Lexicon, word: str, base: str) -> bool:
    return any(
        word.endswith(plural)
        and base == (root := word.removesuffix(plural)) + singular
        and not regex.search(f"(?:{before})$", root)
        for plural, singular, before in lexicon.wiki.language.grouping.narrow_plurals
    )


def _follows_capitals(lexicon: Lexicon, word: str, base: str) -> bool:
    """Whether the list writes it as "CPUs"."""
    return len(base) > 1 and base.islower() and base.upper() + word[len(base) :] in lexicon.written


def _stands_apart(lexicon: Lexicon, word: str, base: str) -> bool:
    """Whether what looks like a plural has a meaning of its own, as "blues", "Williams" and "AIDS" have."""
    if _follows_capitals(lexicon, word, base):
        return False
    meanings, base_meanings = lexicon.concepts(word), lexicon.concepts(base)
    if (page := lexicon.page(word)) is not None:
        return page not in base_meanings
    if meanings & base_meanings and not any(entry.sources & Source.SURNAME for entry in lexicon.senses(word)):
        return False
    if meanings and lexicon.wiki.phrases.is_proper(word):
        return True
    if lexicon.page(base) is not None and any(entry.links > 1 for entry in lexicon.senses(word)[:1]):
        return lexicon.page(base) not in meanings
    is_acronym = len(word) <= LONGEST_ACRONYM and word.islower() and word.upper() in lexicon.written
    return is_acronym and lexicon.uses[word] == 1 and not lexicon.is_shouted
