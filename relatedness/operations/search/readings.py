"""What takes the place of a query that finds nothing, or only a typo: other spellings, then fewer words."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, product
from typing import NamedTuple

import regex

from relatedness.lookup.knowledge import usage
from relatedness.lookup.typos import Doubt
from relatedness.lookup.wiki import Wiki
from relatedness.operations.search.finder import Finder
from relatedness.operations.search.query import Part, SearchQuery, parse

# Each try is a question to the store.
_MOST_TYPOS = 6
_MOST_RESPELLINGS = 8
_MOST_WORDS = 16
_SUGGESTIONS = 3
_FEW_HITS = 10
_DECIMAL = regex.compile(r"\W?(\d+[.,]\d+)\W?")
_CHARACTER = regex.compile(r"\X")


class Reading(NamedTuple):
    query: SearchQuery
    respelt: dict[str, str]
    dropped: list[str]


class _Word(NamedTuple):
    typed: str
    sought: str


def best_reading(finder: Finder, typed: SearchQuery) -> Reading:
    """The first that finds anything, or else the query as it was typed."""
    wiki, found, as_typed = finder.wiki, finder.find(typed), Reading(typed, {}, [])
    if found.has_title:
        return as_typed
    # An unknown word that finds something is the start of a title.
    meant = {
        word: doubt.meant
        for word, doubt in _doubts(finder, typed).items()
        if doubt.meant and not (found.matches.total and wiki.vocabulary.lacks(word))
    }
    choices = islice(product(*meant.values()), _MOST_RESPELLINGS)
    respelt = [_respelt(wiki, typed, dict(zip(meant, choice, strict=True))) for choice in choices]
    readings = chain(respelt, [as_typed], _with_more_digits(finder, typed), _as_titles(finder, typed))
    reading = next((one for one in readings if finder.find(one.query).matches.total), None)
    return reading or _shortened(finder, typed, respelt[0].respelt) or as_typed


def suggestions(finder: Finder, typed: SearchQuery, used: Reading) -> list[str]:
    """Other queries that may have been meant. Each finds something."""
    wiki, found = finder.wiki, finder.find(typed)
    if found.has_title:
        return []
    others = [one.query for one in _as_titles(finder, typed)] if found.matches.total < _FEW_HITS else []
    others += [
        _respelt(wiki, typed, used.respelt | {word: spelling}).query
        for word, doubt in _doubts(finder, typed).items()
        for spelling in doubt.possible
    ]
    if not finder.find(used.query).matches.total and not typed.unfinished:
        unquoted = (part.text[1:-1].strip() if part.quoted else part.text for part in typed.parts)
        others.insert(0, best_reading(finder, parse(wiki, " ".join(unquoted))).query)
    seen, texts = {(*query.terms, query.unfinished) for query in (typed, used.query)}, list[str]()
    for query in others[:_MOST_RESPELLINGS]:
        if len(texts) < _SUGGESTIONS and (identity := (*query.terms, query.unfinished)) not in seen:
            seen.add(identity)
            texts += [query.text] if finder.find(query).matches.total else []
    return texts


def _doubts(finder: Finder, query: SearchQuery) -> dict[str, Doubt]:
    """What is quoted is meant as it is spelt."""
    words = dict.fromkeys(part.text for part in query.parts if not (part.phrase or part.unspaced))
    doubts = ((word, finder.doubt_about(word)) for word in islice(words, _MOST_WORDS))
    return dict(islice(((word, doubt) for word, doubt in doubts if doubt), _MOST_TYPOS))


def _respelt(wiki: Wiki, typed: SearchQuery, spellings: dict[str, str]) -> Reading:
    text = typed.text
    for part in reversed(typed.parts):
        text = text[: part.start] + spellings.get(part.text, part.text) + text[part.start + len(part.text) :]
    return Reading(parse(wiki, text), spellings, [])


def _with_more_digits(finder: Finder, typed: SearchQuery) -> Iterator[Reading]:
    for part in typed.parts[:_MOST_WORDS]:
        number = _DECIMAL.fullmatch(part.text)
        if number and not finder.find(parse(finder.wiki, part.text)).matches.total:
            if longer := finder.longer_number(number[1]):
                yield _respelt(finder.wiki, typed, {part.text: part.text.replace(number[1], longer)})
            return


def _as_titles(finder: Finder, typed: SearchQuery) -> Iterator[Reading]:
    """A typo may make another word, as in "pink flood"."""
    wiki = finder.wiki
    if typed.phrases or not (len(typed.parts) > 1 or any(part.unspaced for part in typed.parts)):
        return
    for title in wiki.spellings.suggest(typed.text, 1):
        yield Reading(parse(wiki, title), {typed.text: title}, [])
    changes = ({word: other} for word, doubt in _doubts(finder, typed).items() for other in doubt.possible)
    readings = (_respelt(wiki, typed, change) for change in islice(changes, _MOST_RESPELLINGS))
    yield from (reading for reading in readings if finder.find(reading.query).has_title)


def _shortened(finder: Finder, typed: SearchQuery, spellings: dict[str, str]) -> Reading | None:
    """Drops few words, and never a quoted phrase. A guess goes first, then the commonest word."""
    wiki = finder.wiki
    quoted = [_Word(part.text, part.text) for part in typed.parts if part.quoted]
    cuts = {part.text: _cut(wiki, part) for part in typed.parts if not part.quoted}
    words = [_Word(text, spellings.get(text, text)) for text in dict.fromkeys(chain(*cuts.values()))]
    known = [word for word in words if not wiki.vocabulary.lacks(word.sought)][:_MOST_WORDS]
    telling = sorted(
        known, key=lambda word: (word.typed != word.sought, usage(wiki, word.sought).articles[:1])
    )

    def query_of(kept: Sequence[_Word]) -> SearchQuery:
        return parse(wiki, " ".join(word.sought for word in quoted + [one for one in words if one in kept]))

    def finds(kept: Sequence[_Word]) -> bool:
        return bool(finder.find(query_of(kept)).matches.total)

    def gathered(order: list[_Word]) -> list[_Word]:
        kept: list[_Word] = []
        for word in order:
            kept += [word] if finds([*kept, word]) else []
        return kept

    if not words or (quoted and not finds([])):
        return None
    all_but_one = ([word for word in known if word != one] for one in reversed(telling))
    kept = next(filter(finds, chain([known], all_but_one)), None)
    if not kept:
        kept = max(gathered(known), gathered(telling), key=len)
    if not finds(kept):
        return None
    respelt = {word.typed: word.sought for word in kept if word.typed != word.sought}
    respelt |= {run: " ".join(cut) for run, cut in cuts.items() if len(cut) > 1}
    dropped = [word.typed for word in words if word not in kept]
    return Reading(query_of(kept), respelt, dropped) if respelt or dropped else None


def _cut(wiki: Wiki, part: Part) -> list[str]:
    """A run without spaces is cut between characters that no article has side by side, then into pairs."""
    if not part.unspaced:
        return [part.text]
    stretches: list[list[str]] = []
    for character in _CHARACTER.findall(part.text):
        if stretches and not wiki.vocabulary.lacks(stretches[-1][-1] + character):
            stretches[-1].append(character)
        else:
            stretches.append([character])
    return [
        "".join(stretch[start : start + 2 if start + 3 < len(stretch) else None])
        for stretch in stretches
        for start in range(0, max(1, len(stretch) - 1), 2)
    ]
