"""Groups of terms that grow round by round."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from relatedness.operations.group.lexicon import Lexicon, paced
from relatedness.operations.group.wording import Rewrite, Wording, closed_up
from relatedness.results import Sameness

_SMALL_WORD, _ACRONYM = -1, -2  # stand in for pages, to keep "it" from "IT"


class Group(NamedTuple):
    terms: list[str]
    wording: Wording  # of the term that is cut into the most words
    page: int | None  # that a term is the title of, or a redirect to


class Groups:
    def __init__(self, lexicon: Lexicon) -> None:
        worded = [term for term, wording in lexicon.wordings.items() if wording]
        lexicon.look_up(key for term in paced(worded) for key in lexicon.exact_keys(term))
        self._groups = [
            Group([term], wording, _page(lexicon, term)) for term, wording in paced(lexicon.wordings.items())
        ]
        self._rounds: list[tuple[Sameness, dict[str, int]]] = []

    def __iter__(self) -> Iterator[Group]:
        return paced(self._groups)

    def join_by_wording(self, kind: Sameness, rewrite: Rewrite) -> None:
        self.join(kind, lambda group: closed_up(rewrite(group.wording)) or None)

    def join(self, kind: Sameness, key: Callable[[Group], Hashable | None]) -> None:
        """Joins the groups that have one key, but never those that the wiki has different pages for."""
        alike = defaultdict(list)
        for group in self:
            alike[key(group)].append(group)
        self._groups = alike.pop(None, [])
        for groups in paced(alike.values()):
            self._groups += map(_joined, _by_page(groups))
        self._rounds.append(
            (kind, {term: place for place, group in enumerate(self._groups) for term in group.terms})
        )

    def joined_as(self, term: str, other: str) -> Sameness:
        return next(kind for kind, places in self._rounds if places[term] == places[other])


def _page(lexicon: Lexicon, term: str) -> int | None:
    wording = lexicon.wordings[term]
    if (letters := "".join(wording)) not in lexicon.rules.stop:
        pages = map(lexicon.page, lexicon.exact_keys(term) if wording else ())
        return next((page for page in pages if page is not None), None)
    if len(letters) == 1 or not (term.isupper() or len(wording) > 1):
        return _SMALL_WORD
    page = lexicon.page(letters.upper())
    return _ACRONYM if page is None else page


def _by_page(groups: list[Group]) -> list[list[Group]]:
    pages = defaultdict(list)
    for group in groups:
        pages[group.page].append(group)
    return [groups] if len(pages.keys() - {None}) < 2 else list(pages.values())


def _joined(groups: list[Group]) -> Group:
    if len(groups) == 1:
        return groups[0]
    return Group(
        [term for group in groups for term in group.terms],
        max((group.wording for group in groups), key=lambda wording: (len(wording), wording)),
        next((group.page for group in groups if group.page is not None), None),
    )
