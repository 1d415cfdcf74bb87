"""What varies by language. Each file in `languages/` fills in one `Language`."""

import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct, convert
from msgspec.structs import replace

_FOLDER = Path(__file__).with_name("languages")


class Particles(Struct, frozen=True, forbid_unknown_fields=True):
    """What Korean joins to a noun, by the last sound of the noun."""

    after_consonant: tuple[str, ...]
    after_vowel: tuple[str, ...]
    after_any: tuple[str, ...]
    doubtful: tuple[str, ...]  # those that also end nouns of two syllables


class Words(Struct, frozen=True, forbid_unknown_fields=True):
    """A model keeps its own. So the default of a new field must leave terms and keys as they were."""

    stemmer: str | None = None  # a Snowball algorithm
    stop: frozenset[str] = frozenset()
    acronyms: frozenset[str] = frozenset()  # stop words that are names when in capitals
    plurals: tuple[tuple[str, str], ...] = ()  # (plural ending, singular ending), likeliest first
    keeps_accents: bool = False  # in stems; without a stemmer they are always kept
    dotless_i: bool = False  # "İ" is the capital of "i", and "I" has a small letter of its own
    letters: tuple[tuple[str, str], ...] = ()  # (letters, the spelling of each)
    prefixes: tuple[str, ...] = ()  # dropped before stemming; the first is the definite article
    suffixes: tuple[str, ...] = ()  # likewise
    particles: Particles | None = None  # with these, Hangul is cut into pairs of syllables


class Patterns(Struct, frozen=True, forbid_unknown_fields=True):
    """Reads "<concept> <auxiliaries> <cue> <determiners> <concept>". All entries are in lower case."""

    relations: dict[str, tuple[str, ...]] = {}  # the cues of each relation
    nouns: frozenset[str] = frozenset()  # first words of cues that need an auxiliary: not "a large part of"
    auxiliaries: frozenset[str] = frozenset()
    determiners: frozenset[str] = frozenset()
    pronouns: frozenset[str] = frozenset()  # stand for the article's subject at the start of a sentence
    negations: frozenset[str] = frozenset()


class Markup(Struct, frozen=True, forbid_unknown_fields=True):
    """Headings, templates and titles with a meaning. All entries are in lower case."""

    see_also: frozenset[str] = frozenset()  # headings
    naming: frozenset[str] = frozenset()  # words that bring in another name of the subject: "or", "called"
    references: frozenset[str] = frozenset()  # headings of sections that are not about the subject
    closing_references: frozenset[str] = frozenset()  # the same, unless prose follows: a river has "Sources"
    infoboxes: tuple[str, ...] = ()  # template names, where * stands for anything
    disambiguation: frozenset[str] = frozenset()  # template names, as for infoboxes
    disambiguation_suffixes: tuple[str, ...] = ()  # of titles
    list_prefixes: tuple[str, ...] = ()  # of the titles of lists and outlines, with the space that follows
    redirects: tuple[str, ...] = ()  # magic words, without the #
    category_redirects: frozenset[str] = frozenset()  # template names
    upkeep_categories: tuple[str, ...] = ()  # names, where * stands for anything
    image_options: tuple[str, ...] = ()  # those that take no value
    link_trail: tuple[str, ...] = ()  # letters and ranges that join the link before them
    namespaces: dict[str, int] = {}  # names and aliases
    language_prefixes: frozenset[str] = frozenset()  # of links to the same page in another language
    wiki_prefixes: frozenset[str] = frozenset()  # of links to other wikis
    inline: dict[str, str] = {}  # the words that a template adds to its sentence; see mul.toml


class Grouping(Struct, frozen=True, forbid_unknown_fields=True):
    """What `group` needs beyond `Words`. Patterns (of the `regex` module) see a word in lower case."""

    variants: dict[str, str] = {}  # a pattern, and the other accepted spelling of what it matches
    # (plural ending, singular ending, what must come before) for the `plurals` that mostly mislead elsewhere
    narrow_plurals: tuple[tuple[str, str, str], ...] = ()


class Language(Struct, frozen=True, forbid_unknown_fields=True):
    code: str
    words: Words = Words()
    patterns: Patterns = Patterns()
    markup: Markup = Markup()
    grouping: Grouping = Grouping()

    @property
    def tiers_off(self) -> list[str]:
        """The rule tiers that cannot fire without more data."""
        needs = {"see_also": self.markup.see_also, "pattern": self.patterns.relations}
        return [tier for tier, data in needs.items() if not data]

    def with_see_also(self, headings: Iterable[str]) -> Language:
        """Takes a wiki's own headings, unless the language has some."""
        return replace(
            self, markup=replace(self.markup, see_also=self.markup.see_also or frozenset(headings))
        )


@cache
def load_language(code: str) -> Language:
    """The data for a language code such as "de" or "pt-BR", on top of what holds for every wiki."""
    base = code.lower().replace("_", "-").partition("-")[0]
    data = _read(base)
    data["words"] = data.get("words") or _shared_words(base)
    markup = _read("mul")["markup"]
    for name, own in data.get("markup", {}).items():
        shared = markup.get(name, type(own)())
        # The language's own entries come first, and win.
        markup[name] = {**own, **shared, **own} if isinstance(own, dict) else own + shared
    return convert({**data, "code": code, "markup": markup}, Language)


def _shared_words(code: str) -> dict[str, Any]:
    shared = _words_file()
    words = {"stemmer": shared["stemmers"].get(code)}
    for group in shared["groups"]:
        if code in group["languages"]:
            words |= {name: words[name] + own if name in words else own for name, own in group.items()}
    words.pop("languages", None)
    return words


@cache
def _words_file() -> dict[str, Any]:
    return tomllib.loads(_FOLDER.with_name("words.toml").read_text(encoding="utf-8"))


def _read(code: str) -> dict[str, Any]:
    path = {path.stem: path for path in _FOLDER.glob("*.toml")}.get(code)
    return tomllib.loads(path.read_text(encoding="utf-8")) if path else {}
