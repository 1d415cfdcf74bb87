"""The concept that each name most often means, and how the wiki leads from the one to the other."""

from collections.abc import Iterator, Sequence

from relatedness.lookup.wiki import Wiki
from relatedness.numeric.steps import text_steps
from relatedness.results import Form, NameSource, Resolution
from relatedness.stores import Entry, Source
from relatedness.text.folding import digest
from relatedness.text.name_keys import name_key

# The surest first.
_SOURCES: dict[NameSource, int] = {
    "title": Source.TITLE,
    "redirect": Source.REDIRECT | Source.BARE_REDIRECT,
    "bold": Source.BOLD,
    "qualified": Source.QUALIFIED,
    "section": Source.SECTION,
    "category": Source.CATEGORY,
    "surname": Source.SURNAME,
    "disambiguation": Source.LISTED,
    "anchor": Source.ANCHOR,
}
_FORMS: tuple[Form, ...] = ("exact", "spelling", "inflection")


def resolutions(wiki: Wiki, names: Sequence[str]) -> list[Resolution]:
    return [found for step in text_steps(names) for found in _resolutions(wiki, names[step])]


def _resolutions(wiki: Wiki, names: Sequence[str]) -> Iterator[Resolution]:
    meanings = wiki.names.senses(names)
    forms = {name: _forms(wiki, name) for name, senses in zip(names, meanings, strict=True) if senses}
    keys = list({key for own in forms.values() for key in own})
    entries = dict(zip(keys, wiki.store.senses(list(map(digest, keys))), strict=True))
    for name, senses in zip(names, meanings, strict=True):
        if senses:
            ways = [(entry, form) for key, form in forms[name].items() for entry in entries[key]]
            yield Resolution(name, wiki.titles[senses[0].concept], *_surest(senses[0].concept, ways))
        else:
            yield Resolution(name, None, None, None)


def _forms(wiki: Wiki, name: str) -> dict[str, Form]:
    key = name_key(name)
    others = wiki.names.respellings(key, [])
    return {key: "exact", **{other: "inflection" if others[other] else "spelling" for other in others}}


def _surest(concept: int, ways: list[tuple[Entry, Form]]) -> tuple[NameSource | None, Form | None]:
    sources = [(entry.sources, form) for entry, form in ways if entry.concept == concept]
    for source, bits in _SOURCES.items():
        if forms := [form for own, form in sources if own & bits]:
            return source, min(forms, key=_FORMS.index)
    return None, None
