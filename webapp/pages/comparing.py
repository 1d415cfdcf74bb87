"""What the compare page shows of one pair."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from relatedness.model import Model
from relatedness.results import Familiarity, Result, Sense
from relatedness.settings import DEFAULT_METHOD, METHODS
from webapp import limits, work
from webapp.api import answers, questions
from webapp.api.schemas import CompareQuestion
from webapp.pages import drawings, forms
from webapp.pages.wording import METHOD_WORDS, reading

_SENSES = 8
_SIDE_BY_SIDE_SECONDS = 3


class Side(NamedTuple):
    key: str
    text: str
    unknown: bool
    suggestions: list[str]
    known: Familiarity
    sense: str | None
    senses: list[Sense]  # those to offer, even where the method takes none unasked
    unused_context: str | None


@dataclass
class Comparison:
    question: CompareQuestion
    result: Result
    sides: list[Side]
    methods: dict[str, Result | None]  # None where it would take too long
    paths: drawings.Drawing | None

    @property
    def reading(self) -> str | None:
        """Only a calibrated score can be put in words, so other methods borrow the default's."""
        result = self.result if METHOD_WORDS[self.result.method].calibrated else self.methods[DEFAULT_METHOD]
        return None if result is None or result.score is None else reading(result.score)


def comparison(model: Model, fields: forms.Fields) -> Comparison:
    given = {name: fields.get(name, "").strip() for name in forms.COMPARE}
    given = {name: text for name, text in given.items() if text or name in ("a", "b")}
    asked = questions.from_fields(CompareQuestion, {**given, **forms.scoring(fields), "explain": True})
    result = answers.compare(model, asked)
    sides = [_side(model, result, "a"), _side(model, result, "b")]
    paths = drawings.paths(result.explanation.paths) if result.explanation else None
    return Comparison(asked, result, sides, _side_by_side(model, asked, result), paths)


def _side(model: Model, result: Result, key: str) -> Side:
    text, sense = getattr(result, key), getattr(result.senses, key)
    senses = model.senses(text) if len(text) <= limits.QUERY_CHARACTERS else []
    offered = senses[:_SENSES]
    if sense and all(known.title != sense for known in offered):
        offered.append(next((known for known in senses if known.title == sense), Sense(sense, 0)))
    suggestions, known = getattr(result.suggestions, key), getattr(result.knowledge, key)
    return Side(
        key, text, key in result.unknown, suggestions, known, sense, offered, result.unused_contexts.get(key)
    )


def _side_by_side(model: Model, asked: CompareQuestion, result: Result) -> dict[str, Result | None]:
    results: dict[str, Result | None] = dict.fromkeys(METHODS)
    results[asked.method] = result
    with work.optional(_SIDE_BY_SIDE_SECONDS):
        for method in METHODS:
            if method != asked.method:
                other = replace(asked, method=method, settings={}, explain=False)
                results[method] = answers.compare(model, other)
    return results
