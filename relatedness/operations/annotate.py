"""The concepts that a text mentions, and those that it is about."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import groupby
from operator import index

import numpy as np

from relatedness.errors import InputError, ModelError
from relatedness.lookup.candidates import Asked
from relatedness.lookup.mentions import confident_mentions
from relatedness.lookup.passages import passage_bounds
from relatedness.lookup.senses import ranked_senses
from relatedness.lookup.wiki import Wiki
from relatedness.numeric.pairing import Crossed, unit_dense
from relatedness.results import KeyConcept, Mention
from relatedness.text.name_keys import LONGEST_NAME

_KEY_CONFIDENCE = 0.1  # A doubtful mention may still be what a text keeps coming back to.


def annotate(wiki: Wiki, text: str, least: float) -> list[Mention]:
    _require_phrases(wiki)
    _, *columns = confident_mentions(wiki, [text], least)
    return [
        Mention(start, end, text[start:end], wiki.titles[concept], confidence)
        for start, end, concept, confidence in zip(*(column.tolist() for column in columns), strict=True)
    ]


def disambiguate(wiki: Wiki, text: str, spans: Iterable[tuple[int, int]], least: float) -> list[Mention]:
    """The confidence is that of the sense, given that the span is a name."""
    _require_phrases(wiki)
    mentions = []
    for origin, passage, asked in asked_passages(wiki, text, _checked_spans(spans, len(text))):
        for (start, end, _), ranked in zip(asked, ranked_senses(wiki, passage, asked), strict=True):
            concept, confidence = next(iter(ranked.items()), (0, -1))
            if confidence >= least:
                title = wiki.titles[concept]
                mentions.append(Mention(origin + start, origin + end, passage[start:end], title, confidence))
    return mentions


def asked_passages(wiki: Wiki, text: str, spans: list[tuple[int, int]]) -> list[tuple[int, str, list[Asked]]]:
    """Each passage that has any of the sorted spans: where it begins, its text, and its names."""
    spans = [(start, end) for start, end in spans if end - start <= LONGEST_NAME]
    senses = wiki.names.senses([text[start:end] for start, end in spans])
    bounds, passages = passage_bounds(text), []
    for after, group in groupby(
        zip(spans, senses, strict=True), lambda name: bisect_right(bounds, name[0][0])
    ):
        origin = bounds[after - 1]
        asked = [
            Asked(start - origin, end - origin, [entry for entry in entries if entry.concept < wiki.articles])
            for (start, end), entries in group
        ]
        passages.append((origin, text[origin : max(bounds[after], *(origin + a.end for a in asked))], asked))
    return passages


def key_concepts(wiki: Wiki, text: str, k: int) -> list[KeyConcept]:
    """A mention weighs by its confidence, its repeats, and how like the whole text its article is."""
    _require_phrases(wiki)
    found = confident_mentions(wiki, [text], _KEY_CONFIDENCE)
    concepts, places, counts = np.unique(found.concepts, return_inverse=True, return_counts=True)
    if not len(concepts):
        return []
    confidences = np.zeros(len(concepts))
    np.maximum.at(confidences, places, found.confidences)
    whole = wiki.vectors.words.embed(wiki.vocabulary.weigh([text]))
    likeness = Crossed().dense(unit_dense(whole), unit_dense(wiki.vectors.articles.of(concepts))).ravel()
    weights = confidences * (1 + np.log(counts)) * (np.maximum(likeness, 0) + 0.05)
    order = np.argsort(-weights, kind="stable")[:k].tolist()
    return [KeyConcept(wiki.titles[int(concepts[at])], float(weights[at] / weights.max())) for at in order]


def _require_phrases(wiki: Wiki) -> None:
    if not wiki.phrases.counted:
        raise ModelError(
            "This model was built before phrases were counted, so it cannot find concepts in a text; "
            "rebuild it with wikiwalk build."
        )


def _checked_spans(spans: Iterable[tuple[int, int]], length: int) -> list[tuple[int, int]]:
    try:
        pairs = sorted({(index(start), index(end)) for start, end in spans})
    except TypeError, ValueError:
        raise InputError("The spans are not pairs of whole numbers; give a list such as [(0, 7)].") from None
    for start, end in pairs:
        if not 0 <= start < end <= length:
            raise InputError(
                f"The span ({start}, {end}) is empty or outside the text; "
                f"give a start below its end, both from 0 to {length:,}."
            )
    return pairs
