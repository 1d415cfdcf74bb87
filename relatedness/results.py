"""What the library returns. `msgspec.to_builtins` turns any of these into its JSON form."""

from typing import Literal

from msgspec import Struct

from relatedness.pages import Infobox, Kind

Rule = Literal["synonym", "see_also", "infobox", "category", "pattern"]
Sameness = Literal["self", "spelling", "inflection", "abbreviation", "synonym"]
NameSource = Literal[
    "title", "redirect", "bold", "qualified", "section", "category", "surname", "disambiguation", "anchor"
]
Form = Literal["exact", "spelling", "inflection"]
# The side has fewer than two senses, or the wiki knows no word of the context beyond the side itself.
UnusedContext = Literal["no_choice", "no_known_word"]


class Senses(Struct):
    """The title of the concept that each side was taken to mean, where the method uses one."""

    a: str | None = None
    b: str | None = None


class Suggestions(Struct):
    """Known spellings close to an unknown side, or to a word of it that is unknown or looks like a typo."""

    a: list[str] = []
    b: list[str] = []


class Familiarity(Struct):
    """How much the wiki knows of one text."""

    articles: int  # that use its word; of several known words, the middle one, or the rarer of two
    unknown_words: int  # distinct words that no article uses
    thin: bool  # known from so little that a low score does not show it to be unrelated

    @property
    def wordless(self) -> bool:
        """Whether it is nothing but stop words and punctuation."""
        return not (self.articles or self.unknown_words)


class Knowledge(Struct):
    a: Familiarity
    b: Familiarity


class Evidence(Struct):
    """Where the wiki states what a rule found."""

    page: str  # the title of the page that says it
    place: str  # the section, list page, infobox field, category or relation
    text: str  # the fact in words; for a pattern, the wiki's own sentence


class Signal(Struct):
    name: str
    value: float  # the signal's own reading
    share: float  # its part of the score; the shares add up to 1


class SharedConcept(Struct):
    """An article that both sides evoke, with its weight in each side's unit vector."""

    title: str
    a: float
    b: float


class MatchedConcepts(Struct):
    """A concept that one side names or mentions, and the nearest of the other side's."""

    a: str
    b: str
    likeness: float  # the cosine of their articles' vectors


class Explanation(Struct):
    signals: list[Signal]
    shared: list[SharedConcept]
    paths: list[list[str]]  # a few shortest chains of links, in either direction, from a's concept to b's
    matched: list[MatchedConcepts] = []  # where `blend` read a side through its mentions


class Result(Struct):
    a: str
    b: str
    method: str
    score: float | None  # in 0..1; absent if a side is unknown
    rule: Rule | None
    unknown: list[Literal["a", "b"]]
    senses: Senses
    evidence: Evidence | None
    suggestions: Suggestions
    knowledge: Knowledge
    explanation: Explanation | None = None
    unused_contexts: dict[str, UnusedContext] = {}  # by side, why its context chose no sense


class Sense(Struct):
    title: str
    links: int  # how many links with this name as their anchor lead here


class Neighbour(Struct):
    title: str
    score: float
    rule: Rule | None


class RelatedPage(Struct):
    title: str
    score: float
    rule: Rule | None
    linked: bool  # whether the page that was asked about already links here


class PageNeighbours(Struct):
    page: str
    related: list[RelatedPage]  # the best first


class Duplicate(Struct):
    """Two articles with nearly the same text."""

    a: str
    b: str
    likeness: float  # 1 only for the same words in the same order


class Mention(Struct):
    """A stretch of a text that names a concept. Offsets count the characters of the text as given."""

    start: int
    end: int
    text: str
    title: str
    confidence: float  # reads as a probability


class KeyConcept(Struct):
    title: str
    weight: float


class Match(Struct):
    """One of a term's best partners. `row` and `column` are positions in the lists given."""

    row: int
    column: int
    a: str
    b: str
    score: float
    rule: Rule | None


class Resolution(Struct):
    """What a name most often means. All but the name are absent if the wiki does not know it."""

    name: str
    concept: str | None
    match: NameSource | None  # what in the wiki leads from the name to the concept
    form: Form | None  # of the name, under which the wiki has that


class Grouped(Struct):
    """A term, and the preferred one among those given that mean the same."""

    name: str
    label: str
    match: Sameness  # how the name differs from its label


class Fragment(Struct):
    """Plain text, never markup."""

    text: str
    highlighted: bool = False


Place = Literal["title", "redirect", "heading", "see_also", "category"]


class Reason(Struct):
    """Where an article has a part of the query that its snippet does not show."""

    place: Place
    text: list[Fragment]


class Hit(Struct):
    title: str
    snippet: list[Fragment]
    reasons: list[Reason] = []


class SearchResults(Struct):
    query: str
    total: int  # of the articles that match `searched`
    hits: list[Hit]
    searched: str  # the query, unless words were respelt or dropped
    respelt: dict[str, str]  # what was typed, and what took its place
    dropped: list[str]
    ignored: list[str]  # stop words outside quotation marks
    suggestions: list[str]  # other queries that find something
    partial: bool  # whether more may match than `total`, since the search met a limit


class Titled(Struct):
    """The start of a list of titles that may be long."""

    total: int
    titles: list[str]


class Concept(Struct):
    """An article or a category. A category's title begins with its namespace, as in "Category:Cats".

    Every title in here, those in infobox fields included, exists and can be given to `Model.concept`.
    """

    title: str
    kind: Kind
    lead: list[str]
    synonyms: list[str]
    redirects: list[str]
    infoboxes: list[Infobox]
    see_also: list[str]
    senses: list[str]
    categories: list[str]
    subcategories: Titled
    members: Titled
    links_out: Titled
    links_in: Titled
    url: str | None  # the page on the source wiki
