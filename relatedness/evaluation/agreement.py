"""How well scores agree with people's ratings."""

import warnings
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from msgspec import Struct
from scipy import stats

from relatedness.numeric.rows import Array
from relatedness.tables import Gold

RESAMPLES = 1000
_CELLS = 500_000  # resampled values held at once


class Miss(Struct):
    """A pair that people and the method put far apart. Rank 1 is the most related."""

    a: str
    b: str
    rating: float
    score: float | None
    rating_rank: float
    score_rank: float


class Correlations(Struct, kw_only=True):
    """A correlation is absent where the scores or the ratings are all equal. Intervals are 95%."""

    spearman: float | None
    spearman_interval: tuple[float, float] | None
    pearson: float | None
    pearson_interval: tuple[float, float] | None
    grouped_spearman: float | None = None
    grouped_spearman_interval: tuple[float, float] | None = None


class Difference(Correlations, kw_only=True):
    """A system's correlations less those of the one named here. Intervals are paired."""

    model: str | None
    method: str


class Evaluation(Correlations, kw_only=True):
    gold: str
    column: str  # that holds the ratings
    model: str | None = None  # its folder; absent for the user's own scores
    method: str
    settings: dict[str, object]
    pairs: int
    coverage: float  # the share of pairs with both sides known
    worst: list[Miss] = []
    differences: list[Difference] = []  # from each system before it


class System(NamedTuple):
    scores: Array  # one for each pair, with NaN for an unknown one
    method: str = ""  # or any name for the scores
    settings: Mapping[str, object] = {}
    model: str | None = None


class Estimate(NamedTuple):
    value: Array
    resampled: Array  # its value on each resample

    def __sub__(self, other: Estimate) -> Estimate:
        return Estimate(self.value - other.value, self.resampled - other.resampled)


def pearson(x: Array, y: Array) -> Array:
    """Along the last axis. NaN where a side is constant."""
    varies = (np.ptp(x, axis=-1) > 0) & (np.ptp(y, axis=-1) > 0)
    x = x - x.mean(-1, keepdims=True, dtype=np.float64)
    y = y - y.mean(-1, keepdims=True, dtype=np.float64)
    spread = np.sqrt((x * x).sum(-1) * (y * y).sum(-1))
    return np.asarray(np.clip((x * y).sum(-1) / np.where(varies, spread, np.nan), -1, 1))


def spearman(x: Array, y: Array) -> Array:
    """Ties share their mean rank."""
    return pearson(stats.rankdata(x, axis=-1), stats.rankdata(y, axis=-1))


def bootstrap(
    statistic: Callable[..., Array], *samples: Array, resamples: int = RESAMPLES, seed: int = 0
) -> tuple[float, float] | None:
    """The percentile interval, resampling positions so that the samples stay paired."""
    return _interval(_estimate(statistic, samples, resamples, seed).resampled)


def _estimate(
    statistic: Callable[..., Array], samples: Sequence[Array], resamples: int, seed: int
) -> Estimate:
    """The positions that are drawn depend only on the seed and the length."""
    if len(samples[0]) < 2 or not resamples:
        return Estimate(statistic(*samples), np.empty(0))
    with warnings.catch_warnings(action="ignore"):  # A resample whose ratings are all equal has no value.
        found = stats.bootstrap(
            samples,
            lambda *drawn, axis: statistic(*drawn),
            n_resamples=resamples,
            batch=max(1, _CELLS // len(samples[0])),
            paired=True,
            method="percentile",
            rng=seed,
        )
    return Estimate(statistic(*samples), found.bootstrap_distribution)


def _interval(resampled: Array) -> tuple[float, float] | None:
    if np.isnan(resampled).all():
        return None
    low, high = np.nanpercentile(resampled, [2.5, 97.5])
    return float(low), float(high)


def filled(scores: Array) -> Array:
    """An unknown pair counts as 0, or as the lowest score on a scale that goes below that."""
    return np.nan_to_num(scores, nan=np.nanmin(scores, initial=0))


def group_correlations(gold: Gold, scores: Array) -> Array:
    """Spearman among the pairs of each first term that people did rank. Equal scores earn 0."""
    groups = defaultdict(list)
    for at, (a, _) in enumerate(gold.pairs):
        groups[a].append(at)
    ratings = np.array(gold.ratings)
    ranked = [group for group in groups.values() if np.ptp(ratings[group]) > 0]
    return np.array([np.nan_to_num(spearman(scores[group], ratings[group])) for group in ranked])


def largest_misses(gold: Gold, scores: Array, count: int) -> list[Miss]:
    """By rank, since ratings and scores have different scales."""
    by_rating, by_score = stats.rankdata(-np.array(gold.ratings)), stats.rankdata(-filled(scores))
    misses = []
    for at in np.argsort(-abs(by_rating - by_score), kind="stable")[:count]:
        a, b = gold.pairs[at]
        misses.append(
            Miss(a, b, gold.ratings[at], _figure(scores[at]), float(by_rating[at]), float(by_score[at]))
        )
    return misses


def assess(
    gold: Gold,
    scores: Array,
    method: str = "",
    settings: Mapping[str, object] | None = None,
    *,
    grouped: bool = False,
    worst: int = 0,
    resamples: int = RESAMPLES,
    seed: int = 0,
) -> Evaluation:
    """Every pair counts, an unknown one (NaN) as 0, so that knowing fewer words is no advantage."""
    system = System(scores, method, settings or {})
    return assess_all(gold, [system], grouped=grouped, worst=worst, resamples=resamples, seed=seed)[0]


def assess_all(
    gold: Gold,
    systems: Sequence[System],
    *,
    grouped: bool = False,
    worst: int = 0,
    resamples: int = RESAMPLES,
    seed: int = 0,
) -> list[Evaluation]:
    """As `assess` for each, with its difference from each before it. All meet the same resamples."""
    measured = [_correlations(gold, filled(system.scores), grouped, resamples, seed) for system in systems]
    return [
        Evaluation(
            gold=gold.name,
            column=gold.column,
            model=system.model,
            method=system.method,
            settings=dict(system.settings),
            pairs=len(gold.pairs),
            coverage=float(np.mean(~np.isnan(system.scores))),
            **_figures(own),
            worst=largest_misses(gold, system.scores, worst),
            differences=[
                Difference(
                    model=other.model,
                    method=other.method,
                    **_figures({name: own[name] - theirs[name] for name in own}),
                )
                for other, theirs in zip(systems[:place], measured, strict=False)
            ],
        )
        for place, (system, own) in enumerate(zip(systems, measured, strict=True))
    ]


def _correlations(gold: Gold, scores: Array, grouped: bool, resamples: int, seed: int) -> dict[str, Estimate]:
    samples = scores, np.array(gold.ratings)
    found = {one.__name__: _estimate(one, samples, resamples, seed) for one in (spearman, pearson)}
    if grouped and len(each := group_correlations(gold, scores)):
        found["grouped_spearman"] = _estimate(lambda drawn: drawn.mean(-1), [each], resamples, seed)
    return found


def _figures(estimates: Mapping[str, Estimate]) -> dict[str, Any]:
    """As the fields of a result."""
    values = {name: _figure(one.value) for name, one in estimates.items()}
    return values | {f"{name}_interval": _interval(one.resampled) for name, one in estimates.items()}


def _figure(value: Array) -> float | None:
    return None if np.isnan(value) else float(value)
