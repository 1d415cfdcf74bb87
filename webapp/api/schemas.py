"""Questions and answers: the one source of validation, of the OpenAPI document and of the reference page."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from relatedness.limits import MAX_TOP
from relatedness.results import (
    Duplicate,
    Grouped,
    KeyConcept,
    Mention,
    Neighbour,
    PageNeighbours,
    RelatedPage,
    Resolution,
    Sense,
)
from relatedness.settings import (
    DEFAULT_METHOD,
    EMBEDDINGS,
    METHODS,
    MIN_CONFIDENCE,
    MIN_LIKENESS,
    SIGNAL_METHODS,
)
from webapp import limits

SCHEMA_REFERENCE = "#/components/schemas/{name}"

Text = Annotated[str, Meta(max_length=limits.TEXT_CHARACTERS)]
Name = Annotated[str, Meta(max_length=limits.QUERY_CHARACTERS)]
Side = Annotated[Text, Meta(description="A word, a name or a whole text")]
Context = Annotated[Text | None, Meta(description="Words around this side, which choose its sense")]
Chosen = Annotated[Name | None, Meta(description="The title of the concept that this side means")]
Score = Annotated[float, Meta(ge=0, le=1)] | None

# `parse_settings` checks these two, since its messages name the remedy.
Method = Annotated[
    str, Meta(description="How to score", extra_json_schema={"enum": [*METHODS, *SIGNAL_METHODS]})
]
MethodSettings = Annotated[
    dict[str, str | int | float],
    Meta(
        description="The method's settings",
        extra_json_schema={
            "anyOf": [
                {"$ref": SCHEMA_REFERENCE.format(name=kind.__name__)}
                for kind in dict.fromkeys(METHODS.values())
            ]
        },
    ),
]


class Question(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A request with no parameters."""


class Scoring(Question, kw_only=True):
    method: Method = DEFAULT_METHOD
    settings: MethodSettings = {}


class CompareQuestion(Scoring):
    a: Side
    b: Side
    context_a: Context = None
    context_b: Context = None
    sense_a: Chosen = None
    sense_b: Chosen = None
    explain: Annotated[bool, Meta(description="Add the signals, shared concepts and link paths")] = False


class PairsQuestion(Scoring):
    pairs: Annotated[
        list[tuple[Text, Text]],
        Meta(description="Pairs of words or texts", extra_json_schema={"maxItems": limits.PAIRS}),
    ]


Terms = Annotated[list[Text], Meta(extra_json_schema={"maxItems": limits.TERMS})]


class MatrixQuestion(Scoring):
    rows: Annotated[Terms, Meta(description="Words or texts")]
    columns: Annotated[Terms | None, Meta(description="Words or texts; the rows again if absent")] = None


class RelatedQuestion(Scoring):
    q: Side
    k: Annotated[int, Meta(ge=1, le=limits.NEIGHBOURS, description="How many concepts")] = 10


class PagesQuestion(Question, kw_only=True):
    k: Annotated[int, Meta(ge=1, le=limits.NEIGHBOURS, description="How many related pages")] = 10
    unlinked: Annotated[bool, Meta(description="Only pages that the article does not link to")] = False


class RelatedPagesQuestion(PagesQuestion):
    title: Annotated[Name, Meta(description="An article's title or redirect, percent-encoded")]


class AllRelatedPagesQuestion(PagesQuestion):
    category: Annotated[Name | None, Meta(description="Only for the articles in this category")] = None
    limit: Annotated[int, Meta(ge=1, le=100, description="For how many articles")] = 20
    offset: Annotated[int, Meta(ge=0, le=10**9, description="How many articles to skip")] = 0


class DuplicatesQuestion(Question):
    page: Annotated[Name | None, Meta(description="Only pairs with this article")] = None
    category: Annotated[Name | None, Meta(description="Only pairs with an article in this category")] = None
    min_likeness: Annotated[float, Meta(ge=0.5, le=1, description="1 is the same text")] = MIN_LIKENESS


class EmbedQuestion(Question):
    texts: Annotated[Terms, Meta(description="Words or texts")]
    method: Annotated[
        str, Meta(description="Dense vectors, or sparse ESA", extra_json_schema={"enum": list(EMBEDDINGS)})
    ] = "vectors"
    settings: MethodSettings = {}


class AnnotateQuestion(Question):
    text: Annotated[Text, Meta(description="Running text")]
    spans: Annotated[
        Annotated[list[tuple[int, int]], Meta(extra_json_schema={"maxItems": limits.SPANS})] | None,
        Meta(description="Give the sense of only these, each as [start, end] in Unicode code points"),
    ] = None
    min_confidence: Annotated[
        Annotated[float, Meta(ge=0, le=1)] | None,
        Meta(description=f"Leave out mentions below this; {MIN_CONFIDENCE} if absent, or 0 with spans"),
    ] = None
    k: Annotated[int, Meta(ge=1, le=limits.NEIGHBOURS, description="How many key concepts")] = 10


Names = Annotated[list[Text], Meta(extra_json_schema={"maxItems": limits.NAMES})]


class GroupQuestion(Question):
    terms: Annotated[Names, Meta(description="Tags or terms; one that is repeated is preferred as a label")]


class ResolveQuestion(Question):
    names: Annotated[Names, Meta(description="Words or names")]


class SearchQuestion(Question):
    q: Annotated[Name, Meta(description='Words of a title or of the text, and "phrases in quotes"')]
    category: Annotated[Name | None, Meta(description="Only articles in this category or under it")] = None
    exact: Annotated[bool, Meta(description="Respell and drop no word")] = False
    limit: Annotated[int, Meta(ge=1, le=100, description="How many hits")] = 10
    offset: Annotated[int, Meta(ge=0, lt=MAX_TOP, description="How many hits to skip")] = 0


class CompleteQuestion(Question):
    q: Annotated[Name, Meta(description="The start of a title")]
    limit: Annotated[int, Meta(ge=1, le=100, description="How many titles")] = 10


class SensesQuestion(Question):
    q: Annotated[Name, Meta(description="A name")]


class ConceptQuestion(Question):
    title: Annotated[Name, Meta(description="A title, a redirect or a name, percent-encoded")]
    limit: Annotated[int, Meta(ge=1, le=1000, description="How many titles of each long list")] = 100
    offset: Annotated[int, Meta(ge=0, le=10**9, description="How many of each long list to skip")] = 0


class CategoriesQuestion(Question):
    limit: Annotated[int, Meta(ge=1, le=1000, description="How many categories")] = 60


ReadInPart = Annotated[int, Meta(description="How many distinct texts have both known and unknown words.")]


class PairScores(Struct):
    """One score a pair, in order; null where a side is unknown."""

    scores: list[Score]
    read_in_part: ReadInPart


class Matrix(Struct):
    """One list of scores a row; null where a side is unknown."""

    rows: list[str]
    columns: list[str]
    scores: list[list[Score]]
    read_in_part: ReadInPart


class Related(Struct):
    """The best first; empty if the text is unknown."""

    query: str
    method: str
    related: list[Neighbour]


class RelatedPages(Struct):
    """The best first; empty for a category or a disambiguation page."""

    related: list[RelatedPage]


class AllRelatedPages(Struct):
    """Fewer than the limit means that there are no more."""

    pages: list[PageNeighbours]


class Duplicates(Struct):
    """The likest first."""

    duplicates: list[Duplicate]


class SparseVector(Struct):
    """The columns that are not 0, with the article that each stands for."""

    indices: list[int]
    values: list[float]
    titles: list[str]


class Embeddings(Struct):
    """One unit vector a text, in order; null for an unknown text."""

    dimensions: int
    vectors: list[list[float] | SparseVector | None]


class Annotations(Struct):
    """The mentions in the order of the text, and the key concepts with the most central first."""

    mentions: list[Mention]
    key_concepts: list[KeyConcept]


class Labels(Struct):
    """One for each term, in order."""

    terms: list[Grouped]


class Resolutions(Struct):
    """One for each name, in order."""

    names: list[Resolution]


class TitleList(Struct):
    titles: list[str]


class Meanings(Struct):
    """The most common first."""

    name: str
    senses: list[Sense]


class Health(Struct):
    status: Literal["ok"]
    build: str
    verified: bool  # whether every byte of the model has been read yet


class Problem(Struct):
    status: int
    code: str
    message: str


class Failure(Struct):
    """The body of every error."""

    error: Problem
