"""The command that measures systems against people's ratings."""

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

import relatedness
from relatedness.errors import InputError
from relatedness.settings import DEFAULT_METHOD, parse_settings
from relatedness.tables import read_gold
from wikiwalk import files, terminal
from wikiwalk.opening import check_store, model_folder
from wikiwalk.options import Assignments, Cluster, Json, assigned, listed
from wikiwalk.views import evaluations
from wikiwalk.views.scores import read_in_part

if TYPE_CHECKING:
    from relatedness.model import Model


def evaluate(
    golds: Annotated[
        list[str], Argument(metavar="GOLD", help="Tables of two terms and a rating; - is standard input.")
    ],
    methods: Annotated[
        list[str] | None,
        Option(
            "--method",
            metavar="NAME",
            help="A method, or one of blend's signals. Repeatable. Default: blend.",
        ),
    ] = None,
    assignments: Assignments = None,
    own_columns: Annotated[
        list[str] | None,
        Option("--scores", metavar="COLUMN", help="A column of your own scores to compare. Repeatable."),
    ] = None,
    grouped: Annotated[bool, Option("--grouped", help="Add the mean Spearman for each value of a.")] = False,
    worst: Annotated[int, Option(metavar="N", min=0, help="List the N largest misses.")] = 0,
    plot: Annotated[
        Path | None, Option(metavar="FILE", help="Save a scatter plot: .png, .svg or .pdf.")
    ] = None,
    resamples: Annotated[
        int, Option(metavar="N", min=0, help="Of the bootstrap; 0 for no intervals.")
    ] = 1000,
    seed: Annotated[int, Option(metavar="N", min=0, help="Of the bootstrap.")] = 0,
    folders: Annotated[
        list[Path] | None,
        Option(
            "--model", metavar="DIR", help="A model's folder. Repeatable. Default: as for other commands."
        ),
    ] = None,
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
    """Measure how well methods, models or your own scores agree with people's ratings."""
    chosen = _methods(listed(methods) or [DEFAULT_METHOD], assigned(assignments))
    layout = files.layout_of(delimiter, header, columns, quotes, skip, encoding, sheet)
    rated = [read_gold(*files.content(path), layout, terminal.tell, listed(own_columns)) for path in golds]
    if plot:
        if not find_spec("matplotlib"):
            raise InputError("--plot needs the `plot` extra; run pip install '.[plot]' in a checkout.")
        from relatedness.evaluation.plot import check_plot_path, save_scatter

        check_plot_path(plot)

    import numpy as np

    from relatedness.evaluation.agreement import System, assess_all

    models = _open_models(folders or [], es)
    ways = _ways(models, list(chosen))
    runs = []
    for gold in rated:
        systems = [
            System(model.score_pairs(gold.pairs, name, **chosen[name]), name, chosen[name], str(model.folder))
            for model, name in ways
        ]
        systems += [System(np.array(scores), f"column {name}") for name, scores in gold.extra.items()]
        found = assess_all(gold, systems, grouped=grouped, worst=worst, resamples=resamples, seed=seed)
        runs += [(gold, system.scores, result) for system, result in zip(systems, found, strict=True)]
    results = [result for _, _, result in runs]
    if as_json:
        terminal.show_json(results)
    else:
        terminal.show(evaluations.report(results, grouped))
    texts = [text for gold in rated for pair in gold.pairs for text in pair]
    for model in models:
        if partial := model.read_in_part(texts):
            terminal.tell(f"{model.folder}: " * (len(models) > 1) + read_in_part(partial))
    if plot:
        save_scatter(plot, runs)


def _open_models(folders: Sequence[Path], es: str | None) -> list[Model]:
    """`--es` is for those that are on a cluster."""
    models = [relatedness.load(folder, es) for folder in dict.fromkeys(folders or [model_folder(None)])]
    if not any(model.manifest.index for model in models):
        check_store(models[0].manifest, models[0].folder, es)
    return models


def _ways(models: Sequence[Model], methods: Sequence[str]) -> list[tuple[Model, str]]:
    """Each method on each model, except that `encoder` is for those that have one, if any has."""
    able = [model for model in models if model.manifest.encoder] or models
    return [(model, name) for model in models for name in methods if name != "encoder" or model in able]


def _methods(methods: Sequence[str], given: dict[str, object]) -> dict[str, dict[str, object]]:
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
