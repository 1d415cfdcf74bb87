"""Many pairs at once, in blocks of bounded size."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from relatedness.cost import checkpoint
from relatedness.errors import InputError
from relatedness.lookup.queries import Query, checked_all
from relatedness.measures.base import Measure, Profiles, Scored
from relatedness.measures.rules import RULES
from relatedness.numeric.kernels import kernel
from relatedness.numeric.pairing import Crossed, Listed, Pairing
from relatedness.numeric.rows import Array, offsets_of, spans
from relatedness.numeric.steps import steps
from relatedness.results import Match

MAX_SENSES = 8
_DIGITS = 1e6
_NEARLY_ONE = 1 - 1e-5  # Rounding can leave a long unit vector this far from itself.
_TIER_BITS = 3
_TIER_MASK = (1 << _TIER_BITS) - 1
_CELL = 100  # the work of one score, besides its sparse products
_STRIP_CELLS = 1 << 24
_KEPT_ENTRIES = 1 << 28  # Beyond these 2 GB, the columns' profiles are made again for each strip of rows.


class Side(NamedTuple):
    """Profiled texts. With `senses=best`, a text has a reading for each of its senses."""

    profiles: Profiles
    readings: Array | None  # offsets


def read(measure: Measure[Any], queries: Sequence[Query]) -> Side:
    checkpoint(len(queries) * measure.entries)
    if not measure.best_senses:
        return Side(measure.profile(queries), None)
    senses = measure.wiki.names.senses([query.text for query in queries])
    readings = [
        [query]
        if query.sense
        else [query, *(Query(query.text, entry, True) for entry in entries[1:MAX_SENSES])]
        for query, entries in zip(queries, senses, strict=True)
    ]
    profiles = measure.profile([reading for group in readings for reading in group])
    return Side(profiles, offsets_of([len(group) for group in readings]))


def packed_scores(measure: Measure[Any], a: Profiles, b: Profiles, pairing: Pairing) -> Array:
    """Each pair's score in millionths, with its tier in the low bits, so that a maximum carries both.

    Negative where a side is unknown.
    """
    return pack_scores(measure.score(a, b, pairing), np.logical_and(*pairing.sides(a.known, b.known)))


def pack_scores(scored: Scored, known: Array) -> Array:
    values, tiers = scored
    packed = _packed(values.ravel(), known.ravel())
    return packed.reshape(values.shape) if tiers is None else packed.reshape(values.shape) | tiers


@kernel
def _packed(values: Array, known: Array) -> Array:
    packed = np.empty(len(values), np.int32)
    for pair in range(len(values)):
        value = 1.0 if values[pair] > _NEARLY_ONE else max(values[pair], 0)
        millionths = int(value * _DIGITS + 0.5) if known[pair] else -1
        packed[pair] = millionths << _TIER_BITS
    return packed


def scores_of(packed: Array) -> Array:
    return np.where(packed < 0, np.nan, (packed >> _TIER_BITS) / _DIGITS)


def unpack_score(packed: int) -> tuple[float, int]:
    """The score and the tier of a known pair."""
    return (packed >> _TIER_BITS) / _DIGITS, packed & _TIER_MASK


def all_readings(side: Side, pairs: Listed) -> tuple[Listed, Array]:
    """Every reading of each left text with every reading of its right text, and where each pair begins."""
    assert side.readings is not None
    left_offsets, left = spans(side.readings, pairs.left)
    right_offsets, right = spans(side.readings, np.repeat(pairs.right, np.diff(left_offsets)))
    return Listed(np.repeat(left, np.diff(right_offsets)), right), right_offsets[left_offsets[:-1]]


def score_pairs(measure: Measure[Any], pairs: Iterable[Iterable[str]]) -> Array:
    packed = [np.empty(0, np.int32)]
    for texts, places in _pair_blocks(pairs, _batch(measure)):
        side = read(measure, [Query(text) for text in texts])
        packed += _listed(measure, side, Listed(*np.array(places).reshape(-1, 2).T.copy()))
    return scores_of(np.concatenate(packed))


def _listed(measure: Measure[Any], side: Side, pairs: Listed) -> Iterator[Array]:
    """The packed scores of the pairs, a step at a time."""

    def work() -> Array:
        sizes = measure.sizes(side.profiles) + _CELL
        if side.readings is not None:
            sizes = np.add.reduceat(sizes, side.readings[:-1]) * MAX_SENSES
        return np.asarray(sizes[pairs.left] + sizes[pairs.right])

    for step in steps(work):
        listed = Listed(pairs.left[step], pairs.right[step])
        if side.readings is None:
            yield packed_scores(measure, side.profiles, side.profiles, listed)
        else:
            listed, starts = all_readings(side, listed)
            yield np.maximum.reduceat(packed_scores(measure, side.profiles, side.profiles, listed), starts)


def _pair_blocks(pairs: Iterable[Iterable[str]], size: int) -> Iterator[tuple[list[str], list[int]]]:
    """Distinct texts, and the place among them of each side of each pair."""
    texts: dict[str, int] = {}
    places: list[int] = []
    for pair in pairs:
        sides = () if isinstance(pair, str) or not isinstance(pair, Iterable) else tuple(pair)
        if len(sides) != 2:
            raise InputError(f"Expected a pair of texts but got {pair!r:.60}; give two strings for each.")
        places += [texts.setdefault(text, len(texts)) for text in checked_all(sides)]
        if len(texts) >= size:
            yield list(texts), places
            texts, places = {}, []
    if texts:
        yield list(texts), places


def crossed(measure: Measure[Any], a: Side, b: Side) -> Array:
    checkpoint(len(a.profiles.known) * len(b.profiles.known) * _CELL)
    packed = packed_scores(measure, a.profiles, b.profiles, Crossed())
    for axis, readings in enumerate((a.readings, b.readings)):
        if readings is not None:
            packed = np.maximum.reduceat(packed, readings[:-1], axis)
    return packed


def blocks(measure: Measure[Any], texts: Sequence[str], size: int | None = None) -> Iterator[Side]:
    size = size or _batch(measure)
    for start in range(0, len(texts), size):
        yield read(measure, [Query(text) for text in texts[start : start + size]])


def _batch(measure: Measure[Any]) -> int:
    return max(2, measure.batch // 4) if measure.best_senses else measure.batch


def _strips(measure: Measure[Any], rows: list[str], columns: list[str]) -> Iterator[Array]:
    """The packed scores of some rows against all columns, from the top down."""
    if not columns:
        return
    # Readings multiply on both sides, and each pair of them holds its signals in memory.
    most = _batch(measure) // 4 if measure.best_senses else measure.batch
    height = max(1, min(most, _STRIP_CELLS // len(columns)))
    columns_fit = len(columns) * measure.entries <= _KEPT_ENTRIES
    kept = list(blocks(measure, columns)) if columns_fit else []
    is_one_square = columns_fit and rows is columns and len(rows) <= height
    for a in kept if is_one_square else blocks(measure, rows, height):
        yield np.hstack([crossed(measure, a, b) for b in kept or blocks(measure, columns)])


def matrix(measure: Measure[Any], rows: list[str], columns: list[str]) -> Array:
    scores, done = np.empty((len(rows), len(columns))), 0
    filled = scores
    if len(columns) > len(rows):  # Scores are symmetric, and it is the columns that stay in memory.
        rows, columns, filled = columns, rows, scores.T
    for strip in _strips(measure, rows, columns):
        filled[done : done + len(strip)] = scores_of(strip)
        done += len(strip)
    return scores


def best_matches(
    measure: Measure[Any], rows: list[str], others: list[str] | None, k: int | None, min_score: float
) -> Iterator[Match]:
    columns = rows if others is None else others
    least = int(np.ceil(round(min_score * _DIGITS, 3))) << _TIER_BITS
    for row, packed in enumerate(chain.from_iterable(_strips(measure, rows, columns))):
        if others is None:
            packed[row] = -1
        for column in best_first(packed, k, least).tolist():
            score, tier = unpack_score(int(packed[column]))
            yield Match(row, column, rows[row], columns[column], score, RULES[tier])


def best_first(packed: Array, k: int | None, least: int = 0) -> Array:
    """The places of the `k` highest packed scores of at least `least`. Ties go to the earlier place."""
    if k is not None and k < len(packed):
        least = max(least, int(np.partition(packed, -k)[-k]))
    places = np.flatnonzero(packed >= least)
    return places[np.argsort(-packed[places], kind="stable")[:k]]
