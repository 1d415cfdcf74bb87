"""The command that lists what is near: to a text, to a page, or to every page."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from relatedness import tables
from relatedness.errors import InputError
from relatedness.results import Duplicate, PageNeighbours, RelatedPage
from relatedness.settings import DEFAULT_METHOD, METHODS, MIN_LIKENESS
from wikiwalk import files, terminal
from wikiwalk.opening import open_model
from wikiwalk.options import Assignments, Cluster, Json, ModelFolder, settings_for
from wikiwalk.views import scores

if TYPE_CHECKING:
    from relatedness.model import Model

_TOP = 10
# What can be asked for, and the options that go with each.
_TAKES = {
    "TEXT": {"--top", "--method", "--set"},
    "--page": {"--top", "--unlinked", "--output"},
    "--all": {"--top", "--unlinked", "--category", "--output"},
    "--duplicates": {"--page", "--all", "--category", "--output"},
}


def related(
    text: Annotated[
        str | None, Argument(metavar="TEXT", help="A word, name or text; - reads it from standard input.")
    ] = None,
    page: Annotated[
        str | None, Option(metavar="TITLE", help="Go by this article's text, links and categories.")
    ] = None,
    every: Annotated[bool, Option("--all", help="List every article's related pages.")] = False,
    duplicates: Annotated[bool, Option("--duplicates", help="List pages with nearly the same text.")] = False,
    unlinked: Annotated[bool, Option("--unlinked", help="Only pages that are not linked to yet.")] = False,
    category: Annotated[str | None, Option(metavar="NAME", help="Only for this category's articles.")] = None,
    top: Annotated[
        int | None, Option("--top", "-k", metavar="K", min=1, help=f"How many for each. Default: {_TOP}.")
    ] = None,
    min_score: Annotated[
        float | None, Option(metavar="S", min=0, max=1, help="Only those that score S or more.")
    ] = None,
    method: Annotated[
        str | None, Option("--method", metavar="NAME", help=f"For a text, one of {', '.join(METHODS)}.")
    ] = None,
    assignments: Assignments = None,
    quiet: Annotated[bool, Option("--quiet", help="No progress.")] = False,
    model: ModelFolder = None,
    es: Cluster = None,
    as_json: Json = False,
    output: files.Output = None,
) -> None:
    """List the concepts nearest to a text, or the pages related to one page or to all."""
    from indexer.progress import Progress

    _check_options(
        {"TEXT": text, "--duplicates": duplicates or None, "--page": page, "--all": every or None},
        {"--top": top, "--unlinked": unlinked or None, "--category": category, "--output": output},
        {"--method": method, "--set": assignments or None},
    )
    files.check_output(output, as_json)
    method, k, least = method or DEFAULT_METHOD, top or _TOP, min_score or 0
    settings = settings_for(method, assignments)
    wiki = open_model(model, es)
    if text is not None:
        _near_text(wiki, files.typed_or_piped(text), k, least, method, settings, as_json)
    elif duplicates:
        likeness = MIN_LIKENESS if min_score is None else min_score
        found = wiki.duplicates(likeness, page=page, category=category, stages=Progress(not quiet).stage)
        _print_duplicates(found, as_json, output)
    elif page is not None:
        _near_page(page, _at_least(wiki.related_pages(page, k, unlinked=unlinked), least), as_json, output)
    else:
        # Rows on the terminal show the progress themselves, and a bar would draw over them.
        progress = Progress(not quiet and (output is not None or not sys.stdout.isatty()))
        stream = wiki.all_related_pages(k, unlinked=unlinked, category=category, stages=progress.stage)
        kept = (PageNeighbours(one.page, _at_least(one.related, least)) for one in stream)
        if as_json:
            terminal.show_json_lines(kept)
        else:
            files.write_table(_rows(kept), tables.Dialect(), output)


def _check_options(*groups: dict[str, object]) -> None:
    """An option that would be ignored is refused. The first that is given says what is asked for."""
    given = [name for group in groups for name, value in group.items() if value is not None]
    if not given or given[0] not in _TAKES:
        raise InputError("Say what to relate: give a text, --page TITLE, --all or --duplicates.")
    asked, *others = given
    if stray := next((name for name in others if name not in _TAKES[asked]), None):
        fitting = "" if stray in _TAKES else " or ".join(one for one in _TAKES if stray in _TAKES[one])
        remedy = f"it is for {fitting}" if fitting else "give one of them"
        raise InputError(f"{stray} does not go with {asked}; {remedy}.")


def _near_text(
    wiki: Model, text: str, k: int, least: float, method: str, settings: dict[str, object], as_json: bool
) -> None:
    found = wiki.related(text, k, method, **settings)
    kept = [one for one in found if one.score >= least]
    if as_json:
        terminal.show_json(kept)
    elif kept:
        terminal.show(scores.neighbours(kept))
    if not found:
        terminal.tell(
            f"Nothing in this wiki is related to {scores.with_suggestions(text, wiki.suggest(text))}"
        )
    elif not kept:
        terminal.tell(f"No concept scores {least:g} or more; the best has {found[0].score:.3f}.")


def _near_page(page: str, found: list[RelatedPage], as_json: bool, output: Path | None) -> None:
    if as_json:
        terminal.show_json(found)
    elif output:
        files.write_table(_rows([PageNeighbours(page, found)]), tables.Dialect(), output)
    elif found:
        rows = [
            (f"{one.score:.3f}", one.title, "yes" if one.linked else "no", one.rule or "") for one in found
        ]
        terminal.show(terminal.table(["Score", "Page", "Linked", "Rule"], rows, "><<<"))
    if not found:
        terminal.tell(f'No page is listed for "{page}". Categories and disambiguation pages never have any.')


def _print_duplicates(found: list[Duplicate], as_json: bool, output: Path | None) -> None:
    if as_json:
        terminal.show_json_lines(found)
    else:
        rows: list[list[tables.Cell]] = [[one.a, one.b, one.likeness] for one in found]
        files.write_table([["a", "b", "likeness"], *rows], tables.Dialect(), output)
    if not found:
        terminal.tell("No two pages have nearly the same text.")


def _at_least(found: list[RelatedPage], least: float) -> list[RelatedPage]:
    return [one for one in found if one.score >= least]


def _rows(pages: Iterable[PageNeighbours]) -> Iterator[list[tables.Cell]]:
    yield ["page", "related", "relatedness", "rule", "linked"]
    for page in pages:
        for one in page.related:
            yield [page.page, one.title, one.score, one.rule, "true" if one.linked else "false"]
