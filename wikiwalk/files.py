"""Files named on the command line, and the options that describe them."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from typer import Option

from relatedness.errors import InputError
from relatedness.tables import Cell, Dialect, Layout, csv_lines, file_bytes
from relatedness.tables.delimited import decoded
from relatedness.tables.layout import NO_DELIMITER
from wikiwalk import terminal

Delimiter = Annotated[
    str | None,
    Option(
        "--delimiter",
        metavar="CHAR",
        help="A character, `tab` or `none`. Default: detected.",
    ),
]
Header = Annotated[
    bool | None,
    Option("--header/--no-header", help="Whether the first row names the columns. Default: detected."),
]
Columns = Annotated[
    str | None, Option("--columns", metavar="A,B", help="The two columns to compare, by name or number.")
]
RatedColumns = Annotated[
    str | None,
    Option("--columns", metavar="A,B,RATING", help="The terms' and the rating's columns, by name or number."),
]
Column = Annotated[
    str | None, Option("--column", metavar="NAME", help="The terms' column, by name or number.")
]
Quotes = Annotated[
    bool | None, Option("--quotes/--no-quotes", help='Whether " encloses a cell. Default: detected.')
]
Skip = Annotated[int, Option("--skip", metavar="N", min=0, help="Leave out the first N lines.")]
Encoding = Annotated[
    str, Option("--encoding", metavar="NAME", help="Of a file with no byte-order mark, such as cp1252.")
]
Sheet = Annotated[
    str | None, Option("--sheet", metavar="NAME", help="The sheet to read, if a workbook has several.")
]
Output = Annotated[
    Path | None,
    Option(
        "--output", "-o", metavar="FILE", help="Save the table for a spreadsheet: .csv, .tsv, .xlsx or .ods."
    ),
]


def layout_of(
    delimiter: str | None,
    header: bool | None,
    columns: str | None,
    quotes: bool | None,
    skip: int,
    encoding: str,
    sheet: str | None = None,
) -> Layout:
    delimiter = {"tab": "\t", r"\t": "\t", "none": NO_DELIMITER}.get(delimiter or "", delimiter)
    if delimiter is not None and (len(delimiter) != 1 or delimiter in ' "\r\n'):
        raise InputError(f"--delimiter cannot be {delimiter!r}; give one character such as ';', or `tab`.")
    chosen = tuple(column.strip() for column in columns.split(",")) if columns else ()
    return Layout(delimiter, header, chosen, quotes, skip, encoding, sheet)


def content(path: str) -> tuple[bytes, str]:
    """A file's bytes, and its name for messages. `-` is standard input."""
    if path == "-":
        return sys.stdin.buffer.read(), "standard input"
    try:
        return Path(path).read_bytes(), Path(path).as_posix().encode(errors="replace").decode()
    except OSError as error:
        raise InputError(
            f"{path} cannot be read ({error.strerror}); name a file, or give - for standard input."
        ) from None


def typed_or_piped(text: str, trimmed: bool = True) -> str:
    if text != "-":
        return text
    piped = decoded(*content(text), remedy="")
    return piped.strip() if trimmed else piped


def check_output(output: Path | None, as_json: bool, *inputs: str | None) -> None:
    """Before the work is done."""
    if not output:
        return
    if as_json:
        raise InputError("--output saves a table, and --json prints JSON; give one of them.")
    if output.suffix.lower() not in (".csv", ".tsv", ".txt", ".xlsx", ".ods"):
        raise InputError(f"--output cannot write {output}; end the name in .csv, .tsv, .xlsx or .ods.")
    check_target("--output", output, *inputs)


def check_target(option: str, target: Path, *inputs: str | None) -> None:
    if not target.parent.is_dir():
        raise InputError(f"There is no folder {target.parent}; make it, or give another {option}.")
    if target.exists() and any(path and Path(path).exists() and target.samefile(path) for path in inputs):
        raise InputError(f"{option} would replace {target}, which is being read; name another file.")


def write_table(
    rows: Iterable[Iterable[Cell]], dialect: Dialect, output: Path | None = None, new: bool = False
) -> None:
    """In the dialect of the file that was read. A `new` table does not repeat that file's rows."""
    if output:
        dialect = dialect.for_spreadsheet()
    if new:
        dialect = dialect.for_new_table()
    if output:
        suffix = output.suffix.lower()
        dialect = dialect._replace(kind=suffix[1:] if suffix in (".xlsx", ".ods") else "csv")
        output.write_bytes(
            file_bytes(rows, dialect._replace(delimiter="\t") if suffix == ".tsv" else dialect)
        )
    elif dialect.kind == "csv" or sys.stdout.isatty():
        terminal.write(csv_lines(rows, dialect))
    else:
        sys.stdout.buffer.write(file_bytes(rows, dialect))
        sys.stdout.buffer.flush()
        terminal.tell(f"The result is an .{dialect.kind} workbook; for CSV, give --output with a .csv name.")
