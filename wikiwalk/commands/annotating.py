"""The command that finds the concepts in running text."""

from collections.abc import Iterator
from typing import Annotated

from typer import Argument, Option

from relatedness import tables
from relatedness.errors import InputError
from relatedness.settings import MIN_CONFIDENCE
from wikiwalk import files, terminal
from wikiwalk.opening import open_model
from wikiwalk.options import Cluster, Json, ModelFolder
from wikiwalk.views import annotations


def annotate(
    text: Annotated[
        str, Argument(metavar="TEXT", help="A text, or with --table a file; - is standard input.")
    ],
    top: Annotated[
        int | None, Option("--top", "-k", metavar="K", min=1, help="List the K key concepts instead.")
    ] = None,
    min_confidence: Annotated[
        float | None,
        Option(metavar="P", min=0, max=1, help=f"Leave out mentions below this. Default: {MIN_CONFIDENCE}."),
    ] = None,
    table: Annotated[
        bool, Option("--table", help="Print a line of JSON for each text of a file. File options imply it.")
    ] = False,
    model: ModelFolder = None,
    es: Cluster = None,
    as_json: Json = False,
    column: files.Column = None,
    header: files.Header = None,
    delimiter: files.Delimiter = None,
    quotes: files.Quotes = None,
    skip: files.Skip = 0,
    encoding: files.Encoding = "utf-8",
    sheet: files.Sheet = None,
) -> None:
    """Find the concepts that a text mentions, or those that it is about."""
    if top and min_confidence is not None:
        raise InputError("--min-confidence is for mentions, and --top lists key concepts; give one of them.")
    layout = files.layout_of(delimiter, header, column, quotes, skip, encoding, sheet)
    if table or layout != tables.Layout():
        texts = tables.read_table(*files.content(text), layout, terminal.tell, terms=1).terms
        wiki = open_model(model, es)

        def lines() -> Iterator[dict[str, object]]:
            for row, one in enumerate(texts, 1):
                found = (
                    wiki.key_concepts(one, top) if top else wiki.annotate(one, min_confidence=min_confidence)
                )
                yield {"row": row, "text": one, "key_concepts" if top else "mentions": found}

        terminal.show_json_lines(lines())
        return
    wiki, text = open_model(model, es), files.typed_or_piped(text, trimmed=False)
    concepts = wiki.key_concepts(text, top) if top else []
    mentions = [] if top else wiki.annotate(text, min_confidence=min_confidence)
    if as_json:
        terminal.show_json(concepts or mentions)
    elif concepts or mentions:
        terminal.show(annotations.key_concepts(concepts) if top else annotations.mentions(mentions))
    if not concepts and not mentions:
        terminal.tell(f'No concept of this wiki was found in "{terminal.shortened(text)}".')
