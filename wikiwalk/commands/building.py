"""The commands that take dumps."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from relatedness.errors import InputError
from wikiwalk import terminal
from wikiwalk.opening import check_store, model_folder
from wikiwalk.options import Cluster, Json, listed
from wikiwalk.views.models import build_summary

if TYPE_CHECKING:
    from indexer.options import BuildOptions, Selection

_SOURCES = "Dump files, a wiki's name such as simplewiki or dewiki, or `sample`."

Destination = Annotated[
    Path | None,
    Option(
        "--model",
        metavar="DIR",
        help="The model's folder. Default: WIKIWALK_MODEL, else one for this source in your data directory.",
    ),
]
Namespaces = Annotated[
    list[str] | None,
    Option("--namespaces", metavar="LIST", help="Names or numbers of those to read. Default: the main one."),
]
Excluded = Annotated[
    list[str] | None,
    Option("--exclude-category", metavar="NAME", help="Leave out this category's pages. Repeatable."),
]
ResetExclusions = Annotated[
    bool, Option("--reset-exclusions", help="Lift the exclusions of earlier builds, which otherwise stay.")
]
Replace = Annotated[
    bool, Option("--replace", help="Even if the model is of another wiki, or has over twice the articles.")
]
Language = Annotated[
    str | None, Option("--language", metavar="CODE", help="Such as de. Default: the dump's own.")
]
Jobs = Annotated[int | None, Option("--jobs", metavar="N", min=1, help="Processes. Default: one a core.")]
Encoder = Annotated[
    str | None,
    Option("--encoder", metavar="NAME_OR_FOLDER", help="Add a sentence encoder. Needs wikiwalk[neural]."),
]
Shards = Annotated[int, Option("--shards", metavar="N", min=1, help="Of the Elasticsearch index.")]
Replicas = Annotated[int | None, Option("--replicas", metavar="N", min=0, help="Of the Elasticsearch index.")]
Quiet = Annotated[bool, Option("--quiet", help="Show no progress.")]


def build(
    sources: Annotated[list[str], Argument(metavar="SOURCE", help=_SOURCES)],
    model: Destination = None,
    es: Cluster = None,
    namespaces: Namespaces = None,
    exclude_category: Excluded = None,
    language: Language = None,
    encoder: Encoder = None,
    shards: Shards = 1,
    replicas: Replicas = None,
    jobs: Jobs = None,
    quiet: Quiet = False,
    replace: Replace = False,
    reset_exclusions: ResetExclusions = False,
    if_changed: Annotated[
        bool, Option("--if-changed", help="Build as `serve` would: only if the model is out of date.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Build a model from a wiki."""
    from indexer.build import build as build_model
    from indexer.progress import Progress
    from indexer.refresh import refresh
    from relatedness.artefacts.manifest import read_manifest
    from relatedness.locations import remember

    selection = _selection(namespaces, exclude_category, language)
    options = _options(selection, jobs, encoder, es, shards, replicas, replace, reset_exclusions)
    folder = _destination(model, sources)
    manifest = (refresh if if_changed else build_model)(sources, folder, options, Progress(not quiet))
    if manifest is None:
        terminal.tell(f"The model in {folder} is up to date.")
        manifest = read_manifest(folder)
    if not remember(folder):
        terminal.tell(f"Your data directory cannot be written, so give --model {folder} to other commands.")
    if as_json:
        told = "counts", "skipped", "exclusions", "empty_exclusions", "unchecked", "left_behind"
        terminal.show_json({"model": str(folder), **{name: getattr(manifest, name) for name in told}})
    else:
        terminal.show(build_summary(manifest, folder))


def serve(
    sources: Annotated[list[str] | None, Argument(metavar="SOURCE", help=_SOURCES)] = None,
    host: Annotated[str, Option(metavar="ADDRESS", help="0.0.0.0 admits other machines.")] = "127.0.0.1",
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="The port to listen on.")] = 8000,
    workers: Annotated[
        int | None, Option(metavar="N", min=1, help="Server processes. Default: one a core, up to 8.")
    ] = None,
    model: Destination = None,
    es: Cluster = None,
    namespaces: Namespaces = None,
    exclude_category: Excluded = None,
    language: Language = None,
    encoder: Encoder = None,
    shards: Shards = 1,
    replicas: Replicas = None,
    jobs: Jobs = None,
    quiet: Quiet = False,
    replace: Replace = False,
    reset_exclusions: ResetExclusions = False,
) -> None:
    """Serve the web pages and the JSON API.

    With SOURCE it builds first, unless the model was built from the same sources. Options that are
    left out stay as they were.
    """
    from relatedness.artefacts.manifest import read_manifest
    from relatedness.locations import remember
    from webapp import server

    server.free_address(host, port)  # Now, since a build may take hours.
    if sources:
        from indexer.progress import Progress
        from indexer.refresh import refresh

        selection = _selection(namespaces, exclude_category, language)
        options = _options(selection, jobs, encoder, es, shards, replicas, replace, reset_exclusions)
        folder = _destination(model, sources)
        if built := refresh(sources, folder, options, Progress(not quiet)):
            for line in build_summary(built, folder):
                terminal.tell(line)
    elif any(
        [
            namespaces,
            exclude_category,
            language,
            encoder,
            shards != 1,
            replicas is not None,
            replace,
            reset_exclusions,
        ]
    ):
        raise InputError("Options for building need something to build; name a SOURCE, or leave them out.")
    else:
        folder = model_folder(model)
    check_store(read_manifest(folder), folder, es)  # A mistyped folder must not become the current model.
    remember(folder)
    server.serve(folder, _address(es), host, port, workers)


def extract(
    sources: Annotated[list[str], Argument(metavar="DUMP", help=_SOURCES)],
    namespaces: Namespaces = None,
    exclude_category: Excluded = None,
    language: Language = None,
    jobs: Jobs = None,
    quiet: Quiet = False,
) -> None:
    """Print one line of JSON for each article of a dump."""
    from indexer.extract import extract as extract_articles
    from indexer.progress import Progress

    # A bar would be drawn over articles that go to the same terminal.
    progress = Progress(not quiet and not sys.stdout.isatty())
    extract_articles(
        sources, terminal.binary_output(), _selection(namespaces, exclude_category, language), jobs, progress
    )


def _selection(namespaces: list[str] | None, excluded: list[str] | None, language: str | None) -> Selection:
    from indexer.options import Selection

    return Selection(listed(namespaces), tuple(excluded or ()), language)


def _options(
    selection: Selection,
    jobs: int | None,
    encoder: str | None,
    es: str | None,
    shards: int,
    replicas: int | None,
    replace: bool,
    reset_exclusions: bool,
) -> BuildOptions:
    from indexer.options import BuildOptions

    address = _address(es)
    if not address and (shards != 1 or replicas is not None):
        raise InputError("--shards and --replicas describe an Elasticsearch index; give --es too.")
    return BuildOptions(
        selection=selection,
        jobs=jobs,
        encoder=encoder,
        es=address,
        shards=shards,
        replicas=replicas,
        replace=replace,
        reset_exclusions=reset_exclusions,
    )


def _address(es: str | None) -> str | None:
    return es or os.environ.get("WIKIWALK_ES_URL") or None


def _destination(model: Path | None, sources: list[str]) -> Path:
    from relatedness.locations import folder_for, named_model

    return model.expanduser() if model else named_model() or folder_for(sources)
