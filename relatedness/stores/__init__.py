"""The questions that measures ask about articles. A store holds no scoring logic.

Concepts are numbered from 0: the articles first, then the categories.
"""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple, Protocol

from relatedness.numeric.rows import Array, Rows
from relatedness.pages import Page
from relatedness.stores.matching import Criteria, Matches


class Source(IntEnum):
    """Why a name leads to a concept. These are bits."""

    TITLE = 1
    REDIRECT = 2
    BOLD = 4
    LISTED = 8  # on a disambiguation page
    QUALIFIED = 16  # the title, less its part in brackets
    SECTION = 32  # a redirect to a section
    ANCHOR = 64
    CATEGORY = 128  # the title of a category that no article is named after
    BARE_REDIRECT = 256  # in place of `REDIRECT`, where nothing else shows that it is the same thing
    SURNAME = 512
    STRAY = 1024  # only a rare anchor, or a passing mention on a disambiguation page: no sense of the name

    STRICT_SYNONYM = TITLE | REDIRECT | BOLD
    SYNONYM = STRICT_SYNONYM | BARE_REDIRECT


class Fact(IntEnum):
    """What a concept says of another. These are bits."""

    SEE_ALSO = 1
    INFOBOX = 2
    CATEGORY = 4
    PATTERN = 8
    FOLLOWS = 16  # The other is a list or outline in its See also.
    LISTED = 32  # The other is a list or outline that links to it.

    DIRECT = SEE_ALSO | INFOBOX | CATEGORY | PATTERN


class Entry(NamedTuple):
    """One meaning of a name."""

    concept: int
    links: int  # how many links have the name as their anchor; a block that pages repeat counts once
    sources: int  # bits of `Source`


class Statement(NamedTuple):
    """A sentence that relates two concepts."""

    relation: str
    sentence: str
    page: int  # where it stands


class Store(Protocol):
    matches_phrases: bool  # If not, `matching` takes any article to have them, and its caller must read.

    def top_articles(self, queries: Rows, top: int, boosted: bool = False) -> Rows:
        """For each row of term weights, the `top` articles by dot product. Ties go to the lower id."""

    def senses(self, keys: Sequence[int]) -> list[list[Entry]]:
        """The meanings of each name, by the 64-bit hash of its key, the most common first."""

    def facts(self, concepts: Array) -> Rows:
        """For each concept, the others that it points to, with the uint8 bits of `Fact`."""

    def statement(self, subject: int, other: int) -> Statement | None:
        """The sentence behind a pattern fact of `subject`."""

    def pages(self, concepts: Sequence[int]) -> list[Page]:
        """A category that has no page of its own gives an empty one."""

    def matching(self, criteria: Criteria, top: int) -> Matches:
        """How many articles match, and the best by their terms, title and prominence."""

    def complete(self, key: str, limit: int) -> list[tuple[int, bool]]:
        """The most linked articles with a title or redirect that begins so; the exact first, and marked."""

    def check(self) -> None:
        """Raise unless the store can answer now."""
