"""The names that the wiki itself gives to one thing.

A redirect alone may lead to something wider ("Miscarriage" to "Abortion"), and a link's anchor to anything.
So an anchor never counts, and a redirect needs a second sign.
"""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from relatedness.artefacts.titles import PageKind
from relatedness.operations.group.lexicon import Lexicon, paced
from relatedness.operations.group.wording import (
    LONGEST_ACRONYM,
    Rewrite,
    Wording,
    closed_up,
    numbers,
    with_digits,
    with_numerals,
)
from relatedness.results import Sameness
from relatedness.stores import Entry, Source
from relatedness.text.name_keys import squeeze, unqualified

_REDIRECT = Source.REDIRECT | Source.BARE_REDIRECT
_LEAST_SHARE = 0.75  # of a name's links, that go to its one sense
_FEWEST_CLIPPED = 6  # letters of one word: "maths" is short for mathematics, but "gene" is not for genetics
_COMMON = 10  # articles or links; from fewer, nothing follows
_UNLIKE, _ALIKE = 0.3, 0.6  # cosines of word vectors
_ROOT = 4  # letters that show two words to be akin


class Naming(NamedTuple):
    concept: int
    match: Sameness  # with the title
    is_title: bool = False


def namings(lexicon: Lexicon, groups: Iterable[list[str]], singular: Rewrite) -> dict[str, Naming]:
    """For each term of the groups that name one article. The wiki may have it under any of their forms."""
    forms = [(terms, list(_forms(lexicon, terms, singular))) for terms in paced(groups)]
    lexicon.look_up(key for _, tiers in forms for tier in tiers for key in tier)
    named: dict[str, Naming] = {}
    for terms, tiers in paced(forms):
        by_tier = (
            [one for key, name in tier.items() if (one := _naming(lexicon, key, name))] for tier in tiers
        )
        found = next(filter(None, by_tier), [])
        if len({one.concept for one in found}) == 1:
            named |= dict.fromkeys(terms, min(found, key=lambda one: (not one.is_title, one.match)))
    return named


def _forms(lexicon: Lexicon, terms: list[str], singular: Rewrite) -> Iterator[dict[str, Wording]]:
    """Name keys, each with its wording: as typed, in other case or spacing, and in the singular."""
    worded = {term: wording for term in terms if (wording := lexicon.wordings[term])}
    typed = {key: wording for term, wording in worded.items() for key in lexicon.exact_keys(term)}
    typed = {key: wording for key, wording in typed.items() if key not in lexicon.rules.stop}
    for wording in sorted(set(typed.values())):
        typed.setdefault(" ".join(with_numerals(wording)), wording)
        letters = squeeze(" ".join(wording), lexicon.rules)
        if numbers(wording)[1:] or not "".join(wording).isalnum():
            continue
        typed |= {letters.upper(): wording} if len(letters) <= LONGEST_ACRONYM else {}
        typed |= {"\0" + letters: wording} if wording[1:] else {}
    yield typed
    others = set(map(singular, typed.values())) - set(typed.values())
    yield {" ".join(wording): wording for wording in sorted(others)}


def _naming(lexicon: Lexicon, key: str, name: Wording) -> Naming | None:
    """The article that a name is surely a name of. `key` finds it in the wiki."""
    senses = lexicon.senses(key)
    if not senses or lexicon.wiki.titles.kinds[senses[0].concept] != PageKind.ARTICLE:
        return None
    sense = senses[0]
    if sense.sources & Source.TITLE:
        title = lexicon.wording(lexicon.wiki.titles.bare(sense.concept))
        return Naming(sense.concept, "spelling", is_title=True) if numbers(name) == numbers(title) else None
    if sense.links < _LEAST_SHARE * sum(entry.links for entry in senses):
        return None
    match = _match(lexicon, name, sense, key.isupper()) if sense.sources & (_REDIRECT | Source.BOLD) else None
    return Naming(sense.concept, match) if match else None


def _match(lexicon: Lexicon, name: Wording, sense: Entry, in_capitals: bool) -> Sameness | None:
    """How a redirect or a bold name stands to its article's title, if they are the same."""
    shown = lexicon.wiki.titles.bare(sense.concept)
    title = lexicon.wording(unqualified(shown))
    is_redirect = bool(sense.sources & _REDIRECT)
    if _abbreviates(lexicon, name, title, in_capitals):
        return "abbreviation" if is_redirect or (in_capitals and len(closed_up(name)) > 2) else None
    if unqualified(shown).isupper() and _abbreviates(lexicon, title, name, in_capitals=True):
        return "abbreviation"
    if numbers(name) != numbers(title):
        return None
    own, others = (set(_without_determiner(lexicon, with_digits(words))) for words in (name, title))
    if is_redirect and shown == unqualified(shown) and (own == others or _is_respelling(name, title)):
        return "spelling"
    if own <= others:  # "Einstein" is Albert Einstein, but "space" is more than outer space.
        is_proper = lexicon.wiki.phrases.is_proper(" ".join(name))
        return "synonym" if is_proper and _is_backed(lexicon, sense) else None
    if others <= own:  # "Hepatitis A" is less than hepatitis.
        return None
    if _are_akin(own - others - lexicon.rules.stop, others - own - lexicon.rules.stop):
        return None
    return "synonym" if _is_attested(lexicon, name, title, sense) else None


def _without_determiner(lexicon: Lexicon, name: Wording) -> Wording:
    return name[1:] if name[1:] and name[0] in lexicon.wiki.language.patterns.determiners else name


def _is_backed(lexicon: Lexicon, sense: Entry) -> bool:
    """Whether the build found a second sign for a redirect. Format 1 never looked for one."""
    return bool(sense.sources & Source.REDIRECT) and lexicon.wiki.manifest.format > 1


def _is_attested(lexicon: Lexicon, name: Wording, title: Wording, sense: Entry) -> bool:
    """By a redirect and bold type; or else by one strong sign, if the wiki also uses both words alike."""
    wiki = lexicon.wiki
    one, other = wiki.vectors.words.embed(wiki.vocabulary.weigh([" ".join(name), " ".join(title)]))
    lengths = np.linalg.norm(one) * np.linalg.norm(other)
    if sense.sources & Source.BOLD and sense.sources & _REDIRECT:
        is_common = lexicon.articles(" ".join(name)) >= _COMMON
        return bool(not is_common or one @ other >= _UNLIKE * lengths)  # "A clock or a watch"
    is_usual = _is_backed(lexicon, sense) and sense.links >= _COMMON
    return bool((is_usual or sense.sources & Source.BOLD) and one @ other > _ALIKE * lengths)


def _abbreviates(lexicon: Lexicon, short: Wording, full: Wording, in_capitals: bool) -> bool:
    """Its letters come in the full name in order, and have the initial of each word that matters."""
    letters = "".join(short)
    if not 1 < len(letters) <= min(LONGEST_ACRONYM, len("".join(full)) // 2):
        return False
    is_clipping = len(full[0]) - len(letters) >= _FEWEST_CLIPPED and not lexicon.has_word_between(
        letters, full[0]
    )
    if len(full) == 1 and not (in_capitals or is_clipping):
        return False
    if any(map(str.isdigit, letters)):
        if numbers(short) != numbers(full):
            return False
        full = with_digits(full)
    initials = [word[0] for word in full if word not in lexicon.rules.stop]
    return (
        letters[:1] in (full[0][0], *initials[:1])
        and _in_order(letters, "".join(full))
        and _in_order(initials, letters)
    )


def _in_order(letters: Collection[str], within: str) -> bool:
    rest = iter(within)
    return all(letter in rest for letter in letters)


def _is_respelling(name: Wording, title: Wording) -> bool:
    """One edit apart, inside the word. At its end, an edit makes "atheist" of "atheism"."""
    from rapidfuzz.distance import OSA  # Most commands never need it.

    one, other = closed_up(name), closed_up(title)
    return one[:1] == other[:1] and one[-1:] == other[-1:] and OSA.distance(one, other, score_cutoff=1) <= 1


def _are_akin(words: set[str], others: set[str]) -> bool:
    """Whether one is derived from the other, and so means something else: "terrorist" and "terrorism"."""
    return any(
        word.startswith(other[:_ROOT]) or other.startswith(word[:_ROOT]) for word in words for other in others
    )
