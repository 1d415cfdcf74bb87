"""One pair: its senses, its score and the reasons."""

from typing import Any, Literal, NamedTuple

import numpy as np

from relatedness.errors import NotFoundError
from relatedness.lookup.knowledge import familiarity, usage
from relatedness.lookup.queries import Query, checked
from relatedness.lookup.senses import fitting_sense
from relatedness.lookup.typos import close_spellings, correction, may_have_typo
from relatedness.lookup.wiki import Wiki
from relatedness.measures.base import Measure
from relatedness.measures.rules import RULES
from relatedness.numeric.pairing import Listed
from relatedness.operations.batch import all_readings, packed_scores, read, unpack_score
from relatedness.operations.evidence import evidence
from relatedness.operations.explain import explanation
from relatedness.results import Familiarity, Knowledge, Result, Senses, Suggestions, UnusedContext
from relatedness.stores import Entry, Source

_SIDES: tuple[Literal["a", "b"], ...] = ("a", "b")
_THE_PAIR = Listed(np.array([0]), np.array([1]))
_LONGEST_NAME = 60  # In longer texts, a few unknown words are normal.
_SUGGESTIONS = 5


class Side(NamedTuple):
    query: Query
    unused_context: UnusedContext | None = None


def side_for(wiki: Wiki, text: str, sense: str | None, context: str | None) -> Side:
    checked(text)
    if not sense and not context:
        return Side(Query(text))
    [entries] = wiki.names.senses([text])
    if sense:
        chosen: Entry | None = _named_sense(wiki, text, entries, checked(sense, 1000))
    else:
        chosen = fitting_sense(wiki, text, entries, checked(context))
    if chosen is None:
        return Side(Query(text), "no_choice" if len(entries) < 2 else "no_known_word")
    return Side(Query(text, chosen, [chosen] != entries[:1]))


def _named_sense(wiki: Wiki, text: str, entries: list[Entry], title: str) -> Entry:
    concept = wiki.titles.find(title)
    if concept is None:
        [by_name] = wiki.names.senses([title])
        same = (e.concept for e in by_name if wiki.titles[e.concept].casefold() == title.strip().casefold())
        concept = next(same, None)
    if concept is None:
        titles = ", ".join(repr(wiki.titles[entry.concept]) for entry in entries[:8])
        remedy = f"the senses of {text!r} are {titles}" if titles else "give the title of one"
        raise NotFoundError(f"The wiki has no article {title!r}; {remedy}.")
    return next((entry for entry in entries if entry.concept == concept), Entry(concept, 0, 0))


def compare(measure: Measure[Any], method: str, sides: tuple[Side, Side], explain: bool) -> Result:
    a, b = (side.query for side in sides)
    wiki, side = measure.wiki, read(measure, (a, b))
    profiles, pair = side.profiles, _THE_PAIR
    if side.readings is not None:
        pairs, _ = all_readings(side, pair)
        best = packed_scores(measure, profiles, profiles, pairs).argmax(0, keepdims=True)
        pair = Listed(pairs.left[best], pairs.right[best])
    packed = packed_scores(measure, profiles, profiles, pair).item()
    left, right = pair.left.item(), pair.right.item()

    first, second = a.sense, b.sense
    if profiles.meant:
        first, second = profiles.meant.entries[left], profiles.meant.entries[right]
    known_a, typos_a = _doubts(wiki, a.text, first, bool(profiles.meant), profiles.known[left])
    known_b, typos_b = _doubts(wiki, b.text, second, bool(profiles.meant), profiles.known[right])
    suggestions, knowledge = Suggestions(typos_a, typos_b), Knowledge(known_a, known_b)
    result = Result(a.text, b.text, method, None, None, [], Senses(), None, suggestions, knowledge)
    result.senses.a = wiki.titles[first.concept] if first else None
    result.senses.b = wiki.titles[second.concept] if second else None
    result.unused_contexts = {name: why for name, (_, why) in zip(_SIDES, sides, strict=True) if why}
    if packed < 0:
        result.unknown = [
            name for name, row in zip(_SIDES, (left, right), strict=True) if not profiles.known[row]
        ]
    else:
        result.score, tier = unpack_score(packed)
        result.rule = RULES[tier]
        if result.rule and first and second:
            result.evidence = evidence(wiki, result.rule, Query(a.text, first), Query(b.text, second))
        if explain:
            result.explanation = explanation(measure, method, profiles, pair, (a, b))
    return result


def _doubts(
    wiki: Wiki, text: str, sense: Entry | None, looked_up: bool, scored: bool
) -> tuple[Familiarity, list[str]]:
    """How well the wiki knows a side, and what may have been meant instead."""
    used = usage(wiki, text)
    is_short, is_rare = len(text) <= _LONGEST_NAME, may_have_typo(wiki, used)
    suggestions = []
    if not sense and (not scored or (is_short and used.unknown_words and " " in text)):
        suggestions = suggest(wiki, text)
    if not sense and not looked_up and (is_rare or familiarity(wiki, used, None).thin):
        # A method without senses gets the same answer.
        sense = next(iter(wiki.names.senses([text])[0]), None)
    is_name = sense and sense.sources & ~Source.ANCHOR  # Links have typos too.
    if is_rare and is_short and not is_name and not suggestions:
        suggestions = _mended(wiki, text, unknown_too=False)
    return familiarity(wiki, used, sense), suggestions


def suggest(wiki: Wiki, text: str) -> list[str]:
    """Close spellings of the whole text, or else the text with each doubtful word mended."""
    if not wiki.analyser.terms(text):  # Stop words are no typos.
        return []
    close = [other for _, other in close_spellings(wiki, text)[:_SUGGESTIONS]]
    return close if close or len(text) > _LONGEST_NAME else _mended(wiki, text, unknown_too=True)


def _mended(wiki: Wiki, text: str, unknown_too: bool) -> list[str]:
    def meant(word: str) -> str:
        if unknown_too and wiki.vocabulary.lacks(word):
            return next((other for _, other in close_spellings(wiki, word)), word)
        return correction(wiki, word) or word

    words = text.split()
    mended = list(map(meant, words))
    return [" ".join(mended)] if mended != words else []
