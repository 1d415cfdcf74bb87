"""The body of each kind of search. Every sort ends with the concept, which breaks ties."""

from typing import Any

from relatedness.numeric.rows import Array
from relatedness.stores.elastic.records import weights_field
from relatedness.stores.matching import BEGUN_TITLE, EXACT_TITLE, Criteria

Body = dict[str, Any]

_LEAN = {"stored_fields": "_none_", "track_total_hits": False}


def top_articles(terms: Array, weights: Array, top: int, boosted: bool) -> Body:
    """A sum of linear features is the dot product, whatever the shards hold."""
    field = weights_field(boosted)
    clauses = [
        {"rank_feature": {"field": f"{field}.{term}", "linear": {}, "boost": weight}}
        for term, weight in zip(terms.tolist(), weights.tolist(), strict=True)
    ]
    return {**_LEAN, "size": top, "query": {"bool": {"should": clauses}}, "sort": ["_score", "concept"]}


def complete(key: str, limit: int) -> Body:
    query = {
        "filter": {"prefix": {"title_keys": key}},
        "should": _worth(1, {"term": {"title_keys": key}}),
    }
    sort = ["_score", {"popularity": "desc"}, "concept"]
    return {**_LEAN, "size": limit, "query": {"bool": query}, "sort": sort}


def matching(criteria: Criteria, top: int, with_phrases: bool) -> Body:
    """By WikiWalk's own terms and wording, so the server analyses nothing and parses no syntax."""
    field = weights_field(boosted=True)
    terms = [
        {"rank_feature": {"field": f"{field}.{term}", "saturation": {"pivot": pivot}, "boost": height}}
        for term, height, pivot in criteria.curves
    ]
    ways = [_worth(EXACT_TITLE, {"term": {"title_keys": criteria.key}})]
    if criteria.unfinished:
        ways.append(_worth(BEGUN_TITLE, {"prefix": {"title_keys": criteria.key}}))
    if terms or criteria.phrases:
        phrases = [{"match_phrase": {"wording": phrase}} for phrase in criteria.phrases if with_phrases]
        articles = {"terms": {"kind": ["article", "list", "disambiguation"]}}
        ways.append({"bool": {"must": terms, "filter": [articles, *phrases]}})
    within = criteria.categories
    query = {
        "must": {"bool": {"should": ways}},
        "should": {"rank_feature": {"field": "prominence", "linear": {}}},
        "filter": [] if within is None else [{"terms": {"category_ids": list(map(str, within.tolist()))}}],
    }
    return {
        **_LEAN,
        "track_total_hits": True,
        "size": top,
        "query": {"bool": query},
        "sort": ["_score", "concept"],
    }


def _worth(score: int, condition: Body) -> Body:
    return {"constant_score": {"filter": condition, "boost": score}}
