"""Agreement with people's ratings, the differences between systems, and the largest misses."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from wikiwalk.terminal import heading, shortened, table

if TYPE_CHECKING:
    from relatedness.evaluation.agreement import Correlations, Evaluation, Miss


def report(results: Sequence[Evaluation], grouped: bool) -> Iterator[str]:
    golds = _short_names({result.gold for result in results})
    models = _short_names({result.model for result in results if result.model})
    measures = ["Spearman (95%)", "Pearson (95%)", *["Mean by a (95%)"] * grouped]

    def on_model(method: str, model: str | None) -> str:
        return f"{method} on {models[model]}" if model and len(models) > 1 else method

    def system(result: Evaluation) -> str:
        settings = (f"{name}={value}" for name, value in result.settings.items())
        return on_model(" ".join([result.method, *settings]), result.model)

    rows = [
        [
            golds[one.gold],
            one.column,
            system(one),
            f"{one.pairs:,}",
            f"{one.coverage:.1%}",
            *_figures(one, grouped),
        ]
        for one in results
    ]
    yield from table(
        ["Gold", "Column", "Method", "Pairs", "Coverage", *measures], rows, "<<<>>" + "<" * len(measures)
    )
    if differences := [
        [golds[one.gold], system(one), on_model(other.method, other.model), *_figures(other, grouped, "+")]
        for one in results
        for other in one.differences
    ]:
        yield ""
        yield heading("Differences, with paired intervals. One that spans 0 may be chance.")
        yield from table(["Gold", "Method", "Minus", *measures], differences, "<" * (3 + len(measures)))
    for result in results:
        if result.worst:
            yield ""
            yield heading(f"Largest misses of {system(result)} on {golds[result.gold]}")
            yield from table(
                ["A", "B", "Rating", "Rank", "Score", "Rank"], map(_miss, result.worst), "<<>>>>"
            )


def _short_names(paths: set[str]) -> dict[str, str]:
    """Without their folders, if that leaves them distinct."""
    distinct = len({Path(path).name for path in paths} - {""}) == len(paths)
    return {path: Path(path).name if distinct else path for path in paths}


def _figures(result: Correlations, grouped: bool, sign: str = "") -> list[str]:
    return [
        _correlation(result.spearman, result.spearman_interval, sign),
        _correlation(result.pearson, result.pearson_interval, sign),
        *[_correlation(result.grouped_spearman, result.grouped_spearman_interval, sign)] * grouped,
    ]


def _correlation(value: float | None, interval: tuple[float, float] | None, sign: str) -> str:
    if value is None:
        return "undefined"
    return f"{value:{sign}.3f}" + (
        f" ({interval[0]:{sign}.3f} to {interval[1]:{sign}.3f})" if interval else ""
    )


def _miss(miss: Miss) -> list[str]:
    return [
        shortened(miss.a, 32),
        shortened(miss.b, 32),
        f"{miss.rating:g}",
        f"{miss.rating_rank:.0f}",
        "unknown" if miss.score is None else f"{miss.score:.3f}",
        f"{miss.score_rank:.0f}",
    ]
