"""What was typed into the search box, as words and phrases. Quotation marks are the only syntax."""

from typing import NamedTuple

import regex

from relatedness.lookup.wiki import Wiki
from relatedness.pages import Page
from relatedness.stores.matching import title_key
from relatedness.stores.verbatim import Phrase
from relatedness.text.language import Words
from relatedness.text.tokens import LETTER, Token, tokenise

_MARKS = '"“”„«»「」『』＂'
# A mark straight after a word opens nothing, as in 12" single.
_QUOTED = regex.compile(rf"(?V1)(?<!{LETTER})[{_MARKS}]([^{_MARKS}]*)[{_MARKS}]")
_INSIDE_NUMBER = regex.compile(r"(?<=\d)[.,:/]\d")


class Part(NamedTuple):
    """A word, a run of a script without spaces, or a phrase."""

    text: str  # with its quotation marks
    start: int
    terms: list[int]
    phrase: Phrase | None = None  # also of a number such as 3.14, whose terms alone are 3 and 14
    quoted: bool = False
    unspaced: bool = False


class SearchQuery(NamedTuple):
    text: str
    parts: list[Part]
    ignored: list[str]  # stop words outside any phrase
    key: str  # of the title that it may be
    unfinished: bool  # whether it may be only the start of that

    @property
    def terms(self) -> list[int]:
        return list(dict.fromkeys(term for part in self.parts for term in part.terms))

    @property
    def phrases(self) -> list[Phrase]:
        return [part.phrase for part in self.parts if part.phrase]

    def name_of(self, page: Page, words: Words) -> str | None:
        """The title or redirect by which a page matches, the shortest if there are several."""
        fits = str.startswith if self.unfinished else str.__eq__
        names = [name for name in (page.title, *page.redirects) if fits(title_key(name, words), self.key)]
        return min(names, key=len, default=None)


def parse(wiki: Wiki, text: str) -> SearchQuery:
    words, counted = wiki.manifest.words, set(wiki.analyser.terms(text))

    def terms(own: str) -> list[int]:
        """Whether IT is an acronym depends on the whole."""
        return [term for term in wiki.analyser.terms(own) if term in counted]

    parts = []
    for quoted in _QUOTED.finditer(text):
        if (phrase := Phrase(quoted[1], words)).wording:
            parts.append(Part(quoted[0], quoted.start(), terms(quoted[1]), phrase, quoted=True))
    for token, is_number in _tokens(_QUOTED.sub(lambda quoted: " " * len(quoted[0]), text)):
        number = Phrase(token.text, words) if is_number else None
        parts.append(Part(token.text, token.start, terms(token.text), number, unspaced=token.unspaced))
    parts.sort(key=lambda part: part.start)
    sought = [part for part in parts if part.terms or part.phrase]
    ignored = list(dict.fromkeys(part.text for part in parts if not (part.terms or part.phrase)))
    if not sought and (whole := Phrase(text, words)).wording:  # Only their order gives stop words a meaning.
        sought, ignored = [Part(text, 0, [], whole)], []
    all_quoted = _QUOTED.fullmatch(text.strip())
    key = title_key(all_quoted[1] if all_quoted else text, words)
    return SearchQuery(text, sought, ignored, key, unfinished=not any(part.quoted for part in parts))


def _tokens(text: str) -> list[tuple[Token, bool]]:
    """Each with whether it is a number of several parts."""
    tokens: list[tuple[Token, bool]] = []
    for token in tokenise(text):
        if tokens and _INSIDE_NUMBER.match(text, tokens[-1][0].end):
            start = tokens[-1][0].start
            tokens[-1] = Token(text[start : token.end], start, token.end, False), True
        else:
            tokens.append((token, False))
    return tokens
