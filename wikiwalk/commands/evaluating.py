"""The command that measures methods against people's ratings."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from relatedness.settings import DEFAULT_METHOD, METHODS, parse_settings
from relatedness.tables import read_gold
from wikiwalk import files, terminal
from wikiwalk.commands.bulk import tell_read_in_part
from wikiwalk.opening import open_model
from wikiwalk.options import Assignments, Cluster, Json, ModelFolder, assigned, listed
from wikiwalk.views import evaluations


def evaluate(
    golds: Annotated[
        list[str], Argument(metavar="GOLD", help="Tables of two terms and a rating; - is standard input.")
    ],
    methods: Annotated[
        list[str] | None,
        Option("--method", metavar="NAME", help=f"Any of {', '.join(METHODS)}. Repeatable. Default: blend."),
    ] = None,
    assignments: Assignments = None,
    grouped: Annotated[bool, Option("--grouped", help="Add the mean Spearman for each value of a.")] = False,
    worst: Annotated[int, Option(metavar="N", min=0, help="List the N largest misses.")] = 0,
    plot: Annotated[
        Path | None, Option(metavar="FILE", help="Save a scatter plot: .png, .svg or .pdf.")
    ] = None,
    resamples: Annotated[
        int, Option(metavar="N", min=0, help="Of the bootstrap; 0 for no intervals.")
    ] = 1000,
    seed: Annotated[int, Option(metavar="N", min=0, help="Of the bootstrap.")] = 0,
    model: ModelFolder = None,
    es: Cluster = None,
    as_json: Json = False,
    columns: files.RatedColumns = None,
    header: files.Header = None,
    delimiter: files.Delimiter = None,
    quotes: files.Quotes = None,
    skip: files.Skip = 0,
    encoding: files.Encoding = "utf-8",
    sheet: files.Sheet = None,
) -> None:
    """Measure how well methods agree with people's ratings."""
    systems = _systems(listed(methods) or [DEFAULT_METHOD], assigned(assignments))
    layout = files.layout_of(delimiter, header, columns, quotes, skip, encoding, sheet)
    rated = [read_gold(*files.content(path), layout, terminal.tell) for path in golds]
    if plot:
        from relatedness.evaluation.plot import check_plot_path, save_scatter

        check_plot_path(plot)

    from relatedness.evaluation.agreement import assess

    wiki = open_model(model, es)
    runs = []
    for gold in rated:
        for method, settings in systems.items():
            scores = wiki.score_pairs(gold.pairs, method, **settings)
            result = assess(
                gold, scores, method, settings, grouped=grouped, worst=worst, resamples=resamples, seed=seed
            )
            runs.append((gold, scores, result))
    results = [result for _, _, result in runs]
    if as_json:
        terminal.show_json(results)
    else:
        terminal.show(evaluations.report(results, grouped))
    tell_read_in_part(wiki, (text for gold in rated for pair in gold.pairs for text in pair))
    if plot:
        save_scatter(plot, runs)


def _systems(methods: Sequence[str], given: dict[str, object]) -> dict[str, dict[str, object]]:
    """Each setting goes to the methods that take it. One that none takes is an error."""
    takes = {method: parse_settings(method, {}).__struct_fields__ for method in methods}
    stray = {name for name in given if not any(name in names for names in takes.values())}
    systems = {
        method: {name: value for name, value in given.items() if name in {*names, *stray}}
        for method, names in takes.items()
    }
    for method, settings in systems.items():
        parse_settings(method, settings)
    return systems
