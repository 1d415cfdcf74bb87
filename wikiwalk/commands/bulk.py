"""The commands that take a file of terms or pairs and print a table."""

import itertools
import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from relatedness import tables
from relatedness.errors import InputError
from relatedness.results import Match
from relatedness.settings import DEFAULT_METHOD
from wikiwalk import files, terminal
from wikiwalk.opening import open_model
from wikiwalk.options import Assignments, Cluster, Json, Method, ModelFolder, settings_for
from wikiwalk.views.scores import read_in_part

if TYPE_CHECKING:
    from relatedness.model import Model

MAX_CELLS = 100_000_000

_TERMS = "A file with one term or text a line; - is standard input."


def score(
    pairs: Annotated[
        str, Argument(metavar="PAIRS", help="A CSV, TSV, .xlsx or .ods file; - is standard input.")
    ],
    method: Method = DEFAULT_METHOD,
    assignments: Assignments = None,
    model: ModelFolder = None,
    es: Cluster = None,
    as_json: Json = False,
    columns: files.Columns = None,
    header: files.Header = None,
    delimiter: files.Delimiter = None,
    quotes: files.Quotes = None,
    skip: files.Skip = 0,
    encoding: files.Encoding = "utf-8",
    sheet: files.Sheet = None,
    output: files.Output = None,
) -> None:
    """Add a relatedness column to a table of pairs."""
    settings = settings_for(method, assignments)
    layout = files.layout_of(delimiter, header, columns, quotes, skip, encoding, sheet)
    files.check_output(output, as_json, pairs)
    table = tables.read_table(*files.content(pairs), layout, terminal.tell, terms=2)
    wiki = open_model(model, es)
    scores = wiki.score_pairs(table.pairs, method, **settings).tolist()
    if as_json:
        rows = zip(table.rows, table.pairs, scores, strict=True)
        terminal.show_json(
            [{"line": row.line, "a": a, "b": b, "score": value} for row, (a, b), value in rows]
        )
    else:
        files.write_table(table.with_columns({"relatedness": scores}), table.dialect, output)
    if unknown := sum(map(math.isnan, scores)):
        terminal.tell(
            f"No score for {unknown:,} of {len(scores):,} pairs, where the wiki does not know a side."
        )
    tell_read_in_part(wiki, itertools.chain.from_iterable(table.pairs))


def matrix(
    terms: Annotated[str, Argument(metavar="TERMS", help=_TERMS)],
    others: Annotated[str | None, Argument(metavar="OTHERS", help="The columns. Default: TERMS.")] = None,
    top: Annotated[
        int | None,
        Option("--top", "-k", metavar="K", min=1, help="List each term's K best partners instead."),
    ] = None,
    min_score: Annotated[
        float | None, Option(metavar="S", min=0, max=1, help="List the pairs that score S or more instead.")
    ] = None,
    method: Method = DEFAULT_METHOD,
    assignments: Assignments = None,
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
    output: files.Output = None,
    others_column: Annotated[str | None, Option(metavar="NAME", help="--column, for OTHERS alone.")] = None,
    others_sheet: Annotated[str | None, Option(metavar="NAME", help="--sheet, for OTHERS alone.")] = None,
    others_header: Annotated[bool | None, Option(help="--header, for OTHERS alone.")] = None,
) -> None:
    """Score every term against every other, or list the best pairs."""
    settings = settings_for(method, assignments)
    layout = files.layout_of(delimiter, header, column, quotes, skip, encoding, sheet)
    if terms == others == "-":
        raise InputError("Standard input can hold only one list; name a file for the other.")
    files.check_output(output, as_json, terms, others)
    table = tables.read_table(*files.content(terms), layout, terminal.tell, terms=1)
    rows = table.given_terms
    own = layout._replace(
        sheet=others_sheet or sheet, columns=(others_column,) if others_column else layout.columns
    )
    partners = None if others is None else _partners(others, own, others_header, table)
    columns, listing = partners or rows, top is not None or min_score is not None
    if not listing and len(rows) * len(columns) > MAX_CELLS:
        raise InputError(
            f"A matrix of {len(rows):,} by {len(columns):,} is over {MAX_CELLS:,} cells; "
            "give --top or --min-score to list the best pairs."
        )
    wiki = open_model(model, es)
    if listing:
        matches = wiki.best_matches(
            rows, partners, method, k=top, min_score=min_score or 0, settings=settings
        )
        _stream(matches, len(rows), as_json, table.dialect, output)
    else:
        scores = (row.tolist() for row in wiki.matrix(rows, partners, method, **settings))
        if as_json:
            terminal.show_json_lines([{"rows": rows, "columns": columns, "scores": list(scores)}])
        else:
            files.write_table(tables.matrix_rows(rows, columns, scores), table.dialect, output, new=True)
    tell_read_in_part(wiki, [*rows, *(partners or [])])


def _partners(path: str, layout: tables.Layout, header: bool | None, first: tables.Table) -> list[str]:
    """--header may have been meant for the first list only, and would then drop a term of this one."""
    data, name = files.content(path)
    stated = layout if header is None else layout._replace(header=header)
    table = tables.read_table(data, name, stated, terminal.tell, terms=1)
    if header is None and layout.header and table.headings != first.headings:
        detected = tables.read_table(data, name, layout._replace(header=None), terms=1)
        if not detected.header:
            problem = f"{name} begins with {detected.terms[0][:40]!r}, which could be a header or a term"
            raise InputError(f"{problem}; give --others-header or --no-others-header.")
    return table.given_terms


def tell_read_in_part(wiki: Model, texts: Iterable[str]) -> None:
    if partial := wiki.read_in_part(texts):
        terminal.tell(read_in_part(partial))


def _stream(
    matches: Iterable[Match], terms: int, as_json: bool, dialect: tables.Dialect, output: Path | None
) -> None:
    matched: set[int] = set()

    def counted() -> Iterator[Match]:
        for match in matches:
            matched.add(match.row)
            yield match

    if as_json:
        terminal.show_json_lines(counted())
    else:
        rows = ((one.a, one.b, one.score, one.rule) for one in counted())
        files.write_table(
            itertools.chain([("a", "b", "relatedness", "rule")], rows), dialect, output, new=True
        )
    if len(matched) < terms:
        terminal.tell(f"No pair is listed for {terms - len(matched):,} of {terms:,} terms.")
