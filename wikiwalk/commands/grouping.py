"""The commands that say which terms of a file are the same, and what each means."""

from typing import Annotated

from typer import Argument, Option

from relatedness import tables
from wikiwalk import files, terminal
from wikiwalk.opening import open_model
from wikiwalk.options import Cluster, Json, ModelFolder

_FILE = "A list, or a CSV, .xlsx or .ods table; - is standard input."


def group(
    terms: Annotated[str, Argument(metavar="TERMS", help=_FILE)],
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
) -> None:
    """Give the terms that are the same one label."""
    layout = files.layout_of(delimiter, header, column, quotes, skip, encoding, sheet)
    files.check_output(output, as_json, terms)
    table = tables.read_table(*files.content(terms), layout, terminal.tell, terms=1, blanks=True)
    grouped = open_model(model, es).group(table.terms)
    if as_json:
        terminal.show_json(grouped)
    else:
        files.write_table(tables.with_labels(table, grouped), table.dialect, output)
    names, labels = {one.name for one in grouped if one.name}, {one.label for one in grouped if one.name}
    terminal.tell(f"Distinct terms: {len(names):,}. Labels: {len(labels):,}.")


def resolve(
    names: Annotated[str, Argument(metavar="NAMES", help=_FILE)],
    explain: Annotated[bool, Option("--explain", help="Add columns that say how each name matched.")] = False,
    keep_table: Annotated[
        bool, Option("--keep-table", help="Keep the file's other columns and its empty rows.")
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
    output: files.Output = None,
) -> None:
    """Find the concept that each name in a file means."""
    layout = files.layout_of(delimiter, header, column, quotes, skip, encoding, sheet)
    files.check_output(output, as_json, names)
    table = tables.read_table(*files.content(names), layout, terminal.tell, terms=1, blanks=keep_table)
    found = open_model(model, es).resolutions(table.terms if keep_table else table.given_terms)
    added = {"concept": [one.concept for one in found]}
    if explain:
        added |= {"match": [one.match for one in found], "form": [one.form for one in found]}
    if as_json:
        terminal.show_json(found)
    elif keep_table:
        files.write_table(table.with_columns(added), table.dialect, output)
    else:
        rows = zip(table.given_terms, *added.values(), strict=True)
        files.write_table([("name", *added), *rows], table.dialect, output, new=True)
