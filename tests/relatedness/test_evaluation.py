import numpy as np
import pytest
from scipy import stats

from relatedness.errors import InputError
from relatedness.evaluation.agreement import System, assess, assess_all, bootstrap, spearman
from relatedness.evaluation.plot import save_scatter
from relatedness.tables import Gold


def rated(ratings, firsts=None):
    firsts = firsts or ["a"] * len(ratings)
    return Gold("mine$^$.tsv", [(first, f"b{at}") for at, first in enumerate(firsts)], list(ratings))


@pytest.fixture
def noisy():
    random = np.random.default_rng(1)
    ratings = random.integers(10, size=200).astype(float)
    scores = (ratings + random.normal(size=200) * 3).clip(0, 10) / 10
    scores[::10] = np.nan
    return rated(ratings), scores


def test_unknown_pairs_count_as_zero_and_the_figures_match_scipy(noisy):
    gold, scores = noisy
    result = assess(gold, scores)
    filled = np.nan_to_num(scores)
    assert (result.pairs, result.coverage) == (200, 0.9)
    assert result.spearman == pytest.approx(stats.spearmanr(filled, gold.ratings).statistic)
    reference = stats.pearsonr(filled, gold.ratings)
    assert result.pearson == pytest.approx(reference.statistic)
    assert result.pearson_interval == pytest.approx(tuple(reference.confidence_interval()), abs=0.04)


def test_the_seed_fixes_the_interval(noisy):
    first, again, other = (assess(*noisy, seed=seed, resamples=200) for seed in (0, 0, 1))
    assert first == again
    assert first.spearman_interval != other.spearman_interval
    assert first.spearman_interval[0] < first.spearman < first.spearman_interval[1]


@pytest.mark.parametrize("scores", [[0.1, 0.1, 0.1], [np.nan] * 3, [0.5]])
def test_equal_scores_have_no_correlation(scores):
    result = assess(rated(range(len(scores))), np.array(scores))
    assert (result.spearman, result.pearson, result.spearman_interval) == (None, None, None)


def test_grouped_is_the_mean_over_first_terms():
    gold = rated([1, 2, 3, 1, 2, 1, 2, 5], "xxxyyzzw")
    scores = np.array([0.1, 0.2, 0.3, 0.8, 0.9, np.nan, np.nan, 0.4])
    assert assess(gold, scores, grouped=True).grouped_spearman == pytest.approx((1 + 1 + 0) / 3)


def test_misses_are_ordered_by_the_gap_in_rank():
    [miss] = assess(rated([1, 2, 3, 4]), np.array([0.1, 0.2, 0.3, np.nan]), worst=1).worst
    assert (miss.b, miss.score, miss.rating_rank, miss.score_rank) == ("b3", None, 1, 4)


def test_the_plot_has_a_panel_for_each_run(noisy, tmp_path):
    runs = [(*noisy, assess(*noisy, method, resamples=0)) for method in ("esa", "walk")]
    save_scatter(tmp_path / "plot.svg", runs)
    assert (tmp_path / "plot.svg").read_text().count("mine$^$.tsv") == 2
    with pytest.raises(InputError, match=r"\.png"):
        save_scatter(tmp_path / "plot.doc", runs)


def test_a_difference_has_a_paired_interval(noisy):
    gold, scores = noisy
    ratings = np.array(gold.ratings)
    better = scores + ratings / 200
    first, second, twin = assess_all(
        gold, [System(one, "", {}, "m") for one in (scores, better, better)], resamples=200
    )
    [gain], [_, none] = second.differences, twin.differences
    assert gain.spearman == pytest.approx(second.spearman - first.spearman)
    # The two systems' own intervals overlap, and only pairing shows the gain.
    assert second.spearman_interval[0] < first.spearman and gain.spearman_interval[0] > 0
    samples = np.nan_to_num(scores), np.nan_to_num(better), ratings
    direct = bootstrap(lambda a, b, rated: spearman(b, rated) - spearman(a, rated), *samples, resamples=200)
    assert gain.spearman_interval == pytest.approx(direct)
    assert (none.pearson, none.pearson_interval) == (0, (0, 0))


def test_an_unknown_pair_ranks_last_on_a_scale_below_zero():
    result = assess(rated([1, 1, 2, 3]), np.array([np.nan, -9, -5, -1]), resamples=0)
    assert result.spearman == pytest.approx(1)
