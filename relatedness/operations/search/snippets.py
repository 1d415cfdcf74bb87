"""What a search hit shows: a passage with the query's words marked, and where else they are."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from relatedness.cost import checkpoint
from relatedness.operations.search.query import SearchQuery
from relatedness.pages import Page
from relatedness.results import Fragment, Hit, Place, Reason
from relatedness.stores.verbatim import Phrase, folded
from relatedness.text.terms import Analyser
from relatedness.text.tokens import pieces, tokenise

_LENGTH = 200
_LEAD_IN = 120  # the most that comes before the first mark
_SCANNED = 40_000  # characters of an article, once a passage has any of the query
_LONGEST_WORD = 60  # bytes; a longer piece is a run of text without spaces
_SENTENCE_END = re.compile(r"[.!?] |[。！？]")

_Sought = int | Phrase  # a term or a phrase


class _Mark(NamedTuple):
    start: int
    end: int
    sought: _Sought


class Highlighter:
    def __init__(self, analyser: Analyser, query: SearchQuery) -> None:
        self._analyser, self._query = analyser, query
        words = [part for part in query.parts if not (part.phrase or part.unspaced)]
        runs = [part.text for part in query.parts if part.unspaced]
        pairs = {run[place : place + 2] for run in runs for place in range(max(1, len(run) - 1))}
        self._terms = {term for word in words for term in word.terms}
        self._phrases = query.phrases + [Phrase(pair, analyser.words) for pair in pairs]
        self._sought: set[_Sought] = {*self._terms, *self._phrases}
        self._spelt = [word.text.lower().encode() for word in words]
        initials = "".join(folded(word.text, analyser.words)[:1] for word in words)
        self._initials = {*initials.encode(), *initials.upper().encode(), *range(0x80, 0x100)}

    def hit(self, page: Page) -> Hit:
        checkpoint()
        passage = self._best_passage(page)
        marks = self._marks(passage)
        start, end = _window(passage, marks)
        shown = {mark.sought for mark in marks if start <= mark.start < end}
        reasons = list(self._reasons(page, self._sought - shown))
        return Hit(page.title, _fragments(passage, marks, start, end), reasons)

    def _best_passage(self, page: Page) -> str:
        """The first paragraph that has the most of the query, unless one of the details has more."""
        best, most = next(chain(page.paragraphs, page.details), ""), 0
        for passages in page.paragraphs, page.details:
            scanned = 0
            for passage in passages:
                if most == len(self._sought) or (most and scanned > _SCANNED):
                    break
                if (count := self._count(passage)) > most:
                    best, most = passage, count
                scanned += len(passage)
        return best

    def _reasons(self, page: Page, unshown: set[_Sought]) -> Iterator[Reason]:
        name = self._query.name_of(page, self._analyser.words)
        if name and (unshown or not self._query.parts):
            typed = _Mark(0, len(self._query.key), 0)
            yield Reason("title" if name == page.title else "redirect", _whole(name, [typed]))
            return
        labels: dict[Place, list[str]] = {
            "title": [page.title],
            "heading": page.headings,
            "see_also": page.see_also,
            "category": page.categories,
        }
        for place, texts in labels.items():
            for text in texts if unshown else ():
                marks = self._marks(text)
                if shown := unshown.intersection(mark.sought for mark in marks):
                    unshown = unshown - shown
                    yield Reason(place, _whole(text, marks))

    def _count(self, passage: str) -> int:
        """Only pieces that could be a word of the query are analysed."""
        terms: set[int] = set()
        for piece in set(pieces(passage)) if self._terms else ():
            if len(piece) > _LONGEST_WORD:
                likely = any(word in piece.lower() for word in self._spelt)
            else:
                likely = piece[0] in self._initials or not self._analyser.keeps_initials
            if likely:
                terms.update(self._analyser.piece_terms(piece))
        text = folded(passage, self._analyser.words) if self._phrases else ""
        return len(terms & self._terms) + sum(phrase.is_in(text) for phrase in self._phrases)

    def _marks(self, passage: str) -> list[_Mark]:
        marks = [_Mark(*span, phrase) for phrase in self._phrases for span in phrase.spans(passage)]
        for token in tokenise(passage) if self._terms else ():
            if not token.unspaced:
                terms = self._terms.intersection(self._analyser.piece_terms(token.text.encode()))
                marks += [_Mark(token.start, token.end, term) for term in terms]
        return sorted(marks, key=lambda mark: mark.start)


def _window(text: str, marks: list[_Mark]) -> tuple[int, int]:
    """Around the first place with the most distinct marks, from the start of its sentence if that is near."""

    def variety(place: int) -> int:
        reach = marks[place].start + _LENGTH - _LEAD_IN
        return len({mark.sought for mark in marks[place : place + 20] if mark.start < reach})

    first = marks[max(range(len(marks)), key=variety)].start if marks else 0
    start = max(0, first - _LEAD_IN)
    if ends := [end.end() for end in _SENTENCE_END.finditer(text, start, first)]:
        start = ends[-1] if start else 0
    elif start:
        start = max(start, text.find(" ", start, first) + 1)
    end = start + _LENGTH
    if end < len(text) and (space := text.rfind(" ", end - 30, end + 1)) > 0:
        end = space
    return start, min(end, len(text))


def _whole(text: str, marks: list[_Mark]) -> list[Fragment]:
    return _fragments(text, marks, 0, len(text))


def _fragments(text: str, marks: list[_Mark], start: int, end: int) -> list[Fragment]:
    """Marks that touch or overlap become one."""
    fragments: list[Fragment] = []
    at = start
    for mark in marks:
        if not start <= mark.start < end or min(mark.end, end) <= at:
            continue
        if mark.start > at:
            fragments.append(Fragment(text[at : mark.start]))
        if not (fragments and fragments[-1].highlighted):
            fragments.append(Fragment("", highlighted=True))
        fragments[-1].text += text[max(at, mark.start) : min(mark.end, end)]
        at = min(mark.end, end)
    return [*fragments, Fragment(text[at:end])] if at < end else fragments
