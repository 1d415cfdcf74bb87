"""Each question's answer from a model, once it is known to be within the limits."""

from functools import partial
from itertools import pairwise
from math import isnan
from typing import Any

from relatedness.cost import checkpoint
from relatedness.model import Model
from relatedness.results import Concept, Result, SearchResults
from relatedness.settings import EsaSettings, parse_embedding, parse_settings
from webapp import limits, work
from webapp.api import schemas

_CELL = 500  # the work of writing one score out


def compare(model: Model, asked: schemas.CompareQuestion) -> Result:
    return model.compare(
        asked.a,
        asked.b,
        asked.method,
        context_a=asked.context_a or None,
        context_b=asked.context_b or None,
        sense_a=asked.sense_a or None,
        sense_b=asked.sense_b or None,
        explain=asked.explain,
        **_settings(asked),
    )


def pairs(model: Model, asked: schemas.PairsQuestion) -> schemas.PairScores:
    limits.check_count(len(asked.pairs), limits.PAIRS, "pairs")
    texts = [text for pair in asked.pairs for text in pair]
    _refuse_hopeless(model, asked, texts)
    scores = model.score_pairs(asked.pairs, asked.method, **_settings(asked))
    return schemas.PairScores(scores.tolist(), len(model.read_in_part(texts)))  # NaN is written as null.


def matrix(model: Model, asked: schemas.MatrixQuestion) -> schemas.Matrix:
    rows, columns = asked.rows, asked.rows if asked.columns is None else asked.columns
    limits.check_count(max(len(rows), len(columns)), limits.TERMS, "terms on a side")
    limits.check_count(len(rows) * len(columns), limits.CELLS, "cells")
    checkpoint(len(rows) * len(columns) * _CELL)
    _refuse_hopeless(model, asked, rows + columns)
    scores = model.matrix(rows, asked.columns, asked.method, **_settings(asked))
    return schemas.Matrix(rows, columns, scores.tolist(), len(model.read_in_part(rows + columns)))


def related(model: Model, asked: schemas.RelatedQuestion) -> schemas.Related:
    neighbours = model.related(asked.q, asked.k, asked.method, **_settings(asked))
    return schemas.Related(asked.q, asked.method, neighbours)


def related_pages(model: Model, asked: schemas.RelatedPagesQuestion) -> schemas.RelatedPages:
    return schemas.RelatedPages(model.related_pages(asked.title, asked.k, unlinked=asked.unlinked))


def all_related_pages(model: Model, asked: schemas.AllRelatedPagesQuestion) -> schemas.AllRelatedPages:
    found = model.all_related_pages(
        asked.k,
        unlinked=asked.unlinked,
        category=asked.category or None,
        limit=asked.limit,
        offset=asked.offset,
    )
    return schemas.AllRelatedPages(list(found))


def duplicates(model: Model, asked: schemas.DuplicatesQuestion) -> schemas.Duplicates:
    found = model.duplicates(asked.min_likeness, page=asked.page or None, category=asked.category or None)
    return schemas.Duplicates(found)


def embed(model: Model, asked: schemas.EmbedQuestion) -> schemas.Embeddings:
    settings = parse_embedding(asked.method, asked.settings)
    limits.check_count(len(asked.texts), limits.TERMS, "texts")
    width = model.embed([], asked.method).shape[1]
    cells = len(asked.texts) * (min(settings.top, width) if isinstance(settings, EsaSettings) else width)
    limits.check_count(cells, limits.CELLS, "numbers")
    checkpoint(cells * _CELL)
    # Seven decimals are about all that these float32 hold.
    found: Any = model.embed(asked.texts, asked.method, **asked.settings).astype(float)
    if not isinstance(settings, EsaSettings):
        return schemas.Embeddings(width, [None if isnan(row[0]) else row for row in found.round(7).tolist()])
    indices, values = found.indices.tolist(), found.data.round(7).tolist()
    columns = list(set(indices))
    titles = dict(zip(columns, model.titles(columns), strict=True))
    rows = ((indices[start:end], values[start:end]) for start, end in pairwise(found.indptr.tolist()))
    return schemas.Embeddings(
        width,
        [schemas.SparseVector(at, own, [titles[one] for one in at]) if at else None for at, own in rows],
    )


def annotate(model: Model, asked: schemas.AnnotateQuestion) -> schemas.Annotations:
    limits.check_count(len(asked.spans or ()), limits.SPANS, "spans")
    mentions = model.annotate(asked.text, asked.spans, min_confidence=asked.min_confidence)
    return schemas.Annotations(mentions, model.key_concepts(asked.text, asked.k))


def group(model: Model, asked: schemas.GroupQuestion) -> schemas.Labels:
    limits.check_count(len(asked.terms), limits.NAMES, "terms")
    return schemas.Labels(model.group(asked.terms))


def resolve(model: Model, asked: schemas.ResolveQuestion) -> schemas.Resolutions:
    limits.check_count(len(asked.names), limits.NAMES, "names")
    return schemas.Resolutions(model.resolutions(asked.names))


def search(model: Model, asked: schemas.SearchQuestion) -> SearchResults:
    return model.search(
        asked.q, category=asked.category or None, exact=asked.exact, limit=asked.limit, offset=asked.offset
    )


def complete(model: Model, asked: schemas.CompleteQuestion) -> schemas.TitleList:
    return schemas.TitleList(model.complete(asked.q, asked.limit))


def senses(model: Model, asked: schemas.SensesQuestion) -> schemas.Meanings:
    return schemas.Meanings(asked.q, model.senses(asked.q))


def concept(model: Model, asked: schemas.ConceptQuestion) -> Concept:
    """What follows # is a section, unless the whole is a name, as C# may be."""
    page, _, section = asked.title.partition("#")
    title = page if page and section and not model.senses(asked.title) else asked.title
    return model.concept(title, limit=asked.limit, offset=asked.offset)


def categories(model: Model, asked: schemas.CategoriesQuestion) -> schemas.TitleList:
    return schemas.TitleList(model.top_categories(asked.limit))


def info(model: Model, _asked: schemas.Question) -> dict[str, Any]:
    return model.info()


def health(model: Model, _asked: schemas.Question) -> schemas.Health:
    model.check()
    return schemas.Health("ok", model.manifest.build, verified=not model.verifier.is_due)


def _refuse_hopeless(model: Model, asked: schemas.Scoring, texts: list[str]) -> None:
    score = partial(model.score_pairs, method=asked.method, **_settings(asked))
    work.refuse_hopeless(list(dict.fromkeys(texts)), score)


def _settings(asked: schemas.Scoring) -> dict[str, Any]:
    """Refuses any setting that is not the method's own, before it can become a keyword."""
    parse_settings(asked.method, asked.settings)
    return asked.settings
